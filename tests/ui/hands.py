"""Input that enters by the native window, as a real mouse's and keyboard's does.

`Player` hands its events straight to a widget, which passes by the window's filters and by Qt's
own reckoning of double-clicks. The delays here only stamp the events: nothing waits.
"""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QInputMethodEvent, QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from cybersheet.ui.shell.packs.news import DELAY
from tests.ui.player import LEFT, settle

PLAIN = Qt.KeyboardModifier.NoModifier
CTRL = Qt.KeyboardModifier.ControlModifier
HURRIED, UNHURRIED = 60, 2000  # milliseconds since the last click


def place_of(player, target, point=None):
    """On the screen. The target is a name, a widget or already a place."""
    if isinstance(target, QPoint):
        return target
    widget = parent = player.find(target) if isinstance(target, str) else target
    while parent := parent.parentWidget():
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget)
    return widget.mapToGlobal(widget.rect().center() if point is None else point)


def plus_of(player, name):
    field = player.find(name)
    return place_of(player, field, QPoint(field.width() - 5, field.height() // 2))


def box_of(player, name, number):
    track = player.find(name)
    return place_of(player, track, track.cells(track.width())[number - 1].center().toPoint())


def item_of_menu(start):
    menu = QApplication.activePopupWidget()
    action = next(each for each in menu.actions() if each.text().startswith(start))
    return menu.mapToGlobal(menu.actionGeometry(action).center())


def _front(player):
    return (QApplication.activePopupWidget() or player.top).windowHandle()


def _under(player, place):
    front = _front(player)
    return front if front.geometry().contains(place) else player.top.windowHandle()


def _settle(player):
    settle()
    if not QApplication.activePopupWidget():
        player.settle()


def move(player, place):
    window = _under(player, place)
    QTest.mouseMove(window, window.mapFromGlobal(place), 1)
    settle()


def hold(player, place, after=UNHURRIED):
    move(player, place)
    window = _under(player, place)
    QTest.mousePress(window, LEFT, PLAIN, window.mapFromGlobal(place), after)
    settle()


def let_go(player, place):
    window = _under(player, place)
    QTest.mouseRelease(window, LEFT, PLAIN, window.mapFromGlobal(place), 20)
    _settle(player)


def click(player, target, times=1):
    """Each click goes to whatever is at that place by then."""
    place = place_of(player, target)
    for count in range(times):
        hold(player, place, HURRIED if count else UNHURRIED)
        let_go(player, place)


def double_click(player, target):
    click(player, target, times=2)


def drag(player, start, end):
    start, end = place_of(player, start), place_of(player, end)
    hold(player, start)
    for step in range(1, 11):
        move(player, start + (end - start) * (step / 10))
    let_go(player, end)


def scroll_down(player, target):
    place, window = place_of(player, target), _front(player)
    places = QPointF(window.mapFromGlobal(place)), QPointF(place)
    rest = Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(window, QWheelEvent(*places, QPoint(), QPoint(0, -120), *rest))
    settle()


def write(player, text):
    for char in str(text):
        key = Qt.Key(ord(char.upper())) if char.isascii() else Qt.Key.Key_unknown
        QTest.sendKeyEvent(QTest.KeyAction.Click, _front(player), key, char, PLAIN)
    _settle(player)


def enter(player, *figures):
    for figure in figures:
        write(player, figure)
        player.press("Return")


def compose(player, text):
    """As an input method does."""
    (event := QInputMethodEvent()).setCommitString(text)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    _settle(player)


def overwrite(player, target, text):
    click(player, target)
    player.press("Ctrl+A")
    write(player, text)


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.press("Ctrl+V")


def strike(player, key, modifiers=PLAIN, scan_code=0, held=False):
    """One key as a keyboard reports it, with no time for the app to catch its breath."""
    for kind in QKeyEvent.Type.KeyPress, QKeyEvent.Type.KeyRelease:
        event = QKeyEvent(kind, key, modifiers, scan_code, 0, 0, "", held)
        QApplication.sendEvent(_front(player), event)


def toast(player):
    shown = player.window.toast
    return shown.label.text().replace("\u200b", "") if shown.isVisible() else ""


def wait_for_news(player):
    """Of a pack's changes, which come a moment after the sheet is shown."""
    QTest.qWait(DELAY + 50)
    player.settle()


def drop(player, *paths):
    (data := QMimeData()).setData(
        "text/uri-list", b"".join(p.as_uri().encode() + b"\r\n" for p in paths)
    )
    rest = Qt.DropAction.CopyAction, data, LEFT, PLAIN
    QApplication.sendEvent(player.window, QDragEnterEvent(QPointF(9, 99), *rest))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(9, 99), *rest))
    _settle(player)


def export(player, path, *choices):
    player.press("Ctrl+E")
    player.click(*choices)
    with player.answering(path):
        player.click("Export…")
    return path


def add(player, button, *searches):
    """By the Add box: each search's first match, or with none a new thing."""
    player.click(button)
    if player.top is not player.window:
        enter(player, *searches or [""])
        if searches and player.top is not player.window:
            player.press("Escape")
