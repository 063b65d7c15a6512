"""The columns that a table of Cybercore things can have."""

import re
from functools import partial
from typing import Any

from cybersheet.common.keywords import folded, one_line
from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.model.abilities import Ability, Moment
from cybersheet.games.cybercore.model.gear import BOOK_TYPES, ArmourClass, Consumable, Suit
from cybersheet.games.cybercore.model.modifiers import Score, in_words
from cybersheet.games.cybercore.model.sheet import MOST_ATTACKS, STATS
from cybersheet.games.cybercore.model.squad import Threat
from cybersheet.games.cybercore.model.words import dr_label
from cybersheet.games.cybercore.packs.effects import read_effects
from cybersheet.games.model.base import MOST_COUNT, MOST_FUNDS
from cybersheet.games.packs import cells
from cybersheet.games.packs.columns import (
    Column,
    Values,
    choice_column,
    field,
    flag_column,
    gauge_column,
    number_column,
)

_WITH_TYPE = re.compile(r"(?P<hits>\S+)\s+\(?(?P<type>[^\W\d_][^\d/+,()]*)\)?")
_DR_HEADER = re.compile(r"(.+?)[\s_]+dr")


def _put_effects(values: Values, text: str) -> None:
    """Effects that read as they did stay as they are, with all that their words leave out."""
    if text != in_words(old := values.get("modifiers", ())):
        new = read_effects(text)
        values["modifiers"] = old if in_words(new) == in_words(old) else new


EFFECTS = Column(
    "Effects", "modifiers", _put_effects, lambda thing: in_words(thing.modifiers), ("Effect",)
)


def _put_hits(values: Values, text: str) -> None:
    """`3 Slash` gives the type too."""
    typed = None if cells.is_date(text) else _WITH_TYPE.fullmatch(text)
    if not text:
        values.pop("hits", None)
        values.pop("type", None)
        return
    values["hits"] = cells.whole(typed["hits"] if typed else text, 0, MOST_COUNT)
    if typed and (kind := re.sub(r"^hits?\b|\b(hits?|damage)$", "", folded(typed["type"])).strip()):
        values["type"] = _GivenWithHits(kind)


class _GivenWithHits(str):
    """A damage type from this row's Hits, which an empty Type cell does not reset."""


def _put_type(values: Values, text: str) -> None:
    given = values.pop("type", None)
    if isinstance(given, _GivenWithHits) and folded(text or given) != given:
        raise Refusal(
            f"{cells.quoted(text)} differs from the {given.capitalize()} beside the Hits."
        )
    if text or isinstance(given, _GivenWithHits):
        values["type"] = text or given


_HITS = Column(
    "Hits",
    "hits",
    _put_hits,
    lambda thing: "" if thing.hits is None else str(thing.hits),
    ("Damage", "Dmg"),
    about="How many Hits an attack deals",
)
_TYPE = Column(
    "Type",
    "type",
    _put_type,
    lambda thing: (thing.type or "").capitalize(),
    ("Damage type", "Dmg type"),
)


def _dr(damage_type: str, *, is_always_listed: bool = False) -> Column:
    def put(values: Values, text: str) -> None:
        dr = values["dr"] = dict(values.get("dr", {}))
        if text or is_always_listed:
            most = cells.whole(text, 0, 999) if text else 0
            dr[damage_type] = dict(dr.get(damage_type, {})) | {"current": most, "max": most}
        else:
            dr.pop(damage_type, None)

    def show(thing: Any) -> str:
        return str(thing.dr[damage_type].max) if damage_type in thing.dr else ""

    return Column(dr_label(damage_type), "dr", put, show, (damage_type,) * is_always_listed)


def _dr_of_header(header: str) -> Column | None:
    found = _DR_HEADER.fullmatch(folded(header))
    return _dr(found[1]) if found else None


_ANY_DR = _dr("any")._replace(of_header=_dr_of_header)


def _adds(text: str) -> tuple[Score, ...]:
    names = filter(str.strip, re.split(r"[,;+&\n]|\band\b", text))
    return tuple(cells.one_of(name, {each.label: each for each in Score}) for name in names)


def _stat(stat: str) -> Column:
    def put(values: Values, text: str) -> None:
        stats = values.get("stats", {}) | {stat: cells.whole(text, 0, 99) if text else None}
        values["stats"] = {name: value for name, value in stats.items() if value is not None}

    return Column(stat.capitalize(), "stats", put, lambda origin: str(origin.stats.get(stat, "")))


def _ability(for_bonus: tuple[str, ...] = (), for_uses: tuple[str, ...] = ()) -> tuple[Column, ...]:
    """Its arguments are other names for those two columns."""
    refills = {each.label: each for each in Moment}
    return (
        number_column("Bonus", Ability, "bonus", (-999, 999), for_bonus).meaning(
            "What is added to the d100"
        ),
        field(
            "Adds", Ability, "adds", _adds, lambda adds: ", ".join(a.label for a in adds)
        ).meaning("Rank, or any stats, that the roll adds as well"),
        gauge_column("Uses", Ability, "uses", for_uses),
        choice_column("Refill", Ability, "recharge", refills, "^(each|every|per)?(new)?").meaning(
            "When its uses come back"
        ),
        field("Pool", Ability, "pool", one_line).meaning(
            "The pool that pays for a use, such as Grind"
        ),
        number_column("Cost", Ability, "cost", (0, MOST_FUNDS))._replace(
            needs="Pool", about="How much of the pool a use costs"
        ),
        EFFECTS,
    )


_CLASSES = {each.label: each for each in ArmourClass}
SUIT = (
    choice_column("Class", Suit, "armour_class", _CLASSES, "(armour|suit)$"),
    gauge_column("Quality", Suit, "quality"),
    flag_column("Powered", Suit, "powered"),
    *map(partial(_dr, is_always_listed=True), BOOK_TYPES),
    _ANY_DR,
    EFFECTS,
)
ABILITY = _ability()
WEAPON = (_HITS, _TYPE, *_ability(("To hit", "Attack bonus"), ("Ammo",)))
CONSUMABLE = (
    number_column("Heals", Consumable, "heals", (0, 999)).meaning("How many HITS it restores"),
    flag_column("Repairs", Consumable, "repairs"),
    flag_column("Treats a Wound", Consumable, "treats_wound"),
    EFFECTS,
)
ORIGIN = tuple(map(_stat, STATS))
THREAT = (
    number_column("TL", Threat, "tl", (1, None), ("Threat Level",)).meaning("Threat Level"),
    _HITS,
    _TYPE,
    number_column("Attacks", Threat, "attacks", (1, MOST_ATTACKS)).meaning(
        "Attacks a round, at one target"
    ),
    number_column("Radius", Threat, "radius", (0, 99)).meaning("A blast’s radius, in squares"),
    number_column("Max HITS", Threat, "max_hits", (1, MOST_COUNT)),
    *map(_dr, BOOK_TYPES),
    _ANY_DR,
)
