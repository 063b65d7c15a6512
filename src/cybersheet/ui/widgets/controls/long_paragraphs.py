"""Showing an enormous paragraph as several.

SPEED: Qt 6.12 wraps all of a paragraph at each key, and a long word in quadratic time, so notes
that are within the file's limit would freeze the window for seconds.
"""

from PySide6.QtGui import QTextCursor, QTextDocument

from cybersheet.common.text import in_pieces

_LINE_END, _PARAGRAPH_END = "\u2028", "\u2029"


class Seams:
    """Line ends that are shown in an enormous paragraph, and are no part of the player's text."""

    def __init__(self, document: QTextDocument) -> None:
        self._document = document
        self._cursors: list[QTextCursor] = []  # each selects one, and so follows it through edits

    def insert(self, cursor: QTextCursor, text: str) -> None:
        cursor.beginEditBlock()  # nothing is wrapped until it ends
        place = self._document.findBlock(cursor.selectionStart()).position()
        cursor.insertText(text)
        last = cursor.block()
        touched = self.span(place, last.position() + last.length() - 1).selectedText()
        for piece in in_pieces(touched.replace(_PARAGRAPH_END, "\n"))[:-1]:
            place += _qt_length(piece) + 1
            self.span(place - 1, place - 1).insertBlock()
            self._cursors.append(seam := self.span(place - 1, place))
            seam.setKeepPositionOnInsert(True)
        cursor.endEditBlock()

    def text(self) -> str:
        # Not toPlainText, which would turn the player's no-break spaces into plain ones.
        return self._closed(self._document.toRawText(), 0)

    def text_of(self, selection: QTextCursor) -> str:
        return self._closed(selection.selectedText(), selection.selectionStart())

    def place_after(self, start: str) -> int:
        """The position in the document at which this start of its text ends."""
        place = _qt_length(start)
        for seam in self._standing():
            place += seam.anchor() < place
        return place

    def past_any(self, place: int, forwards: bool) -> int:
        """The far side of the seams that are next in that direction."""
        starts = {seam.anchor() for seam in self._standing()}
        while (place if forwards else place - 1) in starts:
            place += 1 if forwards else -1
        return place

    def span(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self._document)
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _closed(self, shown: str, start: int) -> str:
        lines, first = shown.split(_PARAGRAPH_END), self._document.findBlock(start).blockNumber()
        for seam in reversed(self._standing()):
            if 0 < (line := seam.blockNumber() - first) < len(lines):
                lines[line - 1 : line + 1] = [lines[line - 1] + lines[line]]
        return "\n".join(lines).replace(_LINE_END, "\n")

    def _standing(self) -> list[QTextCursor]:
        """In order, without those that were deleted."""
        standing = (each for each in self._cursors if each.position() > each.anchor())
        self._cursors = sorted(standing, key=QTextCursor.position)
        return self._cursors


def _qt_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
