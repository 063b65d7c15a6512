"""A new character, for a player whose packs have ready characters or table rules."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.base import LONGEST_NAME
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Sheet
from cybersheet.games.packs.taking import offers
from cybersheet.storage.app_data import settings
from cybersheet.ui.parts.packs.add_box import line_for, searchable_offers
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.search_lines import LINE_HEIGHT, Line
from cybersheet.ui.widgets.controls.search_list import SearchList
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.windows.dialog import Dialog


class NewCharacter(Dialog):
    icon = Icon("user-plus")

    def __init__(
        self, packs: Sequence[Pack], add: Callable[[Sheet], object], parent: QWidget
    ) -> None:
        self._game, self._add = packs[0].game, add
        super().__init__(parent, f"New {self._game.label} character", "Create", width=42)
        ready = offers(packs, [pack_rules_of(self._game).shelf("characters")])
        tables = {each.title: each.table for each in packs if each.table}
        options = [*((f"From the pack {title}", table) for title, table in tables.items())]
        usual: Any = settings.new_sheet(self._game)
        # With nothing to choose, a ready character keeps their own.
        last = "As I last chose them", usual.table if tables else None
        self._table = Choice[Any]("Table rules", [*options, last])
        placeholder = "Name your character" + ", or search the ready ones" * bool(ready)
        self.search = SearchList("New character", placeholder, line_for, _blank)
        self.search.set_items(searchable_offers(ready), ready)
        self.search.chosen.connect(lambda offer: self._start(offer.thing))
        self.search.last_line_chosen.connect(self._start_blank)
        self.make_tall(self.search, 2.8 + LINE_HEIGHT * (1 + min(len(ready), 5)))
        rules = as_widget(row(Label("Table rules", muted=True), self._table, STRETCH))
        set_shown(rules, bool(tables))
        self.set_content(column((self.search, 1), rules))
        self.search.setFocus()

    def accept(self) -> None:
        self.search.choose_current()

    def _start_blank(self, name: str) -> None:
        self._start(settings.new_sheet(self._game).but(name=name[:LONGEST_NAME]))

    def _start(self, sheet: Sheet) -> None:
        table = self._table.value()
        super().accept()
        self._add(sheet.but(table=table) if table else sheet)


def _blank(name: str) -> Line:
    return Line("A blank character" + f" named “{shortened(name, 30)}”" * bool(name), Icon("plus"))
