"""Starting and ending effects. None of it ever costs a Wound."""

from collections.abc import Collection, Mapping, Sequence

from cybersheet.common.keywords import folded
from cybersheet.common.refusal import Refusal
from cybersheet.common.words import listed, plural
from cybersheet.games.cybercore.formulas.effects import (
    Carried,
    amount_of,
    carried,
    carried_at,
    name_of,
    running,
    together,
)
from cybersheet.games.cybercore.formulas.state import state
from cybersheet.games.cybercore.model.modifiers import MOST_MODIFIERS, Modifier, Target, Thing
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.cybercore.wording.state_words import STATE_NEWS
from cybersheet.games.model.editing import FieldPath, put

USUAL_ROUNDS = 2
_NO_TARGET = "Choose what it changes, or leave the amount at 0."


def started_by(thing: Thing) -> list[Modifier]:
    """The copies that using it makes. One with no rounds lasts as long as the longest."""
    waiting = [each.but(active=True) for each in thing.modifiers if thing.waits_for_use(each)]
    rounds = [each.rounds or each.countdown for each in waiting]
    return [
        each.but(
            source=name_of(each, thing), rounds=own or max(rounds) or None, from_use=True
        ).switched(True)
        for each, own in zip(waiting, rounds, strict=True)
    ]


def with_started(sheet: CybercoreSheet, copies: Sequence[Modifier]) -> CybercoreSheet:
    """Ruling: they end the running effects of their names, so that nothing stacks."""
    if not copies:
        return sheet
    sheet = _with_replaced(sheet, _endings(sheet, {folded(each.source) for each in copies}))
    if len(sheet.modifiers) + len(copies) > MOST_MODIFIERS:
        raise Refusal(f"{sheet.title} can have only {MOST_MODIFIERS} effects. End some first.")
    return sheet.but(modifiers=(*sheet.modifiers, *copies))


def start_words(sheet: CybercoreSheet, copies: Sequence[Modifier]) -> list[str]:
    """What starting these does to a sheet that does not have them yet."""
    names = {folded(each.source) for each in copies}
    return [
        _lasting_words(sheet, copies, name_conditions=True),
        *(f"the earlier {each.name} ends" for each in running(sheet) if folded(each.name) in names),
    ]


def ended(before: CybercoreSheet, after: CybercoreSheet) -> list[str]:
    """The names of the effects that ran out, or else the parts of one that did."""
    still = {folded(each.name): [part.effect for part in each.parts] for each in running(after)}
    names = []
    for effect in running(before):
        if (left := still.get(folded(effect.name))) is None:
            names.append(effect.name)
        elif gone := [each.effect for each in effect.parts if each.effect not in ("", *left)]:
            names.append(f"{listed(gone)} from {effect.name}")
    return names


def switch_modifier(sheet: CybercoreSheet, path: FieldPath, active: bool) -> Result:
    """The modifier at that path, with the other parts of a timed effect."""
    chosen = carried_at(sheet, path)
    parts = _parts_of(chosen, carried(sheet))
    return _switched(sheet, chosen.name, {e.path: e.modifier.switched(active) for e in parts})


def end_effect(sheet: CybercoreSheet, name: str) -> Result:
    """All that is running under that name."""
    for effect in running(sheet):
        if folded(effect.name) == folded(name):
            parts = {each.path: each.modifier.switched(False) for each in effect.parts}
            return _switched(sheet, effect.name, parts)
    raise Refusal(f"{name} is not running on {sheet.title}.")


def put_on_effect(
    sheet: CybercoreSheet, *, source: str, target: Target | None, value: int, rounds: int | None
) -> Result:
    """A timed modifier. One that they have already restarts, with whatever is not given anew."""
    if not (name := folded(source)):
        raise Refusal("Give the effect a name, such as Stim or Dazzled.")
    if bool(target) != bool(value):
        raise Refusal(f"Say by how much it changes {target.label}." if target else _NO_TARGET)
    named = [each for each in carried(sheet) if each.key == name]
    namesakes = [
        each
        for each in named
        if each.is_in_reach and (each.modifier.has_an_end or not each.modifier.active)
    ]
    if namesakes and not target:
        return _restarted(sheet, namesakes, rounds)
    if not target and (thing := next((e.thing for e in named if e.waits_for_use), None)):
        return _borrowed(sheet, thing, name, rounds)
    own = [e for e in namesakes if not e.thing and e.modifier.rounds and not e.modifier.from_use]
    replaced = max(own, key=lambda each: each.modifier.target is target, default=None)
    rounds = rounds or next((e.modifier.rounds for e in namesakes if e.modifier.rounds), None)
    new = Modifier.checked(
        source=source.strip(), target=target, value=value, rounds=rounds or USUAL_ROUNDS
    )
    path = replaced.path if replaced else ("modifiers", len(sheet.modifiers))
    return _switched(sheet, new.title, {path: new.switched(True)})


