"""Up, DOWN, in a coma or dead, in words."""

from cybersheet.common.words import plural, sentence
from cybersheet.games.cybercore.formulas.state import (
    State,
    coma_has_run_out,
    coma_rounds_left,
    state,
)
from cybersheet.games.cybercore.model.sheet import CybercoreSheet

# What follows the name of one who has just come to each state.
STATE_NEWS = {
    State.UP: "is back up",
    State.DOWN: "is DOWN",
    State.COMA: "is in a coma",
    State.REVIVED: "is revived",
    State.DEAD: "is clinically dead",
}


def state_explained(sheet: CybercoreSheet) -> str:
    match state(sheet):
        case State.UP:
            return "Able to act."
        case State.DOWN:
            return "Every HITS box is marked. Only Wounded Actions until HITS are recovered."
        case State.COMA:
            clock = sentence(coma_clock_explained(sheet))
            return (
                f"Unconscious, with Wounds at Max. {clock} No HITS return until a Wound is treated."
            )
        case State.REVIVED:
            return (
                "Conscious, with Wounds at Max. No HITS return until a Wound is treated, "
                "and one more Wound kills."
            )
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
