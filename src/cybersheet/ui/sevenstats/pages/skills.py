"""Substats and skills."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, WeaponKind
from cybersheet.games.sevenstats.model.stats import (
    COMMON_SUBSTATS,
    HIGHEST_SCORE,
    LOWEST_SCORE,
    Stat,
    band,
)
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import live_label, number_field
from cybersheet.ui.parts.fields.list_editor import ListEditor, name_adder, with_key
from cybersheet.ui.parts.fields.rows import Rows
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, hint, spoken_hint
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.style.theme import display_font, em

_CARD_WIDTH = 24
_ABOUT = {
    Stat.PROWESS: "Fighting. The app’s rolls use the substats Parry and Block, "
    "and any that is named after a weapon.",
    Stat.ATHLETICISM: "Moving. The app’s rolls use the substats Dodge, Speed, "
    "Endurance and Jumping.",
    Stat.STRENGTH: "Force. The app’s rolls use the substats Damage, Toughness and Disease.",
    Stat.AWARENESS: "Noticing and aiming. The app’s rolls use the substat Reaction.",
    Stat.WILLPOWER: "Resolve, and shaking off a stun.",
    Stat.PRESENCE: "Swaying people, and reading them.",
    Stat.STEALTH: "Going unseen and unheard.",
}


def skills_page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    shooting = "A missile weapon with no skill rolls Awareness, less a penalty."
    cards = [
        *(_substats(binder, stat) for stat in Stat),
        _skills(
            binder.at("missile_skills"),
            "missile skill",
            symbols.WEAPON_KINDS[WeaponKind.MISSILE],
            shooting,
            ("archery", "firearms"),
        ),
        _skills(
            binder.at("skills"),
            "skill",
            symbols.ABILITIES["skills"],
            "Anything that belongs to no stat. Healers usually roll Medicine.",
            ("medicine",),
        ),
    ]
    grid = Reflow(*((n * _CARD_WIDTH, partial(_grid, cards, n)) for n in (3, 2, 1)))
    about = spoken_hint(
        "A substat is a narrower score, which replaces its stat wherever it applies."
    )
    return as_widget(column(about, (grid, 1), gap=0.4))


def _grid(cards: list[Card], across: int) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(em(0.65))
    for index, card in enumerate(cards):
        grid.addWidget(card, *divmod(index, across))
        grid.setColumnStretch(index % across, 1)
    return grid


def _card(heading: QLayout, about: str, scores: QWidget, adder: QLayout) -> Card:
    card = Card(heading, hint(about), Divider(), scores, adder, STRETCH, gap=0.3)
    card.set_padding(0.95, 0.6, 0.75)
    return card


def _skills(
    skills: Binder[dict[str, int]], noun: str, icon: Icon, about: str, usual: tuple[str, ...]
) -> Card:
    def add(name: str) -> bool:
        start = skills.editor.sheet.stats.awareness
        return skills.update(f"Add {noun}", lambda old: with_key(old, name, start))

    adder = name_adder(noun, usual, add, skills.path, 12, is_quiet=True)
    heading = Heading(f"{noun}s", icon)
    heading.setMinimumHeight(em(2))
    return _card(row(heading), about, ListEditor(skills, noun, _score, gap=0), adder)


def _substats(binder: SheetBinder[SevenStatsSheet], stat: Stat) -> Card:
    substats = binder.at("substats")

    def add(name: str) -> bool:
        start = getattr(binder.value.stats, stat)
        return substats.update(
            "Add substat", lambda old: old | {stat: with_key(old.get(stat, {}), name, start)}
        )

    rows = Rows(
        substats,
        lambda own: ListEditor(own, "substat", _score, gap=0),
        lambda groups: [(stat,)] if groups.get(stat) else [],
    )
    noun, path = f"{stat.short} substat", (*substats.path, stat)
    adder = name_adder(noun, COMMON_SUBSTATS[stat], add, path, 12, is_quiet=True)
    base = binder.at("stats", stat.value)
    figure = quiet(number_field(base, stat.label, digits=2))
    figure.setFont(display_font(1.6))
    figure.setFixedHeight(em(2))
    heading = row(
        Heading(stat.label, symbols.STATS[stat]),
        STRETCH,
        live_label(base, band, Label(scale=0.93, muted=True)),
        figure,
        gap=0,
    )
    return _card(heading, _ABOUT[stat], rows, adder)


def _score(binder: Binder[int]) -> QLayout:
    name = str(binder.path[-1]).capitalize()
    field = quiet(number_field(binder, name, (LOWEST_SCORE, HIGHEST_SCORE), digits=2), 1.2)
    rank = live_label(binder, band, Label(scale=0.93, muted=True))
    return row((Label(name, scale=1.08, bold=True, wrap=True), 1), rank, field, gap=0.2)
