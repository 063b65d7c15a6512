"""Choosing an Origin, and the offer of its starting stats."""

from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from cybersheet.common.keywords import folded
from cybersheet.games.cybercore.model.library import Origin
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.storage.app_data.library import own_library, stock_library
from cybersheet.storage.files.errors import StorageError
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.fields.bound_fields import bind
from cybersheet.ui.widgets.controls.buttons import Button, CrossButton
from cybersheet.ui.widgets.controls.choice import OpenChoice
from cybersheet.ui.widgets.controls.labels import Label, OneLineLabel
from cybersheet.ui.widgets.layout.boxes import row, set_shown

_SOON_BACK = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason


def start_from(editor: Editor[CybercoreSheet], origin: Origin) -> None:
    if editor.change(f"Start from {origin.name}", origin.applied_to):
        editor.say(f"{origin.name}: {origin.figures}")


class OriginField(OpenChoice):
    """Offers the library's names and takes any other. It never touches a stat."""

    chosen = Signal()

    def __init__(self, binder: Binder[str]) -> None:
        super().__init__("Origin", width=10.5)
        self.line.setPlaceholderText("Origin")
        self._origins: dict[str, Origin] = {}
        self._edit = bind(binder, self, self._show)
        self.editTextChanged.connect(self._take)

    @property
    def origin(self) -> Origin | None:
        return self._origins.get(folded(self.currentText()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.count():  # for the arrow keys; the library is not read before it is wanted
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
        origins = stock_library().origins
        with suppress(StorageError):
            origins += own_library().origins  # last, so that the player's own figures win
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
            source = "An earlier edition" if origin in stock_library().origins else "Your library"
            self._text = self._text or self._build()
            self._text.setText(f"{source}: {origin.figures}")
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
