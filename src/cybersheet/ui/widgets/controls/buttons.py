"""Buttons, chips and check boxes."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
)

from cybersheet.bundled import bundled
from cybersheet.common.text import shortened, split_number
from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.access.focus import RowOfChoices
from cybersheet.ui.widgets.controls.labels import Label, explain, literal
from cybersheet.ui.widgets.layout.boxes import column, row
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import control_height
from cybersheet.ui.widgets.style.style_sheet import restyle
from cybersheet.ui.widgets.style.theme import em

ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


class Button(QPushButton):
    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | None = None,
        *,
        primary: bool = False,
        about: str = "",
    ) -> None:
        super().__init__()
        self.setProperty("primary", primary)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        if primary:
            self.setFont(theme.font(bold=True))
        self.set_label(text)
        explain(self, about)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_label(self, text: str) -> None:
        self.setText(literal(text, 40))

    @property
    def label(self) -> str:
        return self.text().replace("&&", "&")

    def sizeHint(self) -> QSize:
        padding = em(2.8 if self.menu() else 1.7)
        return QSize(self.fontMetrics().horizontalAdvance(self.label) + padding, control_height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(12), control_height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the focused button. On one of a set of choices, it confirms the dialog."""
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self.isCheckable():
            event.ignore()  # under GTK's theme Qt would take it for a press
        elif not event.isAutoRepeat():
            self.click()

    def setMenu(self, menu: QMenu) -> None:
        super().setMenu(menu)
        restyle(self, "opensMenu", True)

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt's own, but a label that is too long ends in an ellipsis and is not cut off."""
        self.initStyleOption(option := QStyleOptionButton())
        room, keeps = self.width() - em(1.5 if self.menu() else 0.4), Qt.TextFlag.TextShowMnemonic
        metrics, (words, number) = self.fontMetrics(), split_number(self.text())
        room -= metrics.horizontalAdvance(number)
        option.text = metrics.elidedText(words, Qt.TextElideMode.ElideRight, room, keeps) + number
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)


class CrossButton(Button):
    """Removes or closes something."""

    def __init__(self, name: str, on_click: Callable[[], object], side: float = 2.15) -> None:
        super().__init__("", on_click, about=name)
        self.setAccessibleName(name)
        self.setFixedSize(em(side), em(side))
        self.setIcon(QIcon(str(bundled("resources/icons/cross.svg"))))
        self.setIconSize(QSize(em(1.1), em(1.1)))

    def sizeHint(self) -> QSize:
        return self.minimumSize()


class Chip(Button):
    """A condition. When it is in force it is bold and ringed in its tone."""

    def __init__(self, text: str, on_click: Callable[[], object] | None = None) -> None:
        super().__init__(text, on_click)
        if on_click is None:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_state(self, text: str, tone: Tone | None, about: str = "") -> None:
        restyle(self, "tone", str(tone))
        self.setFont(theme.font(bold=tone is not None))
        self.set_label(text)
        explain(self, about)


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
        self.setAccessibleDescription(about.replace(" · ", ", "))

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
    """Buttons of which one is always chosen. The arrow keys move between them."""

    def __init__(self, *labels: str) -> None:
        super().__init__()
        self.buttons = [Button(label) for label in labels]
        self._group = QButtonGroup(self)
        for index, button in enumerate(self.buttons):
            button.setCheckable(True)
            button.setAutoExclusive(True)  # which a screen reader calls a radio button
            self._group.addButton(button, index)
        self.buttons[0].setChecked(True)
        self.chosen = self._group.idClicked
        self.setLayout(row(*self.buttons, gap=0.4))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    @property
    def index(self) -> int:
        return self._group.checkedId()


class Check(QCheckBox):
    def __init__(self, text: str, checked: bool = False) -> None:
        super().__init__(text)
        self.setChecked(checked)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + em(2.4), control_height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)
