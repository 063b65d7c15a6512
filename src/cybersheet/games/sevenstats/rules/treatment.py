"""A healer's roll: to end a coma, to mend a maiming, or to revive the medically dead."""

from collections.abc import Mapping
from typing import TypeVar

from cybersheet.common.keywords import one_line
from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.model.editing import without
from cybersheet.games.rules.receipt import Outcome
from cybersheet.games.sevenstats.formulas.state import state
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.model.harm import Stunned
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.rules import checks, turns
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.rules.rolls import Roll, Verdict
from cybersheet.games.sevenstats.wording.receipts import Result, kept_from_the_squad, result

K = TypeVar("K")

_USUAL_SKILL = "medicine"


def likeliest_healer(healers: Mapping[K, Named]) -> K | None:
    """The best at medicine, if any of them has it."""
    skilled = [key for key, healer in healers.items() if _USUAL_SKILL in healer.sheet.skills]
    return max(skilled, key=lambda key: usual_check(healers[key].sheet).rating.total, default=None)


def usual_check(healer: SevenStatsSheet) -> checks.Check:
    """A first offer only: the GM names what is rolled."""
    own = {each.label: each for each in checks.actions(healer)}
    return own.get(_USUAL_SKILL.capitalize(), own[Stat.AWARENESS.label])


def attend(
    healer: Named,
    check: checks.Check,
    patient: Named,
    roll: Roll,
    total: Total,
    against: Total | None,
) -> tuple[Result, Result]:
    """What it does to the healer, whose action it is, and to the patient."""
    against = against or Total(roll.difficulty)
    passed = checks.is_met(total, against.value)
    own = result(
        healer.sheet,
        turns.with_action_taken(healer.sheet),
        roll.title,
        Tone.GOOD if passed else Tone.WARN,
        does=f"treats {patient.name}" if passed else f"fails to treat {patient.name}",
        effects=[f"{check.label} {number(total.value)} against {number(against.value)}"],
        arithmetic=total.working,
        warnings=turns.roll_warnings(healer.sheet, is_action=True),
    )
    return kept_from_the_squad(own), roll.settle(patient.sheet, total, against, healer.name)


def attend_self(sheet: SevenStatsSheet, roll: Roll, total: Total, against: Total | None) -> Result:
    treated = roll.settle(turns.with_action_taken(sheet), total, against)
    warnings = tuple(turns.roll_warnings(sheet, is_action=True))
    return Outcome(sheet, treated.sheet, treated.receipt._replace(warnings=warnings))


def treat_coma(sheet: SevenStatsSheet, verdict: Verdict) -> Result:
    cured = sheet.but(coma=None, stun=Stunned())
    return _treated(sheet, cured, verdict, "Treated", "is out of the coma", "stays in a coma")


def treat_maiming(sheet: SevenStatsSheet, index: int, verdict: Verdict) -> Result:
    cured, part = sheet.but(maimings=without(sheet.maimings, index)), sheet.maimings[index].part
    mended = "has a maiming mended" + (f" ({one_line(part)})" if part.strip() else "")
    return _treated(sheet, cured, verdict, "Treated", mended, "stays maimed")


def revive(sheet: SevenStatsSheet, verdict: Verdict) -> Result:
    remain = "Ruling: the coma and maiming remain" if sheet.coma or sheet.maimings else ""
    cured = sheet.but(death=None)
    return _treated(sheet, cured, verdict, "Revived", "is revived", "is not revived", remain)


def _treated(
    sheet: SevenStatsSheet,
    cured: SevenStatsSheet,
    verdict: Verdict,
    cure: str,
    success: str,
    failure: str,
    ruling: str = "",
) -> Result:
    if not verdict.passed:
        whose = f"{verdict.healer}’s" if verdict.healer else "the healer’s"
        return result(
            sheet,
            sheet,
            "Failed treatment",
            Tone.WARN,
            does=failure,
            effects=[f"{whose} roll fails"],
            arithmetic=verdict.arithmetic,
        )
    title = f"{cure} by {verdict.healer}" if verdict.healer else cure
    return result(
        sheet,
        cured,
        title,
        Tone.GOOD,
        does=success,
        cause=title if state(cured) is state(sheet) else "",
        arithmetic=verdict.arithmetic,
        notes=[ruling],
    )
