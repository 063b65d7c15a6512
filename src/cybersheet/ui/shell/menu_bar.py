"""The menu bar, built from the table of commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QUndoStack
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from cybersheet.games.sheet import Game
from cybersheet.ui.shell.commands import REDO, UNDO, Command, Entry, Submenu, key_sequences
from cybersheet.ui.widgets.inputs import commit_typing
from cybersheet.ui.widgets.text import literal


class Menus(QObject):
    def __init__(
        self, window: QMainWindow, table: Callable[[Game | None], dict[str, list[Entry]]]
    ) -> None:
        super().__init__(window)
        self._window, self._table = window, table
        # Built once for each game: PySide keeps a wrapper of every submenu that it ever made.
        self._built: dict[Game | None, list[QMenu]] = {}
        self._shown: list[QMenu] = []
        self._history: list[tuple[str, QAction]] = []
        self._undo_stack: QUndoStack | None = None
        self._keys: set[str] = set()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def show_menus(self, game: Game | None, undo_stack: QUndoStack | None) -> None:
        self._undo_stack = undo_stack
        if game not in self._built:
            self._built[game] = [self._menu(*each) for each in self._table(game).items()]
        if self._shown is not self._built[game]:
            self._shown = self._built[game]
            self._window.menuBar().clear()
            for menu in self._shown:
                self._window.menuBar().addMenu(menu)
        self._free_history()

    def _menu(self, title: str, entries: list[Entry]) -> QMenu:
        menu = QMenu(title, self._window)
        menu.aboutToShow.connect(self._name_history)
        menu.aboutToHide.connect(self._free_history)
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                submenu = menu.addMenu(entry.text)
                submenu.aboutToShow.connect(partial(self._fill_submenu, submenu, entry))
            else:
                menu.addAction(self._action(entry, menu))
        return menu

    def _fill_submenu(self, menu: QMenu, entry: Submenu) -> None:
        menu.clear()
        menu.addActions([self._action(command, menu) for command in entry.commands()])

    def _action(self, command: Command, menu: QMenu) -> QAction:
        action = QAction(command.text, menu)
        action.setShortcuts(sequences := key_sequences(command))
        self._keys.update(sequence.toString() for sequence in sequences)
        action.setEnabled(command.run is not None)
        if command.checked is not None:
            action.setCheckable(True)
            action.setChecked(command.checked)
        if command.run:
            action.triggered.connect(partial(self._run, command.run))
        if command.text in (UNDO, REDO):
            self._history.append((command.text, action))
        return action

    def _run(self, run: Callable[[], object], _checked: bool = False) -> None:
        commit_typing(self._window)
        run()

    def _name_history(self) -> None:
        commit_typing(self._window)
        if stack := self._undo_stack:
            for text, action in self._history:
                step = stack.undoText() if text == UNDO else stack.redoText()
                action.setText(f"{text} {literal(step)}".strip())
                action.setEnabled(bool(step))

    def _free_history(self) -> None:
        """With the menu shut, the keys always work: a half-typed field may give them a step."""
        for _, action in self._history:
            action.setEnabled(self._undo_stack is not None)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        # Only the focused field is filtered: one filter on the whole app would slow every event.
        if old is not None:
            old.removeEventFilter(self)
        if new is not None and new.window() is self._window:
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Text fields would keep Ctrl+Z and its like for themselves."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            return QKeySequence(event.keyCombination()).toString() in self._keys
        return False
