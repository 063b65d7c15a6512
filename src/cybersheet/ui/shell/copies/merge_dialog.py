"""The dialog for other copies: how they stand, what would come in, and what must be chosen."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.games.forms.filled_form import TITLE
from cybersheet.ui.documents.arrivals import Arrival, PendingMerge
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.shell.copies.arrival_view import ArrivalView
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, set_shown
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.platform.keys import with_own_keys
from cybersheet.ui.widgets.windows.dialog import Dialog


class MergeDialog(Dialog):
    speaks_for_itself = True
    icon = Icon("git-merge")
    brought_in = Signal(list)  # the documents that have changed
    kept_separate = Signal(list)  # arrivals
    look_wanted = Signal(object)  # at an arrival

    def __init__(self, workspace: Workspace, parent: QWidget, pending: PendingMerge) -> None:
        arrivals = pending.arrivals
        first, is_alone = arrivals[0], len(arrivals) == 1
        names = {each: each.label for each in workspace.documents} | workspace.characters()
        title = _title(arrivals)
        super().__init__(parent, title, "Bring it in" if is_alone else "Bring them in", width=46)
        self._workspace, self._pending = workspace, pending
        self._views = {
            each: ArrivalView(each, names, self._refresh, is_alone=is_alone) for each in arrivals
        }
        self._by_part = Button("Choose part by part", self._go_part_by_part)
        ways = self._other_ways(first) if is_alone and first.home else []
        self._hint = Label(scale=0.93, muted=True)
        views = column(*self._views.values(), gap=1.2)
        self.set_content(column(views, STRETCH, Flow(*ways), gap=0.5), self._hint)
        workspace.sheet_changed.connect(self._sheet_changed)  # as by a reload from disk
        self._refresh()
        self.setAccessibleDescription(" ".join(each.summary for each in self._views.values()))
        asking = (control for each in self._views.values() if (control := each.first_question))
        (self.confirm if self.confirm.isEnabled() else next(asking, self.cancel)).setFocus()

    def accept(self) -> None:
        self._workspace.sheet_changed.disconnect(self._sheet_changed)
        super().accept()
        self.brought_in.emit(self._pending.bring_in())
        if apart := [each for each in self._views if not (each.home or each.is_left_out)]:
            self.kept_separate.emit(apart)

    def _other_ways(self, arrival: Arrival) -> list[QWidget]:
        assert arrival.home is not None
        ways: list[QWidget] = [self._by_part] * arrival.is_compared
        if arrival.path is None or not self._workspace.find(arrival.path):
            ways.append(Button("Open it just to look", partial(self._look, arrival)))
            if not arrival.is_compared:
                what = arrival.sheet.noun
                ways.append(Button(f"Keep as a separate {what}", partial(self._separate, arrival)))
        return ways

    def _look(self, arrival: Arrival) -> None:
        self.reject()
        self.look_wanted.emit(arrival)

    def _separate(self, arrival: Arrival) -> None:
        self.reject()
        self.kept_separate.emit([arrival])

    def _go_part_by_part(self) -> None:
        [(arrival, view)] = self._views.items()
        arrival.part_by_part = True
        view.start_afresh()

    def _sheet_changed(self, document: AnyDocument) -> None:
        """What was picked was picked between other values."""
        for arrival, view in self._views.items():
            if arrival.home is document:
                view.start_afresh()

    def _refresh(self) -> None:
        previews = self._pending.previews()
        for arrival, view in self._views.items():
            view.show_preview(previews.get(arrival))
        is_settled = all(preview.is_settled_by(each.picks) for each, preview in previews.items())
        is_ready = is_settled and not any(each.needs_a_home for each in self._views)
        comes_in = any(preview.brings_anything for preview in previews.values())
        opens = any(not (each.home or each.is_left_out) for each in self._views)
        them = "it" if len(self._views) == 1 else "them"
        self.confirm.set_label(
            f"Bring {them} in" if comes_in or not is_ready else "Open" if opens else "OK"
        )
        self.confirm.setEnabled(is_ready)
        set_shown(self.cancel, comes_in or opens)
        self._hint.setText(
            with_own_keys("Ctrl+Z takes it back.") * comes_in
            if is_ready
            else "First choose which to keep, wherever both changed."
        )
        if self._by_part.parentWidget():
            self._by_part.setEnabled(not any(each.takes_parts for each in self._views))
        self.grow_to_fit()


def _title(arrivals: Sequence[Arrival]) -> str:
    first, *others = arrivals
    if all(each.copy.is_ticked for each in arrivals) and not first.is_compared:
        return TITLE if others else f"{TITLE}: {shortened(first.sheet.title, 40)}"
    if others:
        return f"{len(arrivals)} copies to bring in"
    name = shortened(first.home.sheet.title if first.home else first.sheet.title, 40)
    return f"Compare {name}" if first.is_compared else f"Another copy of {name}"
