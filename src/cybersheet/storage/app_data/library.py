"""The stock library and the player's own."""

import os
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from cybersheet.bundled import bundled
from cybersheet.games.cybercore.model.library import Library
from cybersheet.games.model.sheet import FORMAT
from cybersheet.storage.app_data import folders
from cybersheet.storage.app_data.own_files import read_model, write_model
from cybersheet.storage.files.errors import AccessError, NewerFile, StorageError
from cybersheet.storage.files.locks import locked


@cache
def stock_library() -> Library:
    return read_model(bundled("resources/library.json"), Library)


def own_library() -> Library:
    path = folders.library_file()
    return read_model(path, Library) if os.path.lexists(path) else Library()


def change_own_library(change: Callable[[Library], Library]) -> str:
    """Returns a warning, if a damaged library had to be set aside to make room."""
    path, warning = folders.library_file(), ""
    with locked(path):
        try:
            library = own_library()
        except (AccessError, NewerFile):  # it may well be whole
            raise
        except StorageError:
            library = Library()
            warning = f"Your old library was damaged; it is kept as {_set_aside(path)}."
        write_model(path, change(library).but(format=FORMAT))
    return warning


def _set_aside(path: Path) -> Path:
    try:
        return path.rename(path.with_name(f"library-damaged-{time.time_ns()}.json"))
    except OSError as error:
        raise AccessError(path, error) from None
