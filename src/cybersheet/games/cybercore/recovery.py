"""Getting back up: healing, treatment, the coma's end and revival."""

from cybersheet.games.cybercore import derived
from cybersheet.games.cybercore.receipts import Result, result
from cybersheet.games.cybercore.sheet import ComaClock, CybercoreSheet, Ending
from cybersheet.games.cybercore.state import State, state
from cybersheet.games.cybercore.tracks import with_hits_left, with_wounds
from cybersheet.games.editing import put
from cybersheet.games.log import Tone
from cybersheet.games.problems import Refusal


def quarter_of_hits(sheet: CybercoreSheet) -> int:
    """Rounded up."""
    return -(-derived.hits(sheet).total // 4)


def can_recover_hits(sheet: CybercoreSheet) -> bool:
    return sheet.wounds < max(1, derived.max_wounds(sheet).total)


def stabilise(sheet: CybercoreSheet) -> Result:
    """A Medic's Stabilization Protocol."""
    _require_recovery(sheet)
    if derived.hits_left(sheet):
        raise Refusal("The Stabilization Protocol is for a character who is DOWN.")
    after = with_hits_left(sheet, quarter_of_hits(sheet))
    why = {"HITS left": "a quarter of max, rounded up"}
    return result(sheet, after, "Medic", Tone.GOOD, notes=["All Actions regained"], why=why)


def use_consumable(sheet: CybercoreSheet, index: int) -> Result:
    item = sheet.consumables[index]
    after, note = spending(sheet, index)
    if item.heals:
        _require_recovery(sheet)
        if not sheet.hits_marked:
            raise Refusal(f"No HITS are marked, so the {item.title} is kept.")
        after = with_hits_left(after, derived.hits_left(sheet) + item.heals)
    return result(sheet, after, f"Use {item.title}", Tone.GOOD, notes=[note])


def spending(sheet: CybercoreSheet, index: int) -> tuple[CybercoreSheet, str]:
    """The sheet with one fewer of a consumable, and a line for the receipt."""
    item = sheet.consumables[index]
    if not item.count:
        raise Refusal(f"There is no {item.title} left.")
    after = put(sheet, ("consumables", index, "count"), item.count - 1)
    return after, f"{item.title} {item.count} → {item.count - 1}"


def treat_wound(sheet: CybercoreSheet) -> Result:
    if state(sheet) is State.DEAD:
        raise Refusal("A clinically dead character must be revived before treatment.")
    if not sheet.wounds and not sheet.revived:
        raise Refusal("There is no Wound to treat.")
    after = with_wounds(sheet, max(0, sheet.wounds - 1)).but(revived=False)
    return result(sheet, after, "Treat a Wound", Tone.GOOD)


def die_of_coma(sheet: CybercoreSheet) -> Result:
    after = with_wounds(sheet, sheet.wounds + 1)
    return result(sheet, after, "Confirm death", Tone.BAD, why={"Wounds": "the coma ran out"})


def stop_coma_clock(sheet: CybercoreSheet, stopped: bool) -> Result:
    after = put(sheet, ("coma", "stopped"), stopped)
    return result(sheet, after, f"{'Stop' if stopped else 'Resume'} the coma clock")


def advanced_aed(sheet: CybercoreSheet) -> Result:
    _require_death(sheet)
    after = with_hits_left(sheet, quarter_of_hits(sheet)).but(
        wounds=derived.max_wounds(sheet).total, revived=True, aed_used=True, coma=ComaClock()
    )
    return result(
        sheet,
        after,
        "Advanced AED",
        Tone.GOOD,
        warnings=["It is once a mission, and had already been used."] if sheet.aed_used else [],
        why={
            "HITS left": "a quarter of max, rounded up",
            "State": "ruling: conscious, with no clock",
        },
    )


def other_revival(sheet: CybercoreSheet, hits_left: int, wounds: int) -> Result:
    """A Medbay, alien tech or Om insurance: the book gives no figures, so the player does."""
    _require_death(sheet)
    after = with_hits_left(sheet, hits_left).but(wounds=wounds, revived=False, coma=ComaClock())
    return result(sheet, after, "Other revival", Tone.GOOD)


def give_ending(sheet: CybercoreSheet, ending: Ending | None, epitaph: str) -> Result:
    after = sheet.but(ending=ending, epitaph=epitaph)
    title = f"{ending.label} ending" if ending else "Epitaph"
    return result(sheet, after, title, notes=[epitaph] if epitaph else [])


def _require_recovery(sheet: CybercoreSheet) -> None:
    if not can_recover_hits(sheet):
        first = "Revival comes" if state(sheet) is State.DEAD else "Treat a Wound"
        raise Refusal(f"No HITS are recovered while Wounds are at Max or above. {first} first.")


def _require_death(sheet: CybercoreSheet) -> None:
    if state(sheet) is not State.DEAD:
        raise Refusal("Revival is for a character who is clinically dead.")
