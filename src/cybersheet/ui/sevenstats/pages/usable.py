"""The weapons, substats and skills that Play offers, each with its roll."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.common.keywords import one_line
from cybersheet.common.text import shortened
from cybersheet.common.words import number
from cybersheet.games.model.editing import FieldPath
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Weapon
from cybersheet.games.sevenstats.model.stats import Stat, band
from cybersheet.games.sevenstats.rules import checks
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.rows import Rows
from cybersheet.ui.parts.pages.play import sum_in_words, working_text
from cybersheet.ui.parts.pages.usable_row import UsableRow
from cybersheet.ui.sevenstats.acts import open_attack, open_check
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column


def usable_paths(sheet: SevenStatsSheet) -> list[FieldPath]:
    """Weapons first. A score that a weapon or a tile already shows is left out."""
    shown = ratings.FIGHT_SUBSTATS | {weapon.skill_name for weapon in sheet.weapons}
    groups: dict[FieldPath, dict[str, int]] = {
        ("skills",): sheet.skills,
        ("missile_skills",): sheet.missile_skills,
        **{("substats", stat): sheet.substats.get(stat, {}) for stat in Stat},
    }
    return [
        *(("weapons", index) for index in range(len(sheet.weapons))),
        *((*path, name) for path, own in groups.items() for name in own if name not in shown),
    ]


def usable_list(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    rows = Rows(binder.at(), _row, usable_paths, column_width=23, gap=0.35)
    return as_widget(column(Heading("Use", symbols.USE), rows, STRETCH, gap=0.4))


def _row(binder: Binder[Any]) -> QWidget | QLayout:
    return _weapon(binder) if binder.path[0] == "weapons" else _score(binder)


def _weapon(binder: Binder[Weapon]) -> QWidget:
    line = UsableRow(symbols.USE, lambda: open_attack(binder.editor, line, binder.value))

    def select(weapon: Weapon, sheet: SevenStatsSheet) -> tuple[Weapon, Derived, str]:
        stun, wound = (number(each or 0) for each in ratings.scores(sheet, weapon))
        about = f"Stun {stun} · Wound {wound}" + " · in hand" * weapon.in_hand
        return weapon, ratings.attack(ratings.fighting(sheet), weapon), about

    def show(now: tuple[Weapon, Derived, str]) -> None:
        weapon, attack, about = now
        line.show_thing(weapon.title, about, one_line(weapon.note) or working_text(attack))
        line.show_icon(symbols.WEAPON_KINDS[weapon.kind])
        name = f"Attack with {shortened(weapon.title, 60)}"
        line.show_roll(number(attack.total), name, sum_in_words("Attack", attack))

    binder.watch_with_sheet(select, show)
    return line


def _score(binder: Binder[int]) -> QWidget:
    group, *stat, name = map(str, binder.path)
    icon = symbols.STATS[stat[0]] if stat else symbols.ABILITIES["skills"]
    kind = stat[0].capitalize() if stat else group.replace("_", " ").removesuffix("s").capitalize()

    def check(sheet: SevenStatsSheet) -> checks.Check:
        return checks.as_action(sheet, checks.check_at(sheet, binder.path))

    line = UsableRow(
        icon, lambda: open_check(binder.editor, line, check(binder.editor.sheet).label)
    )

    def show(now: tuple[int, Derived]) -> None:
        score, rating = now
        title = name.capitalize()
        line.show_thing(
            title, f"{kind} · {band(score)}", working_text(rating) if rating.terms[1:] else ""
        )
        line.show_roll(
            number(rating.total), f"Roll {shortened(title, 60)}", sum_in_words(title, rating)
        )

    binder.watch_with_sheet(lambda score, sheet: (score, check(sheet).rating), show)
    return line
