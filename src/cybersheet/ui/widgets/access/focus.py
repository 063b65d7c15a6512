"""Keeping the keyboard's focus where the player expects it."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLayout, QScrollArea, QWidget

from cybersheet.ui.widgets.access.speech import is_listened_to

_LAYOUT_DEPTH = 6
_ALONG: dict[int, int] = {Qt.Key.Key_Down: Qt.Key.Key_Right, Qt.Key.Key_Up: Qt.Key.Key_Left}


class HeardOnTab:
    """A widget that has something to do for a screen reader before Tab can come to it."""

    def prepare_to_be_heard(self) -> None:
        raise NotImplementedError


class OwnTabOrder(QWidget):
    """It has no layout to tell the order of its children."""

    def in_tab_order(self) -> list[QWidget]:
        raise NotImplementedError


class TabColumnFirst(QWidget):
    """Within it, Tab runs down all the fields of one kind before it visits the rest."""

    def __init__(self, kind: type[QWidget], layout: QLayout) -> None:
        super().__init__()
        self.kind = kind
        self.setLayout(layout)


class RowOfChoices(QWidget):
    """By ear a row is no different from a column, so Down and Up go along its choices too."""

    def set_question(self, question: str) -> None:
        """What the choices answer. A screen reader passes over a label that stands beside them."""
        for button in self.findChildren(QAbstractButton):
            button.setAccessibleDescription(question)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused, along = self.focusWidget(), _ALONG.get(event.key())
        if along and isinstance(focused, QAbstractButton) and focused.group():
            QApplication.sendEvent(focused, QKeyEvent(event.type(), along, event.modifiers()))
        else:
            super().keyPressEvent(event)


def hide(widget: QWidget) -> None:
    """Any focus stays close by. Qt would pass it on, often to the top of the window."""
    focused = widget.window().focusWidget()  # even while a dialog has the keyboard
    if focused and widget.isAncestorOf(focused) and (parent := widget.parentWidget()):
        parent.setFocus()
    widget.hide()


def enter_holder(root: QWidget) -> bool:
    """If a mere container holds the focus, give it to the nearest field within."""
    holder: QWidget | None = root.focusWidget()
    if holder is None or holder.focusPolicy() != Qt.FocusPolicy.NoFocus:
        return False
    while holder:
        for first in tab_stops(holder):
            if first.isEnabled():
                first.setFocus(Qt.FocusReason.TabFocusReason)
                return True
        holder = holder.parentWidget()
    return False


def order_tabs(root: QWidget) -> None:
    """Make Tab follow the layout. Qt's own order is that of creation, which rows upset."""
    for first, second in pairwise(tab_stops(root)):
        QWidget.setTabOrder(first, second)


def tab_stops(item: QWidget | QLayout) -> Iterator[QWidget]:
    if isinstance(item, QLayout):
        for inner in parts_of(item):
            yield from tab_stops(inner)
        return
    if not item.isVisible():
        return
    if isinstance(item, HeardOnTab) and is_listened_to():
        item.prepare_to_be_heard()
    if item.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield item
    elif isinstance(item, OwnTabOrder):
        for row in item.in_tab_order():
            yield from tab_stops(row)
    elif layout := item.layout():
        stops = list(tab_stops(layout))
        if isinstance(item, TabColumnFirst):
            kind = item.kind
            stops.sort(key=lambda stop: not isinstance(stop, kind))
        yield from stops
    else:
        for child in item.children():
            if isinstance(child, QWidget) and not child.isWindow():
                yield from tab_stops(child)


def parts_of(layout: QLayout) -> list[QWidget | QLayout]:
    """Its widgets and layouts, in order.

    Not by `itemAt`: PySide keeps a record of each item after Qt has deleted it, and can crash when
    a new object is given the same address.
    """
    parent = layout.parentWidget()
    nearby = *layout.children(), *(parent.children() if parent else ())
    parts = {layout.indexOf(each): each for each in nearby if isinstance(each, QWidget | QLayout)}
    return [parts[index] for index in sorted(parts) if index >= 0]


def finish_layouts() -> None:
    for _ in range(_LAYOUT_DEPTH):  # each layout tells only its parent that it has changed
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def scroll_to(field: QWidget, within: QWidget | None = None) -> None:
    finish_layouts()
    for area in (within or field.window()).findChildren(QScrollArea):
        if (content := area.widget()) and content.isAncestorOf(field):
            area.ensureWidgetVisible(field)
