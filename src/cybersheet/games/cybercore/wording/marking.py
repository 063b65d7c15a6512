"""The steps behind a click on a box or a chip.

A box counts as so many more or fewer, so that it undoes no correction of what came before it.
"""

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.state import is_wounded
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules import armour, fight, tracks
from cybersheet.games.cybercore.wording.receipts import Result
from cybersheet.games.rules.row_index import RowIndex
from cybersheet.games.rules.steps import AskNumber, Step

_MORE = (AskNumber("more", "Boxes marked", -9_999, 9_999),)


def _mark_hits(sheet: CybercoreSheet, more: int) -> Result:
    marked = sheet.hits_marked if more > 0 else min(sheet.hits_marked, health.hits(sheet).total)
    _require_a_box(sheet, marked, more)
    return tracks.mark_hits(sheet, max(0, marked + more))


def _mark_wounds(sheet: CybercoreSheet, more: int) -> Result:
    _require_a_box(sheet, sheet.wounds, more)
    return tracks.mark_wounds(sheet, max(0, sheet.wounds + more))


def _require_a_box(sheet: CybercoreSheet, marked: int, more: int) -> None:
    if not more:
        raise Refusal("Say how many boxes were marked. A number below 0 clears them.")
    if more < 0 and not marked:
        raise Refusal(f"{sheet.title} has no box to clear.")


def _set_prone(sheet: CybercoreSheet, prone: bool) -> Result:
    if sheet.prone == prone:
        raise Refusal(f"{sheet.title} is {'Prone already' if prone else 'not Prone'}.")
    return fight.set_prone(sheet, prone)


def _set_wounded(sheet: CybercoreSheet, wounded: bool) -> Result:
    if is_wounded(sheet) == wounded:
        raise Refusal(f"{sheet.title} is {'Wounded already' if wounded else 'not Wounded'}.")
    return fight.set_wounded(sheet, wounded)


MARK_HITS = Step("Mark HITS", _mark_hits, asks=_MORE)
MARK_WOUNDS = Step("Mark Wounds", _mark_wounds, asks=_MORE)


def hits_up_to(sheet: CybercoreSheet, marked: int) -> int:
    """The answer to `MARK_HITS` that leaves this many marked. A file may hold more than fit."""
    return marked - min(sheet.hits_marked, health.hits(sheet).total)


def prone(is_prone: bool) -> Step[CybercoreSheet]:
    return Step("Prone", _set_prone, (is_prone,))


def wounded(is_set: bool) -> Step[CybercoreSheet]:
    return Step("Wounded", _set_wounded, (is_set,))


def wear(index: int | None) -> Step[CybercoreSheet]:
    return Step("Wear", armour.wear, (None if index is None else RowIndex("armour", index),))
