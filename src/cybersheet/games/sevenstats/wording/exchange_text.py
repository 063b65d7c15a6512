"""An exchange in words: a line of effects, and the arithmetic behind it.

`dice` is what the table adds to a difficulty, such as " + 2d6".
"""

from cybersheet.common.words import listed, number
from cybersheet.games.sevenstats.formulas.injury import grave_harm, is_felt, new_stun
from cybersheet.games.sevenstats.formulas.state import State, state
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Exchange, Scores
from cybersheet.games.sevenstats.model.harm import Stunned
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stun_table import STUN_ROWS, Stun
from cybersheet.games.sevenstats.wording.state_words import STATE_NEWS


def effects(
    exchange: Exchange,
    scores: Scores,
    who: str,
    target: SevenStatsSheet | None = None,
    dice: str = "",
    said: str = "",
) -> str:
    """What a hit does to `who`. Given their sheet from before it, only what will hold.

    It leaves out what a headline has `said` of them already, such as "is knocked out".
    """
    stun, wound = exchange.stun, exchange.wound
    assert stun is not None
    assert wound is not None
    felt = {
        Stun.NONE: "",
        Stun.TIE: f"has {stun.effect}",
        Stun.SPECIAL: f"cannot act until a WIL roll meets {scores.stun}{dice}",
        Stun.EXCEPTIONAL: "is knocked out",
        Stun.CRITICAL: "is knocked out",
    }.get(stun.key, stun.effect)
    if target and not is_felt(target, new_stun(stun.key, scores)):
        felt = ""
    dead = target is not None and state(target) is State.DEAD
    bleeds = wound.bleeds_out and exchange.triple is None and not (target and target.death)
    parts = (
        f"takes a {wound.name.lower()}" if wound.key else "",
        "bleeds" if bleeds else "",
        "is maimed" if exchange.maiming is not None else "",
        "is in a coma" if exchange.coma is not None and not dead else felt,
        "has brain damage" if stun.key is Stun.CRITICAL else "",
    )
    if told := listed([each for each in parts if each and each != said]):
        return f"{who} {told}"
    return "" if any(parts) else "no harm" if stun.key is Stun.NONE else "no further harm"


def stun_effects(stun: Stunned, dice: str) -> str:
    if stun.level is Stun.SPECIAL and stun.score is not None:
        return f"cannot act until a WIL roll meets {number(stun.score)}{dice}"
    return STUN_ROWS[stun.level].effects


def stun_effects_on(sheet: SevenStatsSheet | None, stun: Stunned, dice: str) -> str:
    if sheet is None or stun.level is Stun.NONE or is_felt(sheet, stun):
        return stun_effects(stun, dice)
    now = state(sheet)
    stays = "the heavier stun stays"
    if now not in (State.UP, State.STUNNED):
        stays = f"already {STATE_NEWS[now].removeprefix('is ')}"
    return "; ".join(filter(None, (stays, STUN_ROWS[stun.level].lasting)))


def opening(
    exchange: Exchange, guard: Guard, melee: bool | None, defender: str, *, can_act: bool = True
) -> str:
    """What a miss allows."""
    openings = [x for x in exchange.attack.open_to(guard, melee) if can_act or not x.is_move]
    text = ", or ".join(each.text for each in openings)
    return f"{defender} may {text}" if any(each.is_move for each in openings) else text


def arithmetic(exchange: Exchange, guard: Guard) -> list[str]:
    """A line for each contest that has totals. The margins of stun and wound are in `report`."""
    row, rolled = exchange.attack, exchange.contests
    verdict = row.name.lower() if exchange.is_hit else f"the attacker’s {row.name.lower()}"
    if exchange.undefended:
        first = f"No defence: {verdict}, by the GM’s word"
    else:
        margin = f"margin {number(exchange.attack_margin)}"
        totals = [f"{attacker} against {defender}" for attacker, defender in rolled[:1]]
        first = f"Attack against {guard}: {', '.join((*totals, margin, verdict))}"
        rolled = rolled[1:]
    damage = zip(("Stun", "Wound"), rolled if exchange.is_hit else (), strict=False)
    return [
        first,
        *(
            f"{name}: {a.modified(row.modifier or 0, verdict)} against {d}"
            for name, (a, d) in damage
        ),
    ]


def report(
    guard: Guard,
    exchange: Exchange,
    scores: Scores,
    target: SevenStatsSheet | None = None,
    dice: str = "",
) -> list[str]:
    """Every consequence for the target, a line each."""
    row, stun, wound = exchange.attack, exchange.stun, exchange.wound
    if not exchange.is_hit:
        return [f"The {guard} allows: {row.allows(guard)}" if row.allows(guard) else "No harm"]
    lines = []
    if stun and wound:
        score = scores.stun if stun.key is Stun.SPECIAL else None
        felt = stun_effects_on(target, Stunned(level=stun.key, score=score), dice)
        texts = felt, wound.effects(scores.wound, dice)
        rows = zip((stun.name, wound.name), exchange.damage_margins, texts, strict=True)
        lines = [f"{name} (margin {number(margin)}): {text}" for name, margin, text in rows]
    coma, maiming, death = grave_harm(exchange, scores)
    final = death and death.difficulty is None
    named = {"Coma": coma, "Maimed": maiming, "Dead" if final else "Medically dead": death}
    return lines + [f"{name}: {harm.in_words(dice)}" for name, harm in named.items() if harm]
