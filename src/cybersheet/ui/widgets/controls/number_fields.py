"""Fields for whole numbers. Each shows all that is typed, and judges the whole of it."""

from PySide6.QtCore import QPointF, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.common.typed_numbers import adjusted, number_in_range, sign_of
from cybersheet.ui.widgets.access.orca import TABS, is_orca_listening
from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import CENTRE, RIGHT, painting, stroke, text_width, write
from cybersheet.ui.widgets.style.style_sheet import restyle
from cybersheet.ui.widgets.style.theme import colours, em

_MOST_DIGITS_SHOWN = 11
_MODIFIERS = Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta
_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: 1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_PageUp: 10,
    Qt.Key.Key_PageDown: -10,
}


class NumberField(LineField):
    """A number that may be left empty, such as a die or a total.

    While its text is not a number in range, its number is what it was before the typing began,
    and `problem` says why. Not a QSpinBox, which drops a key that does not fit and counts the rest.
    """

    changed = Signal()  # its number or its problem, by the player's doing

    def __init__(
        self, name: str, low: int, high: int, *, digits: int = 4, scale: float = 1
    ) -> None:
        super().__init__(name)
        self.low, self.high = low, high
        self.problem = ""
        self.typed = False  # by the player, and not filled in by the app
        self._number: int | None = None
        self._before_typing: int | None = None
        self._is_padded = self._selects_on_a_key = False  # both for Orca
        self._digits, self._digits_shown, self._side = digits, digits, 0
        self.setAlignment(CENTRE)
        self.setTextMargins(0, 0, 0, 0)
        self.setFont(theme.font(scale, bold=True))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.textEdited.connect(self._judge)
        self.textChanged.connect(self._fit_width)

    def number(self) -> int | None:
        return self._number

    def set_number(self, number: int | None) -> None:
        """It emits nothing."""
        self._number = self._before_typing = number
        self.problem, self.typed = "", False
        self._show_padded("" if number is None else str(number))
        restyle(self, "wrong", False)

    def read(self, text: str) -> int | None:
        if not text.strip():
            return None
        return number_in_range(text, self.accessibleName(), self.low, self.high)

    def is_unfinished(self) -> bool:
        """Emptied, or only a sign so far: too soon to complain."""
        return len(self.text().strip()) == len(sign_of(self.text()))

    def finish(self) -> bool:
        sound = not self.problem
        self._before_typing = self._number
        return super().finish() and sound

    def prepare_to_be_heard(self) -> None:
        """One that was built before Orca was noticed. Not at once, which would silence this Tab."""
        super().prepare_to_be_heard()
        if self.text() and not self._is_padded:
            QTimer.singleShot(0, self, self._pad_if_at_rest)

    def sizeHint(self) -> QSize:
        digits = text_width(self.font(), "0" * self._digits_shown)
        padding = em(0.7 if self._side or self.property("quiet") else 1.1)
        return QSize(digits + 2 * self._side + padding, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*_MODIFIERS, *ENTER, Qt.Key.Key_Escape):
            self._prepare_for_typing()
        super().keyPressEvent(event)
        if event.key() in ENTER:
            self.selectAll()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString() or event.preeditString():
            self._prepare_for_typing()
        super().inputMethodEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._pad_if_at_rest()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Typing after any click replaces the number, and never adds to it."""
        self.selectAll()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A hand that slips while clicking keeps the selection."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """On X11, a press of the wheel would paste whatever was last selected."""

    def _show_padded(self, text: str) -> None:
        """Orca 43 leaves out the last character, and would say 40 as 4. So it is given a space."""
        self._is_padded = bool(text) and is_orca_listening()
        self.setText(text + " " * self._is_padded)

    def _pad_if_at_rest(self) -> None:
        if is_orca_listening() and not (self._is_padded or self.window().focusWidget() is self):
            self._show_padded(self.text())

    def _entered_by_ear(self, event: QFocusEvent) -> QFocusEvent:
        """The selection waits for a key, or Orca would tell of it on the way in and the way out."""
        if not self._is_padded:
            return super()._entered_by_ear(event)
        if event.reason() not in TABS:
            return event
        self._selects_on_a_key = True
        return QFocusEvent(event.type())

    def _prepare_for_typing(self) -> None:
        if self._is_padded or self._selects_on_a_key:
            replaces = self._selects_on_a_key or self.hasSelectedText()
            if self._is_padded:
                self.setText(self.text().rstrip())
            self._is_padded = self._selects_on_a_key = False
            if replaces:
                self.selectAll()

    def _note_key(self, event: QKeyEvent) -> None:
        self._note_text(event.text())

    def _note_composed(self, event: QInputMethodEvent) -> None:
        self._note_text(event.commitString() or event.preeditString())

    def _note_text(self, text: str) -> None:
        """One number is one undo step, however haltingly it is typed."""
        if self.hasSelectedText() and text:
            self._before_typing = self._number
            self._start_run()

    def _selection_changed(self) -> None:
        pass

    def _start_run(self) -> None:
        self.runs.end()

    def _judge(self, text: str) -> None:
        try:
            self._number, self.problem = self.read(text), ""
        except Refusal as refusal:
            self._number, self.problem = self._before_typing, str(refusal)
        self.typed = self._number is not None
        restyle(self, "wrong", bool(self.problem) and not self.is_unfinished())
        self.changed.emit()

    def _fit_width(self, text: str) -> None:
        digits = min(max(self._digits, len(text) - self._is_padded), _MOST_DIGITS_SHOWN)
        if digits != self._digits_shown:
            self._digits_shown = digits
            self.updateGeometry()


class Stepper(NumberField):
    """A number that is never empty, and steps by the arrow keys or its − and +."""

    prefix = ""  # a quiet one shows this in place of its minus, such as ×
    _at_rest = ""

    def __init__(
        self, name: str, low: int, high: int, value: int = 0, *, signs: bool = True, digits: int = 0
    ) -> None:
        digits = digits or min(4, max(len(str(low)), len(str(high)), 2))
        super().__init__(name, low, high, digits=digits)
        self.show_signs(signs)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.set_number(max(low, min(value, high)))

    def show_at_rest(self, text: str) -> None:
        """A quiet one shows this in place of its number, until it is pointed at or entered."""
        self._at_rest = text
        self.update()

    def show_signs(self, shown: bool) -> None:
        self._side = em(1.5) * shown
        self.setTextMargins(*[max(0, self._side - 2), 0] * 2)
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The signs are not buttons, which would be two more widgets for each of many fields."""
        is_resting = self.property("quiet") and not (self.underMouse() or self.hasFocus())
        if is_resting and self._at_rest:
            with painting(self) as painter:
                write(painter, self.rect(), self._at_rest, colours().effect)
            return
        super().paintEvent(event)
        if is_resting and self.prefix:
            with painting(self) as painter:
                room = QRect(0, 0, self._side + em(0.3), self.height())
                write(painter, room, self.prefix, colours().muted, RIGHT)
        elif self._side and not is_resting:
            minus = QPointF(self._side * 0.65, self.height() / 2)
            plus = QPointF(self.width() - minus.x(), minus.y())
            with painting(self) as painter:
                for centre in minus, plus:
                    stroke(painter, colours().muted, centre, (-0.25, 0), (0.25, 0))
                stroke(painter, colours().muted, plus, (0, -0.25), (0, 0.25))

    def value(self) -> int:
        assert self._number is not None
        return self._number

    def read(self, text: str) -> int:
        return number_in_range(text, self.accessibleName(), self.low, self.high)

    def step_by(self, steps: int) -> None:
        self._note_step()
        self.set_number(max(self.low, min(self.value() + steps, self.high)))
        if is_orca_listening():  # which says nothing of text that is set
            self._selects_on_a_key = True
            speak(self, "field", self.text())
        else:
            self.selectAll()
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.step_by(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        if event.button() == Qt.MouseButton.LeftButton and min(x, self.width() - x) < self._side:
            self.step_by(-1 if x < self._side else 1)
        else:
            super().mousePressEvent(event)

    def _note_step(self) -> None:
        self.runs.end_after_pause()


class CountField(Stepper):
    """A running count, which a typed sign adjusts."""

    _shows_sign = False  # its text starts with its own minus, which is no adjustment

    def set_number(self, number: int | None) -> None:
        super().set_number(number)
        self._shows_sign = self.value() < 0

    def read(self, text: str) -> int:
        assert self._before_typing is not None
        self._shows_sign = self._shows_sign and sign_of(text) == "-"
        if self._shows_sign:
            return super().read(text)
        return adjusted(text, self.accessibleName(), self._before_typing, self.low, self.high)

    def is_unfinished(self) -> bool:
        return super().is_unfinished() or self.text().strip() in ("=", "=-", "=−")

    def finish(self) -> bool:
        if not self.problem and self.text() != str(self.value()):
            self.set_number(self.value())
        self._shows_sign = not self.problem and self.value() < 0
        return super().finish()

    def _note_text(self, text: str) -> None:
        if text and self.selectionStart() == 0:
            self._shows_sign = False
        super()._note_text(text)


class MaxField(CountField):
    """A gauge's max. All changes until it is left are one edit, so 12 never passes through 1."""

    def _start_run(self) -> None:
        pass

    def _note_step(self) -> None:
        pass


def first_mistyped(form: QWidget) -> NumberField | None:
    """The first of the form's usable fields whose text cannot be read."""
    fields = form.findChildren(NumberField)
    return next((f for f in fields if f.problem and f.isEnabled() and f.isVisibleTo(form)), None)
