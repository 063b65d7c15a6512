"""How the character is doing, read off their stun, coma and death."""

from cybersheet.common.keywords import Keyword
from cybersheet.common.tone import Tone
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stun_table import Stun


class State(Keyword):
    UP = "up"
    STUNNED = "stunned"
    KNOCKED_OUT = "knocked_out"
    COMA = "coma"
    MEDICALLY_DEAD = "medically_dead"
    DEAD = "dead"

    @property
    def tone(self) -> Tone:
        return {State.UP: Tone.GOOD, State.STUNNED: Tone.WARN}.get(self, Tone.BAD)


def is_conscious(sheet: SevenStatsSheet) -> bool:
    return state(sheet) in (State.UP, State.STUNNED)


def state(sheet: SevenStatsSheet) -> State:
    if sheet.death:
        return State.DEAD if sheet.death.difficulty is None else State.MEDICALLY_DEAD
    if sheet.coma:
        return State.COMA
    if sheet.stun.level in (Stun.EXCEPTIONAL, Stun.CRITICAL):
        return State.KNOCKED_OUT
    return State.STUNNED if sheet.stun.level is Stun.SPECIAL else State.UP
