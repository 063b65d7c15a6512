"""Short ways to say rows and columns, and a tab order that follows them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QVBoxLayout,
    QWidget,
)

from cybersheet.ui.theme import em

STRETCH = None

W = TypeVar("W", bound=QWidget)

# An item may come with its share of the spare room.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def row(*items: Item, gap: float = 0.6, margin: float = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: float = 0.6, margin: float = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def _filled(layout: QBoxLayout, items: tuple[Item, ...], gap: float, margin: float) -> QBoxLayout:
    layout.setSpacing(em(gap))
    layout.setContentsMargins(*[em(margin)] * 4)
    for entry in items:
        item, share = entry if isinstance(entry, tuple) else (entry, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        else:
            layout.addWidget(item, share)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def enclosing(kind: type[W], widget: QWidget) -> W:
    parent = widget.parentWidget()
    assert parent is not None
    return parent if isinstance(parent, kind) else enclosing(kind, parent)


def set_shown(widget: QWidget, shown: bool) -> None:
    """Like setVisible, which would make a window of a widget that has no parent yet."""
    if not shown:
        hide(widget)
    elif widget.parentWidget():
        widget.show()


def hide(widget: QWidget) -> None:
    """Any focus stays close by. Qt would pass it on, often to the top of the window."""
    focused = QApplication.focusWidget()
    if focused and widget.isAncestorOf(focused) and (parent := widget.parentWidget()):
        parent.setFocus()
    widget.hide()


def discard(widget: QWidget) -> None:
    """Gone at once, but deleted later, as one of its own signals may still be running."""
    hide(widget)
    if (parent := widget.parentWidget()) and (layout := parent.layout()):
        layout.removeWidget(widget)
    widget.deleteLater()


def focus_newest(root: QWidget, name: str) -> None:
    """The last field of this name, once the row that was just added is on screen."""

    def focus() -> None:
        for field in [each for each in _tab_stops(root) if each.accessibleName() == name][-1:]:
            field.setFocus(Qt.FocusReason.TabFocusReason)  # which selects its text

    QTimer.singleShot(0, root, focus)


def order_tabs(root: QWidget) -> None:
    """Make Tab follow the layout. Qt's own order is that of creation, which rows upset."""
    for first, second in pairwise(_tab_stops(root)):
        QWidget.setTabOrder(first, second)


def _tab_stops(item: QWidget | QLayout) -> Iterator[QWidget]:
    if isinstance(item, QLayout):
        for entry in map(item.itemAt, range(item.count())):
            if entry and (inner := entry.widget() or entry.layout()):
                yield from _tab_stops(inner)
    elif not item.isVisible():
        return
    elif item.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield item
    elif layout := item.layout():
        yield from _tab_stops(layout)
    else:
        for child in item.children():
            if isinstance(child, QWidget) and not child.isWindow():
                yield from _tab_stops(child)
