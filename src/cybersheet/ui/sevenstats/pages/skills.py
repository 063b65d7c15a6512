"""Substats and skills."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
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
from cybersheet.ui.widgets.controls.labels import Label, caption, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.style.theme import em

_CARD_WIDTH = 28


def skills_page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    cards = [_substats(binder, stat) for stat in Stat]
    cards += [
        _skills(binder, "missile_skills", "missile skill", ("archery", "firearms")),
        _skills(binder, "skills", "skill", ("medicine",)),
    ]
    grid = Reflow(*((n * _CARD_WIDTH, partial(_grid, cards, n)) for n in (3, 2, 1)))
    about = hint(
        "A substat replaces its stat wherever it applies. The app itself uses parry, block, dodge, "
        "speed, damage, toughness and reaction, and a substat or skill named after a weapon."
    )
    return as_widget(column(about, grid, STRETCH))


def _grid(cards: list[Card], across: int) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(em(0.7))
    for index, card in enumerate(cards):
        grid.addWidget(card, *divmod(index, across))
        grid.setColumnStretch(index % across, 1)
    return grid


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
