"""The heading of a Cybercore sheet: who the character is, and how they are doing."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.model.sheet import Core, CybercoreSheet
from cybersheet.games.cybercore.rules.rank_up import can_rank_up
from cybersheet.games.cybercore.wording.receipts import formula_changes
from cybersheet.games.cybercore.wording.status import Status, status_of
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.pages.origin import OriginField, StartingStats
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.undo_steps import sheet_before_run
from cybersheet.ui.parts.acts import list_acts
from cybersheet.ui.parts.fields.bound_fields import choice_field, number_field, options_of
from cybersheet.ui.parts.pages.fight_clock import fight_controls
from cybersheet.ui.widgets.controls.buttons import FlatButton
from cybersheet.ui.widgets.controls.icon_labels import TONE_ICONS
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.controls.small_buttons import SmallChip, StateChip
from cybersheet.ui.widgets.layout.boxes import as_widget, row, set_shown
from cybersheet.ui.widgets.style.theme import em


def under_name(binder: SheetBinder[CybercoreSheet]) -> list[QWidget]:
    rank = quiet(number_field(binder.at("rank"), "Rank", digits=2), 1.08)
    rank.show_signs(False)
    rank.changed.connect(lambda: _say_what_rank_changed(binder.editor, rank.runs.current))
    origin = quiet(OriginField(binder.at("origin")), 1.08)
    core = quiet(choice_field(binder.at("core"), "Core", options_of(Core)), 1.08)
    origin.separator = core.separator = "/"
    ranked = as_widget(row(Label("Rank", scale=1.08), rank, _rank_up_button(binder), gap=0))
    ranked.setContentsMargins(em(0.45), 0, 0, 0)  # as the fields before it have
    return [
        origin,
        core,
        ranked,
        StartingStats(binder, origin),
    ]


def _rank_up_button(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    act = acts.RANK_UP
    button = FlatButton("", lambda: act.run(binder.editor, button), icon=act.icon, about=act.about)
    button.setAccessibleName(act.label)
    button.setFixedSize(em(1.7), em(1.7))
    binder.watch(can_rank_up, partial(set_shown, button))
    return button


def _say_what_rank_changed(editor: Editor[CybercoreSheet], run: object) -> None:
    if changes := formula_changes(sheet_before_run(editor.document, run), editor.sheet):
        editor.say(" · ".join(map(str, changes)))


def states(binder: SheetBinder[CybercoreSheet]) -> list[QWidget]:
    state = StateChip("")
    bane = SmallChip("", lambda: acts.CONDITIONS.run(binder.editor, state))

    def show(now: Status) -> None:
        tone = now.state.tone
        state.show_state(now.state.label.upper(), tone, now.explained, TONE_ICONS[tone])
        bane.show_state(
            f"Bane({now.bane.total})",
            Tone.BAD if now.bane.total else None,
            f"{now.bane.working}. It applies to attack and skill checks, never to a defence.",
            Icon("trending-down"),
        )

    binder.watch(status_of, show)
    return [state, bane]


def at_right(binder: SheetBinder[CybercoreSheet]) -> list[QWidget]:
    def list_downtimes(menu: Menu) -> None:
        list_acts(acts.DOWNTIMES.values(), binder.editor, downtime, menu)

    downtime = MenuButton("Downtime", list_downtimes, Icon("moon"))
    fight = fight_controls(binder, lambda sheet: sheet.fight.round, acts.NEXT_ROUND, acts.END_FIGHT)
    return [*fight, downtime]
