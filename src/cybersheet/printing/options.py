"""What is to be printed, and what the player can choose about it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cybersheet.games.squad import Squad

Paper = Literal["a4", "letter"]

CANNOT_COME_HOME = "The form can be ticked, but it cannot come home, as it carries no sheet."


class PrintOptions(NamedTuple):
    paper: Paper = "a4"
    clear: bool = False  # boxes left clear, instead of the state as it is
    blank: bool = False  # nothing filled in at all
    log: bool = False
    notes: bool = True
    attach: bool = True
    fillable: bool = False

    @property
    def carries_sheets(self) -> bool:
        return self.attach and not self.blank

    def notice(self, *, of_squad: bool = False) -> str:
        """What the player should know about such a PDF before passing it on."""
        if not self.carries_sheets:
            return CANNOT_COME_HOME * self.fillable
        what = "notes and log included" if self.notes else "log included, but not the notes"
        use = "with what was ticked on it" if self.fillable else "as a backup"
        whose = "each member’s sheet" if of_squad else "the sheet"
        carried = f"The PDF carries everything in {whose}, {what}, and opens in Cybersheet {use}."
        return carried + " The squad’s own file is not inside." * of_squad


class Lineup(NamedTuple):
    """The squad whose members the sheets are."""

    squad: Squad
    labels: Sequence[str]
    as_roster: bool = False  # its own page, instead of theirs
