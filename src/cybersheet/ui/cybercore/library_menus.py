"""Copying from the library into a sheet, and from a sheet into the library."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QMenu

from cybersheet.games.cybercore.library import Library, LibraryEntry, Shelf
from cybersheet.games.problems import Refusal
from cybersheet.storage.errors import StorageError
from cybersheet.storage.library import change_own_library, own_library, stock_library
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.document import Document
from cybersheet.ui.parts.fields import bind
from cybersheet.ui.widgets.buttons import add_item
from cybersheet.ui.widgets.inputs import Choice

_STOCK_HEADINGS: dict[Shelf, str] = {
    "origins": "From an earlier edition: Mass, Perception and Foresight only",
    "suits": "Examples: some of their figures are made up",
    "consumables": "From the book",
}


def fill_library_menu(
    menu: QMenu, document: Document, shelf: Shelf, use: Callable[[Any], object]
) -> None:
    try:
        own = own_library().shelf(shelf)
    except StorageError as error:
        own = ()
        add_item(menu, "Your library is damaged", about=str(error))
    stock = stock_library().shelf(shelf)
    for heading, entries in ("Your library", own), (_STOCK_HEADINGS[shelf], stock):
        if entries:
            menu.addSeparator()
            add_item(menu, heading)
        for entry in entries:
            add_item(menu, entry.name, partial(use, entry))
    if own:
        menu.addSeparator()
        removing = menu.addMenu("Remove from your library")
        for entry in own:
            add_item(removing, entry.name, partial(_remove, document, shelf, entry.name))


def save_to_library(document: Document, shelf: Shelf, entry: LibraryEntry) -> None:
    if not entry.name.strip():
        document.notice.emit("Give it a name first.")
        return
    _change(document, lambda old: old.adding(shelf, entry), f"{entry.name} is in your library.")


def _remove(document: Document, shelf: Shelf, name: str) -> None:
    _change(document, lambda old: old.without(shelf, name), f"{name} has left your library.")


def _change(document: Document, change: Callable[[Library], Library], done: str) -> None:
    try:
        document.notice.emit(f"{done} {change_own_library(change)}".strip())
    except (StorageError, Refusal) as error:
        document.notice.emit(f"Your library could not be changed. {error}")


class OriginField(Choice):
    """Offers the library's names and takes any other. It never touches a stat."""

    def __init__(self, binder: Binder[str]) -> None:
        super().__init__("Origin", typed=10.5)
        self.editTextChanged.connect(bind(binder, self, self._show))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.count():  # for the arrow keys; the library is not read before it is wanted
            self._load()
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self._load()
        super().showPopup()

    def _show(self, text: str) -> None:
        if text != self.currentText():
            self.setEditText(text)

    def _load(self) -> None:
        origins = stock_library().origins
        with suppress(StorageError):
            origins = own_library().origins + origins
        text = self.currentText()
        with QSignalBlocker(self):
            self.set_options({origin.name: origin for origin in origins}.items())
            self.setCurrentIndex(self.findText(text))
            self.setEditText(text)
