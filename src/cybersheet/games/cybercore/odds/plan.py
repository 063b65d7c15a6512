"""What one change to a character would do: each option, with the rule that takes it."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cybersheet.common.words import signed
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.arc import dodges, evades
from cybersheet.games.cybercore.formulas.defence_tables import Defence, factor
from cybersheet.games.cybercore.formulas.effects import Carried, always, sometimes
from cybersheet.games.cybercore.formulas.terms import extra_dr
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.gear import Consumable, Suit
from cybersheet.games.cybercore.model.modifiers import Target, When
from cybersheet.games.cybercore.model.sheet import STATS, CybercoreSheet
from cybersheet.games.cybercore.rules import armour, checks, effects, recovery
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.model.editing import FieldPath, bounds, get, put
from cybersheet.games.rules.receipt import Outcome, Receipt

PLAN_ASSUMPTIONS = "The odds assume a rested start, the best defences, and no healing or repair."


class Option(NamedTuple):
    kind: str
    name: str | None
    label: str
    take: Callable[[CybercoreSheet], Result]


def options(rested: CybercoreSheet) -> Iterator[Option]:
    for index, suit in enumerate(rested.armour):
        if not suit.worn:
            yield Option("suit", suit.name, f"Wear {suit.title}", partial(armour.wear, index=index))
    if rested.suit:
        yield Option("unarmoured", None, "No armour", partial(armour.wear, index=None))
    for stat in STATS:
        if getattr(rested.stats, stat) < bounds(rested.stats, stat)[1]:
            label = f"+1 {stat.capitalize()}"
            yield Option("stat", stat, label, partial(_gain, path=("stats", stat), label=label))
    if rested.rank < bounds(rested, "rank")[1]:
        label = f"Rank {rested.rank + 1}"
        yield Option("rank", None, label, partial(_gain, path=("rank",), label=label))
    tried = set()  # the parts of one effect start together, and are one option
    for index, modifier in enumerate(rested.modifiers):
        switch = partial(effects.switch_modifier, path=("modifiers", index), active=True)
        if not modifier.active and (after := switch(rested).sheet.modifiers) not in tried:
            tried.add(after)
            label = f"{modifier.title} on {modifier.duration}".strip()
            yield Option("modifier", modifier.source, label, switch)


def options_with_things(rested: CybercoreSheet) -> Iterator[Option]:
    """Doing without each thing that has standing effects, and using each that starts some."""
    counting = [*(each for t in Target for each in always(rested, t)), *_against_types(rested)]
    for path, thing in rested.things_with_modifiers():
        key, index = str(path[0]), int(path[1])
        if key != "armour" and any(each.thing is thing for each in counting):
            label = f"Without {thing.title}"
            yield Option("without", thing.name, label, partial(_do_without, path=path))
        if not effects.started_by(thing):
            continue
        label = f"With {thing.title} running"
        if not isinstance(thing, Consumable):
            use = partial(checks.use_ability, kind=AbilityKind(key), index=index)
            yield Option("use", thing.name, label, use)
        elif thing.count:
            yield Option("use", thing.name, label, partial(recovery.use_consumable, index=index))


def figures(sheet: CybercoreSheet) -> dict[str, int]:
    """All that an option can change, by its label."""
    return {
        **{each.factor_name: factor(sheet, each).total for each in Defence},
        "HITS": health.hits(sheet).total,
        "dodges": dodges(sheet).total,
        "evades": evades(sheet).total,
        "Max Wounds": health.max_wounds(sheet).total,
        "DR": extra_dr(sheet).total,
    }


def _against_types(sheet: CybercoreSheet) -> list[Carried]:
    """Those that are asked for play no part in a plan."""
    situational = (each for target in Target for each in sometimes(sheet, target))
    return [each for each in situational if each.modifier.when is not When.ASKED]


def _situational_figures(sheet: CybercoreSheet) -> Counter[tuple[str, str]]:
    """By the figure and the damage type."""
    found = Counter[tuple[str, str]]()
    for each in _against_types(sheet):
        if each.modifier.target:
            found[each.modifier.target.label, each.modifier.against_words] += each.amount
    return found


def differences(before: CybercoreSheet, after: CybercoreSheet) -> str:
    """`AF +3, dodges −2, DF +10 against Thermal`."""
    old = figures(before)
    changes = Counter({(name, ""): value - old[name] for name, value in figures(after).items()})
    changes.update(_situational_figures(after))
    changes.subtract(_situational_figures(before))
    return ", ".join(
        f"{name} {signed(change)} {when}".strip()
        for (name, when), change in changes.items()
        if change
    )


def if_worn(sheet: CybercoreSheet, suit: Suit | None) -> str:
    """What wearing this in place of the present suit would do."""
    after = sheet.but(armour=[suit.but(worn=True)] if suit else [])
    return differences(sheet, after) or "same AF, DF and dodges"


def _do_without(sheet: CybercoreSheet, path: FieldPath) -> Result:
    """The thing stays on the sheet, with its standing effects switched off."""
    thing = get(sheet, path)
    off = [each if thing.waits_for_use(each) else each.switched(False) for each in thing.modifiers]
    after = put(sheet, (*path, "modifiers"), off)
    return result(sheet, after, f"{thing.title} off", does=f"switches {thing.title} off")


def _gain(sheet: CybercoreSheet, path: FieldPath, label: str) -> Result:
    """Like the same edit by hand, it leaves nothing in the log."""
    after = put(sheet, path, get(sheet, path) + 1)
    return Outcome(sheet, after, Receipt(label, label, worth_logging=False))
