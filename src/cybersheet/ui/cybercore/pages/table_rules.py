"""Cybercore's table rules, with what its downtimes restore."""

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import SETTINGS, Downtime
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.pages.table_rules import table_rules_page
from cybersheet.ui.widgets.controls.icon_labels import Heading, IconPlate
from cybersheet.ui.widgets.controls.labels import Label, Readout, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, at_top, column, row
from cybersheet.ui.widgets.layout.card import Card, Divider

_ICONS = {
    Downtime.STIM_BREAK: Icon("syringe"),
    Downtime.LOCKDOWN: Icon("bed"),
    Downtime.NEW_MISSION: Icon("flag"),
}


def table_page(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    downtime = Card(
        Heading("What downtime restores", Icon("moon")),
        hint("The book does not say. You enter your table’s amounts at your first downtime."),
        *(_restores(binder, each) for each in Downtime),
        STRETCH,
        gap=0.7,
    )
    return table_rules_page(binder, SETTINGS, downtime)


def _restores(binder: SheetBinder[CybercoreSheet], downtime: Downtime) -> QLayout:
    amounts = Readout(muted=True, wrap=True)

    def show(text: str) -> None:
        amounts.setText(text)
        amounts.setAccessibleName(f"{downtime.label}: {text}")

    binder.watch(lambda sheet: str(sheet.table.restores(downtime)), show)
    words = column(Label(downtime.label, scale=1.08, bold=True), amounts, gap=0.1)
    line = row(at_top(IconPlate(_ICONS[downtime])), (words, 1), gap=0.7)
    return column(Divider(), line, gap=0.7)
