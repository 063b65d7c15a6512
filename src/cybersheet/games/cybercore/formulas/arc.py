"""ARC, and the dodges and evades that a round allows."""

from cybersheet.games.cybercore.formulas.terms import modifier_terms, stat_terms
from cybersheet.games.cybercore.model.gear import ArmourClass
from cybersheet.games.cybercore.model.modifiers import Target
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import DodgeLimit
from cybersheet.games.rules.derived_values import Derived, Term

ARC_BY_CLASS = {ArmourClass.LIGHT: 5, ArmourClass.MEDIUM: 3, ArmourClass.HEAVY: 0}
LOWEST_UNARMOURED_ARC = 5


def arc(sheet: CybercoreSheet) -> Derived:
    return Derived((_unmodified_arc(sheet), *modifier_terms(sheet, Target.ARC)), floor=0)


def dodges(sheet: CybercoreSheet) -> Derived:
    """Dodges a round."""
    if sheet.table.dodges is DodgeLimit.ARC:
        return arc(sheet)
    lower = min(*stat_terms(sheet, "reflex"), _unmodified_arc(sheet), key=lambda term: term.value)
    terms = (lower, *modifier_terms(sheet, Target.ARC))
    return Derived(terms, floor=0, note="Table rule: the lower of Reflex and ARC.")


def evades(sheet: CybercoreSheet) -> Derived:
    """Evades a round."""
    return Derived(stat_terms(sheet, "agility"), floor=1)


def _unmodified_arc(sheet: CybercoreSheet) -> Term:
    if suit := sheet.suit:
        return Term(suit.armour_class.label, ARC_BY_CLASS[suit.armour_class])
    [reflex] = stat_terms(sheet, "reflex")
    if reflex.value > LOWEST_UNARMOURED_ARC:
        return reflex
    return Term("Unarmoured", LOWEST_UNARMOURED_ARC)
