"""The Pack menu."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from cybersheet.common.progress import Cancelled
from cybersheet.common.words import listed_briefly
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.pack import Pack
from cybersheet.games.packs.on_sheets import gathered
from cybersheet.games.packs.tables import CellTable
from cybersheet.storage.files.errors import BadContent, StorageError
from cybersheet.storage.tables.files import SUFFIXES, pasted_table, read_tables
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.parts.dialogs.file_problems import tell_of_files
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.shell.packs.import_dialog import ImportDialog


def paste(editor: Editor[Pack], parent: QWidget) -> None:
    try:
        table = pasted_table(QGuiApplication.clipboard().text(), pack_rules_of(editor.sheet.game))
    except BadContent as error:
        editor.refuse(f"What you copied {error}.".replace("copied row", "copied, in row"))
    else:
        ImportDialog(editor, [table], parent).open()


def import_files(editor: Editor[Pack], paths: Sequence[Path], parent: QWidget) -> None:
    tables, problems = list[CellTable](), list[StorageError]()
    with suppress(Cancelled):
        with Questions(parent).showing_progress("Reading the spreadsheet"):
            for path in paths:
                try:
                    tables += read_tables(path, pack_rules_of(editor.sheet.game))
                except StorageError as error:
                    problems.append(error)
        if problems:
            tell_of_files(parent, problems, "imported")
        elif tables:
            ImportDialog(editor, tables, parent).open()


def choose_tables(parent: QWidget) -> Sequence[Path]:
    return Questions(parent).files_to_open("Import a spreadsheet", "Spreadsheets", SUFFIXES)


def _browse(editor: Editor[Pack], parent: QWidget) -> None:
    paths = choose_tables(parent)
    import_files(editor, paths, parent)


def _gather(editor: Editor[Pack], _: QWidget) -> None:
    sheets = [each.sheet for each in editor.workspace.documents]
    sheets = [
        each for each in sheets if each.game is editor.sheet.game and not isinstance(each, Pack)
    ]
    before, differing = editor.sheet.size, list[str]()

    def change(pack: Pack) -> Pack:
        pack, differing[:] = gathered(pack, sheets)
        return pack

    if not sheets:
        editor.refuse(f"Open a {editor.sheet.game.label} squad or character first.")
    elif editor.change("Gather from the open sheets", change):
        count = editor.sheet.size - before
        news = f"Gathered {count or 'no'} new {'entry' if count == 1 else 'entries'}."
        if differing:
            news += f" The pack’s figures differ from a sheet’s for {listed_briefly(differing)}."
        editor.say(news)


class TakesCells(QObject):
    """In a field of a pack's tab, pasted cells go to the import and not into the field."""

    def __init__(self, editor: Editor[Pack], field: QWidget) -> None:
        super().__init__(field)
        self._editor, self._field = editor, field
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
        ):
            text = QGuiApplication.clipboard().text().strip()
            if "\t" in text or "\n" in text:
                paste(self._editor, self._field)
                return True
        return False


PASTE = Act[Pack]("&Paste Cells…", "Ctrl+V", paste, "Paste cells…")
IMPORT = Act[Pack]("&Import a Spreadsheet…", "Ctrl+I", _browse, "Import a spreadsheet…")
GATHER = Act[Pack](
    "&Gather from Open Sheets",
    "",
    _gather,
    "Gather from open sheets",
    "Adds each thing that the open characters and squads have, and that this pack lacks.",
)
SHARE = Act[Pack](
    "&Share with Players…",
    "",
    lambda editor, _: editor.workspace.packs.sharing_wanted.emit(editor.document),
    "Share with players…",
    "Writes a copy of the pack, without its notes or the GM’s shelves.",
)
PUT_AWAY = Act[Pack](
    "Put &Away",
    "",
    lambda editor, _: editor.workspace.packs.putting_away_wanted.emit(editor.document),
)
IN_THE_MENU = (PASTE, IMPORT, GATHER), (SHARE, PUT_AWAY)
