"""Getting back up: healing, treatment, the coma's end and revival.

`by` is the name of whoever helps, where that is known.
"""

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.state import State, can_recover_hits, state
from cybersheet.games.cybercore.model.gear import Consumable
from cybersheet.games.cybercore.model.sheet import ComaClock, CybercoreSheet, Ending
from cybersheet.games.cybercore.rules.effects import start_words, started_by, with_started
from cybersheet.games.cybercore.rules.tracks import NO_RECOVERY, with_hits_left, with_wounds
from cybersheet.games.cybercore.wording.receipts import Compared, Result, result
from cybersheet.games.model.editing import put
from cybersheet.games.rules.receipt import gm_decides

AED_SPENT = gm_decides("The Advanced AED is once a mission, and has been used")
_QUARTER = "a quarter of max, rounded up"


def quarter_of_hits(sheet: CybercoreSheet) -> int:
    """Rounded up."""
    return -(-health.hits(sheet).total // 4)


def with_hits_recovered(sheet: CybercoreSheet, hits: int) -> CybercoreSheet:
    if not can_recover_hits(sheet):
        first = "Revival comes" if state(sheet) is State.DEAD else "Treat a Wound"
        raise Refusal(f"{NO_RECOVERY}. {first} first.")
    if not sheet.hits_marked:
        raise Refusal(f"{sheet.title} has no HITS marked.")
    return with_hits_left(sheet, health.hits_left(sheet) + hits)


def is_treatable(sheet: CybercoreSheet) -> bool:
    return state(sheet) is not State.DEAD and bool(sheet.wounds or sheet.revived)


def with_wounds_treated(sheet: CybercoreSheet, count: int = 1) -> CybercoreSheet:
    if state(sheet) is State.DEAD:
        raise Refusal("A clinically dead character must be revived before treatment.")
    if not is_treatable(sheet):
        raise Refusal(f"{sheet.title} has no Wound to treat.")
    return with_wounds(sheet, max(0, sheet.wounds - count)).but(revived=False)


def with_one_used(sheet: CybercoreSheet, index: int) -> CybercoreSheet:
    item = sheet.consumables[index]
    if not item.count:
        raise Refusal(f"There is no {item.title} left.")
    return put(sheet, ("consumables", index, "count"), item.count - 1)


def would_help(sheet: CybercoreSheet, item: Consumable) -> bool:
    heals = item.heals and sheet.hits_marked and can_recover_hits(sheet)
    return bool(heals or (item.treats_wound and is_treatable(sheet)))


def with_item_applied(sheet: CybercoreSheet, item: Consumable) -> CybercoreSheet:
    """The Wound first, as that may be what lets HITS come back. It must do some good."""
    if item.treats_wound and (is_treatable(sheet) or not item.heals):
        sheet = with_wounds_treated(sheet)
        if not sheet.hits_marked or (item.modifiers and not can_recover_hits(sheet)):
            return sheet
    return with_hits_recovered(sheet, item.heals) if item.heals else sheet


def heal(sheet: CybercoreSheet, hits: int) -> Result:
    return result(sheet, with_hits_recovered(sheet, hits), "Healed", Tone.GOOD, does="heals")


def stabilise(sheet: CybercoreSheet, by: str = "") -> Result:
    """A Medic's Stabilization Protocol."""
    after = with_hits_recovered(sheet, quarter_of_hits(sheet))
    if health.hits_left(sheet):
        raise Refusal("The Stabilization Protocol is for a character who is DOWN.")
    return result(
        sheet,
        after,
        f"Stabilised by {by or 'a Medic'}",
        notes=["All Actions regained"],
        why={Compared.HITS_LEFT: _QUARTER},
    )


def use_consumable(sheet: CybercoreSheet, index: int) -> Result:
    item = sheet.consumables[index]
    return _taken(sheet, with_one_used(sheet, index), item, item.title, "uses")


def receive_item(sheet: CybercoreSheet, item: Consumable, by: str) -> Result:
    return _taken(sheet, sheet, item, f"{item.title} from {by}", "gets")


def _taken(
    sheet: CybercoreSheet, paid: CybercoreSheet, item: Consumable, title: str, verb: str
) -> Result:
    """One that starts an effect is never refused for having nothing to heal."""
    copies = started_by(item)
    after = with_started(paid, copies)
    if not copies or would_help(after, item):
        after = with_item_applied(after, item)
    is_barred = item.heals and after.hits_marked and not can_recover_hits(after)
    return result(
        sheet,
        after,
        title,
        Tone.GOOD,
        does=f"{verb} {title}",
        effects=start_words(sheet, copies),
        warnings=[f"{NO_RECOVERY}."] if is_barred else [],
    )


def treat_wound(sheet: CybercoreSheet, by: str = "") -> Result:
    helper = f" by {by}" if by else ""
    after = with_wounds_treated(sheet)
    return result(sheet, after, f"Treated{helper}", Tone.GOOD, does=f"is treated{helper}")


def die_of_coma(sheet: CybercoreSheet) -> Result:
    return result(sheet, with_wounds(sheet, sheet.wounds + 1), "The coma ran out")


def stop_coma_clock(sheet: CybercoreSheet, stopped: bool) -> Result:
    after = put(sheet, ("coma", "stopped"), stopped)
    title, does = ("Stop", "holds on") if stopped else ("Resume", "is fading again")
    return result(sheet, after, f"{title} the coma clock", does=does)


def advanced_aed(sheet: CybercoreSheet, by: str = "") -> Result:
    """Its once a mission is the Medic's; only where none is named does this sheet count it."""
    _require_death(sheet)
    after = with_hits_left(sheet, quarter_of_hits(sheet)).but(
        wounds=health.max_wounds(sheet).total,
        revived=True,
        aed_used=sheet.aed_used or not by,
        coma=ComaClock(),
    )
    return result(
        sheet,
        after,
        "Advanced AED",
        cause=by,
        notes=["Ruling: conscious, with no coma clock"],
        warnings=[AED_SPENT] if sheet.aed_used and not by else [],
        why={Compared.HITS_LEFT: _QUARTER},
    )


def other_revival(sheet: CybercoreSheet, hits_left: int, wounds: int) -> Result:
    """A Medbay, alien tech or Om insurance: the book gives no figures, so the player does."""
    _require_death(sheet)
    after = with_hits_left(sheet, hits_left).but(wounds=wounds, revived=False, coma=ComaClock())
    return result(sheet, after, "Revival", Tone.GOOD)


def give_ending(sheet: CybercoreSheet, ending: Ending | None, epitaph: str) -> Result:
    after = sheet.but(ending=ending, epitaph=epitaph)
    if after == sheet:
        raise Refusal(
            "Change the ending or the epitaph, or clear them."
            if ending or epitaph
            else "Choose an ending, or write an epitaph."
        )
    if ending is None and not epitaph.strip():
        return result(sheet, after, "Clear the ending", does="has no ending yet")
    title = f"{ending.label} ending" if ending else "Epitaph"
    return result(sheet, after, title, effects=[epitaph])


def _require_death(sheet: CybercoreSheet) -> None:
    if state(sheet) is not State.DEAD:
        raise Refusal("Revival is for a character who is clinically dead.")
