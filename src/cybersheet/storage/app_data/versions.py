"""A character's history: earlier versions in the user's data folder, a compressed file each.

All that is known of one is in its file's name, so there is no index to go stale or be damaged.
"""

import gzip
import hashlib
import os
import re
import time
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from cybersheet.games.catalogue import rules_of
from cybersheet.games.copies.lineage import as_read, digest_of, ids_of
from cybersheet.games.model.sheet import Character, Sheet
from cybersheet.storage.app_data import folders
from cybersheet.storage.files.disk import LARGEST_FILE, read_bytes, real_path, write_safely
from cybersheet.storage.files.errors import AccessError, BadContent, StorageError, naming
from cybersheet.storage.sheets.sheet_format import decode, encode

NEWEST_KEPT = 100
DAYS_KEPT = 365
MOST_BYTES = 200 * 1024 * 1024
_NAME = re.compile(
    r"(\d{19})(?:-([0-9a-f]{24})-rank(\d+)-(\d+)-([a-z]+))?(?:-at(\d{1,11}))?\.json(?:\.gz)?"
)
_SECOND = 10**9


class Reason(StrEnum):
    """Why a version is kept. A later one of these takes the place of an earlier."""

    PARTIAL = "partial"  # the sheet inside a PDF, which may lack parts
    THEIRS = "theirs"  # another copy, which was merged or saved over
    SAVED = "saved"  # or opened
    SHARED = "shared"  # exported, or merged into


class Version(NamedTuple):
    stamp: int  # its time in nanoseconds, or later if that was needed to keep the order
    digest: str  # empty for a plain file, as releases before ids kept them
    rank: int
    size: int  # bytes
    reason: Reason
    folder: Path
    name: str
    clock: int  # what the clock said, in seconds

    @property
    def file(self) -> Path:
        return self.folder / self.name

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(self.clock)

    @property
    def is_ours(self) -> bool:
        return self.reason in (Reason.SAVED, Reason.SHARED)

    def read(self) -> Sheet:
        data = read_bytes(self.file)
        with naming(self.file):
            if not self.digest:
                return as_read(decode(data))
            try:
                unpacking = zlib.decompressobj(wbits=31)
                data = unpacking.decompress(data, LARGEST_FILE + 1)
            except zlib.error:
                raise BadContent("is damaged") from None
            if not unpacking.eof or (sheet := decode(data)).ancestry.root[-1:] != (self.digest,):
                raise BadContent("is damaged")
            return sheet


