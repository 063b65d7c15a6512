"""All that a Cybercore fight needs, on one page."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.words import listed_briefly, number, signed
from cybersheet.games.cybercore.formulas import attempts, defence_factors
from cybersheet.games.cybercore.formulas.defence_tables import DEFLECT_BONUS, Defence
from cybersheet.games.cybercore.model.gear import Consumable
from cybersheet.games.cybercore.model.modifiers import in_words
from cybersheet.games.cybercore.model.sheet import STATS, CybercoreSheet
from cybersheet.games.cybercore.model.words import spelled_out
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.editing import FieldPath
from cybersheet.games.rules.derived_values import Derived
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.dialogs.first_aid_menu import fill_giving_menu
from cybersheet.ui.cybercore.pages.armour import worn_card
from cybersheet.ui.cybercore.pages.counters import further_stat_in_play, pool_in_play
from cybersheet.ui.cybercore.pages.effects_in_play import effect_hint, switch_row, switchable_paths
from cybersheet.ui.cybercore.pages.health import attempt_dots, health_card
from cybersheet.ui.cybercore.pages.usable import usable_list, usable_paths
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.dialogs.steps import offer_button
from cybersheet.ui.parts.fields.bound_fields import live_label, number_field
from cybersheet.ui.parts.fields.rows import MakeRow, Rows, each_item, index_of
from cybersheet.ui.parts.pages.play import Listing, Tile, play_page, remark, working_text
from cybersheet.ui.widgets.controls.icon_labels import Heading, IconLabel
from cybersheet.ui.widgets.controls.labels import Label, OneLineLabel, explain, hint
from cybersheet.ui.widgets.controls.menus import MenuButton
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import columns
from cybersheet.ui.widgets.style.theme import em

T = TypeVar("T")


def page(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    return play_page(
        binder,
        _character(binder),
        [_defence(binder, defence) for defence in Defence],
        [columns((health_card(binder), 7), (worn_card(binder), 4), least=48, gap=0.65)],
        [],
        offers.state_prompts,
        lambda sheet: status_of(sheet).owed,
        Listing(usable_list(binder), lambda sheet: bool(usable_paths(sheet))),
    )


def _character(binder: SheetBinder[CybercoreSheet]) -> QLayout:
    stats = (_stat(binder, name) for name in STATS)
    check = acts.CHECK.button(binder)
    check.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    advice = hint("Click a stat’s figure to change it.")  # under them, as it goes at the first edit
    binder.at("stats").watch(lambda now: all(n == 1 for _, n in now), partial(set_shown, advice))
    return column(
        Heading("Stats", Icon("hexagon"), ruled=True),
        column(*stats, Rows(binder.at("further_stats"), further_stat_in_play, gap=0), gap=0.05),
        advice,
        check,
        _section("Pools", symbols.POOLS, binder.at("pools"), pool_in_play),
        _section("Consumables", symbols.CONSUMABLES, binder.at("consumables"), _consumable),
        _section("Modifiers", symbols.MODIFIERS, binder.at(), switch_row, switchable_paths),
        STRETCH,
        gap=0.3,
    )


def _stat(binder: SheetBinder[CybercoreSheet], name: str) -> QLayout:
    """At rest a raised stat shows the score that counts. Its field holds the base."""
    field = quiet(number_field(binder.at("stats", name), name.capitalize()), 1.35)

    def working(sheet: CybercoreSheet) -> str:
        score = status_of(sheet).stats[name]
        return working_text(score) if score.terms[1:] else ""

    def show(score: Derived) -> None:
        total = number(score.total) if score.terms[1:] else ""
        field.show_at_rest(total)
        explain(field, total and f"{total} = {score.working}. Typing changes the base.")

    binder.watch(lambda sheet: status_of(sheet).stats[name], show)
    rest = effect_hint(binder, working)
    rest.setContentsMargins(em(1.8), 0, 0, 0)
    label = IconLabel(name.capitalize(), symbols.STATS[name], scale=1.08)
    return column(row(label, STRETCH, field, gap=0), rest, gap=0)


def _section(
    title: str,
    icon: Icon,
    items: Binder[T],
    make_row: MakeRow,
    paths: Callable[[T], list[FieldPath]] = each_item,
) -> QWidget:
    """Out of sight while its list is empty."""
    heading = Heading(title, icon, ruled=True)
    section = as_widget(column(heading, Rows(items, make_row, paths, gap=0.2), gap=0.3))
    section.setContentsMargins(0, em(0.7), 0, 0)
    items.watch(lambda value: bool(paths(value)), partial(set_shown, section))
    return section


def _consumable(binder: Binder[Consumable]) -> QLayout:
    use = offer_button("Use", partial(offers.use_consumable, index=index_of(binder)), binder.editor)
    binder.watch(lambda item: f"Use {item.title}", use.setAccessibleName)
    binder.watch(lambda item: item.count > 0, use.setEnabled)
    name = live_label(
        binder, lambda i: f"{shortened(i.title, 60)} ×\u00a0{i.count}", Label(scale=1.08, wrap=True)
    )
    give = MenuButton(
        "", lambda menu: fill_giving_menu(binder.editor, index_of(binder), give, menu)
    )
    give.set_icon(Icon("hand-helping"))
    give.padding = 0.3
    binder.watch(lambda item: f"Give {item.title} to a friend", give.setAccessibleName)
    binder.watch(lambda item: bool(item.count and item.modifiers), partial(set_shown, give))
    give.setToolTip("Give it to a friend")
    does = hint()
    binder.watch(lambda item: in_words(item.modifiers), does.show_text)
    binder.watch(lambda item: item.effects, use.setAccessibleDescription)
    return column(row((name, 1), use, gap=0.3), row((does, 1), give, gap=0.3), gap=0.1)


def _defence(binder: SheetBinder[CybercoreSheet], defence: Defence) -> Tile:
    roll = acts.ROLLS[defence].button(binder, f"Roll {defence}", primary=True)
    binder.watch(lambda s: str(status_of(s).defences[defence]), roll.setAccessibleDescription)
    passing = live_label(binder, partial(_roll_adjustment, defence=defence), hint())
    title = f"{defence.label} · {defence.factor_name}"

    def value(sheet: CybercoreSheet) -> Derived:
        now = status_of(sheet).defences[defence]
        return now.factor.plus(*now.bonus.terms[1:])

    def sometimes(sheet: CybercoreSheet) -> str:
        found = status_of(sheet).defences[defence].sometimes
        return listed_briefly([shortened(each.sometimes, 50) for each in found])

    about = spelled_out(defence.factor_name)
    icon, keys = symbols.DEFENCES[defence], acts.ROLLS[defence].shortcut
    tile = partial(
        Tile, binder, title, icon, value, effect_hint(binder, sometimes), keys=keys, about=about
    )
    if defence not in attempts.LIMITED:
        note = remark(binder, "About the rounding of AF", _rounding_note)
        unlimited = row(IconLabel("No limit", Icon("infinity"), bold=True), note, STRETCH)
        return tile(row((passing, 1), roll), aside=(unlimited, 1))

    dots = attempt_dots(binder, defence)
    count = live_label(
        binder, lambda s: status_of(s).defences[defence].attempts, Label(scale=0.93, bold=True)
    )
    working = OneLineLabel(scale=0.93, muted=True)
    explain(working, spelled_out("ARC") if defence is Defence.DODGE else "")

    def show_working(text: str) -> None:
        working.setText(text)
        dots.setAccessibleDescription(text)

    binder.watch(partial(_attempts_working, defence=defence), show_working)
    aside = column(STRETCH, dots, Flow(count, working, gap=0.4, line_gap=0), STRETCH, gap=0)
    return tile(row((passing, 1), roll), aside=(aside, 1), sums=[working])


def _attempts_working(sheet: CybercoreSheet, defence: Defence) -> str:
    now = status_of(sheet)
    (_, allowed), arc = now.limited[defence], now.arc
    working = allowed.working
    if defence is Defence.DODGE:
        beyond_arc = "" if arc.terms == allowed.terms else f"; dodges: {working}"
        working = f"ARC {arc.total}: {arc.working}{beyond_arc}"
    return working


def _roll_adjustment(sheet: CybercoreSheet, defence: Defence) -> str:
    terms = status_of(sheet).defences[defence].bonus.terms[1:]
    if terms:
        source = "Bother" if defence is Defence.DODGE else "this round"
        return f"With {signed(terms[0].value)} {source}"
    if defence is Defence.ARMOUR and sheet.fight.deflect_bonus_next:
        return f"+{DEFLECT_BONUS} next round"
    return "Blasts only" if defence is Defence.EVADE else ""


def _rounding_note(sheet: CybercoreSheet) -> str:
    """Without it, players take Griffin's 14 for a bug."""
    other = defence_factors.af_by_other_rounding(sheet)
    if other is None:
        return ""
    source = "example" if other > defence_factors.af(sheet).total else "rule"
    return f"AF would be {other} if rounded like the book’s {source}. Choose on Table rules."
