"""Comparing a sheet with another copy, by the versions that the history has."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from cybersheet.games.copies.comparison import Comparison, Copy, compare
from cybersheet.games.copies.lineage import (
    are_namesakes,
    are_siblings,
    digest_of,
    have_one_id,
    may_be_one,
    supersedes,
)
from cybersheet.games.forms.left_out import missing_parts
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import GAPS, LINEAGE, Sheet, portrait_of
from cybersheet.games.model.squad import Squad
from cybersheet.storage.app_data import places
from cybersheet.storage.app_data.versions import Reason, Versions
from cybersheet.storage.files.disk import same_file
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.picture_files import pixels_alone, portrait_bytes
from cybersheet.storage.sheets.member_files import seen_from
from cybersheet.storage.sheets.sheet_files import open_file


def kind_of(sheet: Sheet) -> str:
    kind = sheet.kind.value if isinstance(sheet, Squad | Pack) else "character"
    return f"a {sheet.game.label} {kind}"


def compared(
    ours: Sheet,
    path: Path | None,
    copy: Copy,
    their_path: Path | None,
    base: Sheet | None = None,
    at_hand: Sequence[Sheet] = (),
) -> Comparison:
    """How a copy stands to our version, whose file is at `path`. It writes nothing."""
    # An export has the digest of the whole version, which is the better one to find.
    known = {
        digest_of(each): each for each in sorted(at_hand, key=lambda v: -len(missing_parts(v)))
    }
    own, other = Versions(ours, path), Versions(copy.version)

    def find(digest: str) -> Sheet | None:
        if (version := known.get(digest)) and not missing_parts(version):
            return version
        return own.find(digest) or other.find(digest) or version

    found = compare(ours, copy, find, base or _own_export(ours, copy, own))
    theirs = _with_portrait_of(found.theirs, ours)
    bases = [_with_portrait_of(_with_portrait_of(each, theirs), ours) for each in found.bases]
    if isinstance(ours, Squad) and their_path:
        theirs, *bases = (seen_from(each, their_path, ours, path) for each in (theirs, *bases))
    return found._replace(theirs=theirs, bases=bases)


def _own_export(ours: Sheet, copy: Copy, history: Versions) -> Sheet | None:
    """The sheet in a PDF of our own file, if an edit by hand has since replaced that version."""
    if copy.exported is None or (digest := digest_of(copy.exported)) in ours.ancestry.root:
        return None
    is_replaced = any(are_siblings(digest, each) for each in ours.ancestry.root)
    entry = history.entry_for(digest) if is_replaced else None
    return copy.exported if entry and entry.is_ours else None


def other_copies(version: Sheet, path: Path) -> Iterator[tuple[Path, Sheet]]:
    """The files that the player has kept this character in, and that hold them still."""
    is_known = places.is_home_of(path, version)
    for place in places.places_of(version):
        with suppress(StorageError):
            if not same_file(file := Path(place.path), path):
                [copy] = open_file(file).copies
                # A shared ancestor is asked about once: when the file is first met.
                if have_one_id(copy.version, version) or (
                    not is_known and may_be_one(copy.version, version)
                ):
                    yield file, copy.version


def loses_nothing(version: Sheet, last: Sheet, path: Path) -> bool:
    """Whether a file that held `last` can be taken as it now is."""
    if isinstance(version, Pack) and isinstance(last, Pack):
        return supersedes(version, last)
    if digest_of(last) not in version.ancestry.root:
        # One edit by hand after another, unless it shows itself to be the earlier of the two.
        is_earlier = Versions(last, path).entry_for(digest_of(version)) or not set(
            last.log.root[-1:]
        ) <= set(version.log.root)
        if is_earlier or not are_siblings(digest_of(last), digest_of(version)):
            return False
    if not version.left_out:
        return True
    filled = compared(last, path, Copy(version), path, base=last).merged({}).sheet
    return all(
        getattr(filled, key) == value for key, value in version if key not in (*LINEAGE, *GAPS)
    )


def replaced_version(version: Sheet, path: Path) -> tuple[Sheet, str] | None:
    """What this file last held, with its fingerprint, if it has since lost some of that."""
    place = places.place_at(path)
    if place is None or place.digest == digest_of(version):
        return None
    if place.digest in version.ancestry.root and not version.left_out:
        return None
    last = Versions(version.but(other_ids=place.ids), path).find(place.digest)
    if last is None or type(last) is not type(version) or loses_nothing(version, last, path):
        return None
    is_one = are_namesakes(last, version) or have_one_id(last, version) or may_be_one(last, version)
    return (last, place.fingerprint) if is_one else None


def keep_opened(version: Sheet, path: Path, fingerprint: str) -> None:
    with suppress(StorageError):
        (versions := Versions(version, path)).take_over(path)
        versions.keep(version, Reason.SAVED)
        places.remember(path, version, fingerprint)


def keep_merged(result: Sheet, path: Path | None, ours: Sheet | None, copy: Copy) -> None:
    """Keep both sides of a merge, if that can be done: a later copy may have either in common."""
    versions = Versions(result, path)
    with suppress(StorageError):
        if ours:
            versions.keep(ours, Reason.SHARED)
        if copy.exported:
            versions.keep(copy.exported, Reason.PARTIAL)
        if copy.version != copy.exported:
            versions.keep(copy.version, Reason.THEIRS)


def keep_exported(version: Sheet, path: Path | None) -> None:
    with suppress(StorageError):
        Versions(version, path).keep(version, Reason.SHARED)


def _with_portrait_of(sheet: Sheet, other: Sheet) -> Sheet:
    """The sheet with the other's portrait, if the two differ only as an export strips one."""
    one, two = portrait_of(sheet), portrait_of(other)
    if one and two and one != two:
        first, second = portrait_bytes(one), portrait_bytes(two)
        if first and second and pixels_alone(first) == pixels_alone(second):
            return sheet.but(portrait=two)
    return sheet
