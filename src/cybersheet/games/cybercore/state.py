"""How the character is doing, read off the sheet's numbers."""

from cybersheet.games.cybercore import derived
from cybersheet.games.cybercore.sheet import CybercoreSheet
from cybersheet.games.log import Tone
from cybersheet.games.model import Keyword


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
    def tone(self) -> Tone:
        return {State.UP: Tone.GOOD, State.REVIVED: Tone.WARN}.get(self, Tone.BAD)


def state(sheet: CybercoreSheet) -> State:
    limit = derived.max_wounds(sheet).total
    if sheet.wounds > limit:
        return State.DEAD
    if sheet.wounds == limit and sheet.revived:
        return State.REVIVED
    if sheet.wounds == limit and sheet.wounds:
        return State.COMA
    return State.UP if derived.hits_left(sheet) else State.DOWN


def is_wounded(sheet: CybercoreSheet) -> bool:
    """The Wounded condition lasts while the track is full, unless it was set by hand."""
    return not derived.hits_left(sheet) if sheet.wounded is None else sheet.wounded


def coma_length(sheet: CybercoreSheet) -> int:
    return derived.max_wounds(sheet).total // 2


def coma_rounds_left(sheet: CybercoreSheet) -> int:
    """The round of the fall does not count."""
    return max(0, coma_length(sheet) - max(0, sheet.coma.rounds_ended - 1))


def coma_clock_runs(sheet: CybercoreSheet) -> bool:
    return state(sheet) is State.COMA and not sheet.coma.stopped


def coma_has_run_out(sheet: CybercoreSheet) -> bool:
    return coma_clock_runs(sheet) and sheet.coma.rounds_ended > coma_length(sheet)
