"""The packs that a player has: their own, a copy of each that they have opened, and the sample."""

import os
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cybersheet.bundled import bundled
from cybersheet.common.digests import short_digest
from cybersheet.games.catalogue import new_pack
from cybersheet.games.copies.lineage import as_kept, as_read, digest_of, supersedes
from cybersheet.games.model.pack import Pack, name_key
from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import folders, places, settings
from cybersheet.storage.files.disk import once_released, read_bytes, write_safely
from cybersheet.storage.files.errors import AccessError, BadContent, StorageError, naming
from cybersheet.storage.files.file_names import free_name
from cybersheet.storage.files.locks import locked
from cybersheet.storage.sheets.migrations import pack_from_library
from cybersheet.storage.sheets.sheet_files import Save, checked_bytes, save_sheets
from cybersheet.storage.sheets.sheet_format import decode, decode_values

OWN_NAME = "My things"


class Kept(NamedTuple):
    path: Path
    pack: Pack


class Keeping(Enum):
    """What became of a version that was offered for keeping."""

    FIRST = auto()
    NEWER = auto()
    SAME = auto()
    OLDER = auto()  # or one that has gone another way; the kept copy stays


def own_file(game: Game) -> Path:
    return folders.packs_folder() / game.value / "own.json"


def sample_file(game: Game) -> Path:
    return bundled(f"resources/samples/{game.value}-pack.json")


def sample_pack(game: Game) -> Pack:
    return _read(sample_file(game), game)


def has_any(game: Game) -> bool:
    """Whether the player has ever had a pack of this game, which is known without reading one."""
    had_library = game is Game.CYBERCORE and os.path.lexists(folders.library_file())
    return had_library or os.path.lexists(own_file(game).parent)


def has_copy_of(path: Path) -> bool:
    """Whether this file was last seen to hold a pack that the app keeps a copy of."""
    ids = place.ids if (place := places.place_at(path)) else ()
    return any(os.path.lexists(own_file(g).with_name(f"{each}.json")) for g in Game for each in ids)


def is_kept_in(folder: Path) -> bool:
    return folder.is_relative_to(folders.packs_folder())


def packs_in_use(game: Game) -> tuple[list[Kept], list[StorageError]]:
    """The player's own pack first and the sample last, with what is wrong with any others."""
    kept, problems = [], []
    try:
        _migrate_library(game)
    except StorageError as error:
        problems.append(error)
    files = []
    with suppress(OSError):
        files = sorted(own_file(game).parent.glob("*.json"), key=lambda f: (f != own_file(game), f))
    for path in [*files, *[sample_file(game)] * settings.switch(_sample_switch(game), True)]:
        try:
            kept.append(Kept(path, _read(path, game)))
        except StorageError as error:
            problems.append(error)
    return kept, problems


def keep(version: Pack, *, even_if_older: bool = False) -> Keeping:
    """Refresh the copy of a pack that has been opened or saved."""
    path = kept_file(version)
    with locked(path):
        try:
            old = as_kept(_read(path, version.game)) if os.path.lexists(path) else None
        except StorageError as error:
            if type(error) is not StorageError:  # held, or from a later release: it may be whole
                raise
            old = None
        # The second is the kept copy itself, as it is read when it is opened.
        if old and digest_of(version) in (digest_of(old), digest_of(as_read(old))):
            return Keeping.SAME
        if old and not (even_if_older or supersedes(version, old)):
            return Keeping.OLDER
        write_safely(path, checked_bytes(path, version), make_folder=True)
    had_one = old or _put_away_handwritten(version)
    return Keeping.NEWER if had_one else Keeping.FIRST


def known_as(pack: Pack) -> str:
    """A pack that was written by hand has no id, and goes by its name."""
    return pack.id or short_digest(name_key(pack.name), 24)


def kept_file(pack: Pack) -> Path:
    own = own_file(pack.game)
    with suppress(StorageError):
        if pack.id and _read(own, pack.game).id == pack.id:
            return own
    return own.with_name(f"{known_as(pack)}.json")


def put_away(path: Path, game: Game) -> Path | None:
    """Stop using a kept copy, and return where it now is, as it may be the only one."""
    if path == sample_file(game):
        use_sample(game, False)
        return None
    first = _first_put_away(path, game)
    try:
        first.parent.mkdir(exist_ok=True)
        taken = (each.name for each in first.parent.iterdir())
        place = first.with_name(free_name(first.stem, first.suffix, taken))
        once_released(lambda: path.replace(place))
    except OSError as error:
        raise AccessError(path, error) from None
    return place


def use_sample(game: Game, is_used: bool) -> None:
    settings.remember_switch(_sample_switch(game), is_used)


def own_pack(game: Game) -> Pack:
    """The player's own pack, which is made if they have none yet."""
    try:
        _migrate_library(game)
    except StorageError as error:
        if type(error) is not StorageError:  # only a damaged library is past waiting for
            raise
    with locked(path := own_file(game)):
        if not os.path.lexists(path):
            save_sheets([Save(path, new_pack(game).but(name=OWN_NAME))])
    return _read(path, game)


def change_own_pack(game: Game, change: Callable[[Pack], Pack]) -> None:
    """The version before the change stays in the pack's history."""
    own_pack(game)
    with locked(path := own_file(game)):
        old = as_read(_read(path, game))
        save_sheets([Save(path, change(old).revised_since(old))])


def _put_away_handwritten(version: Pack) -> bool:
    """Whether it had a copy that went by its name, from before a save gave it an id."""
    kept, _ = packs_in_use(version.game)
    by_name = {path: digest_of(as_kept(pack)) for path, pack in kept if not pack.id}
    earlier = [path for path, digest in by_name.items() if digest in version.ancestry.root[:-1]]
    for path in earlier:
        put_away(path, version.game)
    return bool(earlier)


def _migrate_library(game: Game) -> None:
    """A library from before packs becomes the player's own pack. Its file is left as it is."""
    library, path = folders.library_file(), own_file(game)
    is_migrated = os.path.lexists(path) or os.path.lexists(_first_put_away(path, game))
    if game is Game.CYBERCORE and os.path.lexists(library) and not is_migrated:
        with locked(path):
            with naming(library):
                pack = decode_values(pack_from_library(read_bytes(library), OWN_NAME))
            if not os.path.lexists(path):
                save_sheets([Save(path, pack.revised_since(pack))])


def _first_put_away(path: Path, game: Game) -> Path:
    """Where a kept copy goes the first time that it is put away. Later ones are numbered."""
    return folders.packs_folder() / "put away" / f"{game.value}-{path.name}"


def _sample_switch(game: Game) -> str:
    return f"{game.value} sample pack"


def _read(path: Path, game: Game) -> Pack:
    with naming(path):
        if not isinstance(pack := _decoded(read_bytes(path)), Pack) or pack.game is not game:
            raise BadContent(f"is not a {game.label} pack")
        return pack


_decoded = lru_cache(maxsize=32)(decode)  # SPEED: a pack is read again whenever it may have changed
