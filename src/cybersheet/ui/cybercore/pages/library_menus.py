"""Copying from the library into a sheet, and from a sheet into the library."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.games.cybercore.model.library import Library, LibraryEntry, Shelf
from cybersheet.storage.app_data.library import change_own_library, own_library, stock_library
from cybersheet.storage.files.errors import NewerFile, StorageError
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.widgets.controls.menus import Menu

_STOCK_HEADINGS: dict[Shelf, str] = {
    "origins": "From an earlier edition: Mass, Perception and Foresight only",
    "suits": "Examples: some of their figures are made up",
    "consumables": "From the book",
}


def fill_library_menu(
    menu: Menu,
    editor: AnyEditor,
    shelf: Shelf,
    use: Callable[[Any], object],
    beside: Callable[[Any], str] | None = None,
) -> None:
    """`beside` gives a few words to follow each name."""
    try:
        own = own_library().shelf(shelf)
    except StorageError as error:
        own = ()
        fault = "needs a newer Cybersheet" if isinstance(error, NewerFile) else "cannot be read"
        menu.add_item(f"Your library {fault}", about=str(error))
    stock = stock_library().shelf(shelf)
    for heading, entries in ("Your library", own), (_STOCK_HEADINGS.get(shelf, ""), stock):
        if entries:
            menu.addSeparator()
            menu.add_item(heading)
        for entry in entries:
            text = f"{shortened(entry.name, 36)} · {beside(entry)}" if beside else entry.name
            menu.add_item(text, partial(use, entry))
    if not menu.actions():
        menu.add_item(f"Your library has no {shelf} yet")
    if own:
        menu.addSeparator()
        removing = menu.add_submenu("Remove from your library")
        for entry in own:
            removing.add_item(entry.name, partial(_remove, editor, shelf, entry.name))


def save_to_library(editor: AnyEditor, shelf: Shelf, entry: LibraryEntry) -> None:
    if not entry.name.strip():
        editor.say("Give it a name first.")
        return
    _change(editor, lambda old: old.with_entry(shelf, entry), f"{entry.name} is in your library.")


def _remove(editor: AnyEditor, shelf: Shelf, name: str) -> None:
    _change(editor, lambda old: old.without_entry(shelf, name), f"{name} has left your library.")


def _change(editor: AnyEditor, change: Callable[[Library], Library], done: str) -> None:
    try:
        editor.say(f"{done} {change_own_library(change)}".strip())
    except (StorageError, Refusal) as error:
        editor.say(f"Your library could not be changed. {error}")
