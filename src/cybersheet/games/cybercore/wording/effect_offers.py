"""The steps that start and end effects, and the ticks that a roll offers."""

from collections.abc import Mapping
from itertools import combinations

from cybersheet.games.cybercore.formulas.effects import Carried, Running, carried, running
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules import effects
from cybersheet.games.rules.row_index import RowIndex
from cybersheet.games.rules.steps import AskChoice, Step

Offer = Step[CybercoreSheet]
_MOST_COMBINED = 4  # ticks, beyond which a list of their combinations is too long to read


def switch(effect: Carried, active: bool) -> Offer:
    field, index, *within = effect.path
    path = (field, RowIndex(str(field), int(index)), *within)
    label = f"Switch {'on' if active else 'off'} {effect.name} ({effect.modifier.figures})"
    return Offer(label.removesuffix(" ()"), effects.switch_modifier, (path, active))


def end(effect: Running) -> Offer:
    label = f"End {effect.name} ({effect.figures})".removesuffix(" ()")
    return Offer(label, effects.end_effect, (effect.name,))


def ends_and_starts(sheet: CybercoreSheet) -> list[Offer]:
    """An end for all that is running, and a start for each timed effect that is off."""
    ready = {
        (each.path[:-1], each.key): switch(each, True)
        for each in reversed(carried(sheet))
        if each.is_in_reach and each.modifier.is_timed and not each.modifier.active
    }
    return [*map(end, running(sheet)), *reversed(ready.values())]


def ask_ticks(askable: Mapping[str, str], ticked: tuple[str, ...] = ()) -> tuple[AskChoice, ...]:
    """One question for the effects that count when asked, where a form has no tick for each."""
    keys = tuple(askable)
    sizes = range(len(keys) + 1 if len(keys) <= _MOST_COMBINED else 2)
    choices = dict.fromkeys(
        (*(each for size in sizes for each in combinations(keys, size)), ticked)
    )
    options = tuple(
        (" and ".join(askable.get(key, key) for key in each) or "Nothing", each) for each in choices
    )
    return (AskChoice("asked", "With the effect of", options, ticked),) if options[1:] else ()
