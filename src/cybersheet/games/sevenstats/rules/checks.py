"""Rolling a stat, a substat or a skill, and rolling initiative."""

from typing import NamedTuple

from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.formulas import derived
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.rules import turns
from cybersheet.games.sevenstats.wording.receipts import Result, result


class Check(NamedTuple):
    label: str
    rating: Derived
    is_initiative: bool = False


def actions(sheet: SevenStatsSheet) -> list[Check]:
    """Every stat, substat and skill, rated for an action. The skills come last."""
    ratings = []
    for stat in Stat:
        ratings.append((stat.label, derived.rating(sheet, stat)))
        for name in sheet.substats.get(stat, {}):
            ratings.append((f"{stat.label}: {name}", derived.rating(sheet, stat, name)))
    for name in sheet.missile_skills:
        ratings.append((f"Missile: {name}", derived.skill(sheet, name, sheet.missile_skills)))
    plain = [Check(label, derived.with_stun_penalty(sheet, each)) for label, each in ratings]
    return [*plain, *skills(sheet)]


def skills(sheet: SevenStatsSheet) -> list[Check]:
    ratings = {name: derived.skill(sheet, name, sheet.skills) for name in sheet.skills}
    return [
        Check(name.capitalize(), derived.with_stun_penalty(sheet, rating))
        for name, rating in ratings.items()
    ]


def initiative(sheet: SevenStatsSheet) -> Check:
    rating = derived.Rating.INITIATIVE
    return Check(rating.label, rating.of(sheet), is_initiative=True)


def roll(sheet: SevenStatsSheet, check: Check, total: Total, against: int | None = None) -> Result:
    """Meeting the difficulty succeeds."""
    if check.is_initiative:
        return roll_initiative(sheet, total)
    effects, tone = [], Tone.PLAIN
    if against is not None:
        verdict, tone = ("success", Tone.GOOD) if total.value >= against else ("failure", Tone.WARN)
        effects = [f"{verdict} against {number(against)}"]
    return result(
        sheet,
        turns.with_action_spent(sheet),
        f"{check.label} roll",
        tone,
        does=f"rolls {number(total.value)} for {check.label}",
        effects=effects,
        arithmetic=total.working,
        warnings=turns.roll_warnings(sheet, is_action=True),
    )


def roll_initiative(sheet: SevenStatsSheet, total: Total) -> Result:
    return result(
        sheet,
        derived.fighting(sheet),
        "Initiative",
        does=f"rolls {number(total.value)} for initiative",
        arithmetic=total.working,
        warnings=[] if derived.is_conscious(sheet) else turns.roll_warnings(sheet, is_action=False),
    )
