"""The packs that are in use, and keeping them up with the packs that are opened and saved."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Game, Sheet
from cybersheet.storage.app_data import packs
from cybersheet.storage.app_data.packs import Keeping, Kept
from cybersheet.storage.files.errors import StorageError
from cybersheet.ui.documents.document import Alert, AnyDocument

if TYPE_CHECKING:
    from cybersheet.games.packs.updates import Entries, Update


class PacksInUse(QObject):
    """SPEED: a game's packs are read when they are first wanted, and never at start-up."""

    changed = Signal()  # the kept copies
    notice = Signal(str)
    # What a pack's tab asks of the window's files.
    sharing_wanted = Signal(object)
    putting_away_wanted = Signal(object)

    def __init__(self, documents: Sequence[AnyDocument], parent: QObject) -> None:
        super().__init__(parent)
        self._documents = documents
        self._kept: dict[Game, tuple[list[Kept], list[StorageError]]] = {}
        self._entries: dict[Game, Entries] = {}
        self._followed: dict[str, Sheet] = {}  # the version last kept, by its document

    def kept(self, game: Game) -> list[Kept]:
        if game not in self._kept:
            self._kept[game] = packs.packs_in_use(game)
        return self._kept[game][0]

    def problems(self, game: Game) -> list[StorageError]:
        self.kept(game)
        return self._kept[game][1]

    def open_packs(self, game: Game) -> list[AnyDocument]:
        return [
            each
            for each in self._documents
            if isinstance(each.sheet, Pack) and each.sheet.game is game
            if not each.file.is_only_to_look
        ]

    def to_take_from(self, game: Game) -> list[Pack]:
        """Every pack, with the unsaved edits of any that is open."""
        edited = [(d.sheet, d.file.head.version) for d in self.open_packs(game) if d.has_edits]
        outdated = {packs.known_as(saved) for _, saved in edited}
        return [
            *(pack.revised_since(saved, 0).but(id=saved.id) for pack, saved in edited),
            *(pack for _, pack in self.kept(game) if packs.known_as(pack) not in outdated),
        ]

    def entries(self, game: Game) -> "Entries":
        """Those of the packs as they were saved, which alone can be an update."""
        if game not in self._entries:
            from cybersheet.games.packs.updates import Entries

            self._entries[game] = Entries(each.pack for each in self.kept(game))
        return self._entries[game]

    def updates_for(self, sheet: Sheet) -> list["Update"]:
        lists = (value for _, value in sheet if isinstance(value, tuple))
        if not any(getattr(thing, "from_pack", None) for things in lists for thing in things):
            return []
        return self.entries(sheet.game).updates_for(sheet)

    def read_again(self) -> None:
        """After a change to the kept copies, which another window may have made."""
        old, self._kept = self._kept, {game: packs.packs_in_use(game) for game in self._kept}
        if any(old[game][0] != self._kept[game][0] for game in old):
            self._entries.clear()
            self.changed.emit()

    def follow(self, document: AnyDocument) -> None:
        """Keep a copy of a pack that has just been opened, saved or reloaded."""
        version, last = document.file.version, self._followed.get(document.key)
        if isinstance(version, Pack) and version is not last and not document.file.is_only_to_look:
            self._followed[document.key] = version
            self._keep(document, version)

    def forget(self, document: AnyDocument) -> None:
        self._followed.pop(document.key, None)

    def _keep(self, document: AnyDocument, version: Pack, *, even_if_older: bool = False) -> None:
        try:
            keeping = packs.keep(version, even_if_older=even_if_older)
        except StorageError as error:
            document.set_alert(Alert(f"No copy of this pack could be kept for use. {error}"))
            return
        if keeping is Keeping.OLDER:
            use_anyway = partial(self._keep, document, version, even_if_older=True)
            answers = (
                ("Use this one instead", use_anyway),
                ("Dismiss", partial(document.set_alert, None)),
            )
            text = f"You have a copy of {version.title} with later changes, and that stays in use."
            document.set_alert(Alert(text, answers))
        elif keeping is not Keeping.SAME:
            if even_if_older:
                document.set_alert(None)
            news = f"You now have this version of {version.title}."
            if keeping is Keeping.FIRST:
                news = f"You now have {version.title}. Add, on any list, will search it."
            self.notice.emit(news)
        self.read_again()  # even if it is the same, as what was saved may be the kept copy itself
