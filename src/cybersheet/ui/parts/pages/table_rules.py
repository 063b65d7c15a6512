"""The Table rules page of either game."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import C
from cybersheet.games.rules.steps import Setting
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields.bound_fields import bind, choice_field, number_field
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, hint, spoken_hint
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import STRETCH, Item, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.reflow import columns
from cybersheet.ui.widgets.style.painting import RIGHT
from cybersheet.ui.widgets.style.theme import em, font

_INTRODUCTION = "Where the book is silent or disagrees with itself, your table decides."
_ON_A_SHEET = (
    f"{_INTRODUCTION} These rules are saved in this sheet, and a new character starts with the "
    "ones that you chose last."
)


def table_rules_page(
    binder: Binder[C], table_rules: Sequence[Setting], beside: QWidget | None = None
) -> QWidget:
    table, game = binder.at("table"), binder.value.game
    lines: list[Item] = []
    for setting in table_rules:
        field = quiet(_control(table.at(setting.key), setting))
        field.setFont(font(1.08, bold=True))
        field.setAccessibleDescription(setting.reason)
        control = as_widget(row(STRETCH, field))
        control.setMinimumWidth(em(17))
        text = column(Label(setting.title, scale=1.08, bold=True), hint(setting.reason), gap=0.15)
        lines += Divider(), row((text, 1), control, gap=2)

    opened_with = [table.value]

    def remember(value: Any) -> None:
        """Only a choice counts: looking at a friend's sheet changes no default."""
        if opened_with:
            opened_with.clear()
        else:
            settings.remember_table(game, value)

    table.show(remember)
    heading = Heading("Table rules", Icon("scale"))
    about = _INTRODUCTION if isinstance(binder.value, Pack) else _ON_A_SHEET
    rules = Card(heading, spoken_hint(about), *lines, STRETCH, gap=0.7, leading=True)
    return columns((rules, 5), (beside, 2), least=80, gap=0.65) if beside else rules


def _control(binder: Binder[Any], setting: Setting) -> QWidget:
    if setting.options:
        return choice_field(binder, setting.title, setting.options)
    if isinstance(binder.value, int):
        return number_field(binder, setting.title)
    # Text that only makes sense whole, so it waits for Enter.
    field = LineField(setting.title, "None")
    field.setAlignment(RIGHT)
    edit = bind(binder, field, lambda text: field.setText(text or ""))
    field.finished.connect(lambda: edit(field.text()))
    return field
