"""What a Cybercore character has, on paper: abilities, supplies and gear, with their effects."""

from collections.abc import Iterator

from cybersheet.artwork import symbols
from cybersheet.common.words import signed
from cybersheet.games.cybercore.formulas.effects import Running
from cybersheet.games.cybercore.formulas.state import State
from cybersheet.games.cybercore.formulas.terms import ability_bonus
from cybersheet.games.cybercore.model.abilities import Ability, AbilityKind
from cybersheet.games.cybercore.model.gear import Consumable
from cybersheet.games.cybercore.model.modifiers import Modifier, Thing
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules import form_boxes
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.forms.tracks import AnyTrack
from cybersheet.printing.drawing import sections
from cybersheet.printing.drawing.abilities import Group, Usable
from cybersheet.printing.drawing.strips import (
    Strip,
    Tick,
    ticks,
)


def ability_groups(sheet: CybercoreSheet) -> Iterator[Group]:
    tracks = {track.key: track for track in form_boxes.supplies(sheet)}
    for kind in sorted(AbilityKind, key=lambda kind: kind is not AbilityKind.WEAPONS):
        things = [
            Usable(each.title, _figures(sheet, each), each.note, tracks.get(f"{kind}{index}"))
            for index, each in enumerate(sheet.abilities(kind))
            if each.name or each.note or each.figures or each.modifiers
        ]
        yield Group(kind.label, symbols.ABILITIES[kind], things)


def _figures(sheet: CybercoreSheet, ability: Ability) -> str:
    """With the sum of a bonus that adds scores, which is what a player at the table needs."""
    figures = ability.figures
    if ability.adds:
        total = signed(ability_bonus(sheet, ability).total)
        figures = figures.replace(ability.bonus_words, f"{total} ({ability.bonus_words})", 1)
    return "; ".join(filter(None, (figures, _effects(ability))))


def _effects(thing: Thing) -> str:
    """Each in words, with its own name if it has one, and whether it is off."""
    return "; ".join(
        (f"{each.source}: " if each.source and each.target else "")
        + each.words
        + " (off)" * (not each.active and not thing.waits_for_use(each))
        for each in thing.modifiers
    )


def _described(thing: Thing, *figures: str) -> str:
    """`Reflex Booster (Agility +1): its note`."""
    told = "; ".join(filter(None, (*figures, _effects(thing))))
    return ": ".join(filter(None, (f"{thing.title} ({told})" if told else thing.name, thing.note)))


def supplies(sheet: CybercoreSheet, width: float, side: float) -> list[Strip]:
    tracks = (t for t in form_boxes.supplies(sheet) if not t.key.startswith(tuple(AbilityKind)))
    items = {f"consumable{n}": _consumable(item) for n, item in enumerate(sheet.consumables)}
    return ticks(width, side, (Tick(items.get(t.key) or _supply(t), t) for t in tracks))


def _supply(track: AnyTrack) -> str:
    return f"{track.label} (of {track.size:,})" if track.typed and not track.lowest else track.label


def _consumable(item: Consumable) -> str:
    return f"{item.title} × {item.count}" + (f" ({item.effects})" if item.effects else "")


def gear(sheet: CybercoreSheet, width: float) -> list[Strip]:
    """All that the boxes and their labels have not told."""
    now = status_of(sheet)
    told = {part.path for effect in now.effects for part in effect.parts}
    modifiers = [
        _modifier(m) for i, m in enumerate(sheet.modifiers) if ("modifiers", i) not in told
    ]
    ending = [sheet.ending.label if sheet.ending else "", sheet.epitaph.strip()]
    lists = {
        "Modifiers": modifiers,
        "Worn": (_described(s) for s in sheet.armour if s.worn and (s.modifiers or s.note)),
        "Equipment": map(_described, sheet.equipment),
        "Consumables": (_described(item) for item in sheet.consumables if item.count and item.note),
        "Used up": (_described(item) or item.title for item in sheet.consumables if not item.count),
        "Spare suits": (
            _described(suit, suit.description, suit.figures)
            for suit in sheet.armour
            if not suit.worn
        ),
        "Tags": sheet.tags,
        "Ending": ending if now.state is not State.DEAD else [],
    }
    return [
        strip for title, items in lists.items() for strip in sections.listed(title, items, width)
    ]


def running_words(effect: Running) -> str:
    return f"{effect.name} ({effect.figures})" if effect.figures else effect.name


def _modifier(modifier: Modifier) -> str:
    figures = ", ".join(filter(None, (modifier.figures, "" if modifier.active else "off")))
    return f"{modifier.source} ({figures})".strip() if figures else modifier.title
