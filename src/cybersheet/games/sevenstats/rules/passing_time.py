"""Game time, which passes when the table says so: minutes for bleeding, and days for healing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.common.words import listed, plural
from cybersheet.games.rules.receipt import gm_decides
from cybersheet.games.sevenstats.formulas.state import State, state
from cybersheet.games.sevenstats.model.harm import MOST_DAYS, Stunned, Wound, in_days
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stun_table import Stun
from cybersheet.games.sevenstats.rules import turns
from cybersheet.games.sevenstats.wording.receipts import AIM_USED, Result, result


def is_bleeding(sheet: SevenStatsSheet) -> bool:
    return not sheet.death and any(wound.minutes_left for wound in sheet.wounds)


def is_mending(sheet: SevenStatsSheet) -> bool:
    """Whether days would count for something, with no bleeding to see to first."""
    ails = sheet.wounds or sheet.coma or state(sheet) is State.STUNNED
    return bool(ails) and not sheet.death and minutes_left(sheet) is None


def minutes_left(sheet: SevenStatsSheet) -> int | None:
    """Until the first of their wounds bleeds them out. The dead do not bleed."""
    clocks = (wound.minutes_left for wound in sheet.wounds if wound.minutes_left is not None)
    return None if sheet.death else min(clocks, default=None)


def pass_minute(sheet: SevenStatsSheet) -> Result:
    if not is_bleeding(sheet):
        raise Refusal("No wound has a bleeding clock running.")
    after = sheet.but(
        wounds=tuple(
            wound.but(minutes_bled=wound.minutes_bled + 1) if wound.minutes_left else wound
            for wound in sheet.wounds
        )
    )
    left = minutes_left(after)
    return result(
        sheet,
        after,
        "A minute passes",
        Tone.WARN if left else Tone.BAD,
        does="bleeds for a minute" if left else "is bleeding out",
        effects=[f"{plural(left, 'minute')} left" if left else "time has run out"],
    )


def days_pass(days: int) -> str:
    return f"{in_days(days)} {'passes' if days == 1 else 'pass'}"


def pass_days(sheet: SevenStatsSheet, days: int) -> Result:
    """It ends a stun short of a knock-out. Whatever else falls due is only offered."""
    title = days_pass(days)
    after = turns.out_of_the_fight(sheet)
    if after.stun.level is Stun.SPECIAL:
        after = after.but(stun=Stunned())
    if sheet.death:
        return result(sheet, after, title, routine=True)
    after = after.but(wounds=tuple(_aged(wound, days) for wound in sheet.wounds))
    if coma := sheet.coma:
        after = after.but(coma=coma.but(days_passed=min(MOST_DAYS, coma.days_passed + days)))
    mend = (now for was, now in zip(sheet.wounds, after.wounds, strict=True) if was.days_left)
    effects = _each_once(f"the {wound.phrase} {wound.outlook}" for wound in mend)
    if coma and after.coma:
        effects += [after.coma.outlook] * (after.coma.outlook != coma.outlook)
    elif after.stun != sheet.stun:
        effects.insert(0, "the stun wears off")
    bled_out = minutes_left(after) == 0
    # The end of a stun is no headline for one who is bleeding out.
    told = result(
        sheet.but(stun=after.stun) if bled_out else sheet,
        after,
        title,
        Tone.BAD if bled_out else Tone.PLAIN,
        does="is bleeding out" if bled_out else "",
        effects=["untended for too long"] if bled_out else effects,
        warnings=_each_once(warning for wound in sheet.wounds for warning in _left_undone(wound)),
        why={AIM_USED: ""},
        routine=True,
    )
    return replace(told, source=sheet)


def _each_once(texts: Iterable[str]) -> list[str]:
    """Of wounds that are alike, with how many they are."""
    return [
        text.replace(" wound", f" wound (×{count})", 1) if count > 1 else text
        for text, count in Counter(texts).items()
    ]


def _aged(wound: Wound, days: int) -> Wound:
    return wound.but(
        minutes_bled=wound.minutes_bled + (wound.minutes_left or 0),
        days_passed=min(MOST_DAYS, wound.days_passed + days),
    )


def _left_undone(wound: Wound) -> list[str]:
    warnings = []
    if wound.minutes_left is not None:
        warnings.append(f"The {wound.phrase} bleeds out in minutes unless it is tended first.")
    if rolls := [kind.noun for kind in wound.rolls_owed]:
        noun = "rolls" if rolls[1:] else "roll"
        warnings.append(f"The {wound.phrase} still owes its {listed(rolls)} {noun}.")
    if wound.infected:
        warnings.append(gm_decides(f"The {wound.phrase} is infected, and may not heal on time"))
    return warnings
