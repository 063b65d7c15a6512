"""The import's table: a row for each of the spreadsheet's, under a choice for each column."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import left_to_right, shortened
from cybersheet.common.tone import Tone
from cybersheet.games.packs.columns import NOTE, Column
from cybersheet.games.packs.importing import Problem, ReadRow, RowStatus
from cybersheet.games.packs.tables import CellTable, TableLayout, Unmapped
from cybersheet.ui.shell.packs.import_choices import ColumnChoices, label_of
from cybersheet.ui.widgets.access.orca import introduce
from cybersheet.ui.widgets.access.speech import signs_in_words
from cybersheet.ui.widgets.controls.labels import tip
from cybersheet.ui.widgets.style.painting import LEFT, draw_icon, slant, write
from cybersheet.ui.widgets.style.theme import colours, em, font

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
STATUS_LOOKS = {
    RowStatus.NEW: (Tone.GOOD, Icon("plus")),
    RowStatus.CHANGED: (Tone.WARN, Icon("refresh-cw")),
    RowStatus.UNCHANGED: (Tone.PLAIN, Icon("equal")),
    RowStatus.REPEATED: (Tone.PLAIN, Icon("copy")),
    RowStatus.LEFT_OUT: (Tone.BAD, Icon("ban")),
}
_STATUS_WIDTH, _ROW_HEIGHT, _MEASURED_ROWS = 10, 2.3, 40


class _Rows(QAbstractTableModel):
    """Its first column is the row's number and status, and the rest are the table's own."""

    cell_edited = Signal(int, int, str)  # the row's number, the cell's place in it, and its text

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: Sequence[ReadRow] = ()
        self.headers: Sequence[str] = ()
        self.columns: Sequence[Column | Unmapped] = ()

    def reset(self, table: CellTable, layout: TableLayout | None, rows: Sequence[ReadRow]) -> None:
        self.beginResetModel()
        self.rows, self.columns = rows, layout.columns if layout else ()
        header = table.rows[layout.header].cells if layout and layout.header is not None else ()
        width = max((len(self.columns), *(len(each.row.cells) for each in rows)))
        self.headers = [*header, *[""] * (width - len(header))] if layout else ()
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else 1 + len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_asked = role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return shortened(["Row", *self.headers][section], 40) if is_asked else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = Qt.ItemFlag.ItemIsEditable if index.column() else Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | editable

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        read, place = self.rows[index.row()], index.column() - 1
        if role == Role.EditRole:
            return _cell(read, place)
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole):
            return None
        text = self.text(read, place) if place >= 0 else f"{read.row.number}: {read.status.value}"
        if role == Role.DisplayRole:
            return text
        text = "\n".join((text, *(p.text for p in read.problems if place in (-1, p.place))))
        return tip(text) if role == Role.ToolTipRole else signs_in_words(text)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        read, place = self.rows[index.row()], index.column() - 1
        if value != _cell(read, place):  # later, as the reset would pull the editor from under Qt
            QTimer.singleShot(
                0, self, partial(self.cell_edited.emit, read.row.number, place, value)
            )
        return True

    def text(self, read: ReadRow, place: int) -> str:
        column = self.column_at(place)
        if self.is_changed(read, place) and isinstance(column, Column) and column is not NOTE:
            old, new = (column.show(each) or "none" for each in (read.old, read.entry))
            if old != new:
                return shortened(f"{old} → {new}", 200)
        return shortened(_cell(read, place), 200)

    def column_at(self, place: int) -> Column | Unmapped:
        return self.columns[place] if place < len(self.columns) else Unmapped.LEFT_OUT

    def is_changed(self, read: ReadRow, place: int) -> bool:
        column = self.column_at(place)
        if read.status is not RowStatus.CHANGED or column is Unmapped.LEFT_OUT:
            return False
        if isinstance(column, Column) and column is not NOTE:
            is_retyped = column.key == "hits" and read.old.type != read.entry.type
            return column.show(read.old) != column.show(read.entry) or is_retyped
        return read.old.note != read.entry.note and _cell(read, place).strip() not in read.old.note


def _cell(read: ReadRow, place: int) -> str:
    return str(read.row.cells[place]) if 0 <= place < len(read.row.cells) else ""


class _CellPainter(QStyledItemDelegate):
    def __init__(self, rows: _Rows, parent: QObject) -> None:
        super().__init__(parent)
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        now, area = colours(), option.rect
        read, place = self._rows.rows[index.row()], index.column() - 1
        painter.save()
        painter.fillRect(area, QColor(now.border))
        painter.fillRect(area := area.adjusted(0, 0, -1, -1), QColor(now.card))
        if place < 0:
            self._paint_status(painter, area, read)
        else:
            self._paint_cell(painter, area, read, place)
        if QStyle.StateFlag.State_HasFocus in option.state:
            _frame(painter, area, now.accent)
        painter.restore()

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        super().setEditorData(editor, index)
        read, header = self._rows.rows[index.row()], self._rows.headers[index.column() - 1]
        editor.setAccessibleName(f"Row {read.row.number}, {shortened(header, 30)}")
        assert isinstance(editor, QLineEdit)
        introduce(editor)

    def _paint_status(self, painter: QPainter, area: QRect, read: ReadRow) -> None:
        now, (tone, icon) = colours(), STATUS_LOOKS[read.status]
        painter.setFont(font(0.93))
        write(painter, area.adjusted(em(0.4), 0, 0, 0), str(read.row.number), now.muted, LEFT)
        painter.setFont(font(0.85, bold=True))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        width = painter.fontMetrics().horizontalAdvance(read.status.value) + em(2.5)
        chip, ink = QRect(area.x() + em(3.1), area.y() + em(0.4), width, em(1.45)), now.of(tone)
        slant(painter, chip, now.tint(ink), now.tint(ink, 2.2))
        draw_icon(painter, icon, QRect(chip.x(), chip.y(), em(2), chip.height()), ink, 0.9)
        write(painter, chip.adjusted(em(1.75), 0, 0, 0), read.status.value, ink, LEFT)

    def _paint_cell(self, painter: QPainter, area: QRect, read: ReadRow, place: int) -> None:
        now, column, text = colours(), self._rows.column_at(place), area.adjusted(em(0.6), 0, -2, 0)
        is_out = read.entry is None or column is Unmapped.LEFT_OUT
        ink = now.muted if is_out else now.text
        is_bold = isinstance(column, Column) and column.key == "name"
        if any(each.place == place for each in read.problems):
            ink, is_bold = now.bad, True
            painter.fillRect(area, QColor(now.tint(ink)))
            _frame(painter, area, ink)
            draw_icon(
                painter,
                Icon("triangle-alert"),
                QRect(area.topLeft(), QSize(em(2.2), area.height())),
                ink,
            )
            text.setLeft(area.x() + em(2.1))
        elif self._rows.is_changed(read, place):
            ink, is_bold = now.warn, True
        painter.setFont(font(bold=is_bold))
        write(painter, text, left_to_right(self._rows.text(read, place)), ink, LEFT)


def _frame(painter: QPainter, area: QRect, colour: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QColor(colour))
    painter.drawRect(area.adjusted(0, 0, -1, -1))


class _Header(QHeaderView):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setStretchLastSection(True)

    def sizeHint(self) -> QSize:
        return QSize(0, em(_ROW_HEIGHT))

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        now, area = colours(), rect.adjusted(em(0.6), 0, 0, 0)
        painter.fillRect(rect, QColor(now.card))
        painter.fillRect(QRect(rect.x(), rect.bottom(), rect.width(), 1), QColor(now.outline))
        painter.setFont(font(0.93))
        text = self.model().headerData(logicalIndex, self.orientation(), Role.DisplayRole)
        write(painter, area, left_to_right(text or ""), now.muted, LEFT)


class ImportTable(QTableView):
    """Its owner puts its `choices` just above it."""

    def __init__(self) -> None:
        super().__init__()
        self._rows, self._header = _Rows(self), _Header()
        self._shape: object = None  # what the choices and the widths were made for
        self.cell_edited = self._rows.cell_edited
        self.setAccessibleName("Rows to import")
        self.setHorizontalHeader(self._header)
        self.setModel(self._rows)
        self.setItemDelegate(_CellPainter(self._rows, self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.viewport().setAutoFillBackground(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(em(_ROW_HEIGHT))
        self.choices = ColumnChoices(self)

    def show_rows(
        self, table: CellTable, layout: TableLayout | None, rows: Sequence[ReadRow]
    ) -> None:
        current, scrolled = self.currentIndex(), self.verticalScrollBar().value()
        self._rows.reset(table, layout, rows)
        shape = table.name, layout and (layout.shelf, layout.header, len(layout.columns))
        if shape != self._shape:
            self._shape = shape
            self.choices.make_choices(layout, self._rows.headers)
        else:
            self.setCurrentIndex(self._rows.index(current.row(), current.column()))
            self.verticalScrollBar().setValue(scrolled)
        self._measure()
        self.choices.show_layout(layout)

    def go_to(self, problem: Problem) -> None:
        row = next(n for n, each in enumerate(self._rows.rows) if each.row.number == problem.row)
        self.setCurrentIndex(index := self._rows.index(row, (problem.place or 0) + 1))
        self.setFocus()
        self.edit(index)

    def _measure(self) -> None:
        width_of, rows = self.fontMetrics().horizontalAdvance, self._rows
        self.setColumnWidth(0, em(_STATUS_WIDTH + 0.6))
        for place, header in enumerate(rows.headers):
            texts = (header, *(rows.text(each, place) for each in rows.rows[:_MEASURED_ROWS]))
            least = width_of(label_of(rows.column_at(place))) + em(3.1)
            self.setColumnWidth(
                place + 1, max(least, min(max(map(width_of, texts)) * 11 // 10 + em(1.8), em(17)))
            )
