"""A portrait on its plate, or else the initial of a name."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import (
    cut_corners,
    draw_icon,
    focus_ring,
    painting,
    plate,
    write,
)
from cybersheet.ui.widgets.style.theme import colours, em


class Likeness(QWidget):
    def __init__(self, side: float, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._image: QImage | None = None
        self._initial = ""
        self.setFixedSize(em(side), em(side))
        self.setFont(theme.font(side * 0.48, bold=True))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_image(self, image: QImage | None) -> None:
        self._image = image and image.scaled(  # once, and smoothly, instead of at every repaint
            self.size() * max(2, self.devicePixelRatioF()),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        self.update()

    def show_initial(self, name: str) -> None:
        if (initial := name.strip()[:1].upper()) != self._initial:
            self._initial = initial
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, frame, cut = colours(), QRectF(self.rect()), self.width() / 6
        with painting(self) as painter:
            outline = QPainterPath()
            outline.addPolygon(cut_corners(frame.adjusted(1, 1, -1, -1), cut))
            painter.setClipPath(outline)
            painter.fillRect(frame, QColor(now.tint(now.accent, 1.2)))
            if self._image:
                size = self._image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
                area = QRectF(0, 0, size.width(), size.height())
                area.moveCenter(frame.center())
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(area, self._image)
            else:
                lit_half = frame.translated(frame.width() / 4, 0)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(now.tint(now.accent, 1.8)))
                painter.drawPolygon(
                    [lit_half.bottomLeft(), lit_half.topRight(), lit_half.bottomRight()]
                )
                write(painter, frame, self._initial, now.text)
                if not self._initial:
                    draw_icon(painter, Icon("user"), frame, now.accent, self.width() / em(1.8))
            painter.setClipping(False)
            plate(painter, frame, None, now.accent, cut, weight=2 if self.width() > em(4) else 1)
            focus_ring(painter, self, cut)
