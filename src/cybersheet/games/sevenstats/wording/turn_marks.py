"""Where each fighter stands in the round: acting, next, done, or still to come."""

from cybersheet.common.keywords import Keyword
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules import turn_order


class TurnMark(Keyword):
    ACTING = "acting"
    NEXT = "next"  # which may be in the next round, so they may have acted in this one
    HOLDING = "holding"
    SURPRISED = "surprised"
    ACTED = "acted"
    WAITING = "waiting"
    OUT = "out"  # fled, unconscious or dead


def marks(squad: SevenStatsSquad, members: turn_order.Members) -> dict[int, TurnMark]:
    """Each member's mark, by their place in the squad's list. Outside a fight there are none."""
    if not squad.round:
        return {}
    able, fighters = turn_order.able(squad, members), turn_order.with_turns_counted(squad).members
    ahead = next(turn_order.upcoming(squad, members), None)

    def mark(index: int) -> TurnMark:
        fighter = fighters[index]
        if fighter.has_turn:
            return TurnMark.ACTING
        if index not in able:
            return TurnMark.OUT
        if ahead and ahead.place == index:
            return TurnMark.NEXT
        if fighter.is_holding:
            return TurnMark.HOLDING
        if fighter.surprised:
            return TurnMark.SURPRISED
        return TurnMark.ACTED if fighter.had_turn else TurnMark.WAITING

    return {index: mark(index) for index in members}
