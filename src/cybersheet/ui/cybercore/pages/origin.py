"""Choosing an Origin, and the offer of its starting stats."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from cybersheet.common.keywords import folded
from cybersheet.common.text import shortened
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.fields.bound_fields import bind
from cybersheet.ui.parts.packs.rows import save_thing
from cybersheet.ui.widgets.controls.buttons import Button, CrossButton
from cybersheet.ui.widgets.controls.choice import OpenChoice
from cybersheet.ui.widgets.controls.labels import Label, OneLineLabel, explain
from cybersheet.ui.widgets.layout.boxes import row, set_shown

if TYPE_CHECKING:  # SPEED: a pack's models are loaded when they are wanted
    from cybersheet.games.cybercore.model.pack import Origin
    from cybersheet.games.packs.taking import Offer

_SOON_BACK = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason


def start_from(editor: Editor[CybercoreSheet], origin: "Origin") -> None:
    if editor.change(f"Start from {origin.name}", origin.applied_to):
        editor.say(f"{origin.name}: {origin.figures}")


def choose_origin(editor: Editor[CybercoreSheet], parent: QWidget) -> None:
    from cybersheet.ui.parts.packs.add_box import AddBox

    def take(offer: "Offer") -> bool:
        box.close()
        start_from(editor, offer.thing)
        return False

    def name_it(name: str) -> None:
        editor.change("Edit Origin", lambda sheet: sheet.but(origin=name or sheet.origin))

    shelf = pack_rules_of(editor.sheet.game).shelf("origins")
    (box := AddBox(editor, [shelf], name_it, parent, take)).open()


def save_origin(editor: Editor[CybercoreSheet], parent: QWidget) -> None:
    from cybersheet.games.cybercore.model.pack import Origin

    save_thing(editor, "origins", Origin.of(editor.sheet), parent)


class OriginField(OpenChoice):
    """Offers the packs' names and takes any other. It never touches a stat."""

    chosen = Signal()

    def __init__(self, binder: Binder[str]) -> None:
        super().__init__("Origin", width=10.5)
        self.line.setPlaceholderText("Origin")
        self._origins: dict[str, Origin] = {}
        self._editor = binder.editor
        self._edit = bind(binder, self, self._show)
        self.editTextChanged.connect(self._take)

    @property
    def origin(self) -> "Origin | None":
        return self._origins.get(folded(self.currentText()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.count():  # for the arrow keys; no pack is read before it is wanted
            self._load()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _SOON_BACK:
            self._show_start()

    def showPopup(self) -> None:
        self._load()
        super().showPopup()

    def _take(self, text: str) -> None:
        self._edit(text, self.line.runs.current)
        self.chosen.emit()

    def _show(self, text: str) -> None:
        if text != self.currentText():
            self.setEditText(text)
            self._show_start()

    def _show_start(self) -> None:
        self.line.setCursorPosition(0)

    def _load(self) -> None:
        packs = self._editor.workspace.packs.to_take_from(self._editor.sheet.game)
        # The samples come first, so that the player's own figures win.
        origins = (origin for pack in reversed(packs) for origin in pack.shelf("origins"))
        self._origins = {folded(origin.name): origin for origin in origins}
        text = self.currentText()
        with QSignalBlocker(self):
            self.set_options((origin.name, origin.name) for origin in self._origins.values())
            self.setCurrentIndex(self.findText(text))
            self.setEditText(text)


class StartingStats(QWidget):
    """In view from when an Origin is chosen until its stats are taken or turned down."""

    def __init__(self, binder: SheetBinder[CybercoreSheet], field: OriginField) -> None:
        super().__init__()
        self._editor, self._field = binder.editor, field
        self._text: Label | None = None
        self.hide()
        field.chosen.connect(self._offer)
        binder.watch(lambda sheet: sheet.origin, lambda _: set_shown(self, False))

    def _offer(self) -> None:
        origin, sheet = self._field.origin, self._editor.sheet
        if origin and origin.applied_to(sheet).stats != sheet.stats:
            self._text = self._text or self._build()
            name = shortened(origin.name, 30)
            self._text.setText(f"Suggested stats for {name}: {origin.figures}")
            explain(self._text, origin.note)
            self.show()

    def _build(self) -> Label:
        text = OneLineLabel(scale=0.93, muted=True)
        use = Button("Use these", self._use)
        self.setLayout(
            row((text, 1), use, CrossButton("Keep my stats", lambda: set_shown(self, False)))
        )
        return text

    def _use(self) -> None:
        if origin := self._field.origin:
            start_from(self._editor, origin)
        set_shown(self, False)
