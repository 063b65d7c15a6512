"""The colours of the dark theme, the light one, and a system's contrast theme."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

from cybersheet.common.tone import Tone

LEAST_TEXT_CONTRAST = 4.5


class Colours(NamedTuple):
    window: str
    card: str
    field: str
    button: str
    band: str  # behind a page's or a dialog's title
    border: str  # a line that only decorates
    outline: str  # a line that shows where a control is
    text: str
    muted: str
    accent: str
    on_tone: str  # text on the accent or on a tone
    effect: str  # what a modifier gives
    good: str
    warn: str
    bad: str
    tint_strength: float

    def of(self, tone: Tone) -> str:
        named = {Tone.BEST: self.accent, Tone.GOOD: self.good, Tone.WARN: self.warn}
        return self.bad if tone is Tone.BAD else named.get(tone, self.muted)

    def tint(self, colour: str, share: float = 1) -> str:
        """A card's colour with a little of another, as a ground for text in that other."""
        return mixed(self.card, colour, self.tint_strength * share)


class Accent(NamedTuple):
    """A game's own colour and its band, for each theme."""

    dark: tuple[str, str]
    light: tuple[str, str]


CYAN = Accent(dark=("#3fd6e4", "#0f2f39"), light=("#05626f", "#cfecf0"))
INDIGO = Accent(dark=("#93b4ff", "#1b2750"), light=("#3148b8", "#dde3fb"))

DARK = Colours(
    window="#0a0d13",
    card="#141a24",
    field="#0a0d13",
    button="#222c3b",
    band=CYAN.dark[1],
    border="#2d384a",
    outline="#7886a0",
    text="#eaf0f7",
    muted="#a5b2c5",
    accent=CYAN.dark[0],
    on_tone="#0a0d13",
    effect="#bfa8ff",
    good="#62dd96",
    warn="#f7b24a",
    bad="#ff8590",
    tint_strength=0.17,
)
LIGHT = Colours(
    window="#e7ecf2",
    card="#ffffff",
    field="#f7f9fc",
    button="#e6ebf2",
    band=CYAN.light[1],
    border="#c5cedb",
    outline="#6f7c90",
    text="#121821",
    muted="#4d596b",
    accent=CYAN.light[0],
    on_tone="#ffffff",
    effect="#6236c4",
    good="#11693a",
    warn="#934c00",
    bad="#b41f33",
    tint_strength=0.12,
)


def with_accent(theme: Colours, accent: Accent) -> Colours:
    colour, band = accent.light if theme is LIGHT else accent.dark
    return theme._replace(accent=colour, band=band)


def of_system(palette: QPalette) -> Colours:
    """A contrast theme's own few colours. Every state has a word too, so tones can go."""
    ground, ink = palette.window().color().name(), palette.windowText().color().name()
    highlight = palette.highlight().color().name()
    accent = highlight if contrast(highlight, ground) >= LEAST_TEXT_CONTRAST else ink
    grounds = dict.fromkeys(("window", "card", "field", "button", "band", "on_tone"), ground)
    inks = ("border", "outline", "text", "muted", "effect", "good", "warn", "bad")
    return Colours(**grounds, **dict.fromkeys(inks, ink), accent=accent, tint_strength=0)


@cache  # SPEED: each icon's plate and each chip mixes its colours at every repaint
def mixed(one: str, other: str, share: float) -> str:
    """The colour that is `share` of the way from one to the other."""
    pairs = zip(_channels(one), _channels(other), strict=True)
    red, green, blue = (a + (b - a) * share for a, b in pairs)
    return QColor.fromRgbF(red, green, blue).name()


def contrast(one: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted(_luminance(each) + 0.05 for each in (one, other))
    return lighter / darker


def _luminance(colour: str) -> float:
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(name: str) -> tuple[float, float, float]:
    colour = QColor(name)
    return colour.redF(), colour.greenF(), colour.blueF()
