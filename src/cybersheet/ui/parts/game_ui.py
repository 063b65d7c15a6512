"""What a game gives the window."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.model.sheet import S
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.widgets.style.colours import CYAN, Accent


class Page(NamedTuple, Generic[S]):
    title: str
    icon: Icon
    build: Callable[[SheetBinder[S]], QWidget]
    has_search: bool = False  # a field of its own, to which Find's key goes first


@dataclass(frozen=True, eq=False)
class SheetUi(Generic[S]):
    under_name: Callable[[SheetBinder[S]], list[QWidget]]
    at_right: Callable[[SheetBinder[S]], list[QWidget]]  # of the heading, so always in view
    pages: tuple[Page[S], ...]
    menu: tuple[tuple[Act[S], ...], ...]  # the acts of the Play menu, in groups
    alarm: Callable[[S], str] = lambda _: ""  # a state that its tab shows
    in_brief: Callable[[S], str] | None = None  # stands for `under_name` where room is short
    states: Callable[[SheetBinder[S]], list[QWidget]] = lambda _: []  # chips, beside the name
    accent: Accent = CYAN
    prepare_name: Callable[[Editor[S], QWidget], object] = lambda *_: None  # given its field
    ending: Act[S] | None = None  # gives or changes one, and the sheet then has a memorial
    # SPEED: the modules of its rolls. They are imported once it is on screen, ahead of any roll.
    preloads: tuple[str, ...] = ()

    @property
    def acts(self) -> list[Act[S]]:
        return [act for group in self.menu for act in group]


# For a pack's entry: the line of its editor for each field that needs more than a cell's text.
EntryEditors = Mapping[str, Callable[[Binder[Any]], QLayout]]


class GameUi(NamedTuple):
    character: SheetUi[Any]
    squad: Callable[[], SheetUi[Any]]
    entry_editors: Callable[[], EntryEditors] = dict
