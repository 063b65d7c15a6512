"""Buttons, chips and check boxes."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QCursor, QFocusEvent, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QLayout,
    QPushButton,
    QSizePolicy,
)

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.access.focus import RowOfChoices
from cybersheet.ui.widgets.access.speech import describe
from cybersheet.ui.widgets.controls.labels import Label, explain, from_literal, literal
from cybersheet.ui.widgets.layout.boxes import column, row
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.colours import mixed
from cybersheet.ui.widgets.style.painting import (
    LEFT,
    control_height,
    draw_icon,
    elided,
    focus_ring,
    painting,
    plate,
    stroke,
    text_width,
    write,
)
from cybersheet.ui.widgets.style.theme import colours, em

ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


_NOT_THE_PLAYERS_MOVE = Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason
_ICON_ROOM, _ARROW_ROOM = 1.55, 1.2


class Look(NamedTuple):
    """The colours of a button as it stands."""

    fill: str | None
    edge: str | None
    ink: str


class Button(QPushButton):
    """A plate with a label. The `primary` one is filled; an `accented` one is only outlined."""

    padding = 0.8  # at each side of the label
    is_centred = True
    _has_focus_by_click = False

    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | None = None,
        *,
        primary: bool = False,
        accented: bool = False,
        icon: Icon | None = None,
        about: str = "",
    ) -> None:
        super().__init__()
        self._is_primary, self._is_accented, self._icon = primary, accented, icon
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        if primary or accented:
            self.setFont(theme.font(bold=True))
        self.set_label(text)
        explain(self, about)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_icon(self, icon: Icon | None) -> None:
        if icon != self._icon:
            self._icon = icon
            self.updateGeometry()
            self.update()

    def set_label(self, text: str) -> None:
        self.setText(literal(text, 40))

    @property
    def symbol(self) -> Icon | None:
        return self._icon

    @property
    def label(self) -> str:
        return from_literal(self.text())

    def sizeHint(self) -> QSize:
        text = text_width(self.font(), self.label)
        return QSize(text + self._beside_label() + 2 * em(self.padding), control_height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(12), control_height()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._has_focus_by_click = True
        super().mousePressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in _NOT_THE_PLAYERS_MOVE:
            self._has_focus_by_click = event.reason() == Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses a button that the keys have reached. On any other, it goes to the dialog.

        So a spare Enter does not repeat the last click.
        """
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self.isCheckable() or self._has_focus_by_click:
            event.ignore()  # under GTK's theme Qt would take it for a press
        elif not event.isAutoRepeat():
            self.click()

    def look(self) -> Look:
        now = colours()
        if self._is_primary and self.isEnabled():
            return Look(now.accent, None, now.on_tone)
        if self._is_accented or self.isChecked():
            return Look(now.tint(now.accent), now.accent, now.accent)
        return Look(now.button, now.outline, now.text)

    def paintEvent(self, event: QPaintEvent) -> None:
        now, (fill, edge, ink) = colours(), self.look()
        if self.isEnabled() and self.focusPolicy() != Qt.FocusPolicy.NoFocus and self._is_hovered():
            fill = mixed(fill or now.card, now.text, 0.2 if self.isDown() else 0.1)
        with painting(self) as painter:
            self._paint_ground(painter, fill, edge)
            self._paint_label(painter, ink)
            if self._shows_focus():  # the inner line parts the ring from a bright fill
                plate(painter, self.rect().adjusted(1, 1, -1, -1), None, now.card, weight=2)
                focus_ring(painter, self)

    def _is_hovered(self) -> bool:
        """Qt does not tell a button that the pointer left it while its menu was open."""
        if self.underMouse() and self.menu():
            return self.rect().contains(self.mapFromGlobal(QCursor.pos()))
        return self.underMouse()

    def _shows_focus(self) -> bool:
        return self.hasFocus()

    def _paint_ground(self, painter: QPainter, fill: str | None, edge: str | None) -> None:
        """A heavy edge marks the chosen one, so that colour alone does not."""
        plate(painter, self.rect(), fill, edge, weight=2 if self.isChecked() else 1)

    def _paint_label(self, painter: QPainter, ink: str) -> None:
        font, beside, height = self.font(), self._beside_label(), self.height()
        text = elided(self.label, font, self.width() - beside - em(0.4))
        width = text_width(font, text)
        spare = (self.width() - beside - width) // 2
        left = spare if self.is_centred else min(spare, em(self.padding))
        if self._icon:
            size = font.pixelSize() / em(1) * 1.15
            draw_icon(painter, self._icon, QRect(left, 0, em(1.15), height), ink, min(size, 1.15))
            left += em(_ICON_ROOM)
        write(painter, QRect(left, 0, width + 2, height), text, ink, LEFT)
        if self.menu() and self.text():
            arrow = QRect(left + width + em(0.3), 0, em(1), height)
            draw_icon(painter, Icon("chevron-down"), arrow, ink, 1)

    def _beside_label(self) -> int:
        icon = em(_ICON_ROOM if self.text() else 1.15) if self._icon else 0
        return icon + (em(_ARROW_ROOM) if self.menu() and self.text() else 0)


