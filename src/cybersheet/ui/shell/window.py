"""The main window: the open sheets in tabs, under the menus."""

import os
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt, QUrl
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from cybersheet.common.text import left_to_right, printable
from cybersheet.common.tone import Tone
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.shell.appearance import Appearance
from cybersheet.ui.shell.files import Files
from cybersheet.ui.shell.find_button import FindButton
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.shell.menus.commands import Commands
from cybersheet.ui.shell.menus.menu_bar import MenuBar
from cybersheet.ui.shell.screen.players_screen import PlayersScreen
from cybersheet.ui.shell.sheet_tabs import SheetTabs
from cybersheet.ui.shell.sheet_view import SheetView
from cybersheet.ui.widgets.access.focus import enter_holder, order_tabs
from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing
from cybersheet.ui.widgets.layout.boxes import as_widget, column, discard, row
from cybersheet.ui.widgets.layout.deck import Deck
from cybersheet.ui.widgets.platform.double_clicks import guard_double_clicks
from cybersheet.ui.widgets.style.colours import CYAN
from cybersheet.ui.widgets.style.theme import em
from cybersheet.ui.widgets.windows.toast import Toast

USUAL_SIZE = QSize(1280, 700)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.closing = False
        last = settings.load()
        self.appearance = Appearance(last, self)
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 400)
        # Qt brings a saved position back onto a screen that exists.
        if not self.restoreGeometry(QByteArray(bytes.fromhex(last.geometry))):
            self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize()))
        self.workspace = Workspace(self)
        self.files = Files(self.workspace, self)
        self.players_screen = PlayersScreen(self.workspace, self.appearance)
        self._menu_bar = MenuBar(self)
        self._menu_bar.typing_dropped.connect(lambda: self.toast.keep_through_this_act())
        guard_double_clicks(self)
        self._build_centre()
        self.appearance.text_size_changed.connect(self._rebuild_centre)
        self.workspace.tabs_changed.connect(self._show_current)
        self.workspace.tab_closed.connect(self._drop_view)
        self.workspace.status_changed.connect(self._show_title)
        self.workspace.notice.connect(self._say)
        self.workspace.history.told.connect(self._speak)
        self.workspace.history.collided.connect(self._ask_about_undo)
        self.workspace.disk_watch.about_to_reload.connect(self._before_reload)
        self.workspace.autosave.problem_changed.connect(self._show_recovery_problem)

    def start(self, paths: Iterable[Path] = ()) -> None:
        """Show the window with the last session's sheets and these."""
        problems = self.files.start(paths)
        self.workspace.tabs_changed.emit()
        self.show()
        self.toast.raise_()  # over the menu bar, which has just been shown
        self.files.report(problems)

    @property
    def view(self) -> SheetView | None:
        shown = self._views.built.get(self.workspace.current)
        return shown if isinstance(shown, SheetView) else None

    def open_find(self) -> None:
        from cybersheet.ui.shell.find.box import FindBox  # SPEED: not at start-up

        finish_typing(self)
        box = FindBox(self, self.view, self._commands.menus(), self.workspace, self.files)
        self._menu_bar.command_chosen.connect(box.dismiss)
        box.open()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # until the very end, so that no error on the way can close the window
        finish_typing(self)
        self.closing = True
        try:
            if self.files.saver.confirm_closing(list(self.workspace.documents)):
                settings.update(geometry=bytes(self.saveGeometry().data()).hex())
                self.players_screen.close()
                self.files.session.end()
                event.accept()
        finally:
            self.closing = event.isAccepted()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.workspace.look_again()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.toast.isVisible():
            self.toast.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.files.drop(_dropped_files(event.mimeData()))

    def focusNextPrevChild(self, forwards: bool) -> bool:
        order_tabs(self._centre)
        return enter_holder(self._centre) or super().focusNextPrevChild(forwards)

    def _ask_about_undo(self, number: int) -> None:
        from cybersheet.ui.parts.dialogs.correcting import take_back  # SPEED: not at start-up

        if (document := self.workspace.current) and not QApplication.activeModalWidget():
            take_back(number, Editor(self.workspace, document), self)

    def _find(self) -> None:
        """A page that has a search of its own gets the key first."""
        field = self.view.own_search() if self.view else None
        if field and not field.hasFocus():
            field.setFocus(Qt.FocusReason.ShortcutFocusReason)
        else:
            self.open_find()

    def _build_centre(self) -> None:
        self.tabs = SheetTabs(self.workspace, self.files.close)
        self._views: Deck[AnyDocument | None] = Deck(self._build_view)
        self._no_recovery = Label(bold=True, wrap=True)
        self._no_recovery.set_tone(Tone.BAD)
        self._no_recovery.setContentsMargins(0, em(0.4), 0, 0)
        self._show_recovery_problem(self.workspace.autosave.problem)
        find = FindButton("Find", self.open_find, height=1.75)
        find.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has its key, and the menu
        self._tab_row = as_widget(row((self.tabs, 1), find))
        tabs = column(self._no_recovery, self._tab_row, gap=0)
        tabs.setContentsMargins(em(0.75), 0, em(0.75), 0)
        self._centre = as_widget(column(tabs, (self._views, 1), gap=0))
        self.setCentralWidget(self._centre)
        self.toast = Toast(self)

    def _rebuild_centre(self) -> None:
        """Widgets take their sizes when built."""
        for document in list(self._views.built):
            self._drop_view(document)
        discard(self.toast)
        self._build_centre()
        self._show_current()
        self._say(f"Text size {self.appearance.text_size}%")

    def _build_view(self, document: AnyDocument | None) -> QWidget:
        if document is None:
            from cybersheet.ui.shell.welcome import welcome_page  # SPEED: most starts have a sheet

            return welcome_page(self.files, self.open_find)
        return SheetView(Editor(self.workspace, document))

    def _drop_view(self, document: AnyDocument | None) -> None:
        if isinstance(view := self._views.built.get(document), SheetView):
            view.release()
        self._views.drop(document)

    def _show_current(self) -> None:
        current = self.workspace.current
        finish_typing(self)
        if current:
            self._drop_view(None)  # its list of recent files is about to be stale
        ui = ui_for(current.sheet) if current else None
        self.appearance.set_accent(ui.accent if ui else CYAN)
        choosing_by_keys = self.tabs.hasFocus()  # before hiding a view passes the focus on
        self._views.turn_to(current)
        self._tab_row.setVisible(current is not None)
        if self.view and not choosing_by_keys:
            self.view.take_focus()
        self._commands = Commands(
            ui, self.workspace, self.files, self.appearance, self.players_screen, self._find, self
        )
        self._menu_bar.show_menus(ui, self._commands.menus)
        self._show_title()

    def _show_title(self) -> None:
        current = self.workspace.current
        # Doubled, a placeholder in the player's text stays text.
        name = current.label.replace("[*]", "[*][*]") if current else ""
        title = f"{name}[*] – Cybersheet" if current else "Cybersheet[*]"
        self.setWindowTitle(left_to_right(title))
        self.setWindowModified(bool(current and self.workspace.has_unsaved_changes(current)))

    def _say(self, text: str) -> None:
        self.toast.say(text)

    def _speak(self, text: str) -> None:
        speak(self, "act", text)

    def _show_recovery_problem(self, problem: str) -> None:
        warning = problem and f"No recovery copy can be kept, so save often. {printable(problem)}"
        self._no_recovery.show_text(warning)
        speak(self, "recovery", warning)

    def _before_reload(self) -> None:
        finish_typing(self)
        while menu := QApplication.activePopupWidget():  # its items are of the sheet as it was
            menu.close()


def _dropped_files(data: QMimeData) -> list[Path]:
    return [_path_of(url) for url in data.urls() if url.isLocalFile()]


def _path_of(url: QUrl) -> Path:
    if os.name == "nt":
        return Path(url.toLocalFile())
    # toLocalFile would lose the bytes of a name that is not UTF-8.
    escaped = url.path(QUrl.ComponentFormattingOption.FullyEncoded).encode()
    return Path(os.fsdecode(bytes(QByteArray.fromPercentEncoding(escaped).data())))
