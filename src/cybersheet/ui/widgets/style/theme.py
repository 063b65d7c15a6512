"""The colours in force, and one base size that all others follow."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from cybersheet.artwork import families
from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.platform.wayland import on_wayland
from cybersheet.ui.widgets.style.colours import (
    CYAN,
    DARK,
    LIGHT,
    Accent,
    Colours,
    of_system,
    with_accent,
)
from cybersheet.ui.widgets.style.style_sheet import style_sheet

BASE_SIZE = 13  # pixels, at 100%


# Roles that nothing else here uses stand for the tones, in labels.
TONE_ROLES: dict[Tone | None, QPalette.ColorRole] = {
    Tone.BEST: QPalette.ColorRole.Link,
    Tone.GOOD: QPalette.ColorRole.LinkVisited,
    Tone.WARN: QPalette.ColorRole.BrightText,
    Tone.BAD: QPalette.ColorRole.Midlight,
}
EFFECT_ROLE, MUTED_ROLE = QPalette.ColorRole.Shadow, QPalette.ColorRole.PlaceholderText
_plain = _colours = DARK  # before a game gives them its accent, and after
_size = BASE_SIZE


def colours() -> Colours:
    return _colours


def colours_with(accent: Accent) -> Colours:
    """Those in force, with another game's accent. A contrast theme has only its own."""
    return with_accent(_plain, accent) if _plain in (DARK, LIGHT) else _plain


def em(count: float) -> int:
    """A length in text sizes, so that the layout grows with the text."""
    return round(count * _size)


def font(scale: float = 1, *, bold: bool = False) -> QFont:
    result = QFont(families.TEXT)
    result.setPixelSize(em(scale))
    result.setBold(bold)
    return result


def display_font(scale: float, *, spaced: bool = False) -> QFont:
    """For headings, names and large figures. Capitals read better `spaced`."""
    result = font(scale, bold=True)
    result.setFamilies(families.DISPLAY_FAMILIES)
    result.setFeature(QFont.Tag("liga"), 0)  # or Griffin's "fi" is squeezed into one letter's room
    if spaced:
        result.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 106)
    return result


def set_text_size(percent: int) -> None:
    """Widgets take their sizes when built, so views must be built again after this."""
    global _size
    _size = round(BASE_SIZE * percent / 100)
    QApplication.setFont(font())
    QToolTip.setFont(font())


def set_theme(theme: Literal["system", "dark", "light"], accent: Accent = CYAN) -> None:
    """By palette, as setColorScheme does nothing on plain X11."""
    global _plain, _colours
    _plain = _colours_for(theme)
    _colours = now = colours_with(accent)
    role = QPalette.ColorRole
    palette = QPalette(QColor(now.button), QColor(now.window))
    for roles, colour in (
        ((role.Base,), now.field),
        ((role.AlternateBase, role.ToolTipBase), now.card),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), now.text),
        ((MUTED_ROLE,), now.muted),
        ((EFFECT_ROLE,), now.effect),
        ((role.Highlight, role.Accent), now.accent),
        *(((each,), now.of(tone)) for tone, each in TONE_ROLES.items() if tone),
        ((role.HighlightedText,), now.on_tone),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(now.outline))
    palette.setColor(QPalette.ColorGroup.Disabled, role.Light, QColor(0, 0, 0, 0))  # no etching
    if on_wayland():
        _set_with_frames(palette)
    else:
        QApplication.setPalette(palette)
    QToolTip.setPalette(palette)


def dress(window: QWidget) -> None:
    """After a change of theme or size. Its dialogs and menus follow it.

    SPEED: with a style sheet on the whole application, Qt restyles a widget each time that it is
    put into a parent, which nearly doubles the time to build a page.
    """
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    window.setStyleSheet(style_sheet(_colours, em))


def wants_contrast() -> bool:
    hints = QGuiApplication.styleHints()  # in a name, as PySide lets its parts go with it
    preference = hints.accessibility().contrastPreference()
    return preference == Qt.ContrastPreference.HighContrast


def system_palette() -> QPalette:
    """Qt gives it again once the application's own palette sets no role."""
    QApplication.setPalette(QPalette())
    return QApplication.palette()


def _colours_for(theme: Literal["system", "dark", "light"]) -> Colours:
    if theme == "system":
        if wants_contrast():
            return of_system(system_palette())
        is_light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
        theme = "light" if is_light else "dark"
    return LIGHT if theme == "light" else DARK


def _set_with_frames(palette: QPalette) -> None:
    """Qt's own frame has the application's window colour, so a dialog would have no edge."""
    frames = QPalette(palette)
    frames.setColor(QPalette.ColorRole.Window, QColor(_colours.border))
    QApplication.setPalette(frames)
    for window in "QMainWindow", "QDialog":
        QApplication.setPalette(palette, window)  # type: ignore[arg-type]