class FlatButton(Button):
    """It has no plate until it is pointed at."""

    def look(self) -> Look:
        return Look(None, None, colours().text if self.underMouse() else colours().muted)


class CrossButton(FlatButton):
    """Removes or closes something."""

    def __init__(self, name: str, on_click: Callable[[], object], side: float = 2.15) -> None:
        super().__init__("", on_click, icon=Icon("x"), about=name)
        self.setAccessibleName(name)
        self.setFixedSize(em(side), em(side))

    def sizeHint(self) -> QSize:
        return self.minimumSize()


class Chip(Button):
    """A condition, always with its word. When it is in force it is bold, on its tone."""

    padding = 0.65

    def __init__(self, text: str, on_click: Callable[[], object] | None = None) -> None:
        super().__init__(text, on_click)
        self.tone: Tone | None = None
        self.setFont(self._font())
        if on_click is None:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_state(
        self, text: str, tone: Tone | None, about: str = "", icon: Icon | None = None
    ) -> None:
        if tone is not self.tone:
            self.tone = tone
            self.setFont(self._font())
            self.update()
        self.set_label(text)
        self.set_icon(icon)
        explain(self, about)

    def look(self) -> Look:
        now = colours()
        if self.tone is None:
            return Look(None, now.outline, now.muted)
        if self.tone is Tone.PLAIN:
            return super().look()
        return Look(now.of(self.tone), None, now.on_tone)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), em(1.9))

    def _font(self) -> QFont:
        return theme.font(0.93, bold=self.tone is not None)


class OptionButton(Button):
    """One of several, with a line about it beneath its name."""

    def __init__(self, height: float) -> None:
        super().__init__("")
        self._name, self._about = Label(bold=True), Label(scale=0.93)
        self._about.setProperty("muted", True)  # by its role, Qt would fade it a second time
        self._height = em(height)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setLayout(lines := column(self._name, self._about, gap=0))
        lines.setContentsMargins(em(0.7), em(0.3), em(0.5), em(0.3))
        lines.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def show_option(self, name: str, about: str) -> None:
        self._name.setText(shortened(name, 28))
        self._about.setText(shortened(about, 44))
        self.setAccessibleName(shortened(name, 40))
        describe(self, about.replace(" · ", ", "))

    def look(self) -> Look:
        now = colours()
        if self.isChecked():
            return Look(now.tint(now.accent), now.accent, now.text)
        return Look(None, None, now.text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt's arrows choose only if they start from the chosen one."""
        super().keyPressEvent(event)
        if not self.hasFocus() and isinstance(to := self.window().focusWidget(), OptionButton):
            to.setChecked(True)

    def sizeHint(self) -> QSize:
        return QSize(em(10), self._height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Segments(RowOfChoices):
    """Buttons of which one is chosen, or none until the player says. Arrow keys move among them."""

    def __init__(self, *labels: str, chosen: int | None = 0) -> None:
        super().__init__()
        self.buttons = [Button(label) for label in labels]
        self._group = QButtonGroup(self)
        for index, button in enumerate(self.buttons):
            button.setCheckable(True)
            button.setAutoExclusive(True)  # which a screen reader calls a radio button
            self._group.addButton(button, index)
        if chosen is not None:
            self.buttons[chosen].setChecked(True)
        self.chosen = self._group.idClicked
        self.setLayout(row(*self.buttons, gap=0.4))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    @property
    def index(self) -> int:
        """-1 while none is chosen."""
        return self._group.checkedId()


class Check(QCheckBox):
    def __init__(self, text: str, checked: bool = False) -> None:
        super().__init__(text)
        self.setChecked(checked)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.font(), self.text()) + em(2.4), control_height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        now, side = colours(), em(1.3)
        box = QRect(em(0.25), (self.height() - side) // 2, side, side)
        with painting(self) as painter:
            if self.isChecked():
                plate(painter, box, now.accent, cut=em(0.3))
                stroke(
                    painter, now.on_tone, QRectF(box).center(), (-0.3, 0), (-0.1, 0.2), (0.3, -0.2)
                )
            else:
                plate(painter, box, now.field, now.outline, em(0.3))
            text = from_literal(self.text())
            write(painter, self.rect().adjusted(em(2), 0, 0, 0), text, now.text, LEFT)
            focus_ring(painter, self)
