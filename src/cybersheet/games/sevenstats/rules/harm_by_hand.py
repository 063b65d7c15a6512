"""Harm that the player enters or corrects, with no exchange behind it."""

from cybersheet.common.tone import Tone
from cybersheet.games.model.editing import put
from cybersheet.games.rules.receipt import Outcome
from cybersheet.games.sevenstats.formulas import injury
from cybersheet.games.sevenstats.formulas.state import state
from cybersheet.games.sevenstats.model.contest import Scores
from cybersheet.games.sevenstats.model.harm import Coma, Death, FollowUp, Maiming
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stun_table import STUN_ROWS, Stun
from cybersheet.games.sevenstats.model.wound_table import Severity
from cybersheet.games.sevenstats.wording import exchange_text, harm_text
from cybersheet.games.sevenstats.wording.receipts import Result, result
from cybersheet.games.sevenstats.wording.state_words import STATE_NEWS


def add_stun(sheet: SevenStatsSheet, level: Stun, score: int) -> Result:
    stun = injury.new_stun(level, Scores(stun=score))
    after = injury.with_stun(sheet, stun)
    return result(
        sheet,
        after,
        STUN_ROWS[level].name,
        Tone.WARN,
        does="takes a stun",
        effects=[exchange_text.stun_effects_on(sheet, stun, sheet.table.added_to_difficulties)],
        by_hand=True,
    )


def correct_stun(sheet: SevenStatsSheet, level: Stun, score: int) -> Result:
    """Unlike a further stun, this may lighten it."""
    after = sheet.but(stun=injury.new_stun(level, Scores(stun=score)))
    was_critical, warnings = sheet.stun.level is Stun.CRITICAL, []
    if level is Stun.CRITICAL and not was_critical:
        after = injury.with_brain_damage(after)
    elif was_critical and level is not Stun.CRITICAL:
        warnings.append("The brain damage stays until you remove it from the lasting losses.")
    dice = sheet.table.added_to_difficulties
    effects = ["no stun" if level is Stun.NONE else exchange_text.stun_effects(after.stun, dice)]
    return result(sheet, after, "Stun corrected", effects=effects, warnings=warnings, by_hand=True)


def add_wound(sheet: SevenStatsSheet, severity: Severity, note: str, wound_score: int) -> Result:
    wound = injury.new_wound(severity, Scores(wound=wound_score)).but(note=note)
    follows = wound.row.effects(wound_score, sheet.table.added_to_difficulties)
    return result(
        sheet,
        sheet.but(wounds=(*sheet.wounds, wound)),
        "Add a wound",
        Tone.WARN,
        does=f"takes a {wound.phrase}",
        effects=[harm_text.condition(sheet, wound)],
        notes=[f"{wound.row.name}: {follows}"],
    )


def add_coma(sheet: SevenStatsSheet, criticals: int, score: int) -> Result:
    after = injury.with_grave_harm(sheet, coma=injury.new_coma(criticals, score))
    return _ruled(sheet, after, "Add a coma", "falls into a coma", after.coma)


def add_maiming(sheet: SevenStatsSheet, criticals: int, score: int, part: str) -> Result:
    maiming = injury.new_maiming(criticals, score).but(part=part)
    after = injury.with_grave_harm(sheet, maiming=maiming)
    return _ruled(sheet, after, "Add a maiming", "is maimed", maiming)


def add_death(sheet: SevenStatsSheet, criticals: int, score: int) -> Result:
    after = injury.with_grave_harm(sheet, death=injury.new_death(criticals, Scores(score, score)))
    return _ruled(sheet, after, "Mark as dead", STATE_NEWS[state(after)], after.death)


def _ruled(
    sheet: SevenStatsSheet,
    after: SevenStatsSheet,
    title: str,
    does: str,
    harm: Coma | Maiming | Death | None,
) -> Result:
    assert harm is not None
    effect = harm.in_words(sheet.table.added_to_difficulties)
    told = result(
        sheet, after, "By the GM’s word", Tone.BAD, does=does, effects=[effect], by_hand=True
    )
    return Outcome(sheet, after, told.receipt._replace(title=title))


def correct_wound(
    sheet: SevenStatsSheet,
    index: int,
    severity: Severity,
    note: str,
    wound_score: int,
    tended: bool,
    infected: bool,
    broken_bone: bool | None,
    extra_days: int,
    tended_after: int = 0,
) -> Result:
    """A new severity owes the new row's rolls. A `broken_bone` of None follows the row."""
    old, fresh = sheet.wounds[index], injury.new_wound(severity, Scores(wound=wound_score))
    broken_bone = fresh.broken_bone if broken_bone is None else broken_bone
    owed = set((old.but(broken_bone=False) if severity is old.severity else fresh).rolls_owed)
    if old.tended_in_time:  # which is all that spared them the roll
        owed.add(FollowUp.INFECTION)
    in_time = tended and not tended_after
    settled = {
        FollowUp.INFECTION: in_time or infected,
        FollowUp.BONE: broken_bone and not old.broken_bone,
    }
    wound = fresh.but(
        note=note,
        tended=tended,
        tended_after=tended_after if tended else 0,
        infected=infected,
        broken_bone=broken_bone,
        extra_days=extra_days,
        minutes_bled=old.minutes_bled,
        days_passed=old.days_passed,
        **{f"{kind}_roll": None for kind in FollowUp if kind not in owed or settled.get(kind)},
    )
    after = put(sheet, ("wounds", index), wound)
    effects = [harm_text.condition(sheet, wound)]
    return result(sheet, after, "Wound corrected", cause=wound.title, effects=effects)
