"""Short ways to say rows and columns, and to show and drop widgets."""

from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QVBoxLayout,
    QWidget,
)

from cybersheet.ui.widgets.access.focus import hide
from cybersheet.ui.widgets.style.theme import em

STRETCH = None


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


def at_top(widget: QWidget) -> QBoxLayout:
    """For a row in which a neighbour may be taller."""
    layout = column(widget, gap=0)
    layout.addStretch(0)
    return layout


def as_widget(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def sized(content: QWidget | QLayout, width: float) -> QWidget:
    widget = content if isinstance(content, QWidget) else as_widget(content)
    widget.setFixedWidth(em(width))
    return widget


def set_shown(widget: QWidget, shown: bool) -> None:
    """Like setVisible, which would make a window of a widget that has no parent yet."""
    if not shown:
        hide(widget)
    elif widget.parentWidget():
        widget.show()


def discard(widget: QWidget) -> None:
    """Gone at once, but deleted later, as one of its own signals may still be running."""
    hide(widget)
    if (parent := widget.parentWidget()) and (layout := parent.layout()):
        layout.removeWidget(widget)
    widget.deleteLater()
