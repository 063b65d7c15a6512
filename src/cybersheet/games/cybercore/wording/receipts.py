"""Telling what has changed on a Cybercore sheet."""

from collections.abc import Hashable, Iterator
from enum import Enum, auto

from cybersheet.common.words import listed, ordinal, plural
from cybersheet.games.cybercore.formulas import attempts, health
from cybersheet.games.cybercore.formulas.arc import arc
from cybersheet.games.cybercore.formulas.defence_tables import DEFLECT_BONUS, Defence, factor
from cybersheet.games.cybercore.formulas.state import State, is_wounded, state
from cybersheet.games.cybercore.model.gear import Suit
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.words import dr_label, hit_boxes
from cybersheet.games.cybercore.wording.state_words import STATE_NEWS, coma_clock_explained
from cybersheet.games.rules.changes import Change, Figure, Flag, Reasons, changes_between
from cybersheet.games.rules.receipt import Outcome, Reporter, Story

Result = Outcome[CybercoreSheet]


class Compared(Enum):
    """What a receipt compares. DR, pools and consumables pair theirs with a type or an index."""

    HITS_LEFT = auto()
    WOUNDS = auto()
    DR = auto()
    QUALITY = auto()
    BROKEN = auto()
    RANK = auto()
    FACTOR = auto()
    ARC = auto()
    HITS = auto()
    MAX_WOUNDS = auto()
    BOTHER = auto()
    PRONE = auto()
    WOUNDED = auto()
    BONUS_NOW = auto()
    BONUS_NEXT = auto()
    AED_USED = auto()
    ATTEMPTS = auto()
    POOL = auto()
    CONSUMABLE = auto()


def formula_changes(before: CybercoreSheet, after: CybercoreSheet) -> tuple[Change, ...]:
    """What an edit, such as a new Rank, did to the derived values."""
    return changes_between(_formulas(before), _formulas(after), {})


def _story(before: CybercoreSheet, after: CybercoreSheet, why: Reasons) -> Story:
    suits = [(old, new) for old, new in zip(before.armour, after.armour, strict=True) if old != new]
    changes = (
        *changes_between(_tracks(before), _tracks(after), why),
        *(
            each._replace(label=f"{new.title}: {each.label}") if suits[1:] else each
            for old, new in suits
            for each in changes_between(_wear(old), _wear(new), why)
        ),
        *formula_changes(before, after),
        *changes_between(_counters(before), _counters(after), why),
    )
    was, now = state(before), state(after)
    is_news = now is not was and not (was.is_active and now.is_active)  # the Revived are up already
    return Story(
        changes,
        (STATE_NEWS[now], now.tone) if is_news else None,
        list(effects_on(before, after)),
        [*(each for pair in suits for each in _suit_asides(*pair)), *_asides(before, after)],
        after.fight.round,
    )


result = Reporter(_story)


def effects_on(before: CybercoreSheet, after: CybercoreSheet) -> Iterator[str]:
    regained = health.hits_left(after) - health.hits_left(before)
    if regained > 0 and after.hits_marked < before.hits_marked:
        yield f"{hit_boxes(regained)} back"
    if after.wounds == before.wounds + 1:
        yield f"{ordinal(after.wounds)} Wound"
    elif after.wounds != before.wounds:
        left = plural(after.wounds, "Wound") if after.wounds else "no Wounds"
        yield f"{left} {'now' if after.wounds > before.wounds else 'left'}"
    if after.bother != before.bother:
        yield f"Bother {after.bother}" if after.bother else "no more Bother"
    if after.prone and not before.prone and state(after).is_active:  # it goes without saying
        yield "Prone"


def _suit_asides(before: Suit, after: Suit) -> Iterator[str]:
    lost = after.quality.current < before.quality.current
    worn = [name for name, dr in after.dr.items() if dr.current < before.current_dr(name)]
    if lost:
        yield f"{after.title} {'broken' if after.broken else 'damaged'}"
    elif worn:
        yield from (f"{dr_label(name)} down to {after.current_dr(name)}" for name in worn)
    elif regained := _regained(before, after):
        yield f"{after.title} regains {regained}"
    if len(after.owed_checks) > len(before.owed_checks):
        yield "Glitch Check owed"


def _regained(before: Suit, after: Suit) -> str:
    dr = sum(gauge.current - before.current_dr(name) for name, gauge in after.dr.items())
    amounts = (dr, "DR"), (after.quality.current - before.quality.current, "Quality")
    return listed([f"{amount} {label}" for amount, label in amounts if amount])


def _asides(before: CybercoreSheet, after: CybercoreSheet) -> Iterator[str]:
    if after.fight.deflect_bonus_next and not before.fight.deflect_bonus_next:
        yield f"+{DEFLECT_BONUS} AF next round"
    if state(after) is State.COMA and (state(before), before.coma) != (State.COMA, after.coma):
        yield coma_clock_explained(after)
    if after.hits_marked == before.hits_marked and health.hits(after) != health.hits(before):
        yield f"max HITS are now {health.hits(after).total}"


def _tracks(sheet: CybercoreSheet) -> dict[Hashable, Figure]:
    return {
        Compared.HITS_LEFT: Figure("HITS left", health.hits_left(sheet)),
        Compared.WOUNDS: Figure("Wounds", sheet.wounds),
    }


def _wear(suit: Suit) -> dict[Hashable, Figure | Flag]:
    return {
        **{(Compared.DR, name): Figure(dr_label(name), dr.current) for name, dr in suit.dr.items()},
        Compared.QUALITY: Figure("Quality", suit.quality.current),
        Compared.BROKEN: Flag(suit.broken, "Broken", "No longer broken"),
    }


def _formulas(sheet: CybercoreSheet) -> dict[Hashable, Figure]:
    return {
        Compared.RANK: Figure("Rank", sheet.rank),
        **{(Compared.FACTOR, d): Figure(d.factor_name, factor(sheet, d).total) for d in Defence},
        Compared.ARC: Figure("ARC", arc(sheet).total),
        Compared.HITS: Figure("HITS", health.hits(sheet).total),
        Compared.MAX_WOUNDS: Figure("Max Wounds", health.max_wounds(sheet).total),
    }


def _counters(sheet: CybercoreSheet) -> dict[Hashable, Figure | Flag]:
    fight, bonus = sheet.fight, f"+{DEFLECT_BONUS} AF"
    return {
        Compared.BOTHER: Figure("Bother", sheet.bother),
        Compared.PRONE: Flag(sheet.prone, "Prone", "No longer Prone"),
        Compared.WOUNDED: Flag(is_wounded(sheet), "Wounded", "No longer Wounded"),
        Compared.BONUS_NOW: Flag(fight.deflect_bonus, f"{bonus} this round", f"The {bonus} ends"),
        Compared.BONUS_NEXT: Flag(fight.deflect_bonus_next, f"{bonus} next round", ""),
        Compared.AED_USED: Flag(sheet.aed_used, "Advanced AED used", "Advanced AED ready again"),
        **{
            (Compared.ATTEMPTS, each): Figure(f"{each.label}s left", attempts.left(sheet, each))
            for each in attempts.LIMITED
        },
        **{(Compared.POOL, i): Figure(p.name, p.current) for i, p in enumerate(sheet.pools)},
        **{
            (Compared.CONSUMABLE, index): Figure(item.title, item.count)
            for index, item in enumerate(sheet.consumables)
        },
    }
