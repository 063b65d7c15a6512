"""What each column of an import is taken as."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QTableView, QWidget

from cybersheet.common.text import shortened
from cybersheet.games.packs.columns import Column
from cybersheet.games.packs.tables import TableLayout, Unmapped
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import discard
from cybersheet.ui.widgets.style.painting import control_height
from cybersheet.ui.widgets.style.theme import em

_WIDEST = 17  # over the last column, which takes all the room that is left


def label_of(column: Column | Unmapped) -> str:
    return column.label if isinstance(column, Column) else column.value


class ColumnChoices(QWidget):
    """A choice over each column of a table but its first.

    It stands above the table, as Qt hides a table's child widgets from a screen reader.
    """

    layout_chosen = Signal(object)

    def __init__(self, table: QTableView) -> None:
        super().__init__()
        self._table = table
        self._layout: TableLayout | None = None
        self._choices: list[Choice[Column | Unmapped]] = []
        self._title = Label("Take each column as", scale=0.93)
        self._title.setParent(self)
        self.setFixedHeight(control_height())
        # Queued, as Qt tells of a stretched column before it has stored the new width.
        resized = table.horizontalHeader().sectionResized
        resized.connect(self._place, Qt.ConnectionType.QueuedConnection)
        table.horizontalScrollBar().valueChanged.connect(self._place)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._scroll_to_focus)

    def make_choices(self, layout: TableLayout | None, headers: Sequence[str]) -> None:
        for old in self._choices:
            discard(old)
        self._choices = []
        for place, header in enumerate(headers[: len(layout.columns)] if layout else ()):
            assert layout is not None
            options = ((label_of(each), each) for each in layout.options(header))
            choice = Choice(f"Take {shortened(header, 30) or f'column {place + 1}'} as", options)
            choice.activated.connect(partial(self._choose, place))
            choice.setParent(self)
            choice.show()
            self._choices.append(choice)

    def show_layout(self, layout: TableLayout | None) -> None:
        self._layout = layout
        for choice, column in zip(self._choices, layout.columns if layout else (), strict=True):
            choice.setCurrentText(label_of(column))
        self._place()

    def _choose(self, place: int, _: int) -> None:
        assert self._layout is not None
        self.layout_chosen.emit(self._layout.with_column(place, self._choices[place].value()))

    def _place(self) -> None:
        left_of, width_of = self._table.columnViewportPosition, self._table.columnWidth
        self._title.setGeometry(left_of(0) + em(0.6), 0, width_of(0) - em(0.6), self.height())
        for section, choice in enumerate(self._choices, 1):
            width = min(width_of(section) - em(0.25), max(choice.sizeHint().width(), em(_WIDEST)))
            choice.setFixedSize(max(0, width), self.height())
            choice.move(left_of(section), 0)

    def _scroll_to_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and new.parentWidget() is self:
            beyond = max(0, new.x() + new.width() - self._table.viewport().width())
            bar = self._table.horizontalScrollBar()
            bar.setValue(bar.value() + min(new.x(), beyond))
