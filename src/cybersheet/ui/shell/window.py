"""The main window: the open sheets in tabs, under the menus."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSignalBlocker, QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QWidget

from cybersheet.games.sheet import Game
from cybersheet.storage import settings
from cybersheet.storage.errors import StorageError
from cybersheet.storage.samples import sample_sheet
from cybersheet.text import shortened
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.saving import Saver
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.shell.commands import menus_of
from cybersheet.ui.shell.menu_bar import Menus
from cybersheet.ui.shell.sheet_tabs import SheetTabs
from cybersheet.ui.shell.sheet_view import SheetView
from cybersheet.ui.shell.welcome import ask_game, welcome_page
from cybersheet.ui.widgets import questions, theme
from cybersheet.ui.widgets.deck import Deck
from cybersheet.ui.widgets.focus import enter_holder, order_tabs
from cybersheet.ui.widgets.inputs import commit_typing
from cybersheet.ui.widgets.layout import column, discard, holding
from cybersheet.ui.widgets.toast import Toast

USUAL_SIZE = QSize(1280, 700)
_SHEET_FILES = "Character sheets (*.json *.JSON *.pdf *.PDF);;All files (*)"


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        last = settings.load()
        self.text_size, self._theme = last.text_size, last.theme
        theme.set_theme(self._theme)
        theme.set_text_size(self.text_size)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 400)
        # Qt brings a saved position back onto a screen that exists.
        if not self.restoreGeometry(QByteArray(bytes.fromhex(last.geometry))):
            self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize()))

        self.workspace = Workspace(self)
        self.saver = Saver(self.workspace, self)
        self._menus = Menus(self, partial(menus_of, self))
        self._build_centre()
        self.workspace.changed.connect(self._show_current)
        self.workspace.removed.connect(self._drop_view)
        self.workspace.status_changed.connect(self._show_title)
        self.workspace.notice.connect(self._say)
        self.workspace.disk_watch.about_to_reload.connect(self._commit_typing)

    def start(self, paths: Iterable[Path] = ()) -> None:
        """Show the window with the last session's sheets and these."""
        with QSignalBlocker(self.workspace):  # only the sheet that ends up in front is built
            problems = self.workspace.restore_session()
        problems += self._open(paths)
        self.workspace.activate(self.workspace.current)
        self.show()
        self._report(problems)

    @property
    def view(self) -> SheetView | None:
        shown = self._views.built.get(self.workspace.current)
        return shown if isinstance(shown, SheetView) else None

    @property
    def game(self) -> Game | None:
        return self.workspace.current.sheet.game if self.workspace.current else None

    def ask_new(self) -> None:
        ask_game(self, self.new)

    def new(self, game: Game) -> None:
        self.workspace.new(settings.new_sheet(game))
        if self.view:
            self.view.name.setFocus()

    def open_sample(self, game: Game) -> None:
        self.workspace.new(sample_sheet(game))

    def browse(self) -> None:
        self.open_paths(questions.files_to_open(self, "Open", _SHEET_FILES))

    def open_paths(self, paths: Iterable[Path]) -> None:
        self._report(self._open(paths))

    def close_document(self, document: Document) -> None:
        commit_typing(self)
        if self.saver.confirm_close(document):
            self.workspace.close(document)

    def show_page(self, title: str) -> None:
        if self.view:
            self.view.show_page(title)

    def turn(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def set_theme(self, name: settings.Theme) -> None:
        self._theme = name
        theme.set_theme(name)
        settings.update(theme=name)

    def set_text_size(self, percent: int) -> None:
        self.text_size = percent
        theme.set_text_size(percent)
        settings.update(text_size=percent)
        for document in list(self._views.built):
            self._drop_view(document)
        discard(self.toast)
        self._build_centre()
        self._show_current()
        self._say(f"Text size {percent}%")

    def closeEvent(self, event: QCloseEvent) -> None:
        commit_typing(self)
        if not all(map(self.saver.confirm_close, list(self.workspace.documents))):
            event.ignore()
            return
        settings.update(geometry=bytes(self.saveGeometry().data()).hex())
        self.workspace.shut_down()

    def changeEvent(self, event: QEvent) -> None:
        # Network shares tell a watcher nothing, so look again when the player comes back.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.workspace.disk_watch.check_soon()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.open_paths(_dropped_files(event.mimeData()))

    def focusNextPrevChild(self, forwards: bool) -> bool:
        order_tabs(self._centre)
        return enter_holder(self._centre) or super().focusNextPrevChild(forwards)

    def _build_centre(self) -> None:
        self.tabs = SheetTabs(self.workspace, self.close_document)
        self._views: Deck[Document | None] = Deck(self._build_view)
        tabs = column(self.tabs)
        tabs.setContentsMargins(theme.em(1), 0, theme.em(1), 0)
        self._centre = holding(column(tabs, (self._views, 1), gap=0))
        self.setCentralWidget(self._centre)
        self.toast = Toast(self)

    def _build_view(self, document: Document | None) -> QWidget:
        if document:
            return SheetView(document)
        return welcome_page(self.new, self.open_sample, self.browse, self.open_paths)

    def _drop_view(self, document: Document | None) -> None:
        if isinstance(view := self._views.built.get(document), SheetView):
            view.release()
        self._views.drop(document)

    def _show_current(self) -> None:
        current = self.workspace.current
        commit_typing(self)
        if current:
            self._drop_view(None)  # its list of recent files is about to be stale
        choosing_by_keys = self.tabs.hasFocus()  # before hiding a view passes the focus on
        self._views.turn_to(current)
        self.tabs.setVisible(current is not None)
        if self.view and not choosing_by_keys:
            self.view.setFocus()
        self._menus.show_menus(self.game, current.undo_stack if current else None)
        self._show_title()

    def _show_title(self) -> None:
        current = self.workspace.current
        # Doubled, a placeholder in the player's text stays text.
        name = shortened(current.sheet.title, 80).replace("[*]", "[*][*]") if current else ""
        self.setWindowTitle(f"{name}[*] – Cybersheet" if current else "Cybersheet[*]")
        self.setWindowModified(bool(current and current.modified))

    def _open(self, paths: Iterable[Path]) -> list[StorageError]:
        problems = []
        for path in paths:
            try:
                self.workspace.open(path)
            except StorageError as error:
                problems.append(error)
        return problems

    def _report(self, problems: list[StorageError]) -> None:
        if problems:
            what = "A file" if len(problems) == 1 else f"{len(problems)} files"
            detail = "\n\n".join(f"{each.path}\n{each.cause}" for each in problems[:5])
            questions.tell(self, f"{what} could not be opened.", detail)

    def _say(self, text: str) -> None:
        self.toast.say(text)

    def _commit_typing(self) -> None:
        commit_typing(self)

    def _follow_system(self) -> None:
        theme.set_theme(self._theme)


def _dropped_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
