"""An edit repaints what it has changed, and leaves the rest."""

from PySide6.QtCore import QEvent, QObject

from tests.characters import written
from tests.games.cybercore.kit import effect, thing


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, _watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def test_editing_a_thing_leaves_the_other_lines_of_its_list(start, tmp_path):
    things = [thing(name, effect("af", 1)) for name in ("Visor", "Boots")]
    player = start(written(tmp_path, "vex", equipment=things))
    player.press("Alt+2")
    player.click("Visor")
    amount = player.find("Effect amount")
    amount.setFocus()
    player.settle()
    own, other = Paints(amount), Paints(player.find("Boots"))
    player.press("Up")
    assert player.sheet.equipment[0].modifiers[0].value == 2
    assert own.count > 0
    assert other.count == 0
