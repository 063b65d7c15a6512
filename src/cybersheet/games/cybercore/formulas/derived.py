"""The formulas. Each value carries its terms."""

from cybersheet.games.cybercore.model.gear import ArmourClass, Target
from cybersheet.games.cybercore.model.sheet import Core, CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import DodgeLimit, DrSource, Rounding
from cybersheet.games.rules.derived_values import Derived, Term

FACTOR_PER_RANK = 11
HITS_PER_RANK = {Core.COMBAT: 3, Core.ENGINEERING: 2, Core.OVERWATCH: 1, Core.SYSOPS: 1}
DODGE_BONUS = {None: 10, ArmourClass.LIGHT: 5, ArmourClass.MEDIUM: 0, ArmourClass.HEAVY: -5}
ARC_BY_CLASS = {ArmourClass.LIGHT: 5, ArmourClass.MEDIUM: 3, ArmourClass.HEAVY: 0}
LOWEST_UNARMOURED_ARC = 5


def af(sheet: CybercoreSheet) -> Derived:
    base = _stats(sheet, "fortitude", "mass")
    armour, how = _armour_af(sheet, sheet.table.armour_af_rounding)
    terms = (*base, *armour, Term("Rank", sheet.rank), *_modifiers(sheet, Target.AF))
    return Derived(terms, note=f"{_origin_base('AF', base)} {how}".strip())


def af_by_other_rounding(sheet: CybercoreSheet) -> int | None:
    """What AF would be under the other table setting, where that makes a difference."""
    if _armour_af(sheet, Rounding.DOWN)[0] == _armour_af(sheet, Rounding.UP)[0]:
        return None
    return af(sheet).total + (1 if sheet.table.armour_af_rounding is Rounding.DOWN else -1)


def df(sheet: CybercoreSheet) -> Derived:
    base = _stats(sheet, "agility", "perception")
    worn = sheet.suit.armour_class if sheet.suit else None
    terms = (Term("Rank", sheet.rank, FACTOR_PER_RANK), *base, Term("", -4))
    return Derived(terms, note=_origin_base("DF", base)).plus(
        Term(worn.label if worn else "Unarmoured", DODGE_BONUS[worn]),
        *_modifiers(sheet, Target.DF),
    )


def ef(sheet: CybercoreSheet) -> Derived:
    base = _stats(sheet, "foresight", "reflex")
    terms = (Term("Rank", sheet.rank, FACTOR_PER_RANK), *base, *_modifiers(sheet, Target.EF))
    return Derived(terms, note=_origin_base("EF", base))


def arc(sheet: CybercoreSheet) -> Derived:
    return Derived((_unmodified_arc(sheet), *_modifiers(sheet, Target.ARC)), floor=0)


def dodges(sheet: CybercoreSheet) -> Derived:
    """Dodges a round."""
    if sheet.table.dodges is DodgeLimit.ARC:
        return arc(sheet)
    lower = min(*_stats(sheet, "reflex"), _unmodified_arc(sheet), key=lambda term: term.value)
    terms = (lower, *_modifiers(sheet, Target.ARC))
    return Derived(terms, floor=0, note="Table setting: the lower of Reflex and ARC.")


def evades(sheet: CybercoreSheet) -> Derived:
    """Evades a round."""
    return Derived(_stats(sheet, "agility"), floor=1)


def hits(sheet: CybercoreSheet) -> Derived:
    terms = (
        Term("", 8),
        *_stats(sheet, "fortitude", "mass"),
        Term("Rank", sheet.rank, HITS_PER_RANK[sheet.core]),
        *_modifiers(sheet, Target.HITS),
    )
    return Derived(terms, floor=1)


def hits_left(sheet: CybercoreSheet) -> int:
    return max(0, hits(sheet).total - sheet.hits_marked)


def max_wounds(sheet: CybercoreSheet) -> Derived:
    base = _stats(sheet, "fortitude", "willpower", "mass")
    return Derived((*base, *_modifiers(sheet, Target.MAX_WOUNDS)), floor=0)


def bane(sheet: CybercoreSheet) -> Derived:
    return Derived((Term("Wounds", sheet.wounds),), floor=0).plus(Term("by hand", sheet.extra_bane))


def _stats(sheet: CybercoreSheet, *names: str) -> tuple[Term, ...]:
    return tuple(Term(name.capitalize(), getattr(sheet.stats, name)) for name in names)


def _origin_base(factor: str, terms: tuple[Term, ...]) -> str:
    base = Derived(terms)
    return f"The Origin’s base {factor} is {base.working} = {base.total}."


def _modifiers(sheet: CybercoreSheet, target: Target) -> tuple[Term, ...]:
    in_suit = sheet.suit.modifiers if sheet.suit else ()
    return tuple(
        Term(modifier.source or "Modifier", modifier.value)
        for modifier in (*sheet.modifiers, *in_suit)
        if modifier.active and modifier.target is target and modifier.value
    )


def _unmodified_arc(sheet: CybercoreSheet) -> Term:
    if suit := sheet.suit:
        return Term(suit.armour_class.label, ARC_BY_CLASS[suit.armour_class])
    if sheet.stats.reflex > LOWEST_UNARMOURED_ARC:
        return Term("Reflex", sheet.stats.reflex)
    return Term("Unarmoured", LOWEST_UNARMOURED_ARC)


def _armour_af(sheet: CybercoreSheet, rounding: Rounding) -> tuple[tuple[Term, ...], str]:
    """The suit's term of AF, if one is worn, and a sentence on how it was found."""
    suit, table = sheet.suit, sheet.table
    if suit is None:
        return (), ""
    if suit.broken:
        return (Term("Broken armour", 0),), "Ruling: a broken suit gives no Armour AF."
    total = sum(
        dr.max if table.armour_af_from is DrSource.MAX else dr.current
        for damage_type, dr in suit.dr.items()
        if not suit.is_environmental(damage_type)
    )
    rounds_up = rounding is Rounding.UP
    how = f"Armour AF is half the {table.armour_af_from} combat DR of {total}"
    if total % 2 and rounds_up:
        how += ", rounded up like the book’s example (table setting); its rule rounds down"
    elif total % 2:
        how += ", rounded down by the book’s rule; its example rounds up (see Table rules)"
    return (Term("Armour", (total + rounds_up) // 2),), f"{how}."
