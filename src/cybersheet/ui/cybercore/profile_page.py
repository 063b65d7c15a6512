"""Who the character is: portrait, notes, further stats and pools, and abilities."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.games.cybercore.library import Origin
from cybersheet.games.cybercore.sheet import ABILITIES, CybercoreSheet, FurtherStat, Pool
from cybersheet.ui.cybercore.library_menus import fill_library_menu, save_to_library
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields import gauge_field, number_field, text_field
from cybersheet.ui.parts.list_editor import entries_card, list_card
from cybersheet.ui.parts.profile import identity_card, notes_card
from cybersheet.ui.widgets.buttons import Button
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.menus import Menu, MenuButton
from cybersheet.ui.widgets.text import caption, hint


def profile_page(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    about = column(identity_card(binder), (notes_card(binder), 1), gap=0.7)
    counters = column(
        _origin_card(binder),
        list_card("Further stats", binder.at("further_stats"), "stat", _further_stat, FurtherStat),
        list_card("Pools", binder.at("pools"), "pool", _pool, partial(Pool, current=0, max=0)),
        STRETCH,
        gap=0.7,
    )
    abilities = (
        entries_card(key, binder.at(key), key.capitalize().removesuffix("s")) for key in ABILITIES
    )
    return as_widget(
        row((about, 6), (counters, 5), (column(*abilities, STRETCH, gap=0.7), 6), gap=0.7)
    )


def _origin_card(binder: SheetBinder[CybercoreSheet]) -> Card:
    editor = binder.editor

    def apply(origin: Origin) -> None:
        if editor.change(f"Start from {origin.name}", origin.applied_to):
            stats = ", ".join(f"{name.capitalize()} {n}" for name, n in origin.stats.items())
            editor.say(f"{origin.name}: {stats}")

    def fill(menu: Menu) -> None:
        fill_library_menu(menu, editor, "origins", apply)

    save = Button(
        "Save to library",
        lambda: save_to_library(editor, "origins", Origin.of(binder.value)),
        about="Keep this Origin’s name, with the seven stats as they are now.",
    )
    return Card(
        caption("Origin"),
        hint("The stock values are a starting point, from an earlier edition."),
        Flow(MenuButton("Starting stats", fill), save),
    )


def _further_stat(binder: Binder[FurtherStat]) -> QLayout:
    name = text_field(binder.at("name"), "Stat name", "Name")
    return row((name, 1), number_field(binder.at("value"), "Stat value", digits=3), gap=0.4)


def _pool(binder: Binder[Pool]) -> QLayout:
    name = text_field(binder.at("name"), "Pool name", "Name")
    return row((name, 1), gauge_field(binder, "Pool", pips=False), gap=0.4)
