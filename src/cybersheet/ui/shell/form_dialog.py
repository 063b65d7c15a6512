"""Opening a PDF form that was ticked: what changed, and which sheet it goes into."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.forms.filled_form import TITLE, FilledForm
from cybersheet.games.forms.left_out import HARM
from cybersheet.games.rules.receipt import Outcome
from cybersheet.storage.sheets.sheet_files import Opened
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.workspace import Workspace, as_new
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.windows.dialog import Dialog

_MOST_NOTES_SHOWN = 300


class _Arrival:
    """One character's form, and the open sheet that it goes into; None for a new one."""

    def __init__(self, form: FilledForm, homes: Sequence[AnyDocument], own: AnyDocument | None):
        self.form, self._homes = form, homes
        options = [(each.file_label or each.label, each) for each in homes]
        self.home = Choice[AnyDocument | None](
            f"Where {form.exported.title} goes", [*options, ("A new sheet", None)]
        )
        self.home.set_value(own)
        notes = f"Notes from the table: {shortened(form.notes, _MOST_NOTES_SHOWN)}"
        into = as_widget(row(Label("Put into", muted=True), self.home))
        self.card = ReceiptCard(corner=into, foot=hint(notes) if form.notes else None)

    def outcome(self) -> Outcome[Any]:
        return self.form.outcome(home.sheet if (home := self.home.value()) else None)

    def refresh(self) -> None:
        receipt, home = self.outcome().receipt, self.home.value()
        behind = [each for each in self._homes if self.form.is_behind(each.sheet)]
        warning = []
        differs = "has changed since the export"
        if HARM in self.form.exported.left_out:
            differs = "differs from the form, which began with its boxes clear"
        if home in behind and not self.form.is_untouched:
            warning = [f"This sheet {differs}. Only the form’s changes go in."]
        elif behind and not home:
            name = behind[0].file_label or behind[0].label
            warning = [f"{name} {differs}. A new sheet keeps both as they are."]
        summary = receipt.summary or ("" if receipt.changes else "Nothing is changed.")
        warnings = (*warning, *receipt.warnings)
        self.card.show_receipt(receipt._replace(summary=summary, warnings=warnings, notes=()))


class HomecomingDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget, path: Path, opened: Opened) -> None:
        super().__init__(parent, f"{TITLE}: {path.name}", "Bring home", width=42)
        self._workspace, forms = workspace, opened.forms
        unread = Label(bold=True, wrap=True)
        unread.set_tone(Tone.WARN)
        unread.show_text("\n".join(opened.unread))
        self.setAccessibleDescription(unread.text())
        homes = [_namesakes(form, workspace) for form in forms]
        self._arrivals = list(map(_Arrival, forms, homes, _own_sheets(forms, homes)))
        self._problem = Label(bold=True, wrap=True)
        cards = (each.card for each in self._arrivals)
        self.set_content(column(unread, self._problem, *cards, STRETCH))
        for arrival in self._arrivals:
            arrival.home.currentIndexChanged.connect(self._refresh)
        workspace.sheet_changed.connect(self._refresh)  # as by a reload from disk
        self._refresh()
        self.confirm.setFocus()

    def accept(self) -> None:
        workspace, now = self._workspace, datetime.now().astimezone()
        outcomes = [(each.home.value(), each.outcome()) for each in self._arrivals]
        workspace.sheet_changed.disconnect(self._refresh)  # or each would refresh them all
        super().accept()
        into_open = {home: outcome for home, outcome in outcomes if home}
        if into_open and not workspace.history.record(into_open, TITLE):
            return
        new = [workspace.add_copy(each.logged(now)) for home, each in outcomes if not home]
        if new:
            workspace.notice.emit(f"Opened {as_new(new)}")
        first = [*new, *into_open][0]
        if new or workspace.current is None or first not in workspace.undo_scope(workspace.current):
            workspace.show(first, among=new)

    def _refresh(self) -> None:
        homes = [home for each in self._arrivals if (home := each.home.value())]
        twice = len(set(homes)) < len(homes)
        self._problem.show_text("Two forms cannot go into one sheet." * twice)
        self.confirm.setEnabled(not twice)
        for arrival in self._arrivals:
            arrival.refresh()
        self.grow_to_fit()


def _namesakes(form: FilledForm, workspace: Workspace) -> list[AnyDocument]:
    """In the order in which a squad or the tabs would be exported."""
    members = (each for squad in workspace.seatings for each in workspace.members(squad))
    wanted = type(form.exported), form.exported.title
    loaded = dict.fromkeys((*members, *workspace.tabs))
    return [each for each in loaded if (type(each.sheet), each.sheet.title) == wanted]


def _own_sheets(
    forms: Sequence[FilledForm], homes: Sequence[list[AnyDocument]]
) -> list[AnyDocument | None]:
    """Where each can go with no risk to later changes. Twins go by their places."""
    own: list[AnyDocument | None] = []
    for index, (form, namesakes) in enumerate(zip(forms, homes, strict=True)):
        if sum(each.exported == form.exported for each in forms) > 1:
            namesakes = namesakes[homes[:index].count(namesakes) :][:1]
        free = [each for each in namesakes if each not in own]
        unchanged = [each for each in free if not form.is_behind(each.sheet)]
        own.append(next(iter(unchanged or free * (form.is_untouched and not free[1:])), None))
    return own
