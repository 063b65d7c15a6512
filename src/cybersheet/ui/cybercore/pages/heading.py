"""The heading of a Cybercore sheet: who the character is, and how they are doing."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.model.sheet import Core, CybercoreSheet
from cybersheet.games.cybercore.wording.receipts import formula_changes
from cybersheet.games.cybercore.wording.status import Status, status_of
from cybersheet.games.model.log import fight_clock
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.pages.origin import OriginField, StartingStats
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.undo_steps import sheet_before_run
from cybersheet.ui.parts.acts import list_acts
from cybersheet.ui.parts.fields.bound_fields import choice_field, labelled, number_field, options_of
from cybersheet.ui.widgets.controls.buttons import Chip
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.menus import MenuButton


def under_name(binder: SheetBinder[CybercoreSheet]) -> list[QWidget]:
    rank = number_field(binder.at("rank"), "Rank")
    rank.changed.connect(lambda: _say_what_rank_changed(binder.editor, rank.runs.current))
    origin = OriginField(binder.at("origin"))
    return [
        labelled("Origin", origin),
        labelled("Core", choice_field(binder.at("core"), "Core", options_of(Core))),
        labelled("Rank", rank),
        StartingStats(binder, origin),
    ]


def _say_what_rank_changed(editor: Editor[CybercoreSheet], run: object) -> None:
    if changes := formula_changes(sheet_before_run(editor.document, run), editor.sheet):
        editor.say(" · ".join(map(str, changes)))


def at_right(binder: SheetBinder[CybercoreSheet]) -> list[QWidget]:
    editor = binder.editor
    state, clock = Chip(""), Label(muted=True)
    bane = Chip("", lambda: acts.CONDITIONS.run(editor, clock))

    def show(now: Status) -> None:
        state.show_state(now.state.label.upper(), now.state.tone, now.explained)
        bane.show_state(
            f"Bane({now.bane.total})",
            Tone.BAD if now.bane.total else None,
            f"{now.bane.working}. It applies to attack and skill checks, never to a defence.",
        )
        clock.setText(f" {fight_clock(now.round)} ")

    binder.watch(status_of, show)
    return [
        state,
        bane,
        clock,
        acts.NEXT_ROUND.button(binder),
        acts.END_FIGHT.button(binder),
        MenuButton("Downtime", partial(list_acts, acts.DOWNTIMES.values(), editor, clock)),
    ]
