"""All that a Cybercore fight needs, on one page."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.games.cybercore import attempts, derived, offers
from cybersheet.games.cybercore.defences import DEFLECT_BONUS, Defence, factor, passing_terms
from cybersheet.games.cybercore.gear import Consumable
from cybersheet.games.cybercore.sheet import STATS, CybercoreSheet, FurtherStat, Pool
from cybersheet.games.terms import signed
from cybersheet.text import shortened
from cybersheet.ui.cybercore.armour import worn_card
from cybersheet.ui.cybercore.health import health_card
from cybersheet.ui.cybercore.roll_dialog import open_roll
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields import gauge_field, live_label, number_field
from cybersheet.ui.parts.play import play_page, tile
from cybersheet.ui.parts.rows import MakeRow, Rows, index_of
from cybersheet.ui.parts.step_dialog import offer_button
from cybersheet.ui.widgets.buttons import Button
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.text import Label, caption, hint, tip
from cybersheet.ui.widgets.tracks import Pips


def page(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    tiles = row(*((_defence(binder, defence), 1) for defence in Defence), gap=0.7)
    centre = column(tiles, health_card(binder), (worn_card(binder), 1), gap=0.7)
    return play_page(binder, _character(binder), centre, offers.plight, offers.owed)


def _character(binder: SheetBinder[CybercoreSheet]) -> QLayout:
    stats = (
        row(
            Label(name.capitalize()),
            STRETCH,
            number_field(binder.at("stats", name), name.capitalize()),
        )
        for name in STATS
    )
    check = offer_button("Roll a check…", offers.check, binder.editor, "A plain d100")
    return column(
        caption("Stats"),
        *stats,
        Rows(binder.at("further_stats"), _further_stat),
        check,
        _section(binder.at("pools"), "Pools", _pool),
        _section(binder.at("consumables"), "Consumables", _consumable),
        STRETCH,
        gap=0.4,
    )


def _section(items: Binder[Any], title: str, make_row: MakeRow) -> QWidget:
    """Out of sight while its list is empty."""
    heading = caption(title)
    heading.setContentsMargins(0, heading.fontMetrics().height() // 2, 0, 0)
    section = as_widget(column(heading, Rows(items, make_row), gap=0.4))
    items.watch(bool, heading.setVisible)
    return section


def _name(binder: Binder[Pool] | Binder[FurtherStat]) -> Label:
    return live_label(binder.at("name"), partial(shortened, length=60), Label(wrap=True))


def _further_stat(binder: Binder[FurtherStat]) -> QWidget:
    field = number_field(binder.at("value"), "Further stat", digits=2)
    binder.watch(lambda stat: stat.name or "Further stat", field.setAccessibleName)
    return Flow(_name(binder), field, gap=0.2, spread=True)


def _pool(binder: Binder[Pool]) -> QWidget:
    gauge = as_widget(gauge_field(binder, binder.value.name or "Pool", pips=False))
    return Flow(_name(binder), gauge, gap=0.2, spread=True)


def _consumable(binder: Binder[Consumable]) -> QLayout:
    use = offer_button("Use", partial(offers.use, index=index_of(binder)), binder.editor)
    binder.watch(lambda item: f"Use {item.title}", use.setAccessibleName)
    binder.watch(lambda item: item.count > 0, use.setEnabled)
    name = live_label(binder, lambda i: f"{shortened(i.title, 60)} × {i.count}", Label(wrap=True))
    return row((name, 1), use)


def _defence(binder: SheetBinder[CybercoreSheet], defence: Defence) -> Card:
    roll = Button(f"Roll {defence}", primary=True)
    roll.clicked.connect(lambda: open_roll(defence, binder.editor, roll))
    passing = live_label(binder, partial(_passing, defence=defence), hint())
    title, value = f"{defence.label} · {defence.factor_name}", partial(factor, defence=defence)
    if defence not in attempts.LIMITED:
        note = live_label(binder, _rounding_note, hint())
        binder.watch(lambda sheet: tip(derived.af(sheet).note), note.setToolTip)
        return tile(binder, title, value, row((passing, 1), roll), aside=(note, 1))

    dots, count = Pips(f"{defence.label}s left", dots=True), hint()

    def show(now: tuple[int, int, str]) -> None:
        dots.show_count(now[0], now[1])
        count.setText(now[2])

    binder.watch(partial(_attempts, defence=defence), show)
    dots.valueChanged.connect(
        lambda left: binder.editor.change(
            f"Set {defence}s left", lambda sheet: attempts.with_left(sheet, defence, left)
        )
    )
    aside = column(STRETCH, dots, count, STRETCH, gap=0)
    return tile(binder, title, value, row((passing, 1), roll), aside=(aside, 1))


def _attempts(sheet: CybercoreSheet, defence: Defence) -> tuple[int, int, str]:
    left, allowed = attempts.left(sheet, defence), attempts.allowed(sheet, defence)
    if defence is Defence.DODGE:
        arc = derived.arc(sheet)
        working = f"{left} of {allowed.total} left\nARC {arc.total}: {arc.working}"
        working += "" if arc.terms == allowed.terms else f"; dodges: {allowed.working}"
    else:
        working = f"{left} of {allowed.total} left\n{allowed.working}"
    return left, allowed.total, working


def _passing(sheet: CybercoreSheet, defence: Defence) -> str:
    terms = passing_terms(defence, sheet.table, sheet.bother, sheet.fight.deflect_bonus)
    if terms:
        return f"{signed(terms[0].value)} " + ("Bother" if defence is Defence.DODGE else "now")
    if defence is Defence.ARMOUR and sheet.fight.deflect_bonus_next:
        return f"+{DEFLECT_BONUS} next round"
    return {Defence.ARMOUR: "No limit", Defence.EVADE: "Blasts only"}.get(defence, "")


def _rounding_note(sheet: CybercoreSheet) -> str:
    """Without it, players take Griffin's 14 for a bug."""
    other = derived.af_by_other_rounding(sheet)
    if other is None:
        return ""
    source = "example" if other > derived.af(sheet).total else "rule"
    return f"{other} if rounded like the book’s {source}"
