"""Effective scores and movement. Each value carries its terms."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from cybersheet.common.keywords import Keyword
from cybersheet.common.tone import Tone
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.sevenstats.model.contest import ScoreName, Scores
from cybersheet.games.sevenstats.model.result_rows import TIE_PENALTY, Guard, Stun
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Stacking, Weapon, WeaponKind
from cybersheet.games.sevenstats.model.stats import Stat

REACTION = "reaction"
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
        return Derived(tuple(terms), note="Table setting: wound penalties add up.")
    return Derived(tuple(terms[:1]), note="Table setting: only the worst wound counts.")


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


def attack(sheet: SevenStatsSheet, weapon: Weapon | None) -> Derived:
    return attack_by(sheet, weapon, weapon.skill_name if weapon else None)


def attack_by(sheet: SevenStatsSheet, weapon: Weapon | None, name: str | None) -> Derived:
    """With the Prowess substat or missile skill of this name, if they have it."""
    if weapon is None or weapon.kind is not WeaponKind.MISSILE:
        base = rating(sheet, Stat.PROWESS, *filter(None, [name]))
    elif name is not None and name in sheet.missile_skills:
        base = skill(sheet, name, sheet.missile_skills)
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


class Movement(NamedTuple):
    """In feet."""

    walk: int
    swim: int
    climb: int
    fly: int | None

    def __str__(self) -> str:
        modes = self._asdict().items()
        return " · ".join(f"{mode.capitalize()} {ft} ft" for mode, ft in modes if ft is not None)


_MODE_SUBSTATS = {"swim": "swimming", "climb": "climbing", "fly": "flight"}


def movement(sheet: SevenStatsSheet) -> Movement:
    def feet(mode: str) -> int:
        full = _full_move(speed(sheet, mode).total)
        return (
            full * 2 if mode == "fly" else full if mode == (sheet.adapted or "walk") else full // 3
        )

    return Movement(feet("walk"), feet("swim"), feet("climb"), feet("fly") if sheet.flies else None)


def speed(sheet: SevenStatsSheet, mode: str = "walk") -> Derived:
    return score(sheet, Stat.ATHLETICISM, _MODE_SUBSTATS.get(mode, "speed"), "speed")


def movement_working(sheet: SevenStatsSheet) -> str:
    main = sheet.adapted or "walk"
    pace = speed(sheet, main)
    full = "under a foot" if pace.total == 2 else f"{_full_move(pace.total)} ft"
    flight = ", flight double" if sheet.flies else ""
    modes = (mode for mode in Movement._fields if sheet.flies or mode != "fly")
    own = (f"; {x.working} to {mode}" for mode in modes if (x := speed(sheet, mode)) != pace)
    return f"{pace.working} gives {full} to {main}; other ways a third{flight}{''.join(own)}"


def _full_move(pace: int) -> int:
    if pace >= 8:
        return 30 + 5 * max(0, pace - 10)
    return 15 if pace >= 5 else {4: 10, 3: 5}.get(pace, 0)


class State(Keyword):
    UP = "up"
    STUNNED = "stunned"
    KNOCKED_OUT = "knocked_out"
    COMA = "coma"
    MEDICALLY_DEAD = "medically_dead"
    DEAD = "dead"

    @property
    def news(self) -> str:
        """What follows the name of one who has just come to this state."""
        return {
            State.UP: "is back up",
            State.STUNNED: "is stunned",
            State.KNOCKED_OUT: "is knocked out",
            State.COMA: "is in a coma",
            State.MEDICALLY_DEAD: "is medically dead",
            State.DEAD: "is dead",
        }[self]

    @property
    def tone(self) -> Tone:
        return {State.UP: Tone.GOOD, State.STUNNED: Tone.WARN}.get(self, Tone.BAD)


def is_conscious(sheet: SevenStatsSheet) -> bool:
    return state(sheet) in (State.UP, State.STUNNED)


def state(sheet: SevenStatsSheet) -> State:
    if sheet.death:
        return State.DEAD if sheet.death.difficulty is None else State.MEDICALLY_DEAD
    if sheet.coma:
        return State.COMA
    if sheet.stun.level in (Stun.EXCEPTIONAL, Stun.CRITICAL):
        return State.KNOCKED_OUT
    return State.STUNNED if sheet.stun.level is Stun.SPECIAL else State.UP
