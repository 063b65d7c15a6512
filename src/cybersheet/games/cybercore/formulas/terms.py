"""A sheet's stats and modifiers, as the terms of a sum."""

from cybersheet.games.cybercore.model.gear import Target
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.rules.derived_values import Term


def stat_terms(sheet: CybercoreSheet, *names: str) -> tuple[Term, ...]:
    return tuple(Term(name.capitalize(), getattr(sheet.stats, name)) for name in names)


def modifier_terms(sheet: CybercoreSheet, target: Target) -> tuple[Term, ...]:
    in_suit = sheet.suit.modifiers if sheet.suit else ()
    return tuple(
        Term(modifier.source or "Modifier", modifier.value)
        for modifier in (*sheet.modifiers, *in_suit)
        if modifier.active and modifier.target is target and modifier.value
    )
