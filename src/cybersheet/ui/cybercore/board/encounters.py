"""The squad's prepared encounters, each with its danger."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.games.cybercore.model.squad import CybercoreSquad, Encounter
from cybersheet.games.cybercore.odds.danger import Matchup, against_foes
from cybersheet.games.cybercore.rules import foes
from cybersheet.games.cybercore.wording import squad_offers
from cybersheet.games.model.editing import without
from cybersheet.ui.cybercore.board.danger import (
    FOES_ASSUMED,
    assumed,
    chance_for_anyone,
    show_chance,
    within,
)
from cybersheet.ui.cybercore.board.foe_acts import is_on_screen, start_encounter
from cybersheet.ui.cybercore.dialogs.fighters import Fighters
from cybersheet.ui.cybercore.dialogs.outlooks import Outlooks
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.dialogs.steps import take_step
from cybersheet.ui.parts.fields.rows import Rows, index_of
from cybersheet.ui.parts.packs.rows import SAVE_TO_A_PACK, save_thing
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, explain, hint
from cybersheet.ui.widgets.controls.menus import IconMenuButton, Menu
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style.painting import RIGHT
from cybersheet.ui.widgets.style.theme import em

_ROW_HEIGHT, _MOST_IN_VIEW = 4.9, 2


class EncountersCard(Card):
    """With no encounters it takes no room."""

    def __init__(self, binder: SheetBinder[CybercoreSquad], fighters: Fighters) -> None:
        self._fighters = fighters
        listed: Binder[tuple[Encounter, ...]] = binder.at("encounters")
        self.rows = Rows(listed, partial(_EncounterRow, fighters), gap=0.3, few=_MOST_IN_VIEW)
        self._scrolling = Scrolling(as_widget(column(self.rows, STRETCH, gap=0)))
        self._asked: dict[_EncounterRow, list[Matchup]] = {}
        note = hint("Odds if no foe falls")
        note.setAlignment(RIGHT)
        super().__init__(
            row(Heading("Encounters", Icon("map")), (note, 1)), self._scrolling, gap=0.3
        )
        self.set_padding(0.9, 0.6, 0.75)
        listed.watch(len, self._make_room)

    def matchups(self, rounds: int) -> list[Matchup]:
        """Of those in view, each as if it alone began now."""
        seated, self._asked = self._fighters.seated, {}
        for each in cast(list[_EncounterRow], list(self.rows.built.values())):
            spread = foes.joined((), each.encounter.foes, seated)
            self._asked[each] = [
                against_foes(sheet, foes.foes_on(spread, path), rounds)
                for path, sheet in seated.items()
            ]
        return [matchup for matchups in self._asked.values() for matchup in matchups]

    def show_danger(self, outlooks: Outlooks, rounds: int) -> None:
        for each, matchups in self._asked.items():
            if each in self.rows.built.values():
                each.show_danger(chance_for_anyone(outlooks, matchups, rounds), rounds)

    def _make_room(self, count: int) -> None:
        self._scrolling.setFixedHeight(em(_ROW_HEIGHT) * min(count, _MOST_IN_VIEW))
        set_shown(self, count > 0)


class _EncounterRow(QWidget):
    def __init__(self, fighters: Fighters, binder: Binder[Encounter]) -> None:
        super().__init__()
        self._fighters, self._editor, self._index = fighters, fighters.editor, index_of(binder)
        self._title, self._figures = Label(scale=1.08, bold=True, wrap=True), hint()
        self._chance, self._within = Label(scale=0.93, bold=True), hint()
        self._start = Button("Start", self._begin)
        self._edit = IconMenuButton("Edit", self._fill_menu)
        self.setLayout(
            column(
                row((self._title, 1), self._start, self._edit, gap=0.3),
                row(self._chance, (self._within, 1), gap=0.3),
                self._figures,  # last, as a long list runs out of view
                gap=0,
            )
        )
        binder.show(self._show)

    def show_danger(self, chances: tuple[float, ...] | None, rounds: int) -> None:
        is_calm = not self._fighters.fallen
        show_chance(self._chance, chances, is_calm=is_calm)
        self._within.setText(f"anyone {'' if is_calm else 'else '}DOWN {within(chances, rounds)}")
        about = assumed(
            self.encounter.foes,
            f"For this encounter alone, with the squad as it is now. {FOES_ASSUMED}",
        )
        for label in self._chance, self._within:
            explain(label, about)
        explain(self._start, f"{self._chance.text()} {self._within.text()}. {about}")

    def _begin(self) -> None:
        self.setFocus()  # on Start, a spare Enter would bring its foes a second time
        start_encounter(self._fighters, self.encounter)

    def _show(self, encounter: Encounter) -> None:
        self.encounter, title = encounter, shortened(encounter.title, 30)
        self._title.setText(title)
        self._figures.setText(shortened(encounter.figures, 80))
        self._start.setAccessibleName(f"Start {title}")
        self._edit.setAccessibleName(f"Edit {title}")

    def _fill_menu(self, menu: Menu) -> None:
        if is_on_screen(self._fighters):
            start = partial(start_encounter, self._fighters, self.encounter, hidden=True)
            menu.add_item("Start with its foes hidden", start)
        edit = partial(squad_offers.enter_encounter, index=self._index)
        menu.add_item("Change…", partial(take_step, edit, self._editor, self))
        save = partial(save_thing, self._editor, "encounters", self.encounter, self)
        menu.add_item(SAVE_TO_A_PACK, save)
        menu.add_item("Remove", self._remove)

    def _remove(self) -> None:
        title, others = self.encounter.title, without(self._editor.sheet.encounters, self._index)
        if self._editor.change(f"Remove {title}", lambda squad: squad.but(encounters=others)):
            self._editor.say(f"Removed {title}. Undo brings it back.")
