"""Putting harm on a sheet, whether it was rolled or set by hand. A further hit never helps."""

from cybersheet.games.sevenstats.formulas.state import is_conscious
from cybersheet.games.sevenstats.model.contest import (
    COMA_DIE,
    Exchange,
    Scores,
    double_difficulty,
    revival_difficulty,
)
from cybersheet.games.sevenstats.model.harm import Coma, Death, Loss, Maiming, Stunned, Wound
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.model.stun_table import BRAIN_DAMAGE, Stun
from cybersheet.games.sevenstats.model.wound_table import WOUND_ROWS, Severity


def with_harm(sheet: SevenStatsSheet, exchange: Exchange, scores: Scores) -> SevenStatsSheet:
    if exchange.stun:
        sheet = with_stun(sheet, new_stun(exchange.stun.key, scores))
    if exchange.wound and exchange.wound.key:
        sheet = sheet.but(wounds=(*sheet.wounds, new_wound(exchange.wound.key, scores)))
    return with_grave_harm(sheet, *grave_harm(exchange, scores))


def with_grave_harm(
    sheet: SevenStatsSheet,
    coma: Coma | None = None,
    maiming: Maiming | None = None,
    death: Death | None = None,
) -> SevenStatsSheet:
    if coma:
        sheet = sheet.but(coma=_merged(sheet.coma, coma) if sheet.coma else coma)
    if maiming:
        sheet = sheet.but(maimings=(*sheet.maimings, maiming))
    if death:
        sheet = sheet.but(death=max(sheet.death or death, death, key=_finality))
    return sheet


def new_stun(level: Stun, scores: Scores) -> Stunned:
    return Stunned(level=level, score=scores.need("stun") if level is Stun.SPECIAL else None)


def with_stun(sheet: SevenStatsSheet, stun: Stunned) -> SevenStatsSheet:
    if stun.level is Stun.CRITICAL:
        sheet = with_brain_damage(sheet)
    return sheet.but(stun=max(sheet.stun, stun, key=_weight))


def is_felt(sheet: SevenStatsSheet, stun: Stunned) -> bool:
    """Whether a further stun would tell on them: not under a heavier one, nor if they are out."""
    return is_conscious(sheet) and _weight(stun) >= _weight(sheet.stun)


def with_brain_damage(sheet: SevenStatsSheet) -> SevenStatsSheet:
    stats = (Stat.AWARENESS, Stat.WILLPOWER)
    damage = (Loss(cause="Brain damage", stat=stat, amount=BRAIN_DAMAGE) for stat in stats)
    return sheet.but(losses=(*sheet.losses, *damage))


def new_wound(severity: Severity, scores: Scores) -> Wound:
    row = WOUND_ROWS[severity]
    return Wound(
        severity=severity,
        score=scores.wound,
        broken_bone=row.breaks_bone,
        infection_roll=row.infection,
        bone_roll=None if row.bone is None else scores.need("wound") + row.bone,
        part_roll=None if row.part is None else scores.need("wound") + row.part,
    )


def new_coma(criticals: int, stun_score: int) -> Coma:
    difficulty = double_difficulty(criticals, stun_score)
    return Coma(difficulty=difficulty, stun_score=stun_score, die=COMA_DIE[criticals])


def new_maiming(criticals: int, wound_score: int) -> Maiming:
    return Maiming(major=criticals == 2, difficulty=double_difficulty(criticals, wound_score))


def new_death(criticals: int, scores: Scores) -> Death:
    return Death(difficulty=revival_difficulty(criticals, scores))


def grave_harm(
    exchange: Exchange, scores: Scores
) -> tuple[Coma | None, Maiming | None, Death | None]:
    """What the doubles and the triple bring."""
    coma, maiming, triple = exchange.coma, exchange.maiming, exchange.triple
    return (
        None if coma is None else new_coma(coma, scores.need("stun")),
        None if maiming is None else new_maiming(maiming, scores.need("wound")),
        None if triple is None else new_death(triple, scores),
    )


def _merged(old: Coma, new: Coma) -> Coma:
    """The higher difficulty and the longer sleep, each apart. The new sleep counts from now."""
    if old.die is None or new.die is None:
        sleep = old if old.die is None else new
    else:
        rolls = (*old.further_rolls, *new.rolls_owed)
        sleep = old.but(days=old.days_left, days_passed=0, further_rolls=rolls)
    return sleep.but(difficulty=max(old.difficulty, new.difficulty))


def _weight(stun: Stunned) -> tuple[int, int]:
    return list(Stun).index(stun.level), stun.score or 0


def _finality(death: Death) -> tuple[bool, int]:
    return death.difficulty is None, death.difficulty or 0
