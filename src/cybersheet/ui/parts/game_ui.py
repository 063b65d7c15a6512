"""What a game gives the window."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.model.sheet import S
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.widgets.style.colours import CYAN, Accent


class Page(NamedTuple, Generic[S]):
    title: str
    icon: Icon
    build: Callable[[SheetBinder[S]], QWidget]


@dataclass(frozen=True, eq=False)
class SheetUi(Generic[S]):
    under_name: Callable[[SheetBinder[S]], list[QWidget]]
    at_right: Callable[[SheetBinder[S]], list[QWidget]]  # of the heading, so always in view
    pages: tuple[Page[S], ...]
    acts: tuple[Act[S], ...]  # those of the Play menu
    alarm: Callable[[S], str] = lambda _: ""  # a state that its tab shows
    in_brief: Callable[[S], str] | None = None  # stands for `under_name` where room is short
    states: Callable[[SheetBinder[S]], list[QWidget]] = lambda _: []  # chips, beside the name
    accent: Accent = CYAN
    ending: Act[S] | None = None  # gives or changes one, and the sheet then has a memorial


class GameUi(NamedTuple):
    character: SheetUi[Any]
    squad: Callable[[], SheetUi[Any]]
