"""Labels, and keeping a player's text from being read as markup."""

import html
import re

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from cybersheet.common.text import left_to_right, shortened
from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.access.focus import HeardOnTab
from cybersheet.ui.widgets.access.speech import describe, signs_in_words
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.style import theme

_LONG_RUN = re.compile(r"\S{20}(?=\S{4})")
NO_DESCRIPTION = " "  # for an empty one, Qt gives the tooltip's markup or the placeholder


def literal(text: str, length: int = 60) -> str:
    """For menus, tabs and buttons, where `&` marks a shortcut."""
    return left_to_right(shortened(text, length)).replace("&", "&&")


def from_literal(text: str) -> str:
    """The text of a menu item, a tab or a button, with each `&` of `literal` single again."""
    return text.replace("&&", "&")


def tip(text: str) -> str:
    """For tooltips, which guess at rich text."""
    escaped = html.escape(left_to_right(text[:2000]))
    return f'<p style="white-space: pre-wrap">{escaped}</p>' if text else ""


def explain(widget: QWidget, text: str) -> None:
    """To the pointer and to a screen reader, which would otherwise read the tooltip's markup."""
    widget.setToolTip(tip(text))
    describe(widget, text)


def breakable(text: str) -> str:
    """A label wraps only between words, so give an enormous one places to break."""
    return _LONG_RUN.sub("\\g<0>\u200b", text)


class Label(QLabel):
    longest = 1_000  # characters: a page is seldom a place for more, and wrapping them is slow
    is_english = True  # and not a player's own prose, which may run from the right

    def __init__(
        self,
        text: str = "",
        *,
        scale: float = 1,
        bold: bool = False,
        muted: bool = False,
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self._heights: dict[int, int] = {}
        self._spoken = ""  # its text, where that has signs which speech would not read
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(theme.em(3))
        if scale != 1 or bold:
            self.setFont(theme.font(scale, bold=bold))
        if muted:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.setText(text)

    def setText(self, text: str) -> None:
        if len(text) > self.longest:
            text = f"{text[: self.longest]}…"
        spoken = signs_in_words(text)
        if self.accessibleName() == self._spoken and (self._spoken or spoken != text):
            self._spoken = spoken if spoken != text else ""
            self.setAccessibleName(self._spoken)
        if self.is_english:
            text = left_to_right(text)
        if (shown := breakable(text) if self.wordWrap() else text) != super().text():
            self._heights.clear()
            super().setText(shown)

    def heightForWidth(self, width: int) -> int:
        """SPEED: an edit asks for the same height a dozen times, and Qt sets the text for each."""
        if width not in self._heights:
            self._heights[width] = super().heightForWidth(width)
        return self._heights[width]

    def changeEvent(self, event: QEvent) -> None:
        self._heights.clear()
        super().changeEvent(event)

    def set_tone(self, tone: Tone | None, *, muted: bool = False) -> None:
        """By role, so that it follows a change of theme. `muted` is for a tone with no colour."""
        plain = QPalette.ColorRole.PlaceholderText if muted else QPalette.ColorRole.WindowText
        self.setForegroundRole(theme.TONE_ROLES.get(tone, plain))

    def show_text(self, text: str) -> None:
        """Take up no room while there is nothing to say."""
        self.setText(text)
        set_shown(self, bool(text))


class OneLineLabel(Label):
    """It asks for the width of all its text, and wraps only where there is less."""

    def __init__(self, *, scale: float = 1, muted: bool = False) -> None:
        super().__init__(scale=scale, muted=muted, wrap=True)

    def sizeHint(self) -> QSize:
        return self.fontMetrics().size(0, self.text()) + QSize(2, 0)


class Readout(Label, HeardOnTab):
    """What a player must know and no control says. With a screen reader on, Tab stops at it."""

    def say(self, words: str) -> None:
        """In place of its text, and to the pointer too."""
        self.setAccessibleName(signs_in_words(words).replace(" · ", ", "))
        self.setToolTip(tip(words))
        self.setAccessibleDescription(NO_DESCRIPTION)

    def prepare_to_be_heard(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.text() else Qt.FocusPolicy.NoFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        (font := self.font()).setUnderline(event.gotFocus())
        self.setFont(font)

    focusOutEvent = focusInEvent


def caption(text: str) -> Label:
    """Over a column or a few fields. A card's title is a `Heading`."""
    label = Label(text.upper(), muted=True)
    label.setFont(theme.display_font(0.87, spaced=True))
    return label


def hint(text: str = "") -> Label:
    return Label(text, scale=0.93, muted=True, wrap=True)


def spoken_hint(text: str = "") -> Readout:
    return Readout(text, scale=0.93, muted=True, wrap=True)
