"""Notes and the chronicle, for any room that there is to spare beside a fight."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.pages.profile import notes_card
from cybersheet.ui.widgets.layout.boxes import as_widget, column, row, set_shown

W = TypeVar("W", bound=QWidget)
LARGE_SCREEN = 125  # text sizes across


def story(binder: Binder[Any], has_room: Callable[[Any], bool] = lambda _: True) -> QWidget:
    """It goes when the window narrows, and its watches with it."""
    from cybersheet.ui.parts.pages.chronicle import ChronicleCard  # SPEED: few screens have room

    own = binder.at()
    cards = as_widget(row((notes_card(own), 2), (ChronicleCard(own), 3), gap=0.7))
    cards.destroyed.connect(lambda: own.release())
    return while_true(binder, has_room, cards)


def spare_notes(binder: Binder[Any], has_room: Callable[[Any], bool]) -> QWidget:
    """The notes alone, built when there is first room for them."""
    own, holder = binder.at(), as_widget(layout := column())

    def build(wanted: bool) -> None:
        if wanted and layout.isEmpty():
            layout.addWidget(notes_card(own))

    own.watch(has_room, build)
    holder.destroyed.connect(lambda: own.release())
    return while_true(binder, has_room, holder)


def while_true(binder: Binder[Any], holds: Callable[[Any], bool], widget: W) -> W:
    """Shows the widget only while that holds, for as long as the widget lasts."""
    own = binder.at()
    own.watch(holds, partial(set_shown, widget))
    widget.destroyed.connect(lambda: own.release())
    return widget
