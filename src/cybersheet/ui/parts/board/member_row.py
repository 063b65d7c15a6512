"""One row of a squad's board: a member's own document, or what keeps it from being shown."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.common.tone import Tone
from cybersheet.games.model.sheet import C
from cybersheet.storage.files.errors import StorageError
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.dialogs.file_problems import tell_of_files
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.parts.dialogs.steps import Offer, take_step
from cybersheet.ui.parts.pages.alert_view import AlertView
from cybersheet.ui.parts.pages.portrait import PortraitButton
from cybersheet.ui.widgets.access.focus import HeardOnTab
from cybersheet.ui.widgets.access.speech import for_the_ear
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.menus import IconMenuButton, Menu
from cybersheet.ui.widgets.controls.small_buttons import LinkButton
from cybersheet.ui.widgets.layout.boxes import Item, at_top, column, row
from cybersheet.ui.widgets.layout.card import TableRow
from cybersheet.ui.widgets.layout.grip import GRIP_WIDTH
from cybersheet.ui.widgets.style.theme import em

_LEFT, _GRIP_GAP, _RIGHT = 0.3, 0.25, 0.5


def over_rows(headings: QWidget) -> QLayout:
    """Just as wide as a row's content, so that the two reflow together."""
    line = row(headings)
    line.setContentsMargins(em(_LEFT) + em(GRIP_WIDTH) + em(_GRIP_GAP), em(0.2), em(_RIGHT), 0)
    return line


class _Row(TableRow):
    seat: Seat

    def __init__(self, members: Members[Any]) -> None:
        self._line = row(gap=_GRIP_GAP)
        super().__init__(self._line)
        self.set_padding(_LEFT, 0.6, _RIGHT)
        self._members = members

    def set_grip(self, grip: QWidget, move: Callable[[int], object]) -> None:
        self._move = move
        self._line.insertLayout(0, at_top(grip))

    def show_seat(self, seat: Seat) -> None:
        self.seat = seat

    def _remove(self) -> None:
        self._members.remove(self.seat)


class MemberRow(_Row, HeardOnTab, Generic[C]):
    """A game's row gives `set_content` its columns, with `name` and `more` among them."""

    def __init__(self, members: Members[C], document: Document[C]) -> None:
        super().__init__(members)
        self.document, self.editor = document, members.editor_of(document)
        self.binder = SheetBinder(self.editor)
        self.name = LinkButton(partial(self.editor.workspace.show, document), "Open this sheet")
        self.more = IconMenuButton("More", self._fill_menu)
        document.changed.connect(self._refresh)

    def portrait(self, side: float) -> QWidget:
        """It opens the member's sheet, as their name does."""
        portrait = PortraitButton(self.binder, side, self.name.click)
        portrait.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return portrait

    def set_content(self, *lines: Item) -> None:
        self._line.addLayout(column(*lines, AlertView(self.document, in_a_row=True), gap=0.2), 1)

    def show_seat(self, seat: Seat) -> None:
        super().show_seat(seat)
        self.name.set_label(seat.label)
        self.name.setAccessibleName(f"Open {seat.label}")
        self.more.setAccessibleName(f"More for {seat.label}")

    def take(self, offer: Offer[C]) -> None:
        take_step(offer, self.editor, self)

    def standing(self) -> list[str]:
        """All that the row shows, in words."""
        raise NotImplementedError

    def figures(self) -> list[str]:
        """What the row shows and none of its controls says. Tab hears it at the name."""
        raise NotImplementedError

    def prepare_to_be_heard(self) -> None:
        if not self.name.hasFocus():
            self.name.setAccessibleDescription(for_the_ear("\n".join(self.figures())))

    def fill_menu(self, menu: Menu) -> None:
        """With the game's own acts on this member."""

    def _fill_menu(self, menu: Menu) -> None:
        self.fill_menu(menu)
        menu.addSeparator()
        menu.add_item("Move up", partial(self._move, -1))
        menu.add_item("Move down", partial(self._move, 1))
        menu.add_item("Remove from the squad", self._remove)

    def _refresh(self) -> None:
        self.binder.refresh()


class EmptySeat(_Row):
    def __init__(self, members: Members[Any], seat: Seat) -> None:
        super().__init__(members)
        self.set_tone(Tone.BAD)
        title = Label(f"{seat.label} cannot be shown", bold=True, wrap=True)
        self._line.addLayout(column(title, hint(seat.problem), gap=0.1), 1)
        for text, run in ("Locate…", self._locate), ("Remove", self._remove):
            button = Button(text, run)
            button.setAccessibleName(f"{text.rstrip('…')} {seat.label}")
            self._line.addWidget(button)

    def _locate(self) -> None:
        title = f"Locate {self.seat.label}"
        for path in Questions(self).files_to_open(title, "Cybersheet files", [".json"])[:1]:
            try:
                self._members.locate(self.seat, path)
            except StorageError as error:
                tell_of_files(self, [error], "used")


def squad_standing(
    members: Members[C], window: QWidget, when: str, in_brief: Callable[[C, str], str]
) -> list[str]:
    """Of the member whose row has the focus, or else of all in brief."""
    focused = window.focusWidget()
    for each in window.findChildren(MemberRow):
        if each.isVisible() and each.isAncestorOf(focused):
            return each.standing()
    return [
        f"{members.squad.sheet.title} · {when}",
        *(
            in_brief(seat.document.sheet, seat.label)
            if seat.document
            else f"{seat.label} cannot be shown"
            for seat in members.seating.seats
        ),
    ]
