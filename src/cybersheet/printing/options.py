"""What is to be printed, and what the player can choose about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cybersheet.games.squad import Squad

Paper = Literal["a4", "letter"]


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = "a4"
    clear: bool = False  # boxes left clear, instead of the state as it is
    blank: bool = False  # nothing filled in at all
    log: bool = False
    notes: bool = True
    attach: bool = True

    @property
    def carries_sheets(self) -> bool:
        return self.attach and not self.blank


class Lineup(NamedTuple):
    """The squad whose members the sheets are."""

    squad: Squad
    labels: Sequence[str]
    as_roster: bool = False  # its own page, instead of theirs
