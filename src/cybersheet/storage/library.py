"""The stock library and the player's own."""

import os
import time
from collections.abc import Callable
from functools import cache

from cybersheet.bundled import bundled
from cybersheet.games.cybercore.library import Library
from cybersheet.storage import folders
from cybersheet.storage.errors import StorageError
from cybersheet.storage.own_files import read_model, write_model


@cache
def stock_library() -> Library:
    return read_model(bundled("resources/library.json"), Library)


def own_library() -> Library:
    path = folders.library_file()
    return read_model(path, Library) if os.path.lexists(path) else Library()


def change_own_library(change: Callable[[Library], Library]) -> str:
    """Returns a warning, if a damaged library had to be set aside to make room."""
    path, warning = folders.library_file(), ""
    try:
        library = own_library()
    except StorageError:
        aside = path.with_name(f"library-damaged-{time.time_ns()}.json")
        try:
            path.rename(aside)
        except OSError as error:
            raise StorageError(path, error) from None
        library, warning = Library(), f"Your old library was damaged; it is kept as {aside}."
    write_model(path, change(library))
    return warning
