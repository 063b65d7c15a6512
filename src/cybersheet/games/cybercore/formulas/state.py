"""How the character is doing, read off the sheet's numbers."""

from cybersheet.common.keywords import Keyword
from cybersheet.common.tone import Tone
from cybersheet.common.words import plural, sentence
from cybersheet.games.cybercore.formulas import derived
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
    def news(self) -> str:
        """What follows the name of one who has just come to this state."""
        return {
            State.UP: "is back up",
            State.DOWN: "is DOWN",
            State.COMA: "is in a coma",
            State.REVIVED: "is revived",
            State.DEAD: "is clinically dead",
        }[self]

    @property
    def is_active(self) -> bool:
        return self in (State.UP, State.REVIVED)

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


def can_recover_hits(sheet: CybercoreSheet) -> bool:
    return sheet.wounds < max(1, derived.max_wounds(sheet).total)


def state_explained(sheet: CybercoreSheet) -> str:
    match state(sheet):
        case State.UP:
            return "Able to act."
        case State.DOWN:
            return "Every HITS box is marked. Only Wounded Actions until HITS are recovered."
        case State.COMA:
            clock = sentence(coma_clock_explained(sheet))
            return f"Unconscious, with Wounds at Max. {clock} No HITS until a Wound is treated."
        case State.REVIVED:
            return "Conscious, with Wounds at Max. No HITS until one is treated; the next kills."
        case State.DEAD:
            ending = f"{sheet.ending.label} ending." if sheet.ending else ""
            used = "The Advanced AED has been used this mission." if sheet.aed_used else ""
            return "\n".join(filter(None, ("Wounds are above Max.", used, ending, sheet.epitaph)))


def coma_clock_explained(sheet: CybercoreSheet) -> str:
    if sheet.coma.stopped:
        return "the clock is stopped"
    if coma_has_run_out(sheet):
        return "the clock has run out"
    left = plural(coma_rounds_left(sheet), "round")
    return f"death in {left}" + ("" if sheet.coma.rounds_ended else " after this one")
