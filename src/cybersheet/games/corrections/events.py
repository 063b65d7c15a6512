"""What an undo step keeps of how it came about."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto

from cybersheet.games.model.sheet import Sheet
from cybersheet.games.rules.deeds import Deed
from cybersheet.games.rules.table import Played, Table, Who


class EventOrigin(Enum):
    ACT = auto()  # a rule, with its receipts
    EDIT = auto()
    COPY = auto()  # a merge or a reload


@dataclass(frozen=True, eq=False)
class Event:
    number: int  # later ones have higher numbers, and a correction changes none
    label: str
    time: datetime
    before: Mapping[Who, Sheet]
    after: Mapping[Who, Sheet]  # of the same sheets
    origin: EventOrigin = EventOrigin.EDIT
    # The rest are an act's. One that has been withdrawn has no outcomes.
    played: Played = field(default_factory=dict)
    deed: Deed | None = None  # without one, it is carried over a correction like an edit
    seating: Table = field(default=Table({}, {}, {}))  # the table, without its sheets

    @property
    def is_withdrawn(self) -> bool:
        return self.origin is EventOrigin.ACT and not self.played

    @property
    def round(self) -> int:
        told = (each.receipt.round for each in self.played.values())
        return max(*told, *(each.own_round for each in self.after.values()), 0)

    @property
    def sheets_read(self) -> set[Who]:
        """Those that its outcomes depend on. A squad's rule may look at every member."""
        members = (self.seating.seats.get(who, {}).values() for who in self.played)
        return set(self.played).union(*members)
