"""Opening and saving the sheet that a subcommand was given."""

import os
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from cybersheet.cli.terminal import UsageError, complain
from cybersheet.games.chronicle.milestones import recorded
from cybersheet.games.copies.comparison import Copy
from cybersheet.games.copies.lineage import as_read, digest_of, with_lineage_of
from cybersheet.games.forms.left_out import exported_without
from cybersheet.games.model.chronicle import not_chronicled
from cybersheet.games.model.log import not_logged
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Sheet, portrait_of
from cybersheet.games.model.squad import Member, Squad, member_labels, squad_round
from cybersheet.games.rules.receipt import Outcome
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.picture_files import DAMAGED_PORTRAIT, portrait_bytes
from cybersheet.storage.sheets.copies import replaced_version
from cybersheet.storage.sheets.member_files import find_member, open_members
from cybersheet.storage.sheets.sheet_files import Opened, Save, open_file, save_sheets


class GivenSheet(NamedTuple):
    path: Path
    sheet: Sheet
    fingerprint: str | None
    in_pdf: Copy | None = None

    @classmethod
    def open_all(cls, path: Path, *, may_be_pack: bool = False) -> list["GivenSheet"]:
        opened = open_with_warnings(path)
        if isinstance(opened.sheets[0], Pack) and not may_be_pack:
            raise UsageError(f"{path} is a pack, and not a sheet; see cybersheet pack --help")
        in_pdf: Sequence[Copy | None] = [*opened.in_pdf] or [None]
        return [
            cls(path, sheet, opened.fingerprint, copy)
            for sheet, copy in zip(opened.sheets, in_pdf, strict=True)
        ]

    @classmethod
    def open(
        cls, path: Path, number: int | None = None, *, may_be_pack: bool = False
    ) -> "GivenSheet":
        sheets = cls.open_all(path, may_be_pack=may_be_pack)
        if number and number > len(sheets):
            raise UsageError(f"{path} has no character number {number}; it holds {len(sheets)}")
        if number is None and len(sheets) > 1:
            complain(
                f"{path} holds {len(sheets)} characters; this is the first (see show --number)"
            )
        _, sheet, fingerprint, _ = given = sheets[(number or 1) - 1]
        if fingerprint is None and exported_without(sheet):
            complain(f"{path}: {exported_without(sheet)}")
        if (portrait := portrait_of(sheet)) and portrait_bytes(portrait) is None:
            complain(f"{path}: {DAMAGED_PORTRAIT}")
        return given

    def copy(self) -> Copy:
        return self.in_pdf or Copy(as_read(self.sheet))

    def save_of(self, sheet: Sheet) -> Save:
        """A save over this file, which leaves the window its record of any newer version."""
        newer = replaced_version(self.copy().version, self.path)
        is_behind = newer is not None and digest_of(newer[0]) not in sheet.ancestry.root
        if is_behind:
            complain(
                f"{self.path} lacks changes that it once had; "
                "open it in the window to bring them back"
            )
        return Save(self.path, sheet, self.fingerprint, is_behind=is_behind)

    def characters(self) -> list["GivenSheet"]:
        """A squad's members, or else the sheet itself."""
        if isinstance(self.sheet, Squad):
            return [GivenSheet(*member) for member in open_members(self.sheet, self.path)]
        return [self]


def open_with_warnings(path: Path) -> Opened:
    opened = open_file(path)
    for form in opened.forms:
        for warning in form.outcome().receipt.warnings:
            complain(f"{path}: {form.exported.title}: {warning}")
    for warning in opened.unread:
        complain(f"{path}: {warning}")
    return opened


def save_outcomes(files: Sequence[GivenSheet], outcomes: Sequence[Outcome[Any]]) -> None:
    """All of them, or none."""
    now, saves = datetime.now().astimezone(), []
    for file, outcome in zip(files, outcomes, strict=True):
        if file.fingerprint is None:
            raise StorageError(file.path, "is a PDF; open it in the window and save it as a sheet")
        if not os.path.lexists(file.path):
            raise StorageError(file.path, "was moved or deleted just now")
        if outcome.source.log.is_full and outcome.receipt.worth_logging:
            complain(f"{not_logged(file.sheet.title)} The window can move the oldest out.")
        when_full = partial(complain, not_chronicled(file.sheet.title))
        sheet = with_lineage_of(recorded(outcome, now, when_full), as_read(file.sheet))
        saves.append(file.save_of(sheet))
    for saved in save_sheets(saves):
        if saved.warning:
            complain(saved.warning)


def members_of(squad: Squad, squad_file: Path, files: list[GivenSheet]) -> list[Member]:
    """The squad's entry for each file. One that is listed twice has its first."""
    listed = {find_member(each.path, squad_file): each for each in reversed(squad.members)}
    return [listed[file.path] for file in files]


def member_labels_of(squad: Squad, squad_file: Path, files: list[GivenSheet]) -> list[str]:
    return member_labels(members_of(squad, squad_file, files), [f.sheet.title for f in files])


def sheet_fields(
    sheet: Sheet, characters: Sequence[Sheet], fields_of: Callable[[Any], dict[str, object]]
) -> dict[str, object]:
    """As `show --json` gives them. `characters` are a squad's members, or else the sheet alone."""
    if not isinstance(sheet, Squad):
        return fields_of(*characters)
    return {
        "kind": sheet.kind,
        "name": sheet.name,
        "game": sheet.game,
        "round": squad_round((sheet, *characters)),
        "members": list(map(fields_of, characters)),
    }
