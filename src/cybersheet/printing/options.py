"""What is to be printed, and what the player can choose about it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cybersheet.games.forms.left_out import as_shown
from cybersheet.games.model.sheet import C
from cybersheet.games.model.squad import Member, Squad

Paper = Literal["a4", "letter", "phone"]

CANNOT_BE_READ_BACK = (
    "The form can be ticked, but Cybersheet cannot read it back, as it carries no sheet."
)


class PrintOptions(NamedTuple):
    paper: Paper = "a4"
    clear: bool = False  # boxes left clear, instead of the state as it is
    blank: bool = False  # nothing filled in at all
    log: bool = False
    notes: bool = True
    attach: bool = True
    fillable: bool = False
    backup: bool = False  # the whole sheet inside, whatever is printed
    chronicle: bool = False
    foes: bool = False  # a sheet for each of a squad's foes too

    @property
    def carries_sheets(self) -> bool:
        return self.attach and not self.blank

    def includes(self, member: Member) -> bool:
        """Whether the member gets a sheet. A foe's is the GM's, so it is made only on request."""
        return self.foes or self.backup or not member.is_foe

    def notice(self, *, of_squad: bool = False) -> str:
        """What the player should know about such a PDF before passing it on."""
        if not self.carries_sheets:
            return CANNOT_BE_READ_BACK * self.fillable
        if self.backup:
            whose = "each member’s whole sheet" if of_squad else "the whole sheet"
            carried = f"The PDF carries {whose}, log and notes included, printed or not."
            return carried + " The squad’s own file is not inside." * of_squad
        use = "with what was ticked on it" if self.fillable else "again"
        return f"The PDF holds only what it shows, and opens in Cybersheet {use}."

    def shown(self, sheet: C, *, on_roster: bool = False) -> C:
        return as_shown(
            sheet,
            clear=self.clear,
            log=self.log,
            notes=self.notes,
            roster=on_roster,
            chronicle=self.chronicle,
        )


class Lineup(NamedTuple):
    """The squad whose members the sheets are."""

    squad: Squad
    labels: Sequence[str]
    as_roster: bool = False  # its own page, instead of theirs
    members: Sequence[Member] = ()  # the squad's entry for each sheet, which a roster needs
