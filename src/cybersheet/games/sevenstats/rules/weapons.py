"""Changing weapon, and renaming one, whose name may be what finds its substat or skill."""

from cybersheet.games.model.editing import put, with_flag_on_one
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet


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
