"""The portrait, or the character's initial; a click chooses a picture."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPainterPath, QPaintEvent

from cybersheet.artwork.icons import Icon
from cybersheet.common.progress import Cancelled
from cybersheet.games.model.sheet import C, Portrait
from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.picture_files import DAMAGED_PORTRAIT
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.document import Alert
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import explain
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

_DAMAGED = Alert(f"{DAMAGED_PORTRAIT.capitalize()}.")


class PortraitButton(Button):
    def __init__(
        self, binder: Binder[C], side: float, on_click: Callable[[], object] | None = None
    ) -> None:
        super().__init__("", on_click or self.choose)
        if not on_click:
            self.setAccessibleName("Choose a portrait")
            explain(self, "Choose a portrait")
        self._binder = binder.at("portrait")
        self._image: QImage | None = None
        self._is_damaged = False
        self._initial = ""
        self.setFixedSize(em(side), em(side))
        self.setFont(theme.font(side * 0.48, bold=True))
        self._binder.show(self._show_portrait)
        binder.watch(lambda sheet: sheet.name.strip()[:1].upper(), self._show_initial)

    def choose(self) -> None:
        from cybersheet.ui.documents.portraits import import_portrait  # SPEED: not at start-up

        questions = Questions(self)
        suffixes = (f".{kind.toStdString()}" for kind in QImageReader.supportedImageFormats())
        for path in questions.files_to_open("Choose a Portrait", "Pictures", suffixes)[:1]:
            try:
                with questions.showing_progress("Portrait"):
                    portrait = import_portrait(path)
            except Cancelled:
                pass
            except StorageError as error:
                questions.tell("The picture could not be used.", str(error))
            else:
                self._binder.put("Set portrait", portrait)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def _show_portrait(self, portrait: Portrait | None) -> None:
        document = self._binder.editor.document
        if self._is_damaged and document.alert is _DAMAGED:
            document.set_alert(None)  # it was of the last one
        image = portrait_image(portrait)
        self._image = image and image.scaled(  # once, and smoothly, instead of at every repaint
            self.size() * max(2, self.devicePixelRatioF()),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        self._is_damaged = portrait is not None and image is None
        if self._is_damaged:
            self._tell_of_damage()
        self.update()

    def _tell_of_damage(self) -> None:
        """Once, and never in place of an alert that matters more."""
        document = self._binder.editor.document
        if not document.alert and not document.remembered.get(_DAMAGED):
            document.remembered[_DAMAGED] = True
            document.set_alert(_DAMAGED)

    def _show_initial(self, initial: str) -> None:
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
