"""Marking and clearing the HITS and Wounds tracks."""

from cybersheet.common.tone import Tone
from cybersheet.common.words import plural
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.state import can_recover_hits
from cybersheet.games.cybercore.model.sheet import ComaClock, CybercoreSheet
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.rules.receipt import gm_decides

NO_RECOVERY = "No HITS are recovered while Wounds are at Max or above"
_MARKED, _CLEARED = "Marked by hand", "Cleared by hand"


def with_wounds(sheet: CybercoreSheet, wounds: int) -> CybercoreSheet:
    if min(sheet.wounds, wounds) < health.max_wounds(sheet).total:
        # Whatever coma or revival comes after this is a new one.
        sheet = sheet.but(revived=False, coma=ComaClock())
    return sheet.but(wounds=wounds)


def with_hits_taken(sheet: CybercoreSheet, through: int) -> CybercoreSheet:
    """Mark the Hits that got through. The last free box costs a Wound; the excess is lost."""
    left = health.hits_left(sheet)
    if not through:
        return sheet
    if not left:
        return with_wounds(sheet, sheet.wounds + 1) if sheet.table.wound_while_down else sheet
    sheet = sheet.but(hits_marked=sheet.hits_marked + min(through, left))
    if through < left:
        return sheet
    return with_wounds(sheet, sheet.wounds + 1).but(prone=True, wounded=None)


def with_hits_left(sheet: CybercoreSheet, left: int) -> CybercoreSheet:
    """Counts from a full track, however many marks are stored."""
    if not health.hits_left(sheet):
        sheet = sheet.but(wounded=None)
    return sheet.but(hits_marked=max(0, health.hits(sheet).total - left))


def mark_hits(sheet: CybercoreSheet, marked: int) -> Result:
    """Set the track by hand. Clearing a box never takes back a Wound."""
    if (more := marked - sheet.hits_marked) > 0:
        after, effects = with_hits_taken(sheet, more), [plural(more, "Hit")]
        return result(
            sheet, after, _MARKED, Tone.WARN, does="is hit", effects=effects, by_hand=True
        )
    after = with_hits_left(sheet, health.hits(sheet).total - marked)
    warnings = [] if can_recover_hits(sheet) else [gm_decides(NO_RECOVERY)]
    return result(sheet, after, _CLEARED, does="recovers", warnings=warnings, by_hand=True)


def mark_wounds(sheet: CybercoreSheet, wounds: int) -> Result:
    after = with_wounds(sheet, wounds)
    if wounds > sheet.wounds:
        return result(sheet, after, _MARKED, Tone.BAD, does="is badly hurt", by_hand=True)
    return result(sheet, after, _CLEARED, does="recovers", by_hand=True)
