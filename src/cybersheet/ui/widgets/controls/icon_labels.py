"""Labels that have icons: a card's heading, a thing's name, and a line of its figures."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.keywords import one_line
from cybersheet.common.text import left_to_right
from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import LEFT, draw_icon, painting, plate, text_width, write
from cybersheet.ui.widgets.style.theme import colours, em

TONE_ICONS = {
    Tone.PLAIN: Icon("circle-dot"),
    Tone.BEST: Icon("sparkles"),
    Tone.GOOD: Icon("circle-check"),
    Tone.WARN: Icon("triangle-alert"),
    Tone.BAD: Icon("circle-x"),
}
_ICON, _ICON_ROOM = 1.2, 1.8
_BRIEF_FACT = 3.2  # the width of an icon and a figure
_NOTE_START = 160  # characters: more than any line has room for


class IconLabel(Label):
    """Text after an icon, which is muted unless it has a `tone`."""

    def __init__(
        self,
        text: str,
        icon: Icon,
        *,
        tone: Tone = Tone.PLAIN,
        scale: float = 1,
        bold: bool = False,
        wrap: bool = False,
    ) -> None:
        super().__init__(text, scale=scale, bold=bold, wrap=wrap)
        self._icon, self._icon_tone = icon, tone
        self.setContentsMargins(em(_ICON_ROOM), 0, 0, 0)
        self.setIndent(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            self._decorate(painter)

    def _decorate(self, painter: QPainter) -> None:
        area = QRect(0, 0, em(_ICON), self.height())
        draw_icon(painter, self._icon, area, colours().of(self._icon_tone), _ICON)


class Heading(IconLabel):
    """The title of a card or a section. If it is `ruled`, a line fills the room after it."""

    def __init__(
        self, text: str, icon: Icon, *, tone: Tone = Tone.BEST, ruled: bool = False
    ) -> None:
        super().__init__(text.upper(), icon, tone=tone)
        self._is_ruled = ruled
        self.setFont(theme.display_font(1.05, spaced=True))

    def _decorate(self, painter: QPainter) -> None:
        super()._decorate(painter)
        if self._is_ruled:
            start = self.sizeHint().width() + em(0.6)
            rule = QRect(start, self.height() // 2, max(0, self.width() - start), 1)
            painter.fillRect(rule, QColor(colours().border))


class IconPlate(QWidget):
    """An icon on a small tinted plate, which says at a glance what kind of thing is beside it."""

    def __init__(self, icon: Icon, tone: Tone = Tone.BEST, side: float = 2.5) -> None:
        super().__init__()
        self._icon, self._tone = icon, tone
        self.setFixedSize(em(side), em(side))

    def show_icon(self, icon: Icon, tone: Tone) -> None:
        self._icon, self._tone = icon, tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_icon_plate(painter, self.rect(), self._icon, colours().of(self._tone))


def paint_icon_plate(painter: QPainter, area: QRect, icon: Icon, ink: str) -> None:
    plate(painter, area, colours().tint(ink), colours().tint(ink, 2.2))
    draw_icon(painter, icon, area, ink, area.width() / em(1) * 0.56)


class Placeholder(QWidget):
    """What stands in the middle of a card while it has nothing to show."""

    def __init__(self, icon: Icon | None, words: Label, button: QWidget | None = None) -> None:
        super().__init__()
        words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        above = [row(STRETCH, IconPlate(icon, Tone.PLAIN, 3.6), STRETCH)] if icon else []
        below = [row(STRETCH, button, STRETCH)] if button else []
        self.setLayout(column(STRETCH, *above, words, *below, STRETCH))


class Fact(NamedTuple):
    """A bold figure and muted words, such as "2" and "Thermal". Either may be empty."""

    figure: str
    words: str = ""
    icon: Icon | None = None
    tone: Tone | None = None  # of the figure
    width: float = 0  # the least, so that the facts of a list's lines stand in columns

    def __str__(self) -> str:
        return f"{self.figure} {self.words}".strip()


class Facts(Label):
    """One line of facts and the start of a note. What has no room ends in an ellipsis."""

    def __init__(self, scale: float = 1) -> None:
        super().__init__(scale=scale)
        self._facts: Sequence[Fact] = ()
        self._scale = scale
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_facts(self, facts: Sequence[Fact], note: str = "") -> None:
        self._facts = *facts, Fact("", one_line(note[:_NOTE_START]))
        self.setText(", ".join(filter(None, map(str, self._facts))))

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_facts(painter, self.rect(), self._facts, self._scale)


def paint_facts(painter: QPainter, area: QRect, facts: Sequence[Fact], scale: float = 1) -> None:
    """Where their columns have no room, an icon stands in for its words."""
    if sum(em(fact.width) for fact in facts) > area.width():
        facts = [
            f._replace(words="", width=_BRIEF_FACT) if f.icon and f.figure else f for f in facts
        ]
    left = columns_end = area.x()
    for fact in facts:
        if area.right() - left < em(3):
            break
        right = _paint_fact(painter, fact, area.adjusted(left - area.x(), 0, 0, 0), scale)
        columns_end += em(fact.width)  # so that a wide fact moves only its neighbour
        left = max(columns_end, right + em(0.6) * (right > left))


def _paint_fact(painter: QPainter, fact: Fact, area: QRect, scale: float) -> int:
    """Gives the place at which it ends."""
    now = colours()
    if fact.icon:
        place = QRect(area.x(), area.y(), em(1.1), area.height())
        draw_icon(painter, fact.icon, place, now.muted, scale * 1.05)
        area.setLeft(area.x() + em(1.35))
    ink = now.of(fact.tone) if fact.tone else now.text
    for text, is_bold, colour in (fact.figure, True, ink), (fact.words, False, now.muted):
        if text and area.width() > 0:
            painter.setFont(theme.font(scale, bold=is_bold))
            write(painter, area, left_to_right(text), colour, LEFT)
            area.setLeft(area.x() + text_width(painter.font(), text) + em(0.3))
    return area.x()
