"""AF, DF and EF, each with its terms."""

from cybersheet.games.cybercore.formulas.terms import modifier_terms, stat_terms
from cybersheet.games.cybercore.model.gear import ArmourClass
from cybersheet.games.cybercore.model.modifiers import Target
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import DrSource, Rounding
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.rules.sheet_cache import remembered

FACTOR_PER_RANK = 11
DODGE_BONUS = {None: 10, ArmourClass.LIGHT: 5, ArmourClass.MEDIUM: 0, ArmourClass.HEAVY: -5}


@remembered
def af(sheet: CybercoreSheet) -> Derived:
    base = stat_terms(sheet, "fortitude", "mass")
    armour, how = _armour_af(sheet, sheet.table.armour_af_rounding)
    terms = (*base, *armour, Term("Rank", sheet.rank), *modifier_terms(sheet, Target.AF))
    return Derived(terms, note=f"{_origin_base(sheet, 'AF', base)} {how}".strip())


def af_by_other_rounding(sheet: CybercoreSheet) -> int | None:
    """What AF would be under the other table rule, where that makes a difference."""
    if _armour_af(sheet, Rounding.DOWN)[0] == _armour_af(sheet, Rounding.UP)[0]:
        return None
    return af(sheet).total + (1 if sheet.table.armour_af_rounding is Rounding.DOWN else -1)


@remembered
def df(sheet: CybercoreSheet) -> Derived:
    base = stat_terms(sheet, "agility", "perception")
    worn = sheet.suit.armour_class if sheet.suit else None
    terms = (Term("Rank", sheet.rank, FACTOR_PER_RANK), *base, Term("", -4))
    return Derived(terms, note=_origin_base(sheet, "DF", base)).plus(
        Term(worn.label if worn else "Unarmoured", DODGE_BONUS[worn]),
        *modifier_terms(sheet, Target.DF),
    )


@remembered
def ef(sheet: CybercoreSheet) -> Derived:
    base = stat_terms(sheet, "foresight", "reflex")
    terms = (Term("Rank", sheet.rank, FACTOR_PER_RANK), *base, *modifier_terms(sheet, Target.EF))
    return Derived(terms, note=_origin_base(sheet, "EF", base))


def _origin_base(sheet: CybercoreSheet, factor: str, stats: tuple[Term, ...]) -> str:
    """An Origin gives the scores that were entered, with no modifier."""
    base = Derived(tuple(Term(s.label, getattr(sheet.stats, s.label.lower())) for s in stats))
    return f"The Origin’s base {factor} is {base.working} = {base.total}."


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
        how += ", rounded up like the book’s example (table rule); its rule rounds down"
    elif total % 2:
        how += ", rounded down by the book’s rule; its example rounds up (see Table rules)"
    return (Term("Armour", (total + rounds_up) // 2),), f"{how}."
