"""Pools and further stats. They may hold money or XP, so what is spent goes into the log."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.games.cybercore.model.sheet import FurtherStat, Pool
from cybersheet.games.cybercore.rules import checks
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields.bound_fields import (
    gauge_field,
    live_label,
    name_gauge,
    number_field,
)
from cybersheet.ui.parts.fields.rows import index_of
from cybersheet.ui.parts.pages.play import remark
from cybersheet.ui.widgets.controls.icon_labels import IconLabel
from cybersheet.ui.widgets.controls.labels import Label, OneLineLabel
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import as_widget, row
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em


def pool_in_play(binder: Binder[Pool]) -> QWidget:
    def spend(label: str, current: int, run: object) -> None:
        rule = partial(checks.set_pool, index=index_of(binder), current=current)
        binder.editor.perform_in_run(label, rule, run)

    gauge = as_widget(gauge_field(binder, "Pool", pips=False, edit=spend, is_quiet=True))
    binder.watch(lambda pool: pool.name or "Pool", partial(name_gauge, gauge))
    unset = "Ask your GM for its size, and type it after the slash."
    advice = remark(binder, "About this pool’s size", lambda pool: "" if pool.max else unset)
    return Flow(_name(binder.at("name")), advice, gauge, gap=0.2, spread=True)


def further_stat_in_play(binder: Binder[FurtherStat]) -> QWidget:
    def spend(label: str, value: int, run: object) -> None:
        rule = partial(checks.set_further_stat, index=index_of(binder), value=value)
        binder.editor.perform_in_run(label, rule, run)

    field = number_field(binder.at("value"), "Further stat", digits=2, edit=spend, running=True)
    quiet(field, 1.15)
    binder.watch(lambda stat: stat.name or "Further stat", field.setAccessibleName)
    icon = IconLabel("", Icon("coins"))
    icon.setFixedWidth(icon.contentsMargins().left())
    name = _name(binder.at("name"))
    name.setMinimumWidth(em(1))
    return Flow(as_widget(row(icon, name, gap=0)), field, gap=0, spread=True)


def _name(binder: Binder[str]) -> Label:
    return live_label(binder, partial(shortened, length=60), OneLineLabel(scale=1.08))
