"""The two sides of a fight, and whom a fighter is likeliest to go for."""

from collections.abc import Collection
from typing import NamedTuple

from cybersheet.games.sevenstats.formulas.state import State, is_conscious, state
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import Fighter, SevenStatsSquad, Side


class Standing(NamedTuple):
    """Of one character to another. The likeliest target sorts first."""

    is_out: bool
    is_friend: bool
    why_not: str  # such as "knocked out"


def standing(sheet: SevenStatsSheet, fighter: Fighter | None, own: Fighter | None) -> Standing:
    """Someone who is on no board has no side, and is taken for a friend."""
    now, fled = state(sheet), fighter is not None and fighter.fled
    why_not = "fled" if fled else "" if now is State.UP else now.label.lower()
    is_friend = fighter is None or own is None or fighter.side is own.side
    return Standing(fled or not is_conscious(sheet), is_friend, why_not)


def with_side(squad: SevenStatsSquad, places: Collection[int], side: Side) -> SevenStatsSquad:
    members = (x.but(side=side) if i in places else x for i, x in enumerate(squad.members))
    return squad.but(members=tuple(members))
