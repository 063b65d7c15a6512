"""The colours in force, and one base size that all others follow."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.platform.wayland import on_wayland
from cybersheet.ui.widgets.style.colours import DARK, LIGHT, Colours
from cybersheet.ui.widgets.style.style_sheet import style_sheet

BASE_SIZE = 13  # pixels, at 100%


# Roles that nothing else here uses stand for the tones, in labels.
TONE_ROLES: dict[Tone | None, QPalette.ColorRole] = {
    Tone.BEST: QPalette.ColorRole.Link,
    Tone.GOOD: QPalette.ColorRole.LinkVisited,
    Tone.WARN: QPalette.ColorRole.BrightText,
    Tone.BAD: QPalette.ColorRole.Midlight,
}
_colours = DARK
_size = BASE_SIZE


def colours() -> Colours:
    return _colours


def em(count: float) -> int:
    """A length in text sizes, so that the layout grows with the text."""
    return round(count * _size)


def font(scale: float = 1, *, bold: bool = False) -> QFont:
    result = QApplication.font()
    result.setPixelSize(em(scale))
    result.setBold(bold)
    return result


def set_text_size(percent: int) -> None:
    """Widgets take their sizes when built, so views must be built again after this."""
    global _size
    _size = round(BASE_SIZE * percent / 100)
    QApplication.setFont(font())
    QToolTip.setFont(font())


def set_theme(theme: Literal["system", "dark", "light"]) -> None:
    """By palette, as setColorScheme does nothing on plain X11."""
    global _colours
    if theme == "system":
        is_light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
        theme = "light" if is_light else "dark"
    _colours = now = LIGHT if theme == "light" else DARK
    role = QPalette.ColorRole
    palette = QPalette(QColor(now.button), QColor(now.window))
    for roles, colour in (
        ((role.Base,), now.field),
        ((role.AlternateBase, role.ToolTipBase), now.card),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), now.text),
        ((role.PlaceholderText,), now.muted),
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
    palette.setColor(role.Base, QColor(now.button))  # so that a menu stands out from the page
    palette.setColor(QPalette.ColorGroup.Disabled, role.Text, QColor(now.muted))
    QApplication.setPalette(palette, "QMenu")  # type: ignore[arg-type]  # the stub wants bytes


def dress(window: QWidget) -> None:
    """After a change of theme or size. Its dialogs and menus follow it.

    SPEED: with a style sheet on the whole application, Qt restyles a widget each time that it is
    put into a parent, which nearly doubles the time to build a page.
    """
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    window.setStyleSheet(style_sheet(_colours, em))


def _set_with_frames(palette: QPalette) -> None:
    """Qt's own frame has the application's window colour, so a dialog would have no edge."""
    frames = QPalette(palette)
    frames.setColor(QPalette.ColorRole.Window, QColor(_colours.border))
    QApplication.setPalette(frames)
    for window in "QMainWindow", "QDialog":
        QApplication.setPalette(palette, window)  # type: ignore[arg-type]