def _restarted(sheet: CybercoreSheet, namesakes: list[Carried], rounds: int | None) -> Result:
    """The one that is running, or else one with figures."""
    first = max(namesakes, key=lambda each: (each.modifier.active, bool(each.modifier.target)))
    usual = None if first.modifier.from_use else USUAL_ROUNDS
    parts = {
        each.path: each.modifier.but(
            active=True, rounds_left=rounds or each.modifier.rounds or usual
        )
        for each in _parts_of(first, namesakes)
    }
    return _switched(sheet, first.name, parts)


def _borrowed(sheet: CybercoreSheet, thing: Thing, name: str, rounds: int | None) -> Result:
    """With the figures of a thing that they carry, which is not spent."""
    copies = [each for each in started_by(thing) if folded(each.source) == name]
    parts: dict[FieldPath, Modifier] = {
        ("modifiers", index): each.but(rounds_left=rounds or each.rounds)
        for index, each in enumerate(copies, len(sheet.modifiers))
    }
    return _switched(sheet, copies[0].title, parts)


def _parts_of(chosen: Carried, among: Sequence[Carried]) -> list[Carried]:
    """A timed effect is one modifier for each figure that it changes, all of one name and list."""

    def figure(each: Carried) -> object:
        modifier = each.modifier
        if modifier.from_use:  # they were started together
            return each.path
        return modifier.target, modifier.per, modifier.against, modifier.when

    parts = {figure(chosen): chosen}
    if chosen.modifier.has_an_end and (chosen.modifier.source or chosen.thing):
        for each in among:
            is_alike = (each.path[:-1], each.key) == (chosen.path[:-1], chosen.key)
            is_copy_too = each.modifier.from_use == chosen.modifier.from_use
            if is_alike and is_copy_too and each.modifier.has_an_end:
                parts.setdefault(figure(each), each)
    return list(parts.values())


def _endings(sheet: CybercoreSheet, names: Collection[str]) -> dict[FieldPath, Modifier]:
    return {
        each.path: each.modifier.switched(False)
        for each in carried(sheet)
        if each.is_running and each.key in names and (each.modifier.source or each.thing)
    }


def _with_replaced(sheet: CybercoreSheet, new: Mapping[FieldPath, Modifier]) -> CybercoreSheet:
    for path, modifier in new.items():
        sheet = put(sheet, path, modifier)
    return sheet.but(modifiers=[each for each in sheet.modifiers if not each.is_spent])


def _switched(sheet: CybercoreSheet, name: str, parts: Mapping[FieldPath, Modifier]) -> Result:
    modifiers = list(parts.values())
    is_on = modifiers[0].active
    endings = _endings(sheet, {folded(name)} if is_on else ())
    earlier = {path: each for path, each in endings.items() if path not in parts}
    after = _with_replaced(sheet, {**earlier, **parts})
    figures = _lasting_words(sheet, modifiers)
    now, switch = state(after), f"{name} {'on' if is_on else 'off'}"
    falls = now is not state(sheet) and not now.is_active
    return result(
        sheet,
        after,
        switch,
        does=f"switches {switch}",
        effects=[
            figures if is_on else figures and f"no more {figures}",
            f"the earlier {name} ends" if earlier else "",
        ],
        warnings=[f"With {switch}, {sheet.title} {STATE_NEWS[now]}."] if falls else [],
    )


def _lasting_words(
    sheet: CybercoreSheet, modifiers: Sequence[Modifier], name_conditions: bool = False
) -> str:
    """`DF +10 and AF +5 for 3 rounds`."""
    by_rounds: dict[int, list[str]] = {}
    for each in modifiers:
        words = each.effect_of(amount_of(each, sheet)) or each.title * name_conditions
        by_rounds.setdefault(each.countdown, []).extend(filter(None, [words]))
    return ", ".join(
        (together(words) + f" for {plural(rounds, 'round')}" * bool(rounds)).strip()
        for rounds, words in by_rounds.items()
    )
