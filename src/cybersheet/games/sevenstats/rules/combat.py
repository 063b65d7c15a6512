"""One sheet's side of an exchange: being attacked, or attacking."""

from cybersheet.common.refusal import Unanswered
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, signed
from cybersheet.games.rules.receipt import Seen
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.injury import with_harm
from cybersheet.games.sevenstats.formulas.state import State, state
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Contest, Exchange, Scores
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Weapon
from cybersheet.games.sevenstats.rules import turns
from cybersheet.games.sevenstats.wording import exchange_text
from cybersheet.games.sevenstats.wording.receipts import AIM_USED, Result, result
from cybersheet.games.sevenstats.wording.state_words import STATE_NEWS


def defend(
    sheet: SevenStatsSheet,
    guard: Guard,
    exchange: Exchange,
    scores: Scores,
    *,
    name: str = "",
    attacker: str = "",
    melee: bool | None = None,
) -> Result:
    """`name` is what the defender goes by, such as "Bandit 2"."""
    _require_damage_rolls(exchange)
    for needed in sorted(exchange.scores_needed):  # so that they are asked for in order
        scores.need(needed)
    after = ratings.fighting(with_harm(sheet, exchange, scores))
    arithmetic, *notes = exchange_text.arithmetic(exchange, guard)
    rolled = _attack_contest(exchange)
    if exchange.is_hit:
        dice = sheet.table.added_to_difficulties
        title, is_as_before = exchange.attack.name, state(after) is state(sheet)
        wounded = exchange.wound and exchange.wound.key
        does = f"takes a {after.wounds[-1].phrase}" if wounded else "is hit"
        said = does if is_as_before else STATE_NEWS[state(after)]
        effects = [exchange_text.effects(exchange, scores, name or sheet.title, sheet, dice, said)]
        grave = exchange.coma is not None or exchange.maiming is not None
        tone, cause = Tone.BAD if grave else Tone.WARN, attacker
        if is_as_before:
            cause = f"{title} from {attacker}" if attacker else title
        notes += exchange_text.report(guard, exchange, scores, sheet, dice)
    else:
        opening = exchange_text.opening(
            exchange, guard, melee, name or sheet.title, can_act=_can_act(sheet)
        )
        title, effects, cause = guard.label, [opening or "no harm"], ""
        does = f"{guard.verb} {attacker}’s attack" if attacker else guard.verb
        tone = Tone.BEST if opening else Tone.GOOD
    return result(
        sheet,
        after,
        title,
        tone,
        does=does,
        cause=cause,
        effects=effects,
        arithmetic=arithmetic,
        notes=notes,
        warnings=[] if exchange.undefended else turns.roll_warnings(sheet, is_action=False),
        seen=Seen(
            title,
            "harm" if exchange.is_hit else "dodge" if guard is Guard.DODGE else "armour",
            f"{guard.label} {number(rolled.defender.value)}" if rolled else "",
            attacker=attacker,
        ),
    )


def attack(
    sheet: SevenStatsSheet,
    weapon: Weapon | None,
    guard: Guard,
    exchange: Exchange,
    *,
    target: str = "",
    target_sheet: SevenStatsSheet | None = None,
    aim: int | None = None,
    is_counter: bool = False,
) -> Result:
    """Reports what the target suffers. `aim` is the bonus that went into the attack's total."""
    _require_damage_rolls(exchange)
    scores = ratings.scores(sheet, weapon)
    warnings = turns.roll_warnings(sheet, is_action=not is_counter)
    arithmetic, *notes = exchange_text.arithmetic(exchange, guard)
    if aim is not None:
        notes.append(f"Aimed, for {signed(aim)}")
        warnings += turns.aim_warnings(sheet, weapon)
    if exchange.is_hit:
        cause, dice = exchange.attack.name, (target_sheet or sheet).table.added_to_difficulties
        who = target or "the target"
        effects = [exchange_text.effects(exchange, scores, who, target_sheet, dice)]
        report = exchange_text.report(guard, exchange, scores, target_sheet, dice)
        notes += (f"{target or 'Target'}: {line}" for line in report)
    else:
        who, can_act = target or "the target", target_sheet is None or _can_act(target_sheet)
        opening = exchange_text.opening(exchange, guard, is_melee(weapon), who, can_act=can_act)
        cause, effects = "", [opening or f"{who} {guard.verb}"]
    after = turns.with_counter_made(sheet) if is_counter else turns.with_action_taken(sheet)
    deed = "hits" if exchange.is_hit else "misses", target, weapon and f"with {weapon.title}"
    title = "Counter attack" if is_counter else "Attack"
    rolled = _attack_contest(exchange)
    return result(
        sheet,
        ratings.fighting(after if is_counter and aim is None else after.without_aim()),
        f"{title} on {target}" if target else title,
        Tone.GOOD if exchange.is_hit else Tone.PLAIN,
        does=" ".join(part for part in deed if part),
        cause=cause,
        effects=effects,
        arithmetic=arithmetic,
        notes=notes,
        warnings=warnings,
        why={} if aim is None else {AIM_USED: ""},
        seen=Seen(
            deed[0] if target else "Hit" if exchange.is_hit else "Miss",
            "attack",
            f"Attack {number(rolled.attacker.value)}" if rolled else "",
            weapon.title if weapon else "",
            target=target,
        ),
    )


def _attack_contest(exchange: Exchange) -> Contest | None:
    return None if exchange.undefended else next(iter(exchange.contests), None)


def _can_act(sheet: SevenStatsSheet) -> bool:
    return state(sheet) is State.UP


def is_melee(weapon: Weapon | None) -> bool:
    return weapon is None or weapon.is_melee


def may_counter(sheet: SevenStatsSheet, guard: Guard, exchange: Exchange, melee: bool) -> bool:
    """Whether this defender is left with a counter attack, and is fit to make it."""
    allowed = any(each.is_counter for each in exchange.attack.open_to(guard, melee))
    return allowed and _can_act(sheet)


def _require_damage_rolls(exchange: Exchange) -> None:
    modifier = exchange.attack.modifier
    missing = ["stun"] * (not exchange.stun) + ["wound"] * (not exchange.wound)
    if modifier is not None and missing:
        damage = f", for {signed(modifier)} damage" if modifier else ""
        raise Unanswered(f"{exchange.attack.name}{damage}. Now roll {' and '.join(missing)}.")
