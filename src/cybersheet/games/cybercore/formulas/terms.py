"""A sheet's stats and modifiers, as the terms of a sum."""

from cybersheet.games.cybercore.formulas import effects
from cybersheet.games.cybercore.formulas.effects import Asked
from cybersheet.games.cybercore.model.abilities import Ability
from cybersheet.games.cybercore.model.modifiers import Score, Target
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.rules.sheet_cache import remembered


def stat(sheet: CybercoreSheet, name: str) -> Derived:
    """The score that was entered, and then its modifiers."""
    return _stats(sheet)[name]


@remembered
def _stats(sheet: CybercoreSheet) -> dict[str, Derived]:
    return {
        name: Derived((Term("", base), *modifier_terms(sheet, Target(name))), floor=0)
        for name, base in sheet.stats
    }


def stat_terms(sheet: CybercoreSheet, *names: str) -> tuple[Term, ...]:
    return tuple(Term(name.capitalize(), stat(sheet, name).total) for name in names)


def modifier_terms(sheet: CybercoreSheet, target: Target) -> tuple[Term, ...]:
    return tuple(each.term for each in effects.always(sheet, target))


def situational_terms(
    sheet: CybercoreSheet, target: Target, damage_type: str | None, asked: Asked
) -> tuple[Term, ...]:
    """What one attack adds to the plain figure."""
    return tuple(e.term for e in effects.sometimes(sheet, target) if e.meets(damage_type, asked))


def extra_dr(sheet: CybercoreSheet, damage_type: str | None = None, asked: Asked = ()) -> Derived:
    """DR beyond the suit's. With no type, that which holds against every type."""
    for_attack = situational_terms(sheet, Target.DR, damage_type, asked)
    return Derived((*modifier_terms(sheet, Target.DR), *for_attack), floor=0)


def ability_bonus(sheet: CybercoreSheet, ability: Ability) -> Derived:
    """Its own bonus, and the scores that it adds."""
    scores = (
        Term(each.label, sheet.rank if each is Score.RANK else stat(sheet, each).total)
        for each in ability.adds
    )
    return Derived(()).plus(Term(ability.title, ability.bonus or 0), *scores)
