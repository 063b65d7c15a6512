"""Rolling a stat, a substat or a skill, alone or against another's, and rolling initiative."""

from typing import NamedTuple

from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.model.editing import FieldPath
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.rules.receipt import Seen
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.state import is_conscious
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.rules import turns
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.wording.receipts import Result, kept_from_the_squad, result


class Move(NamedTuple):
    """A way to go further than a walk, which takes a roll of ATH."""

    name: str
    substat: str  # which replaces ATH, if they have it
    success: str
    failure: str


DASH = Move("Dash", "speed", "dashes", "tires out in a dash")
RUN = Move("Run", "endurance", "runs", "tires out on a run")
JUMP = Move("Jump", "jumping", "makes the jump", "misses the mark on a jump")
MOVES = DASH, RUN, JUMP


class Check(NamedTuple):
    label: str
    rating: Derived
    stat: Stat | None = None  # None for a skill
    is_action: bool = False
    is_initiative: bool = False
    move: Move | None = None


def check_at(sheet: SevenStatsSheet, path: FieldPath) -> Check:
    """For the substat or skill at this path in the sheet."""
    name = str(path[-1])
    if path[0] == "substats":
        stat = Stat(str(path[1]))
        return Check(f"{stat.label}: {name}", ratings.rating(sheet, stat, name), stat)
    if path[0] == "missile_skills":
        return Check(f"Missile: {name}", ratings.skill(sheet, name, sheet.missile_skills))
    return Check(name.capitalize(), ratings.skill(sheet, name, sheet.skills))


def every_check(sheet: SevenStatsSheet) -> list[Check]:
    """Every stat, substat and skill, for a roll that is called for. The skills come last."""
    found = []
    for stat in Stat:
        found.append(Check(stat.label, ratings.rating(sheet, stat), stat))
        found += (check_at(sheet, ("substats", stat, x)) for x in sheet.substats.get(stat, {}))
    found += (check_at(sheet, ("missile_skills", name)) for name in sheet.missile_skills)
    return found + [check_at(sheet, ("skills", name)) for name in sheet.skills]


def as_action(sheet: SevenStatsSheet, check: Check) -> Check:
    """For a roll of their own choosing, which a tied stun hinders."""
    return check._replace(rating=ratings.with_stun_penalty(sheet, check.rating), is_action=True)


def actions(sheet: SevenStatsSheet) -> list[Check]:
    return [as_action(sheet, each) for each in every_check(sheet)]


def counterpart(sheet: SevenStatsSheet, check: Check) -> Check | None:
    """Their own rating for another's check. A stat stands in for a substat, but not for a skill."""
    own = every_check(sheet)
    same = (each for each in own if (each.label, each.stat) == (check.label, check.stat))
    stats = (each for each in own if check.stat and each.stat is check.stat)
    return next(same, next(stats, None))


def initiative(sheet: SevenStatsSheet) -> Check:
    rating = ratings.Rating.INITIATIVE
    return Check(rating.label, rating.of(sheet), is_initiative=True)


def to_move(sheet: SevenStatsSheet, move: Move) -> Check:
    """Moving is no action, so it leaves a stun and an aim as they are."""
    rating = ratings.rating(sheet, Stat.ATHLETICISM, move.substat)
    return Check(move.name, rating, Stat.ATHLETICISM, move=move)


def is_met(total: Total, difficulty: int) -> bool:
    return total.value >= difficulty


def roll(
    sheet: SevenStatsSheet, check: Check, total: Total, against: Total | None = None
) -> Result:
    if check.is_initiative:
        return roll_initiative(sheet, total)
    effect, tone, arithmetic = "", Tone.PLAIN, total.working
    purpose = f"to {check.move.name.lower()}" if check.move else f"for {check.label}"
    does = f"rolls {number(total.value)} {purpose}"
    verdict = ""
    if against is not None:
        passed = is_met(total, against.value)
        verdict, tone = ("success", Tone.GOOD) if passed else ("failure", Tone.WARN)
        effect = f"{verdict} against {number(against.value)}"
        arithmetic = f"{total} against {against}" if against.working else arithmetic
        if check.move:
            does = check.move.success if passed else check.move.failure
            effect = f"{number(total.value)} against {number(against.value)}"
    return _rolled(sheet, check, tone, does, effect, arithmetic, _seen(check, total, verdict))


class Contender(NamedTuple):
    who: Named
    check: Check
    total: Total


def opposed(first: Contender, second: Contender) -> tuple[Result, Result]:
    """What it does to each. The second's total is the difficulty, so a tie goes to the first."""
    won = is_met(first.total, second.total.value)
    margin = abs(first.total.value - second.total.value)

    def told(own: Contender, other: Contender, wins: bool) -> Result:
        figures = (f"{each.check.label} {number(each.total.value)}" for each in (own, other))
        how = f"by {margin}" if margin else "on a tie"
        return _rolled(
            own.who.sheet,
            own.check,
            Tone.GOOD if wins else Tone.WARN,
            f"{'beats' if wins else 'loses to'} {other.who.name} {how}",
            " against ".join(figures),
            f"{own.total} against {other.total}"
            if own.total.working or other.total.working
            else "",
            _seen(own.check, own.total, "success" if wins else "failure"),
        )

    return told(first, second, won), kept_from_the_squad(told(second, first, not won))


def _seen(check: Check, total: Total, verdict: str) -> Seen:
    rolled, about = number(total.value), check.move.name if check.move else check.label
    return Seen(verdict.capitalize() or rolled, "check", rolled if verdict else "", about)


def _rolled(
    sheet: SevenStatsSheet,
    check: Check,
    tone: Tone,
    does: str,
    effect: str,
    arithmetic: str,
    seen: Seen,
) -> Result:
    return result(
        sheet,
        turns.with_action_taken(sheet) if check.is_action else sheet,
        f"{check.label} roll",
        tone,
        does=does,
        effects=[effect],
        arithmetic=arithmetic,
        warnings=turns.roll_warnings(sheet, is_action=check.is_action),
        seen=seen,
    )


def roll_initiative(sheet: SevenStatsSheet, total: Total) -> Result:
    return result(
        sheet,
        ratings.fighting(sheet),
        "Initiative",
        does=f"rolls {number(total.value)} for initiative",
        arithmetic=total.working,
        warnings=[] if is_conscious(sheet) else turns.roll_warnings(sheet, is_action=False),
    )
