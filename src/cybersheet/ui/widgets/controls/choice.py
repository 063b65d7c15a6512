"""A drop-down list."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QPaintEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QSizePolicy,
)

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import left_to_right, shortened
from cybersheet.ui.widgets.access.speech import FOR_ORCA, speak
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.labels import literal
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.quiet import quiet_height
from cybersheet.ui.widgets.platform.double_clicks import guard_double_clicks
from cybersheet.ui.widgets.style.painting import (
    LEFT,
    control_height,
    draw_icon,
    painting,
    plate,
    text_width,
    write,
)
from cybersheet.ui.widgets.style.theme import colours, em

T = TypeVar("T")
_FIRST = object()
_LISTED = 20  # options, before its list scrolls
_MEASURED = 30  # options, in finding its width


class Choice(QComboBox, Generic[T]):
    separator = ""  # a quiet one in a line of words shows this at rest, in place of its arrow

    def __init__(self, name: str, options: Iterable[tuple[str, T]] = ()) -> None:
        super().__init__()
        self._values: list[T] = []  # kept here, as QVariant would turn enums into strings
        self._label: QLabel | None = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setMaxVisibleItems(_LISTED)
        self.set_options(options)
        self.currentTextChanged.connect(self.updateGeometry)

    def set_options(self, options: Iterable[tuple[str, T]], chosen: object = _FIRST) -> None:
        """It changes no more than it must, as a screen reader works through every change."""
        pairs = list(options)
        self._values, labels = [value for _, value in pairs], [self._shown(x) for x, _ in pairs]
        if labels != list(map(self.itemText, range(self.count()))):
            if self.count():
                self.clear()
            self.addItems(labels)
            self.updateGeometry()
        elif chosen is _FIRST and labels:
            self.setCurrentIndex(0)
        if chosen is not _FIRST:
            self.set_value(chosen)

    def _shown(self, label: str) -> str:
        return left_to_right(shortened(label, 80))

    def value(self) -> T:
        return self._values[self.currentIndex()]

    def set_value(self, value: object) -> None:
        if (index := next((i for i, v in enumerate(self._values) if v == value), None)) is not None:
            self.setCurrentIndex(index)

    def sizeHint(self) -> QSize:
        if self.property("quiet"):  # as wide as what is chosen, so that it reads as a word
            text = self.currentText() or self._placeholder()
            width = text_width(self.font(), text) + em(2.55 if self.isEditable() else 2.2)
            return QSize(min(width, em(16)), quiet_height(self))
        labels = [self.placeholderText(), *map(self.itemText, range(min(self.count(), _MEASURED)))]
        widest = max(map(self.fontMetrics().horizontalAdvance, labels))
        return QSize(min(widest + em(2.8), em(24)), control_height())

    def _placeholder(self) -> str:
        return self.placeholderText()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(10), control_height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt's style would cut a long text off in the middle of a letter."""
        now, arrow = colours(), QRect(self.width() - em(1.6), 0, em(1.5), self.height())
        with painting(self) as painter:
            if self.hasFocus():
                plate(painter, self.rect(), now.field, now.accent, cut=0, weight=2)
            elif self.underMouse() or not self.property("quiet"):
                plate(painter, self.rect(), now.field, now.outline, cut=0)
            if not self.isEditable():
                area = self.rect().adjusted(em(0.55), 0, -em(1.4), 0)
                ink = now.text if self.currentText() else now.muted
                write(painter, area, self.currentText() or self.placeholderText(), ink, LEFT)
            if self.separator and not (self.underMouse() or self.hasFocus()):
                write(painter, arrow.adjusted(em(0.6), 0, 0, 0), self.separator, now.accent)
            else:
                draw_icon(painter, Icon("chevron-down"), arrow, now.muted, 1)

    def showEvent(self, event: QShowEvent) -> None:
        """On Linux, Qt tells a screen reader a drop-down's name only by a sibling label."""
        if self._label is None:
            self._label = QLabel(literal(self.accessibleName(), 200), self.parentWidget())
            self._label.setTextFormat(Qt.TextFormat.PlainText)
            self._label.setBuddy(self)
            self._label.hide()
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Orca passes over a choice that is made with the list shut, unless it is text."""
        before = self.currentIndex()
        speak(self, "choice", "")  # which keeps its place, ahead of whatever it leads to
        super().keyPressEvent(event)
        is_passed_over = FOR_ORCA and not self.isEditable()
        if is_passed_over and self.currentIndex() != before and event.key() not in ENTER:
            speak(self, "choice", self.currentText())

    def showPopup(self) -> None:
        if self.property("quiet"):
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + em(2))
        super().showPopup()
        guard_double_clicks(self.view().window())

    def hidePopup(self) -> None:
        """Qt does not notice that the pointer left while the list was open."""
        super().hidePopup()
        if self.underMouse() and not self.rect().contains(self.mapFromGlobal(QCursor.pos())):
            self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class OpenChoice(Choice[str]):
    """It suggests names, and takes any other."""

    def __init__(self, name: str, suggestions: Iterable[str] = (), *, width: float) -> None:
        super().__init__(name, ((each, each) for each in suggestions))
        self._width = em(width)
        self.line = LineField("", width=1)
        self.line.setTextMargins(em(0.3), 0, 0, 0)
        self.setLineEdit(self.line)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCompleter(None)  # type: ignore[arg-type]  # it would rewrite what is typed
        self.setCurrentIndex(-1)

    def sizeHint(self) -> QSize:
        return (
            super().sizeHint() if self.property("quiet") else QSize(self._width, control_height())
        )

    def _placeholder(self) -> str:
        return self.line.placeholderText()

    def _shown(self, label: str) -> str:
        """With no marks, as what is chosen goes into the sheet."""
        return shortened(label, 80)
