"""Marking and clearing the HITS and Wounds tracks."""

from cybersheet.games.cybercore import derived
from cybersheet.games.cybercore.receipts import Result, result
from cybersheet.games.cybercore.sheet import ComaClock, CybercoreSheet
from cybersheet.games.log import Tone


def with_wounds(sheet: CybercoreSheet, wounds: int) -> CybercoreSheet:
    if min(sheet.wounds, wounds) < derived.max_wounds(sheet).total:
        # Whatever coma or revival comes after this is a new one.
        sheet = sheet.but(revived=False, coma=ComaClock())
    return sheet.but(wounds=wounds)


def taking(sheet: CybercoreSheet, through: int) -> CybercoreSheet:
    """Mark the Hits that got through. The last free box costs a Wound; the excess is lost."""
    left = derived.hits_left(sheet)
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
    if not derived.hits_left(sheet):
        sheet = sheet.but(wounded=None)
    return sheet.but(hits_marked=max(0, derived.hits(sheet).total - left))


def mark_hits(
    sheet: CybercoreSheet, marked: int, before_last_click: CybercoreSheet | None = None
) -> Result:
    """Set the track by hand. Clearing straight after a click that filled it takes back the fall."""
    if marked > sheet.hits_marked:
        return result(sheet, taking(sheet, marked - sheet.hits_marked), "Mark HITS", Tone.WARN)
    after, why = sheet, {}
    if before_last_click is not None and before_last_click.wounds < sheet.wounds:
        after = before_last_click.but(log=sheet.log)
        why = {"Wounds": "ruling: a slip of the hand is taken back"}
    after = with_hits_left(after, derived.hits(sheet).total - marked)
    return result(sheet, after, "Clear HITS", why=why)


def mark_wounds(sheet: CybercoreSheet, wounds: int) -> Result:
    if wounds > sheet.wounds:
        return result(sheet, with_wounds(sheet, wounds), "Mark Wounds", Tone.BAD)
    return result(sheet, with_wounds(sheet, wounds), "Clear Wounds")
