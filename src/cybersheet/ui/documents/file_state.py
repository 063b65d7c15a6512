"""How a document stands with its file: what was last read or written, and what has come since."""

from pathlib import Path
from typing import Generic, NamedTuple

from cybersheet.games.copies.lineage import Head, as_written, with_id
from cybersheet.games.model.sheet import S, as_separate


class Clash(NamedTuple):
    """Another program has put a sheet in the file, and loading it would lose some of ours."""

    news: str  # what has happened to the file, such as "has been replaced by an older copy"
    fingerprint: str


class FileState(Generic[S]):
    """Anyone may read its attributes. Only its own methods change them."""

    def __init__(
        self,
        sheet: S,
        path: Path | None = None,
        fingerprint: str | None = None,
        version: S | None = None,
        *,
        is_only_to_look: bool = False,
    ) -> None:
        """`version` is what the sheet was read as, from its file or from a PDF or the history."""
        self.path = path
        self.fingerprint = fingerprint  # of the content that a save may replace
        self.version = version if path else None  # the last that was read from it or written to it
        self.head = Head(version or (as_written(sheet) if sheet.ancestry.root else sheet), sheet)
        self.is_only_to_look = is_only_to_look  # so no other copy comes into it
        self.differs = False  # it is gone, or has changed and was not reloaded
        self.clash: Clash | None = None
        self._was_reloaded = False  # since the last save
        self._taken_back: set[object] = set()  # the steps that undid what another program saved

    @property
    def has_taken_back(self) -> bool:
        return bool(self._taken_back)

    @property
    def may_overwrite(self) -> str:
        """The fingerprint of what a save needs no question to replace."""
        return "" if self._taken_back else self.fingerprint or ""

    def saved(self, sheet: S, path: Path, fingerprint: str, version: S) -> None:
        self.path, self.head = path, Head(version, sheet)
        self._was_reloaded = self.is_only_to_look = False
        self.merged(fingerprint, version)

    def reloaded(self, sheet: S, fingerprint: str, version: S) -> None:
        self.head, self._was_reloaded = Head(version, sheet), True
        self.merged(fingerprint, version)

    def merged(self, fingerprint: str, version: S) -> None:
        """All that the file holds is accounted for in the sheet."""
        self.version = version
        self.given_up(fingerprint)

    def given_up(self, fingerprint: str) -> None:
        """A save may replace this content."""
        self.fingerprint = fingerprint
        self._taken_back.clear()
        self.found(differs=False)

    def found(self, *, differs: bool, clash: Clash | None = None) -> None:
        """What a look at the file has shown."""
        self.differs, self.clash = differs, clash

    def restored(self, step: object) -> None:
        """An earlier version has replaced the sheet, and with it whatever was reloaded."""
        if self._was_reloaded:
            self._taken_back.add(step)

    def reload_undone(self, step: object, head: Head[S]) -> Head[S]:
        """Goes back to the head from before that reload, and returns the one that it had."""
        self._taken_back.add(step)
        self.head, head = head, self.head
        return head

    def reload_redone(self, step: object, head: Head[S]) -> Head[S]:
        self._taken_back.discard(step)
        self.head, head = head, self.head
        return head

    def shared(self, sheet: S) -> S:
        """The sheet's version, to be handed over. Whatever it becomes will descend from that."""
        version = self.head.version_of(sheet)
        if not version.id:  # the one that its first save will keep, which tells twins' forms apart
            version = as_written(with_id(version))
        self.head = Head(version, sheet)
        return version

    def separated(self, sheet: S) -> None:
        """The sheet is no longer a copy of any other. The file keeps the old id until a save."""
        self.head, self.is_only_to_look = Head(with_id(as_separate(sheet)), sheet), False
