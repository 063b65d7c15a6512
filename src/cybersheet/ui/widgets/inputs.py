"""Fields to type in or choose from. The wheel changes one only while it has the focus."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QLocale, QPointF, QRegularExpression, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QMouseEvent,
    QPaintEvent,
    QPalette,
    QRegularExpressionValidator,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QSpinBox,
    QToolTip,
    QWidget,
)

from cybersheet.text import shortened
from cybersheet.ui.widgets import theme
from cybersheet.ui.widgets.painting import (
    CENTRE,
    LEFT,
    chevron,
    control_height,
    field_plate,
    painting,
    stroke,
    write,
)
from cybersheet.ui.widgets.theme import colours, em

_FIXED = QSizePolicy.Policy.Fixed


def commit_typing(window: QWidget) -> None:
    """Make a field that waits for Enter count now, as before a save or a roll."""
    field = window.focusWidget()
    if isinstance(field, QSpinBox):
        field.interpretText()
    elif isinstance(field, LineField) and field.isModified():
        field.editingFinished.emit()


def _see_through(editor: QLineEdit) -> None:
    """So that the rounded plate behind it shows. Other colours still follow the theme."""
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Base, QColor(0, 0, 0, 0))
    editor.setPalette(palette)
    editor.setFrame(False)


class LineField(QLineEdit):
    def __init__(self, name: str, placeholder: str = "", *, width: float = 10) -> None:
        super().__init__()
        self._width = em(width)
        self.quiet = False  # a heading, which looks like a field only when approached
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setTextMargins(em(0.45), 0, em(0.45), 0)
        self.setAcceptDrops(False)  # a dropped sheet should reach the window
        _see_through(self)

    def sizeHint(self) -> QSize:
        return QSize(self._width, max(control_height(), self.fontMetrics().height() + em(0.4)))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self._width, em(5)), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.quiet or self.hasFocus() or self.underMouse():
            with painting(self) as painter:
                field_plate(painter, self)
        super().paintEvent(event)


class NumberField(LineField):
    """A number that starts empty, such as a die or a total."""

    def __init__(self, name: str, pattern: str = "-?[0-9]{0,4}", scale: float = 1) -> None:
        super().__init__(name, width=4.4 * scale)
        self.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), self))
        self.setAlignment(CENTRE)
        self.setFont(theme.font(scale, bold=True))
        self.setSizePolicy(_FIXED, _FIXED)

    @property
    def typed(self) -> bool:
        """By the player, and not filled in by a roll."""
        return self.isModified() and self.number() is not None

    def number(self) -> int | None:
        return int(self.text()) if self.text().lstrip("-") else None


class _Digits(QLineEdit):
    """A stepper's editor, which leaves clicks on the − and + to the stepper."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        margin = self.textMargins().left()
        if margin <= event.position().x() < self.width() - margin:
            super().mousePressEvent(event)
        else:
            event.ignore()

    mouseDoubleClickEvent = mousePressEvent


class Stepper(QSpinBox):
    def __init__(
        self, name: str, low: int, high: int, value: int = 0, *, signs: bool = True, digits: int = 0
    ) -> None:
        super().__init__()
        self._side = em(1.5) if signs else 0
        self._digits = digits or min(4, max(len(str(low)), len(str(high)), 2))
        self.setLineEdit(editor := _Digits())
        _see_through(editor)
        editor.setTextMargins(self._side, 0, self._side, 0)
        editor.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAccessibleName(name)
        self.setLocale(QLocale.c())
        self.setFrame(False)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(CENTRE)
        self.setFont(theme.font(bold=True))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(_FIXED, _FIXED)
        self.setRange(low, high)
        self.setValue(value)
        editor.inputRejected.connect(self._say_range)

    def sizeHint(self) -> QSize:
        digits = self.fontMetrics().horizontalAdvance("0" * max(self._digits, len(self.text())))
        return QSize(digits + max(2 * self._side + em(0.7), em(1.1)), control_height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _say_range(self) -> None:
        below = self.mapToGlobal(self.rect().bottomLeft())
        QToolTip.showText(below, f"A number from {self.minimum()} to {self.maximum()}", self)

    def textFromValue(self, value: int) -> str:
        if len(text := str(value)) > self._digits:
            self.updateGeometry()
        return text

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            # After the click has placed the cursor, so that typing replaces the number.
            QTimer.singleShot(0, self, self.selectAll)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._side and event.button() == Qt.MouseButton.LeftButton:
            self.stepBy(-1 if event.position().x() < self.width() / 2 else 1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            field_plate(painter, self)
            if self._side:
                minus = QPointF(self._side * 0.65, self.height() / 2)
                plus = QPointF(self.width() - minus.x(), minus.y())
                for centre in minus, plus:
                    stroke(painter, colours().muted, centre, (-0.25, 0), (0.25, 0))
                stroke(painter, colours().muted, plus, (0, -0.25), (0, 0.25))


class Choice(QComboBox):
    def __init__(
        self, name: str, options: Iterable[tuple[str, Any]] = (), *, typed: float = 0
    ) -> None:
        """`typed` is the width of a choice that also takes any text."""
        super().__init__()
        self._typed = typed
        self._values: list[Any] = []  # kept here, as QVariant would turn enums into strings
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, _FIXED)
        if typed:
            self.setLineEdit(editor := QLineEdit())
            self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            self.setCompleter(None)  # type: ignore[arg-type]  # it would rewrite what is typed
            editor.setTextMargins(em(0.4), 0, 0, 0)
            editor.setMaximumWidth(em(typed - 1.8))  # the style leaves too little for the arrow
            editor.setAcceptDrops(False)
            _see_through(editor)
        self.set_options(options)

    def set_options(self, options: Iterable[tuple[str, Any]]) -> None:
        pairs = list(options)
        self._values = [value for _, value in pairs]
        self.clear()
        self.addItems([shortened(label, 80) for label, _ in pairs])
        self.updateGeometry()

    def value(self) -> Any:
        return self._values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def set_value(self, value: object) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def sizeHint(self) -> QSize:
        labels = [self.placeholderText(), *map(self.itemText, range(self.count()))]
        widest = max(map(self.fontMetrics().horizontalAdvance, labels))
        return QSize(em(self._typed) or min(widest + em(2.8), em(24)), control_height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(10), control_height()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            field_plate(painter, self)
            chevron(painter, self, colours().muted)
            if not self.isEditable():
                chosen = self.currentIndex() >= 0
                text = self.currentText() if chosen else self.placeholderText()
                inside = self.rect().adjusted(em(0.7), 0, -em(1.8), 0)
                write(painter, inside, text, colours().text if chosen else colours().muted, LEFT)
