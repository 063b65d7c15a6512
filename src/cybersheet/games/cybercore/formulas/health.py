"""How many HITS and Wounds a character has, and the Bane that Wounds bring."""

from cybersheet.games.cybercore.formulas.terms import modifier_terms, stat_terms
from cybersheet.games.cybercore.model.modifiers import Target
from cybersheet.games.cybercore.model.sheet import Core, CybercoreSheet
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.rules.sheet_cache import remembered

HITS_PER_RANK = {Core.COMBAT: 3, Core.ENGINEERING: 2, Core.OVERWATCH: 1, Core.SYSOPS: 1}


@remembered
def hits(sheet: CybercoreSheet) -> Derived:
    terms = (
        Term("", 8),
        *stat_terms(sheet, "fortitude", "mass"),
        Term("Rank", sheet.rank, HITS_PER_RANK[sheet.core]),
        *modifier_terms(sheet, Target.HITS),
    )
    return Derived(terms, floor=1)


def hits_left(sheet: CybercoreSheet) -> int:
    return max(0, hits(sheet).total - sheet.hits_marked)


@remembered
def max_wounds(sheet: CybercoreSheet) -> Derived:
    base = stat_terms(sheet, "fortitude", "willpower", "mass")
    return Derived((*base, *modifier_terms(sheet, Target.MAX_WOUNDS)), floor=0)


def bane(sheet: CybercoreSheet) -> Derived:
    return Derived((Term("Wounds", sheet.wounds),), floor=0).plus(Term("by hand", sheet.extra_bane))
