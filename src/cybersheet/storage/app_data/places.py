"""Where the player keeps each character, and which version was last seen there."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cybersheet.games.copies.lineage import digest_of, ids_of
from cybersheet.games.model.base import Model
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.app_data import folders
from cybersheet.storage.app_data.own_files import PathText, read_model, write_model
from cybersheet.storage.app_data.versions import path_key
from cybersheet.storage.files.errors import StorageError


class Place(Model):
    path: PathText
    ids: tuple[str, ...]
    first: str  # the digest of its first version
    digest: str
    fingerprint: str
    left_behind: bool = False  # by Save As


def place_at(path: Path) -> Place | None:
    return _read(_file(path))


def is_home_of(path: Path, version: Sheet) -> bool:
    """Whether the player has kept this character in this file before."""
    return (place := place_at(path)) is not None and _holds(place, version)


def is_left_behind(path: Path, fingerprint: str) -> bool:
    place = place_at(path)
    return place is not None and place.left_behind and place.fingerprint == fingerprint


def places_of(sheet: Sheet) -> Iterator[Place]:
    """Of the same id, or else of the same first version. None that Save As left behind."""
    try:
        files = sorted(folders.places_folder().glob("*.json"))
    except OSError:
        return
    for place in filter(None, map(_read, files)):
        if _holds(place, sheet) and not place.left_behind:
            yield place


def remember(path: Path, version: Sheet, fingerprint: str) -> None:
    place = Place(
        path=str(path.absolute()),
        ids=tuple(ids_of(version)),
        first=version.ancestry.root[0],
        digest=digest_of(version),
        fingerprint=fingerprint,
    )
    if (old := place_at(path)) is None or old.but(left_behind=False) != place:
        write_model(_file(path), place)


def leave_behind(path: Path) -> None:
    if place := place_at(path):
        write_model(_file(path), place.but(left_behind=True))


def _holds(place: Place, sheet: Sheet) -> bool:
    return bool(set(place.ids) & set(ids_of(sheet))) or place.first in sheet.ancestry.root


def _read(file: Path) -> Place | None:
    with suppress(StorageError):
        return read_model(file, Place)
    return None


def _file(path: Path) -> Path:
    return folders.places_folder() / f"{path_key(path)}.json"
