"""The Gear page's list of suits, and a suit's editor."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.cybercore.formulas import defence_factors
from cybersheet.games.cybercore.formulas.arc import arc
from cybersheet.games.cybercore.model.gear import (
    BOOK_TYPES,
    ArmourClass,
    DamageReduction,
    Suit,
)
from cybersheet.games.cybercore.model.modifiers import in_words
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.words import spelled_out
from cybersheet.games.cybercore.rules.armour import wearing
from cybersheet.games.cybercore.wording import marking, offers
from cybersheet.games.model.base import Gauge
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.pages.armour import add_suit_button, damage_type_of, gauge_row
from cybersheet.ui.cybercore.pages.effect_editor import effects_line
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.dialogs.steps import offer_button
from cybersheet.ui.parts.fields.bound_fields import (
    choice_field,
    flag_field,
    live_label,
    options_of,
)
from cybersheet.ui.parts.fields.list_editor import (
    ListEditor,
    name_adder,
    with_key,
)
from cybersheet.ui.parts.fields.rows import index_of
from cybersheet.ui.parts.fields.thing_list import (
    Kind,
    Summary,
    ThingList,
    editor_line,
    list_card,
    name_line,
    note_line,
)
from cybersheet.ui.widgets.access.focus import TabColumnFirst
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.icon_labels import Fact
from cybersheet.ui.widgets.controls.labels import Label, explain
from cybersheet.ui.widgets.controls.number_fields import MaxField
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em


def suits_card(binder: SheetBinder[CybercoreSheet]) -> Card:
    kind = Kind("suit", symbols.SUIT, _summary, _editor, at_end=_if_worn, actions=_actions)
    suits = ThingList(binder.at("armour"), kind, "No suits yet.")
    figures = live_label(binder, _defence_figures, Label(muted=True))
    explain(figures, spelled_out("AF", "DF", "ARC"))
    buttons = Flow(figures, acts.PLAN.button(binder), add_suit_button(binder.editor), right=True)
    return list_card("Suits", suits, symbols.SUIT, buttons)


def _factors(sheet: CybercoreSheet) -> str:
    af, df = defence_factors.af(sheet), defence_factors.df(sheet)
    return f"AF {number(af.total)} · DF {number(df.total)}"


def _defence_figures(sheet: CybercoreSheet) -> str:
    return f"{_factors(sheet)} · ARC {number(arc(sheet).total)}"


def _if_worn(binder: Binder[Suit]) -> QWidget:
    """The character's AF and DF in a spare suit, to set against those in the heading."""

    def figures(suit: Suit, sheet: CybercoreSheet) -> str:
        return "" if suit.worn else _factors(wearing(sheet, index_of(binder)))

    explain(label := Label(muted=True), "If this suit were worn")
    binder.watch_with_sheet(figures, label.show_text)
    return label


def _summary(suit: Suit) -> Summary:
    facts = [Fact("", suit.armour_class.label, width=4.2), *(_wear(*each) for each in suit.gauges)]
    worn = ("Worn", Tone.GOOD) if suit.worn else None
    state = ("Broken: no DR", Tone.BAD) if suit.broken else worn
    return Summary(suit.name, [*facts, Fact(in_words(suit.modifiers))], suit.note, state)


def _wear(name: str, gauge: Gauge) -> Fact:
    is_whole = gauge.current == gauge.max
    figure = str(gauge.max) if is_whole else f"{gauge.current}/{gauge.max}"
    tone = None if is_whole else Tone.WARN
    return Fact(
        figure, name.capitalize(), symbols.gauge_icon(name), tone, width=3 + len(name) * 0.5
    )


def _editor(binder: Binder[Suit]) -> QLayout:
    dr, worn = binder.at("dr"), Check("Worn")
    binder.watch(lambda suit: suit.worn, worn.setChecked)
    worn.clicked.connect(
        lambda on: binder.editor.take(marking.wear(index_of(binder) if on else None))
    )

    def add_type(name: str) -> bool:
        empty = DamageReduction(current=0, max=0)
        return dr.update("Add damage type", lambda old: with_key(old, name, empty))

    quality = gauge_row(binder.at("quality"))
    quality.setContentsMargins(em(1.15), 0, em(2.4), 0)  # in line with the rows of DR
    types = ListEditor(dr, "damage type", _damage_type, gap=0.25)
    gauges = TabColumnFirst(MaxField, column(types, quality, gap=0.25))
    gauges.setMaximumWidth(em(32))
    armour_class = choice_field(binder.at("armour_class"), "Armour class", options_of(ArmourClass))
    add_dr = as_widget(name_adder("damage type", BOOK_TYPES, add_type, dr.path, 12.5))
    return column(
        name_line(binder, "Suit"),
        editor_line(
            "Class", armour_class, worn, flag_field(binder.at("powered"), "Powered"), STRETCH
        ),
        editor_line("DR left", (gauges, 100), STRETCH),
        editor_line("", add_dr, STRETCH),
        effects_line(binder),
        note_line(binder, "Suit"),
        gap=0.45,
    )


def _actions(binder: Binder[Suit]) -> list[QWidget]:
    editor = binder.editor
    return [offer_button("Repair…", partial(offers.repair, index=index_of(binder)), editor)]


def _damage_type(binder: Binder[Gauge]) -> QLayout:
    if damage_type_of(binder) in BOOK_TYPES:
        return gauge_row(binder)
    flag = flag_field(binder.at("environmental"), "Environmental: adds no Armour AF")
    return column(gauge_row(binder), row(STRETCH, flag), gap=0)
