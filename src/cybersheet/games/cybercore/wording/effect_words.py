"""What one effect does to a character now, or why it does nothing."""

from cybersheet.common.keywords import folded
from cybersheet.common.words import number
from cybersheet.games.cybercore.formulas import defence_factors, health
from cybersheet.games.cybercore.formulas.arc import arc
from cybersheet.games.cybercore.formulas.effects import Asked, Carried, carried, fits_the_suit
from cybersheet.games.cybercore.formulas.terms import extra_dr, situational_terms, stat
from cybersheet.games.cybercore.model.modifiers import Modifier, Target, When
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.words import dr_label
from cybersheet.games.cybercore.rules.attack import dr_against
from cybersheet.games.model.editing import put

_FORMULAS = {
    Target.AF: defence_factors.af,
    Target.DF: defence_factors.df,
    Target.EF: defence_factors.ef,
    Target.ARC: arc,
    Target.HITS: health.hits,
    Target.MAX_WOUNDS: health.max_wounds,
}


def why_idle(sheet: CybercoreSheet, effect: Carried) -> str:
    """Why it would not count even if it were on, or its thing were used. Empty if it would."""
    modifier = effect.modifier
    if not (effect.is_in_reach or effect.waits_for_use):
        return "the suit is not worn"
    if not fits_the_suit(modifier, sheet):
        return (
            f"you are in {sheet.suit.armour_class.label} armour"
            if sheet.suit
            else "you wear no armour"
        )
    if modifier.per and modifier.value and not effect.amount:
        return f"{modifier.per.label} is below {modifier.every}"
    return ""


def what_it_does(sheet: CybercoreSheet, effect: Carried) -> str:
    """`DF 30 → 40`, `On use: Thermal DR 3 → 6`, or `Not counting: the suit is not worn`."""
    modifier = effect.modifier
    if reason := why_idle(sheet, effect):
        return f"Not counting: {reason}"
    if not (modifier.active or effect.waits_for_use):
        return "Not counting: switched off"
    if modifier.target is None:
        return "Changes no figure"
    off = _without(sheet, effect)
    trial = modifier.but(source=effect.name, active=True)
    on = sheet
    if effect.waits_for_use:
        on = off.model_copy(update={"modifiers": (*off.modifiers, trial)})  # even past a full list
    before, after = (number(_figure(each, modifier.target, trial)) for each in (off, on))
    lead = "On use: " if effect.waits_for_use else "If ticked: " * (modifier.when is When.ASKED)
    if modifier.target is Target.DR:
        label = dr_label(modifier.against) if modifier.against else "Extra DR"
        return f"{lead}{label} {before} → {after}"
    return f"{lead}{modifier.target.label} {before} → {after} {modifier.against_words}".strip()


def dr_in_words(sheet: CybercoreSheet, damage_type: str, asked: Asked) -> str:
    """`Thermal DR is 4, with Heat Sink 1.`"""
    extra = extra_dr(sheet, damage_type, asked)
    given = f", with {extra.working}" if extra.total else ""
    return f"{dr_label(damage_type)} is {dr_against(sheet, damage_type, asked)}{given}."


def _without(sheet: CybercoreSheet, effect: Carried) -> CybercoreSheet:
    """For one that waits to be used, without what its last use started."""
    for each in carried(sheet):
        is_its_copy = effect.waits_for_use and each.is_running and each.key == effect.key
        if each.path == effect.path or is_its_copy:
            sheet = put(sheet, (*each.path, "active"), False)
    return sheet


def _figure(sheet: CybercoreSheet, target: Target, trial: Modifier) -> int:
    """In the circumstances that the modifier asks for."""
    asked = [folded(trial.source)] * (trial.when is When.ASKED)
    if target.is_stat:
        return stat(sheet, target).total
    if target is Target.DR and trial.against:
        return dr_against(sheet, trial.against, asked)
    if target is Target.DR:
        return extra_dr(sheet, None, asked).total
    for_attack = situational_terms(sheet, target, trial.against, asked)
    return _FORMULAS[target](sheet).plus(*for_attack).total
