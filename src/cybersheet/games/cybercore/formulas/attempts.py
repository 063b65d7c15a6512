"""Dodges and evades are limited each round; armour is not."""

from cybersheet.games.cybercore.formulas.arc import dodges, evades
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.model.editing import get, put
from cybersheet.games.rules.derived_values import Derived

_USED = {Defence.DODGE: ("fight", "dodges_used"), Defence.EVADE: ("fight", "evades_used")}
_ALLOWED = {Defence.DODGE: dodges, Defence.EVADE: evades}

LIMITED = tuple(_USED)


def allowed(sheet: CybercoreSheet, defence: Defence) -> Derived:
    return _ALLOWED[defence](sheet)


def left(sheet: CybercoreSheet, defence: Defence) -> int:
    used: int = get(sheet, _USED[defence])
    return max(0, allowed(sheet, defence).total - used)


def with_left(sheet: CybercoreSheet, defence: Defence, count: int) -> CybercoreSheet:
    return put(sheet, _USED[defence], allowed(sheet, defence).total - count)


def with_one_spent(sheet: CybercoreSheet, defence: Defence) -> CybercoreSheet:
    if defence not in LIMITED:
        return sheet
    return put(sheet, _USED[defence], get(sheet, _USED[defence]) + 1)
