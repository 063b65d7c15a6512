"""The portrait, or the character's initial; a click chooses a picture."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader, QPaintEvent

from cybersheet.common.progress import Cancelled
from cybersheet.games.model.sheet import C, Portrait
from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.picture_files import DAMAGED_PORTRAIT
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.document import Alert
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.widgets.charts.likeness import Likeness
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.style.theme import em

_DAMAGED = Alert(f"{DAMAGED_PORTRAIT.capitalize()}.")


class PortraitButton(Button):
    def __init__(
        self, binder: Binder[C], side: float, on_click: Callable[[], object] | None = None
    ) -> None:
        super().__init__("", on_click or self.choose)
        if not on_click:
            self.setAccessibleName("Choose a portrait")
            explain(self, "Choose a portrait")
        self._binder = binder.at("portrait")
        self._likeness = Likeness(side, self)
        self._likeness.setFocusProxy(self)  # so that it shows the focus
        self._is_damaged = False
        self.setFixedSize(em(side), em(side))
        self._binder.show(self._show_portrait)
        binder.watch(lambda sheet: sheet.name, self._likeness.show_initial)

    def choose(self) -> None:
        from cybersheet.ui.documents.portraits import import_portrait  # SPEED: not at start-up

        questions = Questions(self)
        suffixes = (f".{kind.toStdString()}" for kind in QImageReader.supportedImageFormats())
        for path in questions.files_to_open("Choose a Portrait", "Pictures", suffixes)[:1]:
            try:
                with questions.showing_progress("Portrait"):
                    portrait = import_portrait(path)
            except Cancelled:
                pass
            except StorageError as error:
                questions.tell("The picture could not be used.", str(error))
            else:
                self._binder.put("Set portrait", portrait)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def _show_portrait(self, portrait: Portrait | None) -> None:
        document = self._binder.editor.document
        if self._is_damaged and document.alert is _DAMAGED:
            document.set_alert(None)  # it was of the last one
        self._likeness.show_image(image := portrait_image(portrait))
        self._is_damaged = portrait is not None and image is None
        if self._is_damaged:
            self._tell_of_damage()

    def _tell_of_damage(self) -> None:
        """Once, and never in place of an alert that matters more."""
        document = self._binder.editor.document
        if not document.alert and not document.remembered.get(_DAMAGED):
            document.remembered[_DAMAGED] = True
            document.set_alert(_DAMAGED)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Its likeness is all that there is to see."""
