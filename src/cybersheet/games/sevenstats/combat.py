"""Being attacked, attacking, and other rolls."""

from cybersheet.games.log import Tone
from cybersheet.games.problems import Refusal
from cybersheet.games.receipt import gm_decides
from cybersheet.games.sevenstats import derived
from cybersheet.games.sevenstats.contest import (
    COMA_DIE,
    Exchange,
    Scores,
    double_difficulty,
    revival_difficulty,
)
from cybersheet.games.sevenstats.harm import Coma, Death, Loss, Maiming, Stunned, Wound
from cybersheet.games.sevenstats.receipts import Result, result
from cybersheet.games.sevenstats.sheet import SevenStatsSheet, Weapon
from cybersheet.games.sevenstats.stats import Stat
from cybersheet.games.sevenstats.tables import BRAIN_DAMAGE, WOUND_ROWS, Guard, Severity, Stun
from cybersheet.games.terms import number, signed

_STOPPED = {Guard.PARRY: "Parried", Guard.BLOCK: "Blocked", Guard.DODGE: "Dodged"}
_STOPS = {Guard.PARRY: "parries", Guard.BLOCK: "blocks", Guard.DODGE: "dodges"}


def defend(
    sheet: SevenStatsSheet, guard: Guard, exchange: Exchange, scores: Scores, totals: str = ""
) -> Result:
    """`totals` is what was rolled, for the receipt; the margins alone decide."""
    _require_damage_rolls(exchange)
    for name in sorted(exchange.scores_needed):  # so that they are asked for in order
        scores.need(name)
    after = sheet
    if exchange.stun:
        after = _with_stun(after, exchange.stun.key, scores)
    if exchange.wound and exchange.wound.key:
        after = after.but(wounds=(*after.wounds, new_wound(exchange.wound.key, scores)))
    coma, maiming, death = grave_harm(exchange, scores)
    if coma and (not sheet.coma or coma.difficulty >= sheet.coma.difficulty):
        after = after.but(coma=coma)
    if maiming:
        after = after.but(maimings=(*after.maimings, maiming))
    if death:
        after = after.but(death=max(filter(None, (sheet.death, death)), key=_finality))

    hit = exchange.attack.modifier is not None
    return result(
        sheet,
        after.but(in_combat=True),
        exchange.attack.name if hit else _STOPPED[guard],
        (Tone.BAD if coma or maiming else Tone.WARN) if hit else Tone.GOOD,
        arithmetic=_margin(guard.label, exchange, totals),
        does="" if hit else _STOPS[guard],
        effects=_effects(guard, exchange),
        notes=report(guard, exchange, scores) if hit else [_failure(exchange)],
        warnings=roll_warnings(sheet, is_action=False),
    )


def attack(
    sheet: SevenStatsSheet,
    weapon: Weapon,
    guard: Guard,
    exchange: Exchange,
    totals: str = "",
    aim_bonus: int | None = None,
) -> Result:
    """Reports what the target suffers. The attacker only spends a tied stun's penalty."""
    _require_damage_rolls(exchange)
    scores = Scores(
        derived.damage(sheet, "stun", weapon).total, derived.damage(sheet, "wound", weapon).total
    )
    warnings, how = roll_warnings(sheet, is_action=True), weapon.kind.label
    hit = exchange.attack.modifier is not None
    if aim_bonus is not None:
        how += f", aimed for {signed(aim_bonus)},"
        if not derived.may_aim(sheet, weapon.kind):
            warnings.append(gm_decides("Aiming a thrown weapon takes AWA above PRO"))
    return result(
        sheet,
        _with_tied_stun_spent(sheet).but(in_combat=True),
        f"Attack with {weapon.title}",
        Tone.GOOD if hit else Tone.PLAIN,
        does=f"{'hits' if hit else 'misses'}" + (f" with {weapon.title}" if weapon.name else ""),
        cause=exchange.attack.name if hit else _STOPPED[guard],
        effects=_effects(guard, exchange) if hit else [_opening(guard, exchange, "the target")],
        arithmetic=_margin(f"{how} against a {guard}", exchange, totals),
        notes=[f"Target: {line}" for line in report(guard, exchange, scores)]
        if hit
        else [_failure(exchange)],
        warnings=warnings,
    )


def check(
    sheet: SevenStatsSheet, label: str, total: int, against: int | None, working: str
) -> Result:
    """Any other roll. Meeting the difficulty succeeds."""
    verdict, tone = "", Tone.PLAIN
    if against is not None:
        verdict, tone = ("success", Tone.GOOD) if total >= against else ("failure", Tone.WARN)
    return result(
        sheet,
        _with_tied_stun_spent(sheet),
        f"{label}: {verdict or number(total)}",
        tone,
        does=f"rolls {number(total)} for {label}",
        effects=[f"{verdict} against {number(against)}"] if against is not None else [],
        arithmetic=working,
        warnings=roll_warnings(sheet, is_action=True),
    )


