"""The theme and text size that the player has chosen."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.fonts import load_fonts
from cybersheet.storage.app_data import settings
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.colours import CYAN, Accent


class Appearance(QObject):
    text_size_changed = Signal()
    theme_changed = Signal()

    def __init__(self, last: settings.Settings, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.theme, self.text_size = last.theme, last.text_size
        self._accent = CYAN
        load_fonts()
        theme.set_text_size(self.text_size)
        self._apply_theme()
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._apply_theme)
        hints.accessibility().contrastPreferenceChanged.connect(self._apply_theme)

    def set_accent(self, accent: Accent) -> None:
        """The window takes the colour of the game that is in front."""
        if accent != self._accent:
            self._accent = accent
            theme.set_theme(self.theme, accent)

    def set_theme(self, name: settings.Theme) -> None:
        self.theme = name
        self._apply_theme()
        settings.update(theme=name)

    def set_text_size(self, percent: int) -> None:
        self.text_size = percent
        theme.set_text_size(percent)
        theme.dress(self._window)
        settings.update(text_size=percent)
        self.text_size_changed.emit()

    def step_text_size(self, direction: int) -> None:
        sizes = settings.TEXT_SIZES[::direction]
        if beyond := [size for size in sizes if (size - self.text_size) * direction > 0]:
            self.set_text_size(beyond[0])

    def _apply_theme(self) -> None:
        theme.set_theme(self.theme, self._accent)
        theme.dress(self._window)
        self.theme_changed.emit()
