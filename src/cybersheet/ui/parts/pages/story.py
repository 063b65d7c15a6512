"""Notes and the chronicle, for the room that a large screen has to spare beside a fight."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.pages.chronicle import ChronicleCard
from cybersheet.ui.parts.pages.profile import notes_card
from cybersheet.ui.widgets.layout.boxes import as_widget, row, set_shown

LARGE_SCREEN = 125  # text sizes across


def story(binder: Binder[Any], has_room: Callable[[Any], bool] = lambda _: True) -> QWidget:
    """It goes when the window narrows, and its watches with it."""
    own = binder.at()
    cards = as_widget(row((notes_card(own), 2), (ChronicleCard(own), 3), gap=0.7))
    own.watch(has_room, partial(set_shown, cards))
    cards.destroyed.connect(lambda: own.release())
    return cards
