"""Who the character is: portrait, notes, further stats and pools, and abilities."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.sheet import CybercoreSheet, FurtherStat, Pool, Role
from cybersheet.games.cybercore.rules.pools import with_pool_renamed
from cybersheet.ui.cybercore.pages.abilities import abilities_card
from cybersheet.ui.cybercore.pages.origin import choose_origin, save_origin
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import (
    RenameField,
    gauge_field,
    number_field,
    text_field,
)
from cybersheet.ui.parts.fields.list_editor import ListEditor
from cybersheet.ui.parts.fields.thing_list import entries_card, list_card
from cybersheet.ui.parts.packs.rows import SAVE_TO_A_PACK
from cybersheet.ui.parts.pages.profile import identity_card, notes_card
from cybersheet.ui.widgets.controls.buttons import Button, Check
from cybersheet.ui.widgets.controls.icon_labels import Heading, IconLabel
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import columns

_ABOUT_STATS = "Money, XP, or anything else that you count. Spend it on Play, where it is logged."


def profile_page(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    about = column(identity_card(binder), (notes_card(binder), 1), gap=0.7)
    stats = ListEditor(
        binder.at("further_stats"), "stat", _further_stat, gap=0.1, empty=_ABOUT_STATS
    )
    pools = ListEditor(binder.at("pools"), "pool", _pool, gap=0.1)
    counters = column(
        _origin_card(binder),
        _roles_card(binder),
        _counters("Further stats", Icon("coins"), stats, FurtherStat),
        (_counters("Pools", symbols.POOLS, pools, partial(Pool, current=0, max=0)), 1),
        gap=0.7,
    )
    kinds = (kind for kind in AbilityKind if kind is not AbilityKind.WEAPONS)  # those are gear
    tags = entries_card("Tags", binder.at("tags"), "Tag", Icon("tag"))
    abilities = column(*(abilities_card(binder, kind) for kind in kinds), (tags, 1), gap=0.7)
    person = columns((about, 1), (counters, 1), least=52)
    return columns((person, 10), (abilities, 8), least=90)


def _counters(title: str, icon: Icon, rows: ListEditor, new: Callable[[], object]) -> Card:
    """Each is only a name and a number, so its line needs no editor."""
    return list_card(title, rows, icon, rows.add_button(new))


def _origin_card(binder: SheetBinder[CybercoreSheet]) -> Card:
    editor = binder.editor

    choose = Button("Starting stats…")
    choose.clicked.connect(lambda: choose_origin(editor, choose))
    save = Button(
        SAVE_TO_A_PACK, about="Keep this Origin’s name, with the seven stats as they are."
    )
    save.clicked.connect(lambda: save_origin(editor, save))
    return Card(
        Heading("Origin", Icon("dna"), ruled=True),
        hint(
            "The sample Origins’ stats come from an earlier rulebook, so check them with your GM."
        ),
        Flow(choose, save),
        row(
            IconLabel("Move, in squares", Icon("footprints"), scale=1.08),
            STRETCH,
            quiet(number_field(binder.at("move"), "Move"), 1.35),
        ),
    )


def _roles_card(binder: SheetBinder[CybercoreSheet]) -> Card:
    def tick(role: Role) -> Check:
        check, stored = Check(role.label), binder.at("roles", role.value)
        binder.watch(lambda sheet: sheet.has_role(role), check.setChecked)
        check.clicked.connect(lambda on: stored.put(f"Edit {role.label}", on))
        return check

    about = hint(
        "Tick how this character can help. They are then offered first when a friend needs it."
    )
    return Card(
        Heading("Helps as", Icon("life-buoy"), ruled=True),
        row(*(column(*map(tick, list(Role)[side::2]), gap=0) for side in (0, 1)), STRETCH, gap=2),
        about,
        gap=0.3,
    )


def _further_stat(binder: Binder[FurtherStat]) -> QLayout:
    name = quiet(text_field(binder.at("name"), "Stat name", "Name"), 1.08)
    return row(
        (name, 1),
        quiet(number_field(binder.at("value"), "Stat value", digits=3, running=True), 1.08),
        gap=0.4,
    )


def _pool(binder: Binder[Pool]) -> QLayout:
    """Setting one up is not spending, so only Play logs."""
    name = quiet(RenameField(binder, "Pool name", with_pool_renamed), 1.08)
    return row((name, 1), gauge_field(binder, "Pool", pips=False, is_quiet=True), gap=0.4)
