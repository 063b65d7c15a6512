"""The heading and Play page of a Seven Stats sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from cybersheet.games.editing import with_flag_on_one
from cybersheet.games.log import Tone
from cybersheet.games.sevenstats import clock, derived, offers, standing
from cybersheet.games.sevenstats.derived import Rating
from cybersheet.games.sevenstats.sheet import SevenStatsSheet, Weapon
from cybersheet.games.sevenstats.stats import Stat, band
from cybersheet.games.sevenstats.tables import Guard
from cybersheet.games.terms import number
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.fields import flag_field, live_label, number_field
from cybersheet.ui.parts.play import figure_and_working, play_page, tile
from cybersheet.ui.parts.prompts import PromptList
from cybersheet.ui.parts.step_dialog import offer_button
from cybersheet.ui.sevenstats.attack_dialog import open_attack
from cybersheet.ui.sevenstats.check_dialog import open_check, open_initiative
from cybersheet.ui.sevenstats.defence_dialog import open_defence
from cybersheet.ui.widgets.buttons import Button, Chip
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.choice import Choice
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.scrolling import Scrolling
from cybersheet.ui.widgets.text import Label, caption, hint
from cybersheet.ui.widgets.theme import em

Opener = Callable[[Editor[SevenStatsSheet], QWidget], None]

_SMALL_RATINGS = (
    Rating.STUN_DAMAGE,
    Rating.STUN_TOUGHNESS,
    Rating.WOUND_DAMAGE,
    Rating.WOUND_TOUGHNESS,
    Rating.INITIATIVE,
)


def under_name(binder: SheetBinder[SevenStatsSheet]) -> list[QWidget]:
    weapons: Binder[tuple[Weapon, ...]] = binder.at("weapons")
    choice = Choice[int | None]("Weapon in hand")

    def show(now: list[tuple[str, bool]]) -> None:
        choice.set_options([("Unarmed", None), *((name, i) for i, (name, _) in enumerate(now))])
        choice.set_value(next((i for i, (_, held) in enumerate(now) if held), None))

    weapons.watch(lambda items: [(weapon.title, weapon.in_hand) for weapon in items], show)
    choice.activated.connect(
        lambda: weapons.update(
            "Change weapon", lambda old: with_flag_on_one(old, "in_hand", choice.value())
        )
    )
    aim = offer_button("Aim…", offers.AIM, binder.editor, "It takes a turn and an AWA roll")
    in_hand = as_widget(row(Label("In hand", muted=True), choice, aim))
    binder.watch(
        lambda sheet: offers.can_aim(sheet) and derived.is_conscious(sheet), aim.setVisible
    )
    return [in_hand]


def status(binder: SheetBinder[SevenStatsSheet]) -> list[QWidget]:
    state, penalty = Chip(""), Chip("")
    binder.watch(derived.state, lambda now: state.show_state(now.label.upper(), now.tone))
    binder.watch(
        derived.penalty,
        lambda value: penalty.show_state(
            f"Wound penalty {number(value.total)}",
            Tone.BAD if value.total else None,
            f"{value.working or 'No wound gives one'}. It spares Strength. {value.note}",
        ),
    )
    return [state, penalty, flag_field(binder.at("in_combat"), "In combat")]


def alarm(sheet: SevenStatsSheet) -> str:
    state = derived.state(sheet)
    return state.label if state.tone is Tone.BAD else ""


def page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    openers: dict[Rating, Opener] = {
        Rating.ATTACK: open_attack,
        **{Rating(g): partial(open_defence, g) for g in Guard},
    }
    tiles = ((_tile(binder, rating, run), 1) for rating, run in openers.items())
    centre = column(row(*tiles, gap=0.7), _figures(binder), (_wounds(binder), 1), gap=0.7)
    return play_page(binder, _stats(binder), centre, offers.state_prompts, offers.owed)


def _tile(binder: SheetBinder[SevenStatsSheet], rating: Rating, run: Opener) -> Card:
    button = _opener(binder, f"{rating.label}…", run)
    binder.watch(partial(standing.of_rating, rating=rating), button.setAccessibleDescription)
    return tile(binder, rating.label, rating.of, row(STRETCH, button))


def _opener(
    binder: SheetBinder[SevenStatsSheet],
    text: str,
    run: Opener,
    primary: bool = True,
) -> Button:
    button = Button(text, primary=primary)
    button.clicked.connect(lambda: run(binder.editor, button))
    return button


def _stats(binder: SheetBinder[SevenStatsSheet]) -> QLayout:
    rows = []
    for stat in Stat:
        about = live_label(binder, partial(_band, stat=stat), hint())
        field = number_field(binder.at("stats", stat.value), stat.label, digits=2)
        rows.append(row((column(Label(stat.label), about, gap=0), 1), field))
    roll = _opener(binder, "Roll a stat…", open_check, primary=False)
    initiative = _opener(binder, "Initiative…", open_initiative, primary=False)
    return column(caption("Stats"), *rows, Flow(roll, initiative, gap=0.4), STRETCH, gap=0.7)


def _band(sheet: SevenStatsSheet, stat: Stat) -> str:
    score = derived.score(sheet, stat)
    return (f"Now {number(score.total)}: " if score.terms[1:] else "") + band(score.total)


def _figures(binder: SheetBinder[SevenStatsSheet]) -> Card:
    grid = QGridLayout()
    grid.setHorizontalSpacing(em(0.7))
    grid.setVerticalSpacing(em(0.2))
    entries = (
        *((each.label, each.of) for each in _SMALL_RATINGS),
        ("Penalty in combat", lambda sheet: derived.penalty(derived.fighting(sheet))),
    )
    for index, (name, select) in enumerate(entries):
        line, side = divmod(index, 2)
        for place, label in enumerate(
            (Label(name), *figure_and_working(binder, select, scale=1.15))
        ):
            grid.addWidget(label, line, side * 3 + place)
        grid.setColumnStretch(side * 3 + 2, 1)
    movement = live_label(
        binder, lambda sheet: str(derived.movement(sheet)), Label(bold=True, wrap=True)
    )
    working = live_label(binder, derived.movement_working, hint())
    return Card(grid, row((movement, 1), (working, 1)))


def _wounds(binder: SheetBinder[SevenStatsSheet]) -> Card:
    editor = binder.editor
    minute = offer_button("A minute passes", offers.PASS_MINUTE, editor, "Advance the bleeding")
    days = offer_button("Days pass…", offers.PASS_DAYS, editor, "Count down wounds and a coma")
    stun = offer_button("Add a stun…", offers.ADD_STUN, editor)
    wounds = PromptList(binder, offers.wounds, empty="Unhurt.", wide=True)
    card = Card(
        row(
            caption("Wounds"),
            STRETCH,
            minute,
            days,
            stun,
            offer_button("Add a wound…", offers.ADD_WOUND, editor),
        ),
        (Scrolling(as_widget(column(wounds, STRETCH))), 1),
    )
    binder.watch(clock.is_bleeding, minute.setVisible)
    binder.watch(clock.is_mending, days.setVisible)
    return card
