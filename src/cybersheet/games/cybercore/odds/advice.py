"""The grounds for advising a defence, in words."""

from cybersheet.common.words import percent, plural
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.formulas.effects import Asked
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.odds.danger import Outlook
from cybersheet.games.cybercore.odds.forecast import DIGITS
from cybersheet.games.cybercore.odds.forecast_fight import Onslaught, Risk


def why_advised(outlook: Outlook, sheet: CybercoreSheet, attack: Attack, asked: Asked = ()) -> str:
    """The figure that decided it, and why if the other defence is the better single roll."""
    advised, chance, otherwise = outlook.advised, outlook.chances[-1], outlook.otherwise
    down = f"DOWN within {plural(len(outlook.chances), 'round')} with best play"
    if advised not in (Defence.ARMOUR, Defence.DODGE):
        return f"{down}: {percent(chance)}."
    other = Defence.DODGE if advised is Defence.ARMOUR else Defence.ARMOUR
    risk, others = map(
        Onslaught(sheet, [attack], rounds=1, asked=asked).opening_risk, (advised, other)
    )
    if otherwise is None:
        regret = " Dodge would be the better roll, but there is none left." * (others < risk)
        return f"{down}: {percent(chance)}.{regret}"
    if round(chance, DIGITS) == round(otherwise, DIGITS):
        return f"{down}: {percent(chance)} either way.{_tie_breaker(advised, risk, others)}"
    figures = f"{down}: {_against(chance, otherwise)} if you take {other.label} this once."
    if risk <= others:
        return figures
    if advised is Defence.ARMOUR:
        why = "spends no dodge and risks no Bother"
    else:
        why = "spares the suit" if risk.wear < others.wear else "is safer over the fight"
    return f"{figures} {other.label} is the better single roll, but {advised.label} {why}."


def _against(lower: float, higher: float) -> str:
    """Two chances, as finely as it takes to tell them apart."""
    decimals = 0 if higher - lower > 0.015 else 1
    low, high = percent(lower, decimals), percent(higher, decimals)
    return f"{low}, and slightly more" if low == high else f"{low} against {high}"


def _tie_breaker(advised: Defence, risk: Risk, others: Risk) -> str:
    if risk.hits < others.hits:
        return f" {advised.label} lets fewer Hits through."
    return f" {advised.label} wears the suit less." * (risk.wear < others.wear)
