"""The screen's window. It holds one `Screen`, and knows of no sheet."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from cybersheet.games.model.sheet import Portrait
from cybersheet.games.model.squad import MOST_MEMBERS
from cybersheet.games.rules.players_screen import Screen
from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.storage.app_data import settings
from cybersheet.ui.shell.screen.canvas import Canvas
from cybersheet.ui.shell.screen.picture import draw_screen
from cybersheet.ui.widgets.style.colours import DARK, Colours
from cybersheet.ui.widgets.style.painting import painting

_USUAL_SIZE, _LEAST_SIZE, _PORTRAIT_SIZE = QSize(960, 540), QSize(320, 200), QSize(320, 320)


class ScreenWindow(QWidget):
    """It has no parent, so it neither floats over the GM's window nor is minimised with it."""

    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.shown, self._colours = Screen(), DARK
        self._image_of = lru_cache(MOST_MEMBERS)(_small_image)
        self.setWindowTitle("Players’ Screen – Cybersheet")
        self.setAccessibleName("Players’ screen")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(
            Qt.WidgetAttribute.WA_ShowWithoutActivating
        )  # the GM's keys go on working
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumSize(_LEAST_SIZE)
        if not self.restoreGeometry(QByteArray(bytes.fromhex(settings.load().screen_geometry))):
            self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize()))
        if (gms := QApplication.activeWindow()) and gms.screen() is self.screen():
            self.setWindowState(
                Qt.WindowState.WindowNoState
            )  # with the TV gone, it would cover all

    def show_screen(self, screen: Screen, colours: Colours) -> None:
        if (screen, colours) != (self.shown, self._colours):
            self.shown, self._colours = screen, colours
            self.setAccessibleDescription("\n".join(screen.in_words()))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            canvas = Canvas(painter, self._colours, self._image_of)
            draw_screen(canvas, QRectF(self.rect()), self.shown)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        leaves = event.key() == Qt.Key.Key_Escape and self.isFullScreen()
        if (leaves or event.key() == Qt.Key.Key_F11) and not event.isAutoRepeat():
            self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        settings.update(screen_geometry=bytes(self.saveGeometry().data()).hex())
        self.closed.emit()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)


def _small_image(portrait: Portrait) -> QImage | None:
    image = portrait_image(portrait)
    return image and image.scaled(
        _PORTRAIT_SIZE,
        Qt.AspectRatioMode.KeepAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
