"""The Chronicle page, of a character or a squad: newest first, under each mission."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.chronicle import reading
from cybersheet.games.chronicle.reading import Passage
from cybersheet.games.model.log import LogEntry
from cybersheet.games.model.squad import Squad
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.dialogs.entry_dialog import EntryDialog
from cybersheet.ui.parts.pages.chronicle_rows import PassageRow, copy_passages
from cybersheet.ui.parts.pages.ranks_card import RanksCard
from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.buttons import Button, Check
from cybersheet.ui.widgets.controls.icon_labels import Heading, Placeholder
from cybersheet.ui.widgets.controls.labels import spoken_hint
from cybersheet.ui.widgets.controls.line_field import SearchField
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, at_top, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style.theme import em

_AT_A_TIME = 25
_BEGINNINGS = {
    False: "Nothing yet. Each advance, mission and fall will be written here by itself, "
    "and you can add entries of your own.",
    True: "Nothing yet. Each mission, and each member’s fall, will be written here by itself, "
    "and you can add entries for the squad or for every member.",
}


def chronicle_page(binder: SheetBinder[Any]) -> QWidget:
    page = as_widget(row((ChronicleCard(binder), 1), ranks := RanksCard(binder.editor), gap=0.7))
    binder.editor.document.status_changed.connect(ranks.refresh)  # as by a save
    binder.watch(lambda sheet: sheet.chronicle, lambda _: ranks.refresh())
    return page


class ChronicleCard(Card):
    def __init__(self, binder: Binder[Any]) -> None:
        self._editor, self._most = binder.editor, _AT_A_TIME
        self._log_search = reading.LogSearch(binder.value.log)
        self._rows: list[PassageRow] = []
        self._search = SearchField("Search", "Search the chronicle")
        self._rolls = Check("Rolls too")
        self._found, self._list = spoken_hint(), column(gap=0)
        self._older = Button("Show older entries", self._show_older)
        self._older.hide()
        write = Button("Write an entry", self._write, primary=True, icon=Icon("feather"))
        title = Heading("Chronicle", symbols.CHRONICLE)
        title.setFixedHeight(write.sizeHint().height())
        finding = Flow(
            self._search, self._rolls, MenuButton("Copy", self._fill_menu), write, right=True
        )
        tools = row(at_top(title), (finding, 1))
        beginning = spoken_hint(_BEGINNINGS[isinstance(binder.value, Squad)])
        self._empty = Placeholder(symbols.CHRONICLE, beginning)
        entries = column(self._found, self._list, self._older, (self._empty, 100), STRETCH)
        for layout in tools, entries:
            layout.setContentsMargins(0, 0, em(0.8), 0)
        self._scrolling = Scrolling(as_widget(entries))
        super().__init__(tools, (self._scrolling, 1), gap=0.6, leading=True)
        self.set_padding(0.9, 0.65, 0.15)
        self._search.textChanged.connect(self._search_again)
        self._rolls.toggled.connect(self._search_again)
        binder.watch(lambda sheet: (sheet.journal, sheet.chronicle), self._sheet_changed)
        binder.watch(lambda sheet: sheet.log, self._log_changed)

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _sheet_changed(self, _past: object) -> None:
        if self.isVisible():
            self._show()

    def _log_changed(self, log: object) -> None:
        """SPEED: on a large screen it stands beside the fight, whose every act is logged."""
        if self._wanted or self._rolls.isChecked():
            self._sheet_changed(log)

    def _search_again(self) -> None:
        self._most = _AT_A_TIME
        self._show()
        self._scrolling.verticalScrollBar().setValue(0)
        speak(self, "found", self._found.text())

    def _show_older(self) -> None:
        first_new, self._most = self._most, self._most + _AT_A_TIME
        self._show()
        self._rows[first_new].setFocus()

    def _write(self) -> None:
        EntryDialog(self._editor, self).open()

    @property
    def _wanted(self) -> str:
        return self._search.text().strip()

    def _show(self) -> None:
        sheet, wanted, with_rolls = self._editor.sheet, self._wanted, self._rolls.isChecked()
        own = reading.story(sheet, search=wanted)
        if self._log_search.log is not sheet.log:
            self._log_search = reading.LogSearch(sheet.log)
        rolls = self._log_search.found(wanted) if wanted or with_rolls else []
        # Only the newest rolls can be in view. One more shows that there are older.
        newest = map(reading.from_log, rolls[-self._most - 1 :] if with_rolls else ())
        passages = reading.in_time_order(own, newest)
        if wanted:  # what is found stands by itself, as its mission may not have been
            lines = [(passage, "") for passage in reversed(passages)]
        else:
            lines = _under_missions(passages)
        self._fill(lines[: self._most])
        set_shown(self._older, len(lines) > self._most)
        self._found.show_text(self._summary(own, rolls) if wanted else "")
        set_shown(self._empty, not (wanted or own or rolls))

    def _fill(self, lines: list[tuple[Passage, str]]) -> None:
        """SPEED: the rows are used again, as a search changes them all with each key."""
        while len(self._rows) < len(lines):
            self._rows.append(new := PassageRow(self._editor))
            self._list.addWidget(new)
        for view, (passage, span) in zip(self._rows, lines, strict=False):
            view.show_passage(passage, span)
        for index, view in enumerate(self._rows):
            set_shown(view, index < len(lines))

    def _summary(self, own: list[Passage], rolls: Sequence[LogEntry]) -> str:
        with_rolls = self._rolls.isChecked()
        if not (own or rolls):
            return "Nothing in the chronicle or the log has that."
        found = f"Found {len(own):,} in the chronicle and {len(rolls):,} in the log."
        return f"{found} Tick “Rolls too” to see the log’s." if rolls and not with_rolls else found

    def _fill_menu(self, menu: Menu) -> None:
        editor, with_rolls = self._editor, self._rolls.isChecked()

        def copy(what: str, passages: list[Passage], heading: str = "") -> None:
            menu.add_item(
                what, (lambda: copy_passages(editor, passages, heading)) if passages else None
            )

        whole = reading.story(editor.sheet, log=with_rolls)
        if self._wanted:
            copy("What was found", reading.story(editor.sheet, log=with_rolls, search=self._wanted))
        copy("The newest entry", whole[-1:])
        for mission, passages in reading.chapters(whole)[-1:]:
            if mission:
                copy("This mission", [mission, *passages])
        copy("The whole chronicle", whole, editor.sheet.title)


def _under_missions(passages: list[Passage]) -> list[tuple[Passage, str]]:
    """Newest first. A mission heads what followed it, and has its span of dates."""
    lines = []
    chapters = reading.chapters(passages)
    for chapter in reversed(chapters):
        if chapter.mission:
            lines.append((chapter.mission, chapter.span))
        elif chapters[1:]:
            lines.append((Passage(None, "", "Before the first mission", ""), chapter.span))
        lines += [(passage, "") for passage in reversed(chapter.passages)]
    return lines
