"""A page of Markdown to read, with pictures that fit its width, and links."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextEdit

from cybersheet.artwork.families import DISPLAY_FAMILIES
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.text_area import make_readable
from cybersheet.ui.widgets.style.theme import colours, em


class MarkdownView(QTextEdit):
    """Not a QTextBrowser, which a screen reader takes for a mere label."""

    link_chosen = Signal(str)  # by a click, or by Enter with the cursor on it

    def __init__(self, name: str) -> None:
        super().__init__()
        make_readable(self, name)
        self._pictures: dict[str, QImage] = {}
        self.setUndoRedoEnabled(False)
        self.setMouseTracking(True)
        # Or a picture that shrinks to make room for the bar could do away with the need for it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(em(1))

    def show_page(
        self, markdown: str, folder: Path, can_follow: Callable[[str], object] = bool
    ) -> None:
        """Its pictures are named from `folder`. A link that cannot be followed is plain text."""
        self.setMarkdown(markdown)
        self._unescape_bars()
        self._pictures = {}
        for span, look in list(self._spans()):
            if look.isImageFormat():
                name = look.toImageFormat().name()
                self._pictures[name] = _framed(QImage(str(folder / name)))
            elif look.isAnchor():
                span.setCharFormat(
                    _as_link(look) if can_follow(look.anchorHref()) else _plain(look)
                )
        self._fit_pictures()
        self._space_out()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def headings(self) -> list[QTextBlock]:
        return [block for block in self._blocks() if block.blockFormat().headingLevel()]

    def scroll_to(self, block: QTextBlock) -> None:
        self.setTextCursor(QTextCursor(block))
        top = self.document().documentLayout().blockBoundingRect(block).top()
        self.verticalScrollBar().setValue(round(top) - em(0.5))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_pictures()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:  # as with a new theme
            for span, look in list(self._spans()):
                if look.isAnchor():
                    span.setCharFormat(_as_link(look))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        over_link, shape = self.anchorAt(event.position().toPoint()), Qt.CursorShape
        self.viewport().setCursor(shape.PointingHandCursor if over_link else shape.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        clicked = event.button() is Qt.MouseButton.LeftButton
        link = self.anchorAt(event.position().toPoint())
        if clicked and link and not self.textCursor().hasSelection():
            self.link_chosen.emit(link)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and (link := self._link_at_cursor()):
            self.link_chosen.emit(link)
        else:
            super().keyPressEvent(event)

    def _link_at_cursor(self) -> str:
        """A cursor has the format of what is before it, so one at a link's start must step in."""
        here, on = self.textCursor(), self.textCursor()
        on.movePosition(QTextCursor.MoveOperation.NextCharacter)
        return on.charFormat().anchorHref() or here.charFormat().anchorHref()

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def _spans(self) -> Iterator[tuple[QTextCursor, QTextCharFormat]]:
        for block in self._blocks():
            for run in block.textFormats():
                span = QTextCursor(block)
                span.setPosition(start := block.position() + run.start)
                span.setPosition(start + run.length, QTextCursor.MoveMode.KeepAnchor)
                yield span, QTextCharFormat(run.format)

    def _unescape_bars(self) -> None:
        """Qt 6.12 keeps the backslash that a bar needs in a table's code."""
        found = QTextCursor(self.document())
        while not (found := self.document().find("\\|", found)).isNull():
            if found.currentTable():
                found.insertText("|")

    def _fit_pictures(self) -> None:
        """Scaled here, as Qt would drop pixels and leave a screenshot's text unreadable."""
        document, density = self.document(), self.devicePixelRatioF()
        room = max(1, self.viewport().width() - 2 * document.documentMargin() - 2)
        for name, picture in self._pictures.items():
            if not picture.isNull():
                width = round(min(room, picture.width()) * density)
                fitted = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
                fitted.setDevicePixelRatio(density)
                document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), fitted)

    def _space_out(self) -> None:
        """Qt sets Markdown tight, and style sheets do not reach it."""
        for block in self._blocks():
            cursor, look = QTextCursor(block), block.blockFormat()
            is_code = look.hasProperty(QTextFormat.Property.BlockCodeLanguage)
            look.setNonBreakableLines(False)  # code wraps, so that nothing scrolls sideways
            if look.headingLevel():
                look.setTopMargin(em(1.4))
                look.setBottomMargin(em(0.6))
                _set_as_heading(block)
            elif block.text() and not (is_code or cursor.currentTable()):
                gap = em(0.25 if block.textList() else 0.7)
                look.setTopMargin(gap)
                look.setBottomMargin(gap)
            cursor.setBlockFormat(look)
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                table = frame.format()
                table.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))  # and its border
                table.setCellPadding(em(0.3))
                table.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                table.setBorderBrush(QColor(colours().border))
                table.setTopMargin(em(0.5))
                table.setBottomMargin(em(0.8))
                frame.setFormat(table)
                _shade_first_row(frame)


def _set_as_heading(block: QTextBlock) -> None:
    cursor, look = QTextCursor(block), QTextCharFormat()
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    look.setFontFamilies(DISPLAY_FAMILIES)
    look.setForeground(QColor(colours().accent))
    cursor.mergeCharFormat(look)


def _shade_first_row(table: QTextTable) -> None:
    for cell in (table.cellAt(0, place) for place in range(table.columns())):
        (look := cell.format()).setBackground(QColor(colours().button))
        cell.setFormat(look)


def _framed(picture: QImage) -> QImage:
    """Or a screenshot would pass for the app's own controls."""
    picture = picture.convertToFormat(QImage.Format.Format_ARGB32)
    if not picture.isNull():
        with QPainter(picture) as painter:
            painter.setPen(QPen(QColor(colours().muted), 4))
            painter.drawRect(picture.rect())
    return picture


def _as_link(look: QTextCharFormat) -> QTextCharFormat:
    look.setForeground(QColor(colours().accent))
    look.setFontUnderline(True)
    return look


def _plain(look: QTextCharFormat) -> QTextCharFormat:
    look.setAnchor(False)
    look.clearProperty(QTextFormat.Property.AnchorHref)
    look.clearForeground()
    look.setFontUnderline(False)
    return look
