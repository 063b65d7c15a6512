"""The left of Play: the seven stats, movement, and the table's dice."""

from functools import partial

from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.formulas.movement import Movement, movement_working
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat, band
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.fields.bound_fields import live_label, number_field
from cybersheet.ui.parts.pages.play import sum_in_words
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import Heading, IconLabel
from cybersheet.ui.widgets.controls.labels import Label, Readout, explain, hint
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.style.theme import em


def stats_column(binder: SheetBinder[SevenStatsSheet]) -> QLayout:
    stats = column(
        Heading("Stats", Icon("hexagon"), ruled=True),
        column(*(_stat(binder, stat) for stat in Stat), gap=0.4),
        _wide(acts.CHECK.button(binder)),
        _initiative(binder),
        gap=0.3,
    )
    return column(stats, _movement(binder), _dice(binder), STRETCH, gap=0.85)


def _wide(button: Button) -> Button:
    button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return button


def _stat(binder: SheetBinder[SevenStatsSheet], stat: Stat) -> QLayout:
    about = Label(scale=0.85, muted=True)
    about.setContentsMargins(em(1.8), 0, 0, 0)
    about.setIndent(0)
    binder.watch(lambda sheet: status_of(sheet).scores[stat], partial(_show_band, about))
    name = IconLabel(stat.label, symbols.STATS[stat], scale=1.08)
    explain(name, f"{stat.short} is short for {stat.label}.")
    field = quiet(number_field(binder.at("stats", stat.value), stat.label, digits=2), 1.35)
    return row((column(name, about, gap=0), 1), field, gap=0)


def _show_band(label: Label, score: Derived) -> None:
    """A lasting loss is kept apart from the base score, so this gives what counts."""
    is_lowered = bool(score.terms[1:])
    label.setText(f"Now {number(score.total)}" if is_lowered else band(score.total))
    label.set_tone(Tone.WARN if is_lowered else None, muted=True)
    explain(label, f"{score.working}: {band(score.total)}" * is_lowered)


def _initiative(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    button = _wide(acts.INITIATIVE.button(binder))
    button.setAccessibleName(acts.INITIATIVE.label)

    def show(rating: Derived) -> None:
        button.set_label(f"Initiative {number(rating.total)}")
        explain(button, sum_in_words("Initiative", rating))

    binder.watch(lambda sheet: status_of(sheet).ratings[Rating.INITIATIVE], show)
    return button


def _movement(binder: SheetBinder[SevenStatsSheet]) -> QLayout:
    walk, others = Readout(scale=1.08, bold=True), hint()

    def show(now: tuple[Movement, str]) -> None:
        first, *rest = str(now[0]).split(" · ")
        walk.setText(first)
        walk.say(f"{now[0]}. {now[1]}")
        others.setText(" · ".join(each.replace(" ", "\u00a0") for each in rest))

    binder.watch(lambda sheet: (status_of(sheet).movement, movement_working(sheet)), show)
    buttons = [_wide(act.button(binder)) for act in acts.MOVES]
    for each in buttons:
        each.padding = 0.3
    heading = Heading("Movement", Icon("route"), ruled=True)
    return column(heading, column(walk, others, gap=0), row(*buttons, gap=0.3), gap=0.3)


def _dice(binder: SheetBinder[SevenStatsSheet]) -> QLayout:
    def in_words(sheet: SevenStatsSheet) -> str:
        return (
            f"Your table rolls {sheet.dice}."
            if sheet.dice
            else "No dice are set, so you type your own rolls."
        )

    button = acts.SET_DICE.button(binder, "Set…")
    button.setAccessibleName(acts.SET_DICE.label)
    binder.watch(in_words, button.setAccessibleDescription)
    heading = Heading("Dice", symbols.DICE, ruled=True)
    return column(heading, row((live_label(binder, in_words, hint()), 1), button), gap=0.2)
