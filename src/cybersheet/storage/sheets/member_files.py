"""From a squad's file to its members' own, and back."""

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from cybersheet.games.model.sheet import Character, Game, S, Sheet
from cybersheet.games.model.squad import Squad
from cybersheet.storage.files.disk import file_identity, real_path, same_file
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sheet_files import Opened, open_file


class MemberFile(NamedTuple):
    path: Path
    sheet: Character
    fingerprint: str


def written_path(member_file: Path, squad_file: Path | None) -> str:
    """Relative where that is possible, so that their folder can be moved."""
    path = real_path(member_file.parent) / member_file.name
    if squad_file:
        with suppress(ValueError):  # on another of Windows' drives
            path = Path(os.path.relpath(path, real_path(squad_file).parent))
    return path.as_posix()


def find_member(written: str, squad_file: Path | None) -> Path:
    """Where it is, or else where it was expected."""
    folder = real_path(squad_file).parent if squad_file else Path.cwd()
    spelt = PureWindowsPath(written)  # which reads either kind of slash
    expected = Path(os.path.normpath(folder / spelt.as_posix()))
    # A whole path from another computer leads nowhere here, but the file may have come along.
    places = [expected, folder / spelt.name] if spelt.anchor else [expected]
    return next(filter(None, map(_in_any_case, places)), expected)


def seen_from(copy: S, copy_file: Path, squad: Squad, squad_file: Path | None) -> S:
    """A copy of the squad from another folder, with its members' paths as the squad spells them."""
    if not isinstance(copy, Squad):
        return copy
    own = {file_identity(find_member(each.path, squad_file)): each.path for each in squad.members}
    renamed = {}
    for member in copy.members:
        file, here = find_member(member.path, copy_file), find_member(member.path, squad_file)
        is_only_there = os.path.lexists(file) and not os.path.lexists(here)
        elsewhere = written_path(file, squad_file) if is_only_there else member.path
        renamed[member.path] = own.get(file_identity(file), elsewhere)
    return copy.with_members([each.but(path=renamed[each.path]) for each in copy.members], renamed)


def moved_to(squad: Squad, old_file: Path | None, new_file: Path | None) -> Squad:
    """With the paths that lead to its members from there. With no file, they are whole."""
    paths = {m.path: written_path(find_member(m.path, old_file), new_file) for m in squad.members}
    return squad.with_members([each.but(path=paths[each.path]) for each in squad.members], paths)


def open_member(path: Path, game: Game, already_read: Opened | None = None) -> MemberFile:
    opened = already_read or open_file(path)
    if opened.fingerprint is None:
        raise StorageError(path, "is a PDF; open it and save it as a sheet first")
    return MemberFile(path, as_member(opened.sheets[0], path, game), opened.fingerprint)


def as_member(sheet: Sheet, path: Path, game: Game) -> Character:
    if not isinstance(sheet, Character):
        raise StorageError(path, "is a squad, and a squad’s members must be characters")
    if sheet.game is not game:
        raise StorageError(path, f"is a {sheet.game.label} sheet, and the squad is {game.label}")
    return sheet


def open_members(squad: Squad, squad_file: Path) -> list[MemberFile]:
    """In order, and each file once however it is spelt. Any that cannot be read raises."""
    members: list[MemberFile] = []
    for member in squad.members:
        path = find_member(member.path, squad_file)
        if not any(same_file(path, each.path) for each in members):
            members.append(open_member(path, squad.game))
    return members


def _in_any_case(path: Path) -> Path | None:
    """Windows ignores the case of a name, so a squad from there may not match it."""
    if os.path.lexists(path):
        return path
    if path.parent == path or not (folder := _in_any_case(path.parent)):
        return None
    try:
        names = [each for each in folder.iterdir() if each.name.casefold() == path.name.casefold()]
    except OSError:
        return None
    return names[0] if len(names) == 1 else None
