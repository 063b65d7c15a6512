"""How the character is doing, read off the sheet's numbers."""

from cybersheet.common.keywords import Keyword
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.model.sheet import CybercoreSheet


class State(Keyword):
    UP = "up"
    DOWN = "down"
    COMA = "coma"
    REVIVED = "revived"
    DEAD = "dead"

    @property
    def label(self) -> str:
        return {State.DOWN: "DOWN", State.DEAD: "Clinically dead"}.get(self, super().label)

    @property
    def is_active(self) -> bool:
        return self in (State.UP, State.REVIVED)

    @property
    def tone(self) -> Tone:
        return {State.UP: Tone.GOOD, State.REVIVED: Tone.WARN}.get(self, Tone.BAD)


def state(sheet: CybercoreSheet) -> State:
    limit = health.max_wounds(sheet).total
    if sheet.wounds > limit:
        return State.DEAD
    if sheet.wounds == limit and sheet.revived:
        return State.REVIVED
    if sheet.wounds == limit and sheet.wounds:
        return State.COMA
    return State.UP if health.hits_left(sheet) else State.DOWN


def is_wounded(sheet: CybercoreSheet) -> bool:
    """The Wounded condition lasts while the track is full, unless it was set by hand."""
    return not health.hits_left(sheet) if sheet.wounded is None else sheet.wounded


def coma_length(sheet: CybercoreSheet) -> int:
    return health.max_wounds(sheet).total // 2


def coma_rounds_left(sheet: CybercoreSheet) -> int:
    """The round of the fall does not count."""
    return max(0, coma_length(sheet) - max(0, sheet.coma.rounds_ended - 1))


def coma_clock_runs(sheet: CybercoreSheet) -> bool:
    return state(sheet) is State.COMA and not sheet.coma.stopped


def coma_has_run_out(sheet: CybercoreSheet) -> bool:
    return coma_clock_runs(sheet) and sheet.coma.rounds_ended > coma_length(sheet)


def can_recover_hits(sheet: CybercoreSheet) -> bool:
    return sheet.wounds < max(1, health.max_wounds(sheet).total)
