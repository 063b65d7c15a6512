"""Changing weapon, and choosing what one is rolled with. Unless told, its name finds that."""

from cybersheet.games.model.editing import put, with_flag_on_one
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Weapon, WeaponKind


def with_in_hand(sheet: SevenStatsSheet, index: int | None) -> SevenStatsSheet:
    return sheet.but(weapons=with_flag_on_one(sheet.weapons, "in_hand", index))


def with_weapon_renamed(sheet: SevenStatsSheet, index: int, name: str) -> SevenStatsSheet:
    """It keeps its skill, unless the new name is that of another."""
    old = sheet.weapons[index]
    new = old.but(name=name)
    skills = ratings.weapon_skills(sheet, old.kind)
    if old.skill_name in skills and new.skill_name not in skills:
        new = new.but(skill=old.title)
    return put(sheet, ("weapons", index), new)


def is_unskilled(sheet: SevenStatsSheet, weapon: Weapon) -> bool:
    is_missile = weapon.kind is WeaponKind.MISSILE
    return is_missile and weapon.skill_name not in ratings.weapon_skills(sheet, weapon.kind)


def skill_options(sheet: SevenStatsSheet, kind: WeaponKind) -> list[tuple[str, str | None]]:
    """What an attack of this kind can be rolled with. The first, None, is the bare stat."""
    bare = "No skill (AWA)" if kind is WeaponKind.MISSILE else f"Prowess {sheet.stats.prowess}"
    own = ratings.weapon_skills(sheet, kind).items()
    return [(bare, None), *((f"{name.capitalize()} {score}", name) for name, score in own)]


def with_skill(sheet: SevenStatsSheet, index: int, name: str | None) -> SevenStatsSheet:
    """With no `name` it rolls the bare stat, even if a skill has the weapon's own name."""
    weapon = sheet.weapons[index].but(skill=name or "")
    if name is None and weapon.skill_name in ratings.weapon_skills(sheet, weapon.kind):
        weapon = weapon.but(skill="none")
    return put(sheet, ("weapons", index), weapon)


def with_kind(sheet: SevenStatsSheet, index: int, kind: WeaponKind) -> SevenStatsSheet:
    """A weapon that becomes a missile takes the one missile skill, if there is only one."""
    weapon = sheet.weapons[index].but(kind=kind)
    if is_unskilled(sheet, weapon) and len(sheet.missile_skills) == 1:
        weapon = weapon.but(skill=next(iter(sheet.missile_skills)))
    return put(sheet, ("weapons", index), weapon)
