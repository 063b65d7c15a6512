"""Import into a Pack: what each column is taken as, and what each row would do."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import listed_briefly, plural
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.pack import Pack
from cybersheet.games.packs.importing import Import, Problem, ReadRow, RowStatus
from cybersheet.games.packs.shelves import Shelf
from cybersheet.games.packs.tables import (
    TITLE_ROWS,
    CellTable,
    TableLayout,
    first_layout,
    layout_for,
    under_header,
)
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.shell.packs.import_table import STATUS_LOOKS, ImportTable
from cybersheet.ui.widgets.access.speech import for_the_ear, speak
from cybersheet.ui.widgets.controls.buttons import Button, Check, Look
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.icon_labels import IconLabel
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.small_buttons import SmallChip, StateChip
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown, sized
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.windows.dialog import Dialog

_PROBLEMS_SHOWN = 3
_COUNTED = RowStatus.NEW, RowStatus.CHANGED, RowStatus.UNCHANGED, RowStatus.LEFT_OUT


class ImportDialog(Dialog):
    icon = Icon("clipboard-paste")
    speaks_for_itself = True

    def __init__(self, editor: Editor[Pack], tables: Sequence[CellTable], parent: QWidget) -> None:
        super().__init__(parent, f"Import into {shortened(editor.sheet.title, 28)}", "Import", 88)
        rules = pack_rules_of(editor.sheet.game)
        self._editor, self._tables = editor, list(tables)
        in_view = editor.document.remembered.get(Shelf)
        self._layouts = [first_layout(each, rules, in_view, len(tables) > 1) for each in tables]
        self._rows: list[list[ReadRow]] = []
        self._table = Choice("Table", ((each.name, n) for n, each in enumerate(tables)))
        shelves = [(each.title, each) for each in rules.shelves if each.columns]
        self._shelf = Choice[Shelf | None](
            "Shelf", [*shelves, *[("Leave out", None)] * (len(tables) > 1)]
        )
        self._header = Choice[int | None]("Headers")
        self._only = Check("Hide the rows that are the same")
        self.view, self._about, self._unused = ImportTable(), hint(), hint()
        self._unused.set_tone(Tone.WARN)
        self._problems = [_ProblemLine(self._mend) for _ in range(_PROBLEMS_SHOWN)]
        self._trouble_text = Label(wrap=True)
        self._trouble = Card(*self._problems, self._trouble_text, gap=0.25)
        self._trouble.set_tone(Tone.BAD)
        self._trouble.set_padding(0.9, 0.45, 0.6)
        self._chips = {status: _Total("") for status in _COUNTED}
        self.make_tall(self.view, 22)
        self.set_content(
            self._content_layout(),
            as_widget(column(STRETCH, Flow(*self._chips.values(), gap=0.3), STRETCH, gap=0)),
        )
        self._table.activated.connect(self._show)
        self._only.toggled.connect(self._show)
        self._shelf.activated.connect(self._choose_shelf)
        self._header.activated.connect(self._choose_header)
        self.view.choices.layout_chosen.connect(self._set_layout)
        self.view.cell_edited.connect(self._set_cell)
        self._read()
        self.view.setFocus()

    def accept(self) -> None:
        counts = self._counts()
        super().accept()
        if self._editor.change(f"Import {self._what()}", lambda pack: self._import(pack).result()):
            self._editor.say(f"Imported: {_in_words(counts)}. Undo takes it all back.")

    def _content_layout(self) -> QLayout:
        def phrase(words: str, choice: QWidget) -> QWidget:
            return as_widget(row(Label(words), choice, gap=0.5))

        which = phrase(plural(len(self._tables), "table"), self._table)
        set_shown(which, len(self._tables) > 1)
        top = Flow(
            which,
            phrase("Put the rows on", self._shelf),
            phrase("Headers", self._header),
            gap=1.4,
            line_gap=0.4,
        )
        card = Card(
            (column(self.view.choices, (self.view, 1), gap=0), 1),
            row((column(self._about, self._unused, gap=0), 1), self._only),
            gap=0.3,
            leading=True,
        )
        card.set_padding(0.6, 0.6, 0.6)
        return column(top, (card, 1), self._trouble)

    def _import(self, pack: Pack) -> Import:
        reading = Import(pack)
        pairs = zip(self._tables, self._layouts, strict=True)
        self._rows = [reading.read(table, layout) if layout else [] for table, layout in pairs]
        return reading

    def _read(self) -> None:
        self._refusal = ""
        try:
            self._import(self._editor.sheet).result()
        except Refusal as refusal:
            self._refusal = str(refusal)
        counts = self._counts()
        for place, (table, rows) in enumerate(zip(self._tables, self._rows, strict=True)):
            own = Counter(each.status for each in rows)
            self._table.setItemText(
                place, f"{shortened(table.name, 24)}: {_in_words(own) or 'not imported'}"
            )
        for status, chip in self._chips.items():
            tone, icon = STATUS_LOOKS[status]
            text = f"{counts[status]:,} {status.value.lower()}"
            chip.show_state(text, tone if counts[status] else None, icon=icon)
        is_news = bool(counts[RowStatus.NEW] + counts[RowStatus.CHANGED])
        self.confirm.set_label(f"Import {self._what()}" if is_news else "Nothing to import")
        self.confirm.setEnabled(is_news and not self._refusal)
        self._show()
        said = f"{_in_words(counts)}\n{self._trouble_text.text()}"
        if self.isVisible():
            speak(self, "import", said)
        self.setAccessibleDescription(for_the_ear(said))

    def _counts(self) -> Counter[RowStatus]:
        return Counter(each.status for rows in self._rows for each in rows)

    def _what(self) -> str:
        counts, shelves = self._counts(), {each.shelf for each in self._layouts if each}
        count = counts[RowStatus.NEW] + counts[RowStatus.CHANGED]
        return shelves.pop().counted(count) if len(shelves) == 1 else f"{count:,} entries"

    def _show(self) -> None:
        place = self._table.value()
        table, layout, rows = self._tables[place], self._layouts[place], self._rows[place]
        top = ((f"In row {each.number}", n) for n, each in enumerate(table.rows[:TITLE_ROWS]))
        with QSignalBlocker(self._header):
            self._header.set_options([*top, ("None", None)])
            self._header.set_value(layout and layout.header)
        self._header.setEnabled(layout is not None)
        self._shelf.set_value(layout and layout.shelf)
        shown = [
            r for r in rows if not (self._only.isChecked() and r.status is RowStatus.UNCHANGED)
        ]
        self.view.show_rows(table, layout, shown)
        set_shown(self._only, any(each.status is RowStatus.UNCHANGED for each in rows))
        code_page = f", read as {table.code_page}" * bool(table.code_page)
        about = f"{plural(len(rows), 'row')}{code_page}. Double-click a cell to change it. "
        about += "Nothing changes until you import."
        self._about.setText(
            f"{table.name}: {about if layout else 'choose a shelf, to import it too.'}"
        )
        others = zip(self._tables, self._layouts, strict=True)
        unused = [
            shortened(each.name, 24) for each, used in others if not used and each is not table
        ]
        self._unused.show_text(f"Not imported: {listed_briefly(unused)}." * bool(unused))
        self._show_problems(layout)

    def _show_problems(self, layout: TableLayout | None) -> None:
        found = [(n, p) for n, rows in enumerate(self._rows) for r in rows for p in r.problems]
        text = self._refusal
        if layout and not layout.has_names:
            found, text = [], "Choose Name above the column that holds the names."
        elif len(found) > _PROBLEMS_SHOWN:
            text = text or f"And {len(found) - _PROBLEMS_SHOWN:,} more. Their rows are left out."
        for n, line in enumerate(self._problems):
            table, problem = found[n] if n < len(found) else (0, None)
            line.show_problem(table, problem, len(self._tables) > 1)
        self._trouble_text.show_text(text)
        set_shown(self._trouble, bool(found or text))
        self.grow_to_fit()

    def _mend(self, place: int, problem: Problem) -> None:
        self._table.set_value(place)
        self._show()
        self.view.go_to(problem)

    def _choose_shelf(self) -> None:
        shelf, table = self._shelf.value(), self._tables[self._table.value()]
        self._set_layout(layout_for(table, shelf) if shelf else None)

    def _choose_header(self) -> None:
        table, shelf = self._tables[self._table.value()], self._shelf.value()
        self._set_layout(under_header(table, shelf, self._header.value()) if shelf else None)

    def _set_layout(self, layout: TableLayout | None) -> None:
        self._layouts[self._table.value()] = layout
        self._read()

    def _set_cell(self, number: int, place: int, text: str) -> None:
        index = self._table.value()
        self._tables[index] = self._tables[index].with_cell(number, place, text)
        self._read()


def _in_words(counts: Counter[RowStatus]) -> str:
    return ", ".join(f"{counts[each]:,} {each.value.lower()}" for each in _COUNTED if counts[each])


class _Total(StateChip):
    def look(self) -> Look:
        return SmallChip.look(self)


class _ProblemLine(QWidget):
    def __init__(self, mend: Callable[[int, Problem], object]) -> None:
        super().__init__()
        self._where = IconLabel("", Icon("triangle-alert"), tone=Tone.BAD, bold=True, wrap=True)
        self._text, self._mend = Label(wrap=True), mend
        self._button = Button("Change the cell", lambda: self._go())
        self.setLayout(row(sized(self._where, 16), (self._text, 1), self._button))

    def show_problem(self, table: int, problem: Problem | None, names_table: bool) -> None:
        set_shown(self, problem is not None)
        if problem:
            places = (
                shortened(problem.table, 16) * names_table,
                f"Row {problem.row}",
                problem.column,
            )
            where = ", ".join(shortened(each, 20) for each in places if each)
            self._go = partial(self._mend, table, problem)
            self._where.setText(where)
            self._text.setText(problem.text)
            self._button.setAccessibleName(f"Change {where}")
            self._button.setAccessibleDescription(problem.text)
            set_shown(self._button, problem.place is not None)
