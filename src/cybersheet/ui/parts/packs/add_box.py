"""The Add box: one search over every pack, which stays open for the next thing."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.keywords import one_line
from cybersheet.common.search import SearchIndex
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import capitalised
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.base import LONGEST_NAME
from cybersheet.games.packs.on_sheets import if_in_use
from cybersheet.games.packs.shelves import Shelf
from cybersheet.games.packs.taking import Offer, offers, with_offer_in_use
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.packs.facts import facts_of, facts_of_changes, note_of
from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.icon_labels import Fact, Facts
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.controls.search_lines import Line
from cybersheet.ui.widgets.controls.search_list import SearchList
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.style.theme import em
from cybersheet.ui.widgets.windows.dialog import Dialog

_MOST_CHANGES = 3  # of a character's figures, on one line
NewThing = Callable[[str], object]  # makes one of this name
Take = Callable[[Offer], bool]


def has_offers(editor: AnyEditor, *shelves: Shelf) -> bool:
    packs = editor.workspace.packs.to_take_from(editor.sheet.game)
    return any(pack.shelf(shelf.key) for pack in packs for shelf in shelves)


def add_to_list(editor: AnyEditor, key: object, new: NewThing, parent: QWidget) -> None:
    """Open the box for this list of the sheet. If no pack has anything for it, make a new thing."""
    shelf = pack_rules_of(game := editor.sheet.game).shelf_for(editor.sheet, key)
    if shelf and (has_offers(editor, shelf) or editor.workspace.packs.problems(game)):
        others = (
            s for s in pack_rules_of(game).shelves if s.is_on(editor.sheet) and s is not shelf
        )
        AddBox(editor, (shelf, *others), new, parent).open()
    else:
        new("")


def line_for(offer: Offer, lead: Sequence[Fact] = ()) -> Line:
    pack, shelf, entry = offer
    facts = *lead, *facts_of(shelf, entry), Fact("", one_line(note_of(entry)[:160]))
    kind = capitalised(shelf.short_noun)
    return Line(
        one_line(entry.name) or "Unnamed", symbols.SHELVES[shelf.key], kind, facts, pack.title
    )


def searchable_offers(found: Sequence[Offer]) -> SearchIndex[Offer]:
    return SearchIndex((each, each.entry.name, "") for each in found)


class AddBox(Dialog):
    """The first shelf is the list that it was opened for. A search covers the others too."""

    icon = Icon("package-plus")

    def __init__(
        self,
        editor: AnyEditor,
        shelves: Sequence[Shelf],
        new: NewThing,
        parent: QWidget,
        take: Take | None = None,
    ) -> None:
        super().__init__(parent, f"Add to {shortened(editor.name, 24)}", "Add", width=46)
        self._editor, self._shelf, self._new, self._take = editor, shelves[0], new, take
        self._added: list[str] = []
        packs, game = editor.workspace.packs, editor.sheet.game
        found = offers(packs.to_take_from(game), shelves)
        placeholder = f"Search your packs, or name a new {self._shelf.noun}"
        self.search = SearchList("What to add", placeholder, self._line, self._last_line)
        self.search.set_items(searchable_offers(found), [f for f in found if f.shelf is shelves[0]])
        self.search.chosen.connect(self._add)
        self.search.last_line_chosen.connect(self._make_new)
        self.search.moved.connect(self.confirm.setEnabled)
        self.make_tall(self.search, 29)
        self._news, trouble = Facts(), hint()
        trouble.set_tone(Tone.WARN)
        trouble.show_text("\n".join(f"Not searched: {each}" for each in packs.problems(game)[:3]))
        self._news.setMinimumWidth(em(24))
        self.cancel.set_label("Close")
        self.set_content(column((self.search, 1), trouble), self._news)
        self.add_shortcut("Ctrl+Z", self._undo)
        self.search.setFocus()

    def accept(self) -> None:
        """Add does what Enter does."""
        self.search.setFocus()
        self.search.choose_current()

    def _line(self, offer: Offer) -> Line:
        changes = facts_of_changes(if_in_use(self._editor.sheet, offer))
        line, sheet = line_for(offer, changes[:_MOST_CHANGES]), self._editor.sheet
        things = getattr(sheet, offer.shelf.home) if offer.shelf.is_on(sheet) else ()
        if any(each.from_pack and each.from_pack.entry == offer.entry.id for each in things):
            return line._replace(kind=f"{line.kind} · on the sheet already")
        return line

    def _last_line(self, name: str) -> Line:
        title = f"New {self._shelf.noun}" + f" “{shortened(name, 40)}”" * bool(name)
        return Line(title, Icon("plus"))

    def _add(self, offer: Offer) -> None:
        name, change = shortened(offer.entry.name, 40), partial(with_offer_in_use, offer=offer)
        if self._take(offer) if self._take else self._editor.change(f"Add {name}", change):
            self._added.append(name)
            self._show_added()

    def _undo(self) -> None:
        """Only what was added here, as the rest of the sheet is out of sight."""
        if self._added and self._editor.workspace.history.undo([self._editor.document]):
            self._added.pop()
            self._show_added()

    def _show_added(self) -> None:
        self.search.start_again()
        latest = [Fact(name, icon=Icon("check"), tone=Tone.GOOD) for name in self._added[-1:]]
        self._news.show_facts(latest, ", ".join(self._added[-2::-1]))
        speak(self, "act", f"Added {self._added[-1]}." if self._added else "")

    def _make_new(self, name: str) -> None:
        super().accept()
        QTimer.singleShot(0, self._window, partial(self._new, name[:LONGEST_NAME]))
