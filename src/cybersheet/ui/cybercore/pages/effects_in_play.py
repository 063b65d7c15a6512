"""Effects on the Play page: those that can be switched, and those that using a thing started."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import capitalised
from cybersheet.games.cybercore.formulas.effects import Running, carried, carried_at
from cybersheet.games.cybercore.model.modifiers import Modifier
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.wording import effect_offers
from cybersheet.games.cybercore.wording.effect_words import why_idle
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.editing import FieldPath
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.pages.usable_row import UsableRow
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.labels import Label, hint, spoken_hint
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import at_top, column, row
from cybersheet.ui.widgets.style import theme

RUNNING = Icon("hourglass")


def effect_hint(binder: Binder[CybercoreSheet], select: Callable[[CybercoreSheet], str]) -> Label:
    """A line in the colour of effects, which takes no room while it is empty."""
    label = spoken_hint()
    label.setForegroundRole(theme.EFFECT_ROLE)
    binder.watch(select, label.show_text)
    return label


def switchable_paths(sheet: CybercoreSheet) -> list[FieldPath]:
    return [e.path for e in carried(sheet) if e.is_in_reach and not e.modifier.from_use]


def switch_row(binder: Binder[Modifier]) -> QLayout:
    switch, name, figures = Check(""), Label(scale=1.08, wrap=True), hint()

    def words(modifier: Modifier, sheet: CybercoreSheet) -> tuple[str, str]:
        effect = carried_at(sheet, binder.path)
        if reason := why_idle(sheet, effect):
            return effect.name, f"{modifier.words}. Not counting: {reason}".lstrip(". ")
        return effect.name, ", ".join(filter(None, (effect.effect, modifier.duration)))

    def show(now: tuple[str, str]) -> None:
        name.setText(shortened(now[0], 60))
        figures.show_text(now[1])
        switch.setAccessibleName(now[0])
        switch.setAccessibleDescription(now[1])

    def flip(active: bool) -> None:
        effect = carried_at(binder.editor.sheet, binder.path)
        binder.editor.take(effect_offers.switch(effect, active))

    binder.watch(lambda modifier: modifier.active, switch.setChecked)
    binder.watch_with_sheet(words, show)
    switch.clicked.connect(flip)
    return row(at_top(switch), (column(name, figures, gap=0), 1), gap=0)


def started_paths(sheet: CybercoreSheet) -> list[FieldPath]:
    """Of one part of each effect that using a thing has started."""
    return list(_started(sheet))


def started_row(binder: Binder[Any]) -> QWidget:
    def effect(_part: object, sheet: CybercoreSheet) -> Running:
        return _started(sheet)[binder.path]

    def take_end() -> None:
        binder.editor.take(effect_offers.end(effect(None, binder.editor.sheet)))

    def show(now: Running) -> None:
        left.show_state(capitalised(now.duration or "until ended"), Tone.BEST, icon=RUNNING)
        line.show_thing(now.name, "", "", now.effect)
        line.button.setAccessibleName(f"End {now.name}")
        line.button.setAccessibleDescription(now.figures)

    line = UsableRow(RUNNING, take_end, left := SmallChip(""))
    line.button.set_label("End")
    binder.watch_with_sheet(effect, show)
    return line


def _started(sheet: CybercoreSheet) -> dict[FieldPath, Running]:
    found = {}
    for effect in status_of(sheet).effects:
        if copies := [part.path for part in effect.parts if part.modifier.from_use]:
            found[copies[0]] = effect
    return found
