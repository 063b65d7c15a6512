"""How a button looks under the pointer."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor, QEnterEvent
from PySide6.QtWidgets import QApplication


def test_a_button_with_a_menu_is_lit_only_while_the_pointer_is_on_it(play):
    button = play("mara").find("Other harm")
    at_rest, inside = button.grab().toImage(), button.rect().center()
    QCursor.setPos(place := button.mapToGlobal(inside))
    QApplication.sendEvent(button, QEnterEvent(inside, inside, place))
    assert button.grab().toImage() != at_rest
    QCursor.setPos(place + QPoint(0, 100))  # with no word to the button, as under its menu
    assert button.grab().toImage() == at_rest
