"""Opening and saving the sheet that a subcommand was given."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cybersheet.cli.terminal import UsageError, complain
from cybersheet.games.receipt import Outcome
from cybersheet.games.sheet import Sheet, portrait_of
from cybersheet.games.squad import Squad, member_labels
from cybersheet.storage.errors import StorageError
from cybersheet.storage.member_files import find_member, open_members
from cybersheet.storage.sheet_files import (
    DAMAGED_PORTRAIT,
    fingerprint_on_disk,
    open_file,
    portrait_bytes,
    save_sheet,
)

if TYPE_CHECKING:
    from cybersheet.games.homecoming import FilledForm


class GivenSheet(NamedTuple):
    path: Path
    sheet: Sheet
    fingerprint: str | None

    @classmethod
    def open_all(cls, path: Path) -> list["GivenSheet"]:
        sheets, fingerprint = open_file(path, partial(_tell_of_form, path))
        return [cls(path, sheet, fingerprint) for sheet in sheets]

    @classmethod
    def open(cls, path: Path, number: int | None = None) -> "GivenSheet":
        sheets, fingerprint = open_file(path, partial(_tell_of_form, path))
        if number and number > len(sheets):
            raise UsageError(f"{path} has no character number {number}; it holds {len(sheets)}")
        if number is None and len(sheets) > 1:
            complain(
                f"{path} holds {len(sheets)} characters; this is the first (see show --number)"
            )
        sheet = sheets[(number or 1) - 1]
        if (portrait := portrait_of(sheet)) and portrait_bytes(portrait) is None:
            complain(f"{path}: {DAMAGED_PORTRAIT}")
        return cls(path, sheet, fingerprint)

    def characters(self) -> list["GivenSheet"]:
        """A squad's members, or else the sheet itself."""
        if isinstance(self.sheet, Squad):
            return [GivenSheet(*member) for member in open_members(self.sheet, self.path)]
        return [self]

    def save(self, outcome: Outcome[Any]) -> None:
        if self.fingerprint is None:
            raise StorageError(self.path, "is a PDF; open it in the window and save it as a sheet")
        if fingerprint_on_disk(self.path, wait_if_held=True) != self.fingerprint:
            raise StorageError(self.path, "was changed by another program just now; try again")
        if warning := save_sheet(self.path, outcome.logged(datetime.now().astimezone())).warning:
            complain(warning)


def _tell_of_form(path: Path, form: "FilledForm") -> None:
    for warning in form.outcome().receipt.warnings:
        complain(f"{path}: {form.exported.title}: {warning}")


def member_labels_of(squad: Squad, squad_file: Path, files: list[GivenSheet]) -> list[str]:
    """A file that is listed twice has the label of its first listing."""
    listed = {find_member(each.path, squad_file): each for each in reversed(squad.members)}
    return member_labels([listed[f.path] for f in files], [f.sheet.title for f in files])
