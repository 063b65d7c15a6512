"""Opening and saving the sheet that a subcommand was given."""

from datetime import datetime
from pathlib import Path
from typing import Any

from cybersheet.cli.terminal import UsageError, complain
from cybersheet.games.receipt import Outcome
from cybersheet.games.sheet import Sheet, portrait_of
from cybersheet.storage.errors import StorageError
from cybersheet.storage.sheet_files import (
    DAMAGED_PORTRAIT,
    fingerprint_on_disk,
    open_file,
    portrait_bytes,
    save_sheet,
)


class GivenSheet:
    def __init__(self, path: Path, number: int | None = None) -> None:
        self.path = path
        sheets, self._fingerprint = open_file(path)
        if number and number > len(sheets):
            raise UsageError(f"{path} has no character number {number}; it holds {len(sheets)}")
        if number is None and len(sheets) > 1:
            complain(
                f"{path} holds {len(sheets)} characters; this is the first (see show --number)"
            )
        self.sheet: Sheet = sheets[(number or 1) - 1]
        if (portrait := portrait_of(self.sheet)) and portrait_bytes(portrait) is None:
            complain(f"{path}: {DAMAGED_PORTRAIT}")

    def save(self, outcome: Outcome[Any]) -> None:
        if self._fingerprint is None:
            raise StorageError(self.path, "is a PDF; open it in the window and save it as a sheet")
        if fingerprint_on_disk(self.path, wait_if_held=True) != self._fingerprint:
            raise StorageError(self.path, "was changed by another program just now; try again")
        if warning := save_sheet(self.path, outcome.logged(datetime.now().astimezone())).warning:
            complain(warning)
