"""Rolls other than defences, and spending from pools."""

from dataclasses import replace
from typing import NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, plural
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.terms import ability_bonus
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.sheet import GRIND, CybercoreSheet
from cybersheet.games.cybercore.rules.effects import start_words, started_by, with_started
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.model.editing import put
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.rules.receipt import Seen, gm_decides


class _Paid(NamedTuple):
    sheet: CybercoreSheet
    effects: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def grind_to_burn(sheet: CybercoreSheet) -> int:
    """It ignores a Wound's Bane and no other, so with no Wound there is none to burn."""
    index = sheet.pool_index(GRIND)
    if index is None or not sheet.wounds or not health.bane(sheet).total:
        return 0
    return sheet.pools[index].current


def check(
    sheet: CybercoreSheet,
    *,
    purpose: str,
    modifier: int,
    die: int,
    burn_grind: bool = False,
    to_meet: int | None = None,
) -> Result:
    """A plain d100."""
    terms = (Term("modifier", modifier),)
    return _roll(sheet, _Paid(sheet), purpose.strip(), die, terms, burn_grind, to_meet)


def roll_ability(
    sheet: CybercoreSheet,
    kind: AbilityKind,
    index: int,
    *,
    die: int,
    modifier: int,
    burn_grind: bool = False,
    to_meet: int | None = None,
) -> Result:
    ability = sheet.abilities(kind)[index]
    terms = *ability_bonus(sheet, ability).terms, Term("modifier", modifier)
    paid = _pay_for(sheet, kind, index)
    return _roll(sheet, paid, ability.title, die, terms, burn_grind, to_meet)


def use_ability(sheet: CybercoreSheet, kind: AbilityKind, index: int) -> Result:
    """One that takes no roll."""
    title = sheet.abilities(kind)[index].title
    after, effects, warnings = _pay_for(sheet, kind, index)
    return result(
        sheet, after, f"Use {title}", does=f"uses {title}", effects=effects, warnings=warnings
    )


def refill(sheet: CybercoreSheet, kind: AbilityKind, index: int) -> Result:
    ability = sheet.abilities(kind)[index]
    after = put(sheet, (kind, index, "uses", "current"), ability.uses.max)
    effects = [f"{plural(ability.uses.max, 'use')} left"]
    return result(
        sheet, after, f"Refill {ability.title}", does=f"refills {ability.title}", effects=effects
    )


def set_pool(sheet: CybercoreSheet, index: int, current: int) -> Result:
    pool = sheet.pools[index]
    after = put(sheet, ("pools", index, "current"), current)
    return _spent_or_gained(sheet, after, pool.name, pool.current, current)


def set_further_stat(sheet: CybercoreSheet, index: int, value: int) -> Result:
    stat = sheet.further_stats[index]
    after = put(sheet, ("further_stats", index, "value"), value)
    return _spent_or_gained(sheet, after, stat.name, stat.value, value)


def _spent_or_gained(
    before: CybercoreSheet, after: CybercoreSheet, name: str, old: int, new: int
) -> Result:
    amount, total = f"{abs(new - old):,} {name}".strip(), number(new, grouped=True)
    if new == old:
        return result(before, after, name, routine=True)
    if new < old:
        return result(
            before,
            after,
            f"Spend {amount}",
            does=f"spends {amount}",
            effects=[f"{total} left" if new else "none left"],
        )
    return result(before, after, f"Gain {amount}", does=f"gains {amount}", effects=[f"{total} now"])


def _pay_for(sheet: CybercoreSheet, kind: AbilityKind, index: int) -> _Paid:
    """As far as it can be paid: running short only warns. Its timed effects start."""
    ability, effects, doubts = sheet.abilities(kind)[index], [], []
    if ability.uses.current:
        left = ability.uses.current - 1
        sheet = put(sheet, (kind, index, "uses", "current"), left)
        effects.append(f"{plural(left, 'use')} left" if left else "no uses left")
    elif ability.uses.max:
        doubts.append(f"{ability.title} has no uses left")
    if ability.pool and (place := sheet.pool_index(ability.pool)) is not None:
        pool = sheet.pools[place]
        if spent := min(ability.cost, pool.current):
            sheet = put(sheet, ("pools", place, "current"), pool.current - spent)
            effects.append(f"{spent:,} {pool.name} spent")
        if spent < ability.cost:
            doubts.append(f"It costs {ability.cost:,} {pool.name}, with only {pool.current:,} left")
    elif ability.pool:
        doubts.append(f"There is no pool called {ability.pool} to spend from")
    copies = started_by(ability)
    effects += start_words(sheet, copies)
    return _Paid(with_started(sheet, copies), tuple(effects), tuple(map(gm_decides, doubts)))


def _roll(
    sheet: CybercoreSheet,
    paid: _Paid,
    purpose: str,
    die: int,
    terms: tuple[Term, ...],
    burn_grind: bool,
    to_meet: int | None,
) -> Result:
    after, bane = paid.sheet, health.bane(sheet).total
    # A correction may have taken away the Wound. The roll stands, and the Grind stays.
    if burn_grind := burn_grind and bool(sheet.wounds):
        if not (grind := grind_to_burn(after)):
            raise Refusal("There is no Grind to burn, or no Wound for it to ignore.")
        after = put(after, ("pools", after.pool_index(GRIND) or 0, "current"), grind - 1)
        bane -= 1
    penalty = sheet.table.bane_penalty
    roll = Derived((Term("", die),)).plus(*terms, Term("Bane", -bane, penalty))
    total, verdict, tone = number(roll.total), "", Tone.PLAIN
    if to_meet is not None:
        verdict, tone = ("success", Tone.GOOD) if roll.total >= to_meet else ("failure", Tone.WARN)
    in_brief = Derived((Term("", die),)).plus(Term("", roll.total - die))
    outcome = result(
        sheet,
        after,
        f"{purpose or 'Check'}: {total}",
        tone,
        does=f"rolls {total}" + (f" for {purpose}" if purpose else ""),
        effects=(
            "" if to_meet is None else f"{verdict} against {number(to_meet)}",
            f"{'counting' if penalty else 'at'} Bane({bane})" if bane else "",
            "1 Grind burnt to ignore a Wound" if burn_grind else "",
            *paid.effects,
        ),
        arithmetic=f"{roll.working} = {total}" if roll.terms[1:] else "",
        warnings=paid.warnings,
        die=die,
        seen=Seen(
            verdict.capitalize() or total,
            "check",
            f"{in_brief.working} = {total}" if in_brief.terms[1:] else total,
            about=purpose or "A check",
        ),
    )
    return replace(outcome, receipt=outcome.receipt._replace(total=roll.total))
