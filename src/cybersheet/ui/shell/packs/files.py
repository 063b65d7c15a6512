"""What the File menu does with packs, and telling a sheet that its packs have changed.

SPEED: all that a pack needs is imported when it is wanted, as most starts need none.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.common.words import listed_briefly
from cybersheet.games.catalogue import new_pack, pack_rules_of
from cybersheet.games.copies.lineage import as_kept, digest_of
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Game, Sheet
from cybersheet.storage.app_data import packs, places, settings
from cybersheet.storage.app_data.packs import Kept
from cybersheet.storage.files.disk import same_file, write_safely
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.file_names import suggested_name
from cybersheet.storage.sheets.sheet_files import checked_bytes
from cybersheet.ui.documents.document import AnyDocument, Document
from cybersheet.ui.documents.editor import AnyEditor, Editor
from cybersheet.ui.documents.saving import Saver
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.parts.dialogs.file_problems import tell_of_files
from cybersheet.ui.parts.dialogs.questions import Questions

# The last few are not read, and their refusal says what to do.
_TABLES = ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".xlsm", ".xlsb", ".ods", ".numbers"


def is_a_table(path: Path) -> bool:
    return path.suffix.lower() in _TABLES


class PackFiles(QObject):
    def __init__(
        self,
        workspace: Workspace,
        saver: Saver,
        open_files: Callable[[Sequence[Path]], object],
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._workspace, self._saver, self._window = workspace, saver, window
        self._open_files, self._questions = open_files, Questions(window)
        workspace.packs.sharing_wanted.connect(self._share)
        workspace.packs.putting_away_wanted.connect(self._put_away)

    def new(self, game: Game) -> None:
        self._add(new_pack(game))

    def new_character(self, game: Game) -> None:
        found = self._workspace.packs.to_take_from(game) if self._may_have_any(game) else []
        if any(each.table or each.shelf("characters") for each in found):
            from cybersheet.ui.shell.packs.new_character import NewCharacter

            NewCharacter(found, self._add, self._window).open()
        else:
            self._add(settings.new_sheet(game))

    def open_kept(self, kept: Kept) -> None:
        """Open the pack's own file if that is still as it was, and else the app's copy."""
        if kept.path == packs.sample_file(kept.pack.game):
            self.open_sample(kept.pack.game)
            return
        version = as_kept(kept.pack)
        files = (Path(p.path) for p in places.places_of(version) if p.digest == digest_of(version))
        self._open_files([next((f for f in files if f != kept.path and f.is_file()), kept.path)])

    def open_sample(self, game: Game) -> None:
        packs.use_sample(game, True)
        self._workspace.packs.read_again()
        self._add(packs.sample_pack(game))

    def save_character(self, editor: AnyEditor, parent: QWidget) -> None:
        from cybersheet.ui.parts.packs.save_dialog import save_to_a_pack

        shelves = pack_rules_of(editor.sheet.game).shelves
        fitting = [each for each in shelves if each.thing is type(editor.sheet)]
        save_to_a_pack(editor, fitting, editor.sheet, parent)

    def browse_for_tables(self) -> None:
        from cybersheet.ui.shell.packs.acts import choose_tables

        if paths := choose_tables(self._window):
            self.import_tables(paths)

    def import_tables(self, paths: Sequence[Path]) -> None:
        """Into the pack in front, or else the last with a tab, or else one named after a file."""
        from cybersheet.ui.shell.packs.acts import import_files

        workspace = self._workspace
        tabs = filter(None, (workspace.current, *reversed(workspace.tabs)))
        if (pack := next((each for each in tabs if isinstance(each.sheet, Pack)), None)) is None:
            game = workspace.current.sheet.game if workspace.current else Game.CYBERCORE
            pack = self._add(new_pack(game).but(name=paths[0].stem))
        workspace.show(pack)
        QTimer.singleShot(
            0, self, partial(import_files, Editor(workspace, pack), paths, self._window)
        )

    def _may_have_any(self, game: Game) -> bool:
        return packs.has_any(game) or bool(self._workspace.packs.open_packs(game))

    def _add(self, sheet: Sheet) -> AnyDocument:
        self._workspace.show(document := self._workspace.add(Document[Any](sheet)))
        return document

    def _share(self, document: AnyDocument) -> None:
        """The pack is saved first, so that no revision is handed out that it could forget."""
        from cybersheet.games.packs.sharing import for_players

        if not document.path:
            self._workspace.notice.emit("Save your own pack first. The players’ copy comes next.")
        if (document.modified or not document.path) and not self._saver.save(document):
            return
        version, folder = self._workspace.version(document), document.path and document.path.parent
        assert isinstance(version, Pack)
        if folder and packs.is_kept_in(folder):
            folder = None
        name = suggested_name(f"{version.title} for players", ".json")
        if path := self._questions.file_to_write("Share with Players", "Packs", name, folder):
            try:
                if document.path and same_file(path, document.path):
                    raise StorageError(path, "is the pack itself; give the copy another name")
                write_safely(path, checked_bytes(path, for_players(version)))
            except StorageError as error:
                self._questions.tell("The players’ copy could not be written.", str(error))
                return
            gms = [each.nouns for each in pack_rules_of(version.game).shelves if each.is_gms]
            self._workspace.notice.emit(
                f"Wrote {path.name}, without your {listed_briefly([*gms, 'notes'])}. "
                "Each player opens it once."
            )

    def _put_away(self, document: AnyDocument) -> None:
        workspace, pack, title = self._workspace, document.traced, document.sheet.title
        kept, file = workspace.packs.kept(pack.game), packs.kept_file(pack)
        found = next(
            (k for k in kept if k.path == file or (pack.id and k.pack.id == pack.id)), None
        )
        if found is None:
            workspace.notice.emit(f"{title} is not in use, so there is nothing to put away.")
        elif self._saver.confirm_closing([document]):
            workspace.close(document)
            try:
                place = packs.put_away(found.path, pack.game)
            except StorageError as error:
                tell_of_files(self._window, [error], "put away")
                return
            workspace.packs.read_again()
            way_back = f"its file, or {place}" if place else "it from File > Open Sample"
            workspace.notice.emit(f"{title} is put away. To use it again, open {way_back}.")
