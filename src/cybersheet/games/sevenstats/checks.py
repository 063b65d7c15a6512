"""Rolling a stat, a substat or a skill, and rolling initiative."""

from typing import NamedTuple

from cybersheet.games.log import Tone
from cybersheet.games.sevenstats import derived, turns
from cybersheet.games.sevenstats.contest import Total
from cybersheet.games.sevenstats.receipts import Result, result
from cybersheet.games.sevenstats.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.stats import Stat
from cybersheet.games.terms import Derived, number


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
