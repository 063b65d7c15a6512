"""Effective scores, and what is added to the dice. Each value carries its terms."""

from collections.abc import Callable, Mapping
from functools import partial

from cybersheet.common.keywords import Keyword
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import ScoreName, Scores
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Stacking, Weapon, WeaponKind
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.model.stun_table import TIE_PENALTY, Stun

REACTION = "reaction"
FIGHT_SUBSTATS = frozenset({*Guard, REACTION, "damage", "toughness"})  # which ratings are made of
_GUARD_STATS = {Guard.PARRY: Stat.PROWESS, Guard.BLOCK: Stat.PROWESS, Guard.DODGE: Stat.ATHLETICISM}


def fighting(sheet: SevenStatsSheet) -> SevenStatsSheet:
    """As initiative, an attack or a defence finds them: with the in-combat penalty."""
    return sheet if sheet.in_combat else sheet.but(in_combat=True)


def score(sheet: SevenStatsSheet, stat: Stat, *substats: str) -> Derived:
    """The first of these substats that the character has, or else the stat; less lasting losses."""
    own = sheet.substats.get(stat, {})
    name = next((name for name in substats if name in own), None)
    base = (
        Term(name.capitalize(), own[name]) if name else Term(stat.short, getattr(sheet.stats, stat))
    )
    losses = (Term(loss.cause or "Loss", loss.amount) for loss in sheet.losses if loss.stat is stat)
    parts = (Term("maimed", each.amount) for each in sheet.maimings if each.stat is stat)
    return Derived((base,)).plus(*losses, *parts)


def penalty(sheet: SevenStatsSheet) -> Derived:
    """What wounds take from every roll but those of Strength."""
    column = 0 if sheet.in_combat else 1
    terms = [Term(wound.row.name, wound.row.penalty[column]) for wound in sheet.wounds]
    terms = sorted((term for term in terms if term.value), key=lambda term: term.value)
    if sheet.table.wound_penalties is Stacking.SUM:
        return Derived(tuple(terms), note="Table rule: wound penalties add up.")
    return Derived(tuple(terms[:1]), note="Table rule: only the worst wound counts.")


def rating(sheet: SevenStatsSheet, stat: Stat, *substats: str) -> Derived:
    """What is added to the dice."""
    base = score(sheet, stat, *substats)
    return base if stat is Stat.STRENGTH else _with_wound_penalty(sheet, base)


def _with_wound_penalty(sheet: SevenStatsSheet, base: Derived) -> Derived:
    return base.plus(Term("wounds", penalty(sheet).total))


def with_stun_penalty(sheet: SevenStatsSheet, base: Derived) -> Derived:
    """A rating used for an action, which is what a tied stun hinders."""
    return base.plus(Term("stun", TIE_PENALTY if sheet.stun.level is Stun.TIE else 0))


def guard(sheet: SevenStatsSheet, kind: Guard) -> Derived:
    return rating(sheet, _GUARD_STATS[kind], kind.value)


def initiative(sheet: SevenStatsSheet) -> Derived:
    return rating(sheet, Stat.AWARENESS, REACTION)


def against_infection(sheet: SevenStatsSheet) -> Derived:
    """The best STR substat that names disease or constitution, or else STR."""
    own = sheet.substats.get(Stat.STRENGTH, {})
    named = [name for name in own if "disease" in name or "constitution" in name]
    return rating(sheet, Stat.STRENGTH, *sorted(named, key=lambda name: -own[name]))


def damage(sheet: SevenStatsSheet, name: ScoreName, weapon: Weapon | None) -> Derived:
    base = rating(sheet, Stat.STRENGTH, "damage")
    return base.plus(Term(weapon.title, getattr(weapon, name))) if weapon else base


def toughness(sheet: SevenStatsSheet, name: ScoreName) -> Derived:
    worn = (Term(piece.title, getattr(piece, name)) for piece in sheet.armour if piece.worn)
    return rating(sheet, Stat.STRENGTH, "toughness").plus(*worn)


def skill(sheet: SevenStatsSheet, name: str, skills: Mapping[str, int]) -> Derived:
    """A skill belongs to no stat, so lasting losses leave it alone."""
    return _with_wound_penalty(sheet, Derived((Term(name.capitalize(), skills[name]),)))


def aim(sheet: SevenStatsSheet, weapon: Weapon | None) -> int:
    return 0 if weapon is None or weapon.is_melee else sheet.aim or 0


def weapon_skills(sheet: SevenStatsSheet, kind: WeaponKind) -> Mapping[str, int]:
    """The scores that an attack of this kind can be rolled with, by their names."""
    if kind is WeaponKind.MISSILE:
        return sheet.missile_skills | sheet.skills | sheet.missile_skills  # these first, and on top
    return sheet.substats.get(Stat.PROWESS, {})


def attack(sheet: SevenStatsSheet, weapon: Weapon | None) -> Derived:
    return attack_by(sheet, weapon, weapon.skill_name if weapon else None)


def attack_by(sheet: SevenStatsSheet, weapon: Weapon | None, name: str | None) -> Derived:
    """With the Prowess substat or the skill of this name, if they have it."""
    if weapon is None or weapon.kind is not WeaponKind.MISSILE:
        base = rating(sheet, Stat.PROWESS, *filter(None, [name]))
    elif name is not None and name in (skills := weapon_skills(sheet, weapon.kind)):
        base = skill(sheet, name, skills)
    else:
        base = rating(sheet, Stat.AWARENESS).plus(Term("unskilled", weapon.unskilled))
    return with_stun_penalty(sheet, base).plus(Term("aim", aim(sheet, weapon)))


def scores(sheet: SevenStatsSheet, weapon: Weapon | None) -> Scores:
    return Scores(damage(sheet, "stun", weapon).total, damage(sheet, "wound", weapon).total)


def may_aim(sheet: SevenStatsSheet, kind: WeaponKind) -> bool:
    if kind is WeaponKind.THROWN:
        return score(sheet, Stat.AWARENESS).total > score(sheet, Stat.PROWESS).total
    return kind is WeaponKind.MISSILE


class Rating(Keyword):
    """All that a fight uses. The values are released, as the keys of `show --json`."""

    ATTACK = "attack"
    PARRY = "parry"
    BLOCK = "block"
    DODGE = "dodge"
    INITIATIVE = "initiative"
    STUN_DAMAGE = "stun_damage"
    WOUND_DAMAGE = "wound_damage"
    STUN_TOUGHNESS = "stun_toughness"
    WOUND_TOUGHNESS = "wound_toughness"

    def of(self, sheet: SevenStatsSheet) -> Derived:
        """With the weapon in hand, and the in-combat penalty: to roll one is to be in combat."""
        return _RATINGS[self](fighting(sheet))


_RATINGS: dict[Rating, Callable[[SevenStatsSheet], Derived]] = {
    Rating.ATTACK: lambda sheet: attack(sheet, sheet.weapon),
    **{Rating(kind): partial(guard, kind=kind) for kind in Guard},
    Rating.INITIATIVE: initiative,
    Rating.STUN_DAMAGE: lambda sheet: damage(sheet, "stun", sheet.weapon),
    Rating.WOUND_DAMAGE: lambda sheet: damage(sheet, "wound", sheet.weapon),
    Rating.STUN_TOUGHNESS: partial(toughness, name="stun"),
    Rating.WOUND_TOUGHNESS: partial(toughness, name="wound"),
}
