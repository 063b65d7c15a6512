"""The heading of a Seven Stats sheet: the weapon in hand, and how they are doing."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Weapon
from cybersheet.games.sevenstats.rules.weapons import with_in_hand
from cybersheet.games.sevenstats.wording.status import Status, status_of
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.parts.fields.bound_fields import flag_field
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.icon_labels import TONE_ICONS
from cybersheet.ui.widgets.controls.labels import Label, explain
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.controls.small_buttons import SmallChip, StateChip
from cybersheet.ui.widgets.layout.boxes import as_widget, row, set_shown
from cybersheet.ui.widgets.style.theme import em


def under_name(binder: SheetBinder[SevenStatsSheet]) -> list[QWidget]:
    weapons: Binder[tuple[Weapon, ...]] = binder.at("weapons")
    choice = quiet(Choice[int | None]("Weapon in hand"), 1.08)

    def show(now: list[tuple[str, bool]]) -> None:
        choice.set_options([("Unarmed", None), *((name, i) for i, (name, _) in enumerate(now))])
        choice.set_value(next((i for i, (_, held) in enumerate(now) if held), None))

    weapons.watch(lambda items: [(weapon.title, weapon.in_hand) for weapon in items], show)
    choice.activated.connect(
        lambda: binder.editor.change("Change weapon", lambda s: with_in_hand(s, choice.value()))
    )
    aim = acts.AIM.button(binder)
    aim.setMaximumHeight(em(1.7))
    in_hand = row(Label("In hand", scale=1.08, muted=True), choice, gap=0)
    in_hand.setContentsMargins(em(0.35), 0, 0, 0)  # under the name's first letter
    return [as_widget(in_hand), aim]


def states(binder: SheetBinder[SevenStatsSheet]) -> list[QWidget]:
    state, penalty = StateChip(""), SmallChip("")

    def show(now: Status) -> None:
        tone = now.state.tone
        state.show_state(now.state.label.upper(), tone, icon=TONE_ICONS[tone])
        penalty.show_state(
            f"Wounds {number(now.penalty.total)}",
            Tone.BAD if now.penalty.total else None,
            f"{now.penalty.working}. It comes off every roll but those of Strength. "
            f"{now.penalty.note}",
            Icon("trending-down"),
        )
        penalty.setAccessibleName(f"Wound penalty {number(now.penalty.total)}")

    binder.watch(status_of, show)
    return [state, penalty]


def at_right(
    next_turn: Act[SevenStatsSheet], binder: SheetBinder[SevenStatsSheet]
) -> list[QWidget]:
    """Out of a fight, its buttons give way to the one that starts it."""
    in_combat = flag_field(binder.at("in_combat"), "In combat")
    explain(in_combat, "Wounds hinder less in combat than out of it")
    start = acts.INITIATIVE.button(binder, "Start a fight…", accented=True)
    during = next_turn.button(binder, accented=True), acts.END_FIGHT.button(binder)
    binder.watch(lambda sheet: not sheet.in_combat, partial(set_shown, start))
    for button in during:
        binder.watch(lambda sheet: sheet.in_combat, partial(set_shown, button))
    return [in_combat, start, *during]
