"""The menu bar, built from a table of commands."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from cybersheet.artwork.icons import Icon
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.widgets.access.shortcuts import Shortcuts
from cybersheet.ui.widgets.controls.labels import literal
from cybersheet.ui.widgets.controls.menus import Menu
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing
from cybersheet.ui.widgets.platform.keys import own_sequence


class Command(NamedTuple):
    text: str
    run: Callable[[], object] | None  # None where it cannot be used now
    keys: tuple[QKeySequence.StandardKey | str, ...] = ()  # Help shows the first
    checked: bool | None = None
    repeats: bool = False  # while its key is held
    # For Undo and Redo: the step that they would take, or nothing if there is none.
    step: Callable[[], str] | None = None
    act: Act[Any] | None = None  # that it runs
    icon: Icon | None = None  # in Find
    is_findable: bool = True

    @property
    def keys_text(self) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        return self.sequences[0].toString(native) if self.sequences else ""

    @property
    def sequences(self) -> list[QKeySequence]:
        """The platform's own, without repeats: a key given twice would trigger nothing."""
        found = (
            sequence
            for key in self.keys
            for sequence in (
                [own_sequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
        )
        return list({sequence.toString(): sequence for sequence in found}.values())


class Submenu(NamedTuple):
    """Its commands are found each time that it opens."""

    text: str
    commands: Callable[[], list[Command]]
    is_findable: bool = True  # not if Find has the same things from elsewhere


SEPARATOR = None


class TopMenu(NamedTuple):
    title: str
    entries: list[Command | Submenu | None]


class MenuBar(QObject):
    command_chosen = Signal()
    typing_dropped = Signal()  # just before a command runs

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        # Built once for each kind: PySide keeps a wrapper of every submenu that it ever made.
        self._built: dict[Hashable, list[Menu]] = {}
        self._shown: list[Menu] = []
        Shortcuts(window, lambda: (action for menu in self._shown for action in menu.actions()))

    def show_menus(self, kind: Hashable, table: Callable[[], list[TopMenu]]) -> None:
        if kind not in self._built:
            self._built[kind] = [self._menu(each) for each in table()]
        if self._shown is not self._built[kind]:
            self._shown = self._built[kind]
            self._window.menuBar().clear()
            for menu in self._shown:
                self._window.menuBar().addMenu(menu)

    def _menu(self, top: TopMenu) -> Menu:
        menu = Menu(self._window, top.title)
        menu.setToolTipsVisible(False)
        for entry in top.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                submenu = menu.add_submenu(entry.text)
                submenu.aboutToShow.connect(partial(self._fill_submenu, submenu, entry))
            else:
                menu.addAction(self._action(entry, menu))
        return menu

    def _fill_submenu(self, menu: Menu, entry: Submenu) -> None:
        menu.clear()
        menu.addActions([self._action(command, menu) for command in entry.commands()])

    def _action(self, command: Command, menu: Menu) -> QAction:
        action = QAction(command.text, menu)
        action.setShortcuts(command.sequences)
        action.setAutoRepeat(command.repeats)
        action.setEnabled(command.run is not None)
        if command.checked is not None:
            action.setCheckable(True)
            action.setChecked(command.checked)
        if command.run:
            action.triggered.connect(partial(self._run, command))
        if command.run and command.step:
            menu.aboutToShow.connect(partial(self._name_step, action, command.text, command.step))
            # With the menu shut, its key always works, and can say that there is no step.
            menu.aboutToHide.connect(partial(action.setEnabled, True))
        return action

    def _run(self, command: Command, _checked: bool = False) -> None:
        assert command.run is not None
        self.command_chosen.emit()
        if not finish_typing(self._window):
            self.typing_dropped.emit()
            if command.step:  # over a mistyped number, Undo takes back only the typing
                return
        command.run()

    def _name_step(self, action: QAction, text: str, step: Callable[[], str]) -> None:
        finish_typing(self._window)
        action.setText(f"{text} {literal(step())}".strip())
        action.setEnabled(bool(step()))
