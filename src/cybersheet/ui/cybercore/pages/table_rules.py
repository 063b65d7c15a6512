"""Cybercore's table rules, with what its downtimes restore."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import SETTINGS, Downtime
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.fields.bound_fields import live_label
from cybersheet.ui.parts.pages.table_rules import table_rules_page
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Readout, hint
from cybersheet.ui.widgets.layout.card import Card


def table_page(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    downtime = Card(
        Heading("What downtime restores", Icon("moon")),
        hint("The book gives no amounts. Enter yours as you take one, from Downtime above."),
        *(live_label(binder, partial(_restores, each), Readout(wrap=True)) for each in Downtime),
        gap=0.45,
    )
    return table_rules_page(binder, SETTINGS, downtime)


def _restores(downtime: Downtime, sheet: CybercoreSheet) -> str:
    return f"{downtime.label}: {sheet.table.restores(downtime)}"