class Versions:
    """The versions of one character, by its id. Until it has one, they go by its file."""

    def __init__(self, sheet: Sheet, path: Path | None = None) -> None:
        keys = [*ids_of(sheet), *([path_key(path)] if path else [])]
        self._folders = [folders.versions_folder() / key for key in keys]

    def all(self) -> list[Version]:
        """Every version, newest first."""
        return sorted((each for folder in self._folders for each in _listed(folder)), reverse=True)

    def find(self, digest: str) -> Sheet | None:
        for version in self.all():
            with suppress(StorageError):
                if version.digest == digest:
                    return version.read()
        return None

    def entry_for(self, digest: str) -> Version | None:
        return next((each for each in self.all() if each.digest == digest), None)

    def last_at_each_rank(self) -> list[Version]:
        """Our last version at each Rank, the highest first."""
        return sorted(_last_at_each_rank(self.all()), key=lambda each: -each.rank)

    def keep(self, version: Sheet, reason: Reason, data: bytes | None = None) -> None:
        """`data` is its file's content, if that is at hand."""
        is_character = isinstance(version, Character)
        rank = rules_of(version.game).copies.rank(version) if is_character else 0
        self._keep(digest_of(version), rank, reason, data or version)

    def keep_unreadable(self, data: bytes) -> None:
        """What a save replaced is kept even if it was no sheet, for the player to mend."""
        self._keep(hashlib.sha256(data).hexdigest()[:24], 0, Reason.THEIRS, data)

    def take_over(self, path: Path) -> None:
        """Adopt the versions that were kept by this file, before the character had an id."""
        old, new = folders.versions_folder() / path_key(path), self._folders[0]
        if old != new and (versions := _listed(old)):
            with suppress(OSError):  # they are still found where they are
                new.mkdir(exist_ok=True)
                for version in versions:
                    version.file.replace(new / version.name)
                old.rmdir()

    def delete(self) -> None:
        _delete(self.all())

    def _keep(self, digest: str, rank: int, reason: Reason, content: Sheet | bytes) -> None:
        if not self._folders:
            return
        folder = self._folders[0]
        kept = _listed(folder)
        old = [each for each in kept if each.digest == digest]
        if any(list(Reason).index(each.reason) >= list(Reason).index(reason) for each in old):
            return
        # A clock that is coarse or wrong must neither reorder them, nor date the later ones.
        now = time.time_ns()
        times = max(now, kept[0].stamp + 1 if kept else 0), now // _SECOND
        stamp, clock = next(((each.stamp, each.clock) for each in old if each.is_ours), times)
        at = f"-at{clock}" * (clock != stamp // _SECOND)
        with naming(folder):
            data = gzip.compress(content if isinstance(content, bytes) else encode(content), 3)
        name = f"{stamp:019}-{digest}-rank{rank}-{len(data)}-{reason}{at}.json.gz"
        write_safely(folder / name, data, make_folder=True)
        new = Version(stamp, digest, rank, len(data), reason, folder, name, clock)
        others = (each for each in kept if each.digest != digest)
        _delete([*old, *_outdated(sorted((new, *others), reverse=True))])


def path_key(path: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.normcase(real_path(path)))).hexdigest()[:24]


def _listed(folder: Path) -> list[Version]:
    try:
        names = sorted(os.listdir(folder), reverse=True)  # noqa: PTH208
    except OSError:
        return []
    reasons, versions = {reason.value: reason for reason in Reason}, []
    for found in filter(None, map(_NAME.fullmatch, names)):
        stamp, digest, rank, size, reason, at = found.groups("")
        figures = int(rank or 0), int(size or 0)
        kind, clock = reasons.get(reason, Reason.SAVED), int(at) if at else int(stamp) // _SECOND
        versions.append(Version(int(stamp), digest, *figures, kind, folder, found[0], clock))
    return versions


def _last_at_each_rank(versions: Sequence[Version]) -> Iterable[Version]:
    return {each.rank: each for each in reversed(versions) if each.rank and each.is_ours}.values()


def _outdated(versions: Sequence[Version]) -> list[Version]:
    """Those to delete, of versions that come newest first.

    Age is counted in days that have a version, so that a wrong clock adds a day and takes none.
    """
    # A plain file's Rank is not known, and there are at most ten of them.
    for_good = {each.name for each in _last_at_each_rank(versions)}
    for_good |= {each.name for each in versions if not each.digest} | {versions[0].name}
    outdated, spare, days = list[Version](), list[Version](), 0
    later: Version | None = None
    for place, each in enumerate(versions):
        ends_a_day = each.is_ours and not (later and _is_same_day(each, later))
        days, later = days + ends_a_day, each if each.is_ours else later
        is_notable = days <= DAYS_KEPT and (ends_a_day or each.reason is not Reason.SAVED)
        if each.name not in for_good:
            (spare if place < NEWEST_KEPT or is_notable else outdated).append(each)
    excess = sum(each.size for each in versions) - sum(each.size for each in outdated) - MOST_BYTES
    while excess > 0 and spare:
        spare.remove(
            oldest := min(spare, key=lambda each: (each.reason is not Reason.SAVED, each.stamp))
        )
        outdated.append(oldest)
        excess -= oldest.size
    return outdated


def _is_same_day(version: Version, later: Version) -> bool:
    return version.clock <= later.clock and version.time.date() == later.time.date()


def _delete(versions: Iterable[Version]) -> None:
    for version in versions:
        try:
            version.file.unlink(missing_ok=True)
        except OSError as error:
            raise AccessError(version.file, error) from None
