"""What a game gives the window."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from PySide6.QtWidgets import QWidget

from cybersheet.games.sheet import S
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.editor import Editor


class Page(NamedTuple, Generic[S]):
    title: str
    build: Callable[[SheetBinder[S]], QWidget]


class PlayCommand(NamedTuple, Generic[S]):
    text: str
    shortcut: str
    run: Callable[[Editor[S], QWidget], object]


@dataclass(frozen=True, eq=False)
class GameUi(Generic[S]):
    """For its characters, or for its squads."""

    under_name: Callable[[SheetBinder[S]], list[QWidget]]
    status: Callable[[SheetBinder[S]], list[QWidget]]  # at the right, always in view
    alarm: Callable[[S], str]  # a state that its tab shows, or nothing
    pages: dict[int, Page[S]]  # by their place, from 0
    commands: tuple[PlayCommand[S], ...]
