"""The acts to choose from. The chosen one opens, and shows its inputs."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, cast

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.games.corrections.listing import Listed, Told
from cybersheet.games.model.log import round_heading
from cybersheet.ui.widgets.controls.icon_labels import TONE_ICONS, IconPlate
from cybersheet.ui.widgets.controls.labels import Label, caption, hint
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, at_top, column, row
from cybersheet.ui.widgets.layout.row_stack import RowStack
from cybersheet.ui.widgets.style.painting import focus_ring, painting, plate
from cybersheet.ui.widgets.style.theme import colours, em

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Badge(NamedTuple):
    text: str
    tone: Tone
    icon: Icon


class Described(NamedTuple):
    told: Told
    die: str  # such as "27", for an act that has one


def icon_of(told: Told) -> Icon:
    return symbols.ON_SCREEN.get(told.kind, TONE_ICONS[told.tone])


class ActList(RowStack[tuple[int, bool]]):
    """A key is an act's place, and whether it is the chosen one."""

    wanted = Signal(int)  # the place of another act

    def __init__(self, acts: Sequence[Listed], describe: Callable[[Listed], Described]) -> None:
        super().__init__(gap=0.15, drops=False, few=1)
        self._acts, self._describe = acts, describe
        self._has_rounds = any(each.event.round for each in acts)
        self._chosen, self._is_alone = 0, False
        self._editor: QWidget | None = None
        self._badges: Mapping[Listed, Badge] = {}

    @property
    def chosen_row(self) -> QWidget:
        return self.row(self.keys.index((self._chosen, True)))

    def choose(self, place: int, editor: QWidget) -> None:
        if (self._chosen, True) in self.built:
            self.drop_row((self._chosen, True))
        self._chosen, self._editor = place, editor
        self._show_rows()

    def step_by(self, places: int) -> None:
        self.wanted.emit(self._chosen + places)

    def show_alone(self, is_alone: bool) -> None:
        """Where there is no room beside the preview, only the chosen act is listed."""
        self._is_alone = is_alone
        if self._editor:
            self._show_rows()

    def show_badges(self, badges: Mapping[Listed, Badge]) -> None:
        self._badges = badges
        for (place, _), built in self.built.items():
            cast(_ActRow, built).show_badge(badges.get(self._acts[place]))

    def build_row(self, key: tuple[int, bool]) -> QWidget:
        place, is_chosen = key
        act = self._acts[place]
        is_headed = self._has_rounds and (
            not place or self._acts[place - 1].event.round != act.event.round
        )
        heading = round_heading(act.event.round) if is_headed else ""
        built = _ActRow(self._describe(act), heading, self._editor if is_chosen else None)
        built.clicked.connect(lambda: self.wanted.emit(place))
        built.show_badge(self._badges.get(act))
        return built

    def in_tab_order(self) -> list[QWidget]:
        return [self.chosen_row]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.step_by(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def _show_rows(self) -> None:
        places = [self._chosen] if self._is_alone else range(len(self._acts))
        self.show_keys([(place, place == self._chosen) for place in places])
        self.chosen_row.show()


class _ActRow(QWidget):
    clicked = Signal()

    def __init__(self, described: Described, heading: str, editor: QWidget | None) -> None:
        super().__init__()
        told, self._is_chosen = described.told, editor is not None
        self._round, self._badge = caption(heading), SmallChip("")
        self._badge.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        summary = hint()
        words = column(Label(told.headline, scale=1.05, bold=True, wrap=True), summary, gap=0.05)
        summary.show_text(told.summary)
        beside: list[QWidget] = [self._badge]
        if described.die and not self._is_chosen:
            figure = row(
                STRETCH, Label("die", muted=True), Label(described.die, bold=True), gap=0.3
            )
            beside.append(as_widget(figure))
        side = column(*(row(STRETCH, each, gap=0) for each in beside), STRETCH, gap=0.1)
        top = row(at_top(IconPlate(icon_of(told), told.tone, 2.3)), (words, 1), side, gap=0.7)
        inner, margin = column(top, gap=0.5), em(0.7 if editor else 0.4)
        inner.setContentsMargins(em(0.7), margin, em(0.7), margin)
        if editor:
            editor.setContentsMargins(em(3), 0, 0, 0)  # under the words
            inner.addWidget(editor)
        self._plate = as_widget(inner)
        self._round.setContentsMargins(em(0.2), em(0.5), 0, em(0.2))
        self.setLayout(column(self._round, self._plate, gap=0))
        self._round.show_text(heading.upper())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(told.headline)
        self.setAccessibleDescription(told.summary)
        if not self._is_chosen:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_badge(self, badge: Badge | None) -> None:
        text, tone, icon = badge or ("", None, None)
        self._badge.show_state(text, tone, icon=icon)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self._is_chosen:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, area = colours(), self._plate.geometry()
        with painting(self) as painter:
            if self._is_chosen:
                plate(painter, area, now.band, now.accent, em(0.6), weight=2)
                focus_ring(painter, self, em(0.6))
            elif self.underMouse():
                plate(painter, area, now.button)
            if self._round.isVisible():
                start = self._round.sizeHint().width() + em(0.6)
                middle = self._round.contentsRect().center().y()
                rule = QRect(start, middle, self.width() - start, 1)
                painter.fillRect(rule, QColor(now.border))
