"""The Skills, Gear and Profile pages of a Seven Stats sheet."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from cybersheet.games.sevenstats.harm import Loss
from cybersheet.games.sevenstats.sheet import (
    Adaptation,
    Armour,
    SevenStatsSheet,
    Weapon,
    WeaponKind,
)
from cybersheet.games.sevenstats.stats import (
    COMMON_SUBSTATS,
    HIGHEST_SCORE,
    LOWEST_SCORE,
    Stat,
    band,
)
from cybersheet.games.sevenstats.weapons import with_weapon_renamed
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields import (
    RenameField,
    choice_field,
    flag_field,
    labelled,
    live_label,
    number_field,
    options_of,
    text_field,
)
from cybersheet.ui.parts.list_editor import (
    ListEditor,
    entries_card,
    list_card,
    name_adder,
    with_key,
)
from cybersheet.ui.parts.profile import identity_card, notes_card
from cybersheet.ui.parts.rows import Rows
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.text import Label, caption, hint
from cybersheet.ui.widgets.theme import em

_COLUMNS = 3


def skills_page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    cards = [_substats(binder, stat) for stat in Stat]
    cards += [
        _skills(binder, "missile_skills", "missile skill", ("archery", "firearms")),
        _skills(binder, "skills", "skill", ("medicine",)),
    ]
    grid = QGridLayout()
    grid.setSpacing(em(0.7))
    for index, card in enumerate(cards):
        grid.addWidget(card, *divmod(index, _COLUMNS))
        grid.setColumnStretch(index % _COLUMNS, 1)
    about = hint(
        "A substat replaces its stat wherever it applies. The app itself uses parry, block, dodge, "
        "speed, damage, toughness and reaction, and a substat or skill named after a weapon."
    )
    return as_widget(column(about, grid, STRETCH))


def _skills(
    binder: SheetBinder[SevenStatsSheet], key: str, noun: str, usual: tuple[str, ...]
) -> Card:
    skills = binder.at(key)

    def add(name: str) -> bool:
        start = binder.value.stats.awareness
        return skills.update(f"Add {noun}", lambda old: with_key(old, name, start))

    heading = row(caption(f"{noun}s"), STRETCH, name_adder(noun, usual, add, skills.path, 12))
    return Card(heading, ListEditor(skills, noun, _score), STRETCH)


def _substats(binder: SheetBinder[SevenStatsSheet], stat: Stat) -> Card:
    substats = binder.at("substats")

    def add(name: str) -> bool:
        start = getattr(binder.value.stats, stat)
        return substats.update(
            "Add substat", lambda old: old | {stat: with_key(old.get(stat, {}), name, start)}
        )

    rows = Rows(
        substats,
        lambda own: ListEditor(own, "substat", _score),
        lambda groups: [(stat,)] if stat in groups else [],
    )
    adder = name_adder(
        f"{stat.short} substat", COMMON_SUBSTATS[stat], add, (*substats.path, stat), 12
    )
    return Card(row(caption(stat.label), STRETCH, adder), rows, STRETCH)


def _score(binder: Binder[int]) -> QLayout:
    name = str(binder.path[-1]).capitalize()
    field = number_field(binder, name, (LOWEST_SCORE, HIGHEST_SCORE))
    return row((Label(name, wrap=True), 1), live_label(binder, band, Label(muted=True)), field)


def gear_page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    def new_weapon() -> Weapon:
        return Weapon(in_hand=not binder.value.weapons)

    about_weapons = "The weapon in hand is chosen under the character’s name."
    cards = (
        list_card("Weapons", binder.at("weapons"), "weapon", _weapon, new_weapon, about_weapons),
        list_card("Armour", binder.at("armour"), "armour", _armour, Armour),
        entries_card("Other equipment", binder.at("equipment"), "item"),
    )
    return as_widget(column(*cards, STRETCH, gap=0.7))


def _bonuses(binder: Binder[Any], noun: str) -> list[QWidget]:
    return [
        labelled(key.capitalize(), number_field(binder.at(key), f"{noun} {key} bonus", digits=2))
        for key in ("stun", "wound")
    ]


def _weapon(binder: Binder[Weapon]) -> QLayout:
    unskilled = labelled("Unskilled", number_field(binder.at("unskilled"), "Unskilled penalty"))
    binder.watch(lambda weapon: weapon.kind is WeaponKind.MISSILE, unskilled.setEnabled)
    return row(
        (RenameField(binder, "Weapon name", with_weapon_renamed), 1),
        choice_field(binder.at("kind"), "Weapon kind", options_of(WeaponKind)),
        (text_field(binder.at("skill"), "Weapon skill", "Substat or skill, if not its name"), 1),
        *_bonuses(binder, "Weapon"),
        unskilled,
    )


def _armour(binder: Binder[Armour]) -> QLayout:
    name = text_field(binder.at("name"), "Armour name", "Name")
    return row((name, 1), *_bonuses(binder, "Armour"), flag_field(binder.at("worn"), "Worn"))


def profile_page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    ways = [("Walk", None), *options_of(Adaptation)]
    body = Card(
        caption("Movement"),
        Flow(
            labelled("Adapted to", choice_field(binder.at("adapted"), "Adapted to", ways)),
            flag_field(binder.at("flies"), "Flies"),
            gap=1,
        ),
    )
    losses = list_card(
        "Lasting losses",
        binder.at("losses"),
        "loss",
        _loss,
        partial(Loss, stat=Stat.PROWESS, amount=-1),
        "Brain damage, lost parts and badly set bones. They outlast healing.",
    )
    about = column(identity_card(binder), (notes_card(binder), 1), gap=0.7)
    return as_widget(row((about, 1), (column(body, losses, STRETCH, gap=0.7), 1), gap=0.7))


def _loss(binder: Binder[Loss]) -> QLayout:
    return row(
        (text_field(binder.at("cause"), "Cause of the loss", "Cause"), 1),
        choice_field(binder.at("stat"), "Stat lowered", [("Not picked", None), *options_of(Stat)]),
        number_field(binder.at("amount"), "Size of the loss", digits=3),
    )
