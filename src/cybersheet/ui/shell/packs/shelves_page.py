"""A pack's shelves, one of them open, and the search over them all."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup, QLayout, QSizePolicy, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.search import searchable
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.editing import FieldPath
from cybersheet.games.model.pack import Pack
from cybersheet.games.packs.shelves import Shelf
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.thing_list import Kind, Summary, ThingList
from cybersheet.ui.parts.game_ui import EntryEditors
from cybersheet.ui.parts.packs.facts import facts_of, note_of
from cybersheet.ui.shell.packs import acts
from cybersheet.ui.shell.packs.entry_editor import entry_editor
from cybersheet.ui.widgets.controls.buttons import Button, Look
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.icon_labels import Heading, IconPlate
from cybersheet.ui.widgets.controls.labels import Label, caption, hint
from cybersheet.ui.widgets.controls.line_field import SearchField
from cybersheet.ui.widgets.layout.boxes import (
    STRETCH,
    as_widget,
    at_top,
    column,
    row,
    set_shown,
    sized,
)
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.deck import Deck
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style.painting import LEFT, RIGHT, draw_icon, write
from cybersheet.ui.widgets.style.theme import colours, em, font

_searchable = lru_cache(maxsize=20_000)(searchable)  # SPEED: each key searches every shelf


class ShelvesPage(QWidget):
    def __init__(self, binder: SheetBinder[Pack], editors: Callable[[], EntryEditors]) -> None:
        super().__init__()
        self._binder, self._editors = binder, editors
        self._shelves = shelves = pack_rules_of(binder.value.game).shelves
        self._words: list[str] = []
        self._lists: dict[Shelf, _FoundThings] = {}
        self._search = SearchField("Search the pack", "Search every shelf")
        acts.TakesCells(binder.editor, self._search)
        self._group, self._deck = QButtonGroup(self), Deck[Shelf](self._build_shelf)
        self._buttons = {shelf: _ShelfButton(shelf) for shelf in shelves}
        for place, button in enumerate(self._buttons.values()):
            self._group.addButton(button, place)
        self._choice = Choice("Shelf", ((each.title, each) for each in shelves))
        side = self._side()

        def wide() -> QLayout:
            set_shown(self._choice, False)
            set_shown(side, True)
            left = sized(column(self._search, self._choice, (side, 1)), 17)
            return row(left, (self._deck, 1), gap=0.7)

        def narrow() -> QLayout:
            set_shown(self._choice, True)
            set_shown(side, False)
            return column(row(self._choice, (self._search, 1)), side, (self._deck, 1))

        self.setLayout(column(Reflow((64, wide), (0, narrow))))
        self._group.idToggled.connect(
            lambda place, on: self._turn_to(shelves[place]) if on else None
        )
        self._choice.activated.connect(lambda: self._turn_to(self._choice.value()))
        self._search.textChanged.connect(self._search_for)
        self._sizes = {shelf: len(binder.value.shelf(shelf.key)) for shelf in shelves}
        stocked = next((each for each in shelves if self._sizes[each]), shelves[0])
        self._turn_to(binder.editor.document.remembered.get(Shelf, stocked))
        binder.show(self._pack_changed)

    def _side(self) -> Card:
        own, gms = (
            [b for s, b in self._buttons.items() if s.is_gms is each] for each in (False, True)
        )
        title = caption("Only for the GM")
        title.setContentsMargins(em(0.6), em(0.7), 0, em(0.2))
        card = Card(*own, title, *gms, STRETCH, gap=0.05)
        card.set_padding(0.4, 0.55, 0.4)
        return card

    def _turn_to(self, shelf: Shelf) -> None:
        self._shelf = self._binder.editor.document.remembered[Shelf] = shelf
        self._buttons[shelf].setChecked(True)
        self._choice.set_value(shelf)
        self._deck.turn_to(shelf)
        self._lists[shelf].list_again()

    def _pack_changed(self, pack: Pack) -> None:
        """An import or a gathering that leaves this shelf empty turns to one that it has filled."""
        old, self._sizes = self._sizes, {s: len(pack.shelf(s.key)) for s in self._shelves}
        self._show_counts()
        grown = [shelf for shelf in self._shelves if self._sizes[shelf] > old[shelf]]
        if grown and self._shelf not in grown:
            self._turn_to(grown[0])

    def _search_for(self, text: str) -> None:
        self._words = searchable(text).split()
        counts = self._show_counts()
        found = (shelf for shelf in (self._shelf, *self._shelves) if counts[shelf])
        self._turn_to(next(found, self._shelf))

    def _show_counts(self) -> dict[Shelf, int]:
        pack = self._binder.value
        counts = (
            {s: len(self._found(pack.shelf(s.key))) for s in self._shelves}
            if self._words
            else self._sizes
        )
        for place, (shelf, count) in enumerate(counts.items()):
            self._buttons[shelf].show_count(count)
            self._choice.setItemText(place, f"{shelf.title} ({count:,})")
        return counts

    def _found(self, entries: tuple[Any, ...]) -> list[FieldPath]:
        places: Any = range(len(entries))
        for word in self._words:
            places = [
                place
                for place in places
                if word in _searchable(entries[place].name)
                or word in _searchable(note_of(entries[place]))
            ]
        return [(place,) for place in places]

    def _build_shelf(self, shelf: Shelf) -> QWidget:
        entries, icon = self._binder.at(shelf.key), symbols.SHELVES[shelf.key]

        def summary(entry: Any) -> Summary:
            return Summary(entry.name, facts_of(shelf, entry, in_columns=True), note_of(entry))

        def add() -> None:
            self._search.clear()
            things.append(shelf.entry_of(shelf.new()))

        editor = partial(entry_editor, shelf, self._editors)
        kind = Kind(shelf.short_noun, icon, summary, editor, name_width=16)
        self._lists[shelf] = things = _FoundThings(entries, kind, self._found)
        buttons = []
        if shelf.columns:
            buttons.append(Button("Add", add, icon=Icon("plus")))
            buttons[0].setAccessibleName(f"Add {shelf.short_noun}")
        nothing, invitation = (
            hint("Nothing on any shelf matches."),
            _invitation(self._binder, shelf),
        )

        def show_emptiness() -> None:
            set_shown(nothing, bool(self._words) and not things.keys)
            set_shown(invitation, not self._words and not things.keys)

        things.rows_changed.connect(show_emptiness)
        body = Scrolling(as_widget(column(things, nothing, invitation, STRETCH, gap=0)))
        body.setMinimumHeight(em(8))
        card = Card(
            row(Heading(shelf.title, icon), STRETCH, *buttons), (body, 1), leading=True, gap=0.4
        )
        card.set_padding(0.9, 0.55, 0.7)
        return card


class _FoundThings(ThingList):
    """The entries that a search finds. They can be put in another order while it finds them all."""

    def __init__(
        self, entries: Binder[Any], kind: Kind[Any], found: Callable[[Any], list[FieldPath]]
    ) -> None:
        self._found = found
        super().__init__(entries, kind)

    def list_again(self) -> None:
        self._show_paths([])

    def reorder(self, index: int, to: int, field: QWidget) -> None:
        if len(self.keys) == len(self._binder.value):
            super().reorder(index, to, field)

    def _show_paths(self, paths: list[FieldPath]) -> None:
        super()._show_paths(self._found(self._binder.value))


def _invitation(binder: Binder[Pack], shelf: Shelf) -> QWidget:
    """The ways to fill an empty shelf."""
    ways = []
    if shelf.columns:
        headers = [each.label for each in shelf.columns if not each.of_header]
        text = "Copy the cells with their headers, and paste them here. A column goes into the "
        text += f"note, unless it has one of these headers:\n{' · '.join(headers)}"
        buttons = acts.PASTE.button(binder, primary=True), acts.IMPORT.button(binder)
        ways.append(_way(Icon("table"), "From a spreadsheet", text, *buttons))
    if shelf.home:
        text = (
            f"Choose “Save to a pack” on any {shelf.noun}, or take all that the open sheets have."
        )
        ways.append(_way(symbols.SQUAD, "From your sheets", text, acts.GATHER.button(binder)))
    elif not shelf.columns:
        text = (
            "Open the character, and choose File > Packs > Save This Character to a Pack. "
            "The pack gets them rested, with no player and no past."
        )
        ways.append(_way(Icon("user"), "From a sheet", text))
    return as_widget(column(*(part for way in ways for part in (Divider(), way)), gap=0))


def _way(icon: Icon, title: str, text: str, *buttons: QWidget) -> QLayout:
    words = column(
        Label(title, scale=1.15, bold=True), Label(text, muted=True, wrap=True), gap=0.25
    )
    return row(
        at_top(IconPlate(icon, side=3)), (column(words, Flow(*buttons)), 1), gap=1, margin=1.1
    )


class _ShelfButton(Button):
    """A shelf's icon, title and count. The arrow keys move between them."""

    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf.title, icon=symbols.SHELVES[shelf.key])
        self._shelf, self._count = shelf, 0
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_count(self, count: int) -> None:
        self._count = count
        self.setAccessibleDescription(self._shelf.counted(count))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(14), em(2.45))

    def look(self) -> Look:
        now = colours()
        if self.isChecked():
            return Look(now.tint(now.accent), now.accent, now.text)
        return Look(None, None, now.text if self._count else now.muted)

    def _paint_label(self, painter: QPainter, ink: str) -> None:
        now, area = colours(), self.rect().adjusted(em(2.5), 0, -em(0.7), 0)
        icon, tint = symbols.SHELVES[self._shelf.key], now.accent if self.isChecked() else now.muted
        draw_icon(painter, icon, QRect(0, 0, em(2.6), self.height()), tint)
        painter.setFont(font(1.05, bold=self.isChecked()))
        write(painter, area, self.label, ink, LEFT)
        write(painter, area, f"{self._count:,}" if self._count else "", tint, RIGHT)
