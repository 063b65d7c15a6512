"""Someone whose inputs are counted."""

from PySide6.QtWidgets import QApplication

from tests.ui import hands


class Counting:
    """One input is a click, a key, or one typed value."""

    def __init__(self, player):
        self.player, self.inputs = player, 0

    def click(self, *names):
        for name in names:
            hands.click(self.player, name)
        self.inputs += len(names)

    def pick(self, start):
        menu = QApplication.activePopupWidget()
        action = next(each for each in menu.actions() if each.text().startswith(start))
        self.click(menu.mapToGlobal(menu.actionGeometry(action).center()))

    def enter(self, *values):
        for value in values:
            hands.write(self.player, value)
            self.player.press("Return")
        self.inputs += 2 * len(values)

    def press(self, *keys):
        self.player.press(*keys)
        self.inputs += len(keys)

    def choose(self, name, start):
        """One click opens the list, and another picks from it."""
        self.player.choose(name, start)
        self.inputs += 2
