"""Menus, and the button that opens one."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.ui.widgets.access.orca import is_orca_listening
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import NO_DESCRIPTION, literal, tip
from cybersheet.ui.widgets.platform.double_clicks import guard_double_clicks
from cybersheet.ui.widgets.style.painting import control_height

_MORE = Icon("ellipsis")


class Menu(QMenu):
    def __init__(self, parent: QWidget, title: str = "") -> None:
        super().__init__(title, parent)
        self.setToolTipsVisible(True)

    def add_item(self, text: str, run: Callable[[], object] | None = None, about: str = "") -> None:
        """An item with nothing to run is a heading or an explanation."""
        action = self.addAction(literal(text, 80))
        action.setToolTip(tip(about))
        action.setEnabled(run is not None)
        if run:
            action.triggered.connect(lambda: run())

    def add_submenu(self, title: str) -> "Menu":
        self.addMenu(submenu := Menu(self, title))
        return submenu

    def showEvent(self, event: QShowEvent) -> None:
        guard_double_clicks(self)
        if is_orca_listening() and not self.activeAction():  # or it would open without a word
            for first in [each for each in self.actions() if each.isEnabled() and each.text()][:1]:
                self.setActiveAction(first)


class MenuButton(Button):
    """Its menu is filled each time that it opens, so it is never stale."""

    def __init__(self, text: str, fill: Callable[[Menu], object], icon: Icon | None = None) -> None:
        super().__init__(text, icon=icon)
        self._fill = fill
        self._menu = Menu(self)
        self._menu.aboutToShow.connect(self._refill)
        self.setMenu(self._menu)

    def fresh_menu(self) -> Menu:
        """As it would be if it opened now."""
        self._refill()
        return self._menu

    def _refill(self) -> None:
        self._menu.clear()
        for submenu in self._menu.findChildren(QMenu):
            submenu.deleteLater()
        self._fill(self._menu)


class IconMenuButton(MenuButton):
    """A square with only an icon, for the end of a row. The pointer is told its `name`."""

    def __init__(self, name: str, fill: Callable[[Menu], object], icon: Icon = _MORE) -> None:
        super().__init__("", fill, icon)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setAccessibleDescription(NO_DESCRIPTION)
        self.setFixedSize(control_height(), control_height())
