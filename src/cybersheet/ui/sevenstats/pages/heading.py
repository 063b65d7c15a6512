"""The heading of a Seven Stats sheet: the weapon in hand, and how they are doing."""

from PySide6.QtWidgets import QWidget

from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Weapon
from cybersheet.games.sevenstats.rules.weapons import with_in_hand
from cybersheet.games.sevenstats.wording.status import Status, status_of
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import flag_field
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.widgets.controls.buttons import Chip
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import as_widget, row


def under_name(binder: SheetBinder[SevenStatsSheet]) -> list[QWidget]:
    weapons: Binder[tuple[Weapon, ...]] = binder.at("weapons")
    choice = Choice[int | None]("Weapon in hand")

    def show(now: list[tuple[str, bool]]) -> None:
        choice.set_options([("Unarmed", None), *((name, i) for i, (name, _) in enumerate(now))])
        choice.set_value(next((i for i, (_, held) in enumerate(now) if held), None))

    weapons.watch(lambda items: [(weapon.title, weapon.in_hand) for weapon in items], show)
    choice.activated.connect(
        lambda: binder.editor.change("Change weapon", lambda s: with_in_hand(s, choice.value()))
    )
    return [as_widget(row(Label("In hand", muted=True), choice, acts.AIM.button(binder)))]


def at_right(binder: SheetBinder[SevenStatsSheet]) -> list[QWidget]:
    state, penalty = Chip(""), Chip("")

    def show(now: Status) -> None:
        state.show_state(now.state.label.upper(), now.state.tone)
        penalty.show_state(
            f"Wound penalty {number(now.penalty.total)}",
            Tone.BAD if now.penalty.total else None,
            f"{now.penalty.working or 'No wound gives one'}. It spares Strength. "
            f"{now.penalty.note}",
        )

    binder.watch(status_of, show)
    return [state, penalty, flag_field(binder.at("in_combat"), "In combat")]
