"""The menu bar, built from the table of commands."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QUndoStack
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from cybersheet.ui.commands import REDO, UNDO, Command, Entry, Submenu, key_sequences
from cybersheet.ui.widgets.inputs import commit_typing
from cybersheet.ui.widgets.text import literal


class Menus(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._menus: dict[str, QMenu] = {}
        self._history: dict[str, QAction] = {}
        self._undo_stack: QUndoStack | None = None
        self._keys: set[str] = set()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def show_menus(self, menus: dict[str, list[Entry]], undo_stack: QUndoStack | None) -> None:
        self._undo_stack = undo_stack
        self._keys.clear()
        for title, entries in menus.items():
            if title not in self._menus:
                self._menus[title] = menu = self._window.menuBar().addMenu(title)
                menu.aboutToShow.connect(self._name_history)
                menu.aboutToHide.connect(self._free_history)
            self._fill(self._menus[title], entries)

    def _fill(self, menu: QMenu, entries: Iterable[Entry]) -> None:
        # Deleted later: this may be running inside one of the old actions.
        for action in menu.actions():
            menu.removeAction(action)
            action.deleteLater()
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                submenu = menu.addMenu(entry.text)
                submenu.aboutToShow.connect(partial(self._fill_submenu, submenu, entry))
            else:
                menu.addAction(self._action(entry, menu))

    def _fill_submenu(self, menu: QMenu, entry: Submenu) -> None:
        self._fill(menu, entry.commands())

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
            self._history[command.text] = action
        return action

    def _run(self, run: Callable[[], object], _checked: bool = False) -> None:
        commit_typing(self._window)
        run()

    def _name_history(self) -> None:
        commit_typing(self._window)
        if stack := self._undo_stack:
            for text, step in (UNDO, stack.undoText()), (REDO, stack.redoText()):
                self._history[text].setText(f"{text} {literal(step)}".strip())
                self._history[text].setEnabled(bool(step))

    def _free_history(self) -> None:
        """With the menu shut, the keys always work: a half-typed field may give them a step."""
        for action in self._history.values():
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