def new_wound(severity: Severity, scores: Scores) -> Wound:
    row = WOUND_ROWS[severity]
    return Wound(
        severity=severity,
        broken_bone=row.breaks_bone,
        infection_roll=row.infection,
        bone_roll=None if row.bone is None else scores.need("wound") + row.bone,
        part_roll=None if row.part is None else scores.need("wound") + row.part,
    )


def grave_harm(
    exchange: Exchange, scores: Scores
) -> tuple[Coma | None, Maiming | None, Death | None]:
    """What the doubles and the triple bring."""
    coma = maiming = death = None
    if (criticals := exchange.coma) is not None:
        stun_score = scores.need("stun")
        difficulty = double_difficulty(criticals, stun_score)
        coma = Coma(difficulty=difficulty, stun_score=stun_score, die=COMA_DIE[criticals])
    if (criticals := exchange.maiming) is not None:
        difficulty = double_difficulty(criticals, scores.need("wound"))
        maiming = Maiming(major=criticals == 2, difficulty=difficulty)
    if (criticals := exchange.triple) is not None:
        death = Death(difficulty=revival_difficulty(criticals, scores))
    return coma, maiming, death


def report(guard: Guard, exchange: Exchange, scores: Scores) -> list[str]:
    """Every consequence for the target, a line each."""
    row, stun, wound = exchange.attack, exchange.stun, exchange.wound
    if row.modifier is None:
        return [f"The {guard} allows: {row.allows(guard)}" if row.allows(guard) else "No harm"]
    lines = []
    if stun:
        known = stun.key is Stun.SPECIAL and scores.stun is not None
        effects = stun.effects + (f" ({scores.stun})" if known else "")
        lines.append(f"{stun.name} ({_final_margin(exchange, exchange.stun_margin)}): {effects}")
    if wound:
        margin = _final_margin(exchange, exchange.wound_margin)
        lines.append(f"{wound.name} ({margin}): {wound.effects(scores.wound)}")
    coma, maiming, death = grave_harm(exchange, scores)
    final = death and death.difficulty is None
    named = {"Coma": coma, "Maimed": maiming, "Dead" if final else "Medically dead": death}
    return lines + [f"{name}: {harm}" for name, harm in named.items() if harm]


def _effects(guard: Guard, exchange: Exchange) -> list[str]:
    """What the target suffers or gains, in a few words."""
    stun, wound = exchange.stun, exchange.wound
    if stun is None or wound is None:
        return [_opening(guard, exchange, "the defender")]
    effects = (
        wound.name.lower(),
        "bleeding" if wound.bleeds_out else "",
        "maimed" if exchange.maiming is not None else "",
        stun.effect if stun.key is not Stun.NONE else stun.name.lower(),
        "a coma" if exchange.coma is not None else "",
    )
    return list(filter(None, effects))


def _opening(guard: Guard, exchange: Exchange, whose: str) -> str:
    allows = exchange.attack.allows(guard)
    return f"an opening for {whose} ({allows})" if allows else "no harm"


def _failure(exchange: Exchange) -> str:
    return f"{exchange.attack.name} for the attacker"


def _final_margin(exchange: Exchange, margin: int | None) -> str:
    return f"margin {number(exchange.modified(margin) or 0)}"


def _margin(lead: str, exchange: Exchange, totals: str) -> str:
    return f"{lead}: " + ", ".join(
        filter(None, (totals, f"margin {number(exchange.attack_margin)}"))
    )


def _require_damage_rolls(exchange: Exchange) -> None:
    if (modifier := exchange.attack.modifier) is not None and not (
        exchange.stun and exchange.wound
    ):
        raise Refusal(
            f"{exchange.attack.name}, for {signed(modifier)} damage. Now roll stun and wound."
        )


def _with_stun(sheet: SevenStatsSheet, level: Stun, scores: Scores) -> SevenStatsSheet:
    if level is Stun.CRITICAL:
        stats = (Stat.AWARENESS, Stat.WILLPOWER)
        damage = (Loss(cause="Brain damage", stat=stat, amount=BRAIN_DAMAGE) for stat in stats)
        sheet = sheet.but(losses=(*sheet.losses, *damage))
    new = Stunned(level=level, score=scores.need("stun") if level is Stun.SPECIAL else None)
    return sheet.but(stun=max(sheet.stun, new, key=lambda s: (_weight(s.level), s.score or 0)))


def _weight(level: Stun) -> int:
    return list(Stun).index(level)


def _finality(death: Death) -> tuple[bool, int]:
    return death.difficulty is None, death.difficulty or 0


def _with_tied_stun_spent(sheet: SevenStatsSheet) -> SevenStatsSheet:
    return sheet.but(stun=Stunned()) if sheet.stun.level is Stun.TIE else sheet


def roll_warnings(sheet: SevenStatsSheet, *, is_action: bool) -> list[str]:
    """A defence is not an action."""
    if (state := derived.state(sheet)) is not derived.State.UP:
        return [gm_decides(f"{sheet.title} {state.news}")]
    if is_action and sheet.stun.level is Stun.NORMAL:
        return [gm_decides("This action was lost to a stun")]
    return []
