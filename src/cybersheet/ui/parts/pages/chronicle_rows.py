"""One entry on the Chronicle page: its date, its mark on the line of a life, and its words."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QPalette,
    QPen,
)
from PySide6.QtWidgets import QWidget

from cybersheet.common import clock
from cybersheet.games.chronicle.markdown import as_markdown
from cybersheet.games.chronicle.reading import LOG, Passage
from cybersheet.games.chronicle.wording import long_date, short_date
from cybersheet.games.model.chronicle import EntryKind
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.dialogs.entry_dialog import EntryDialog
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.labels import Label, OneLineLabel
from cybersheet.ui.widgets.controls.menus import Menu
from cybersheet.ui.widgets.controls.small_buttons import LinkButton
from cybersheet.ui.widgets.layout.boxes import STRETCH, at_top, column, row, set_shown
from cybersheet.ui.widgets.style.painting import RIGHT, focus_ring, painting
from cybersheet.ui.widgets.style.theme import colours, em, font

_DATE_WIDTH, _RAIL_WIDTH, _TEXT_WIDTH = 6.4, 2.3, 54
_DISCORD_MESSAGE = 2_000  # characters
_SHAPES: dict[str, tuple[tuple[float, float], ...]] = {
    EntryKind.ADVANCE: ((0, -0.42), (0.48, 0.38), (-0.48, 0.38)),
    EntryKind.FALL: ((0, 0.42), (0.48, -0.38), (-0.48, -0.38)),
    EntryKind.ENDING: ((0, -0.55), (0.5, 0), (0, 0.55), (-0.5, 0)),
    EntryKind.MISSION: ((-0.35, -0.35), (0.35, -0.35), (0.35, 0.35), (-0.35, 0.35)),
}


def copy_passages(editor: AnyEditor, passages: Sequence[Passage], heading: str = "") -> None:
    QGuiApplication.clipboard().setText(text := as_markdown(passages, heading))
    too_long = " It is more than one message in Discord." * (len(text) > _DISCORD_MESSAGE)
    editor.say(f"Copied as Markdown.{too_long}")


class _Prose(Label):
    longest = 6_000  # Edit shows the rest

    def heightForWidth(self, width: int) -> int:
        """A layout asks about all of its own width, though this takes no more than its maximum."""
        return super().heightForWidth(min(width, self.maximumWidth()))


class PassageRow(QWidget):
    """One stop for Tab, which a screen reader reads whole. Enter edits it, and Copy copies it."""

    def __init__(self, editor: AnyEditor) -> None:
        super().__init__()
        self._editor = editor
        self._passage, self._span = Passage(None, "", "", ""), ""
        self._date = Label(scale=0.93, muted=True)
        self._date.setAlignment(RIGHT)
        self._date.setContentsMargins(0, 0, em(_RAIL_WIDTH), 0)
        self._date.setFixedSize(em(_DATE_WIDTH + _RAIL_WIDTH), em(1.7))
        self._title, self._dates = OneLineLabel(), OneLineLabel(scale=0.93, muted=True)
        self._title.setMinimumHeight(em(1.7))
        self._text = _Prose(wrap=True)
        self._text.setMaximumWidth(em(_TEXT_WIDTH))
        self._edit = LinkButton(self._open, "")
        self._edit.set_label("Edit")
        self._edit.setFont(font(0.93))
        self._edit.setProperty("quiet", True)
        self._edit.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        head = row(self._title, self._dates, at_top(self._edit), STRETCH)
        self._layout = row(at_top(self._date), (column(head, self._text, gap=0), 1), gap=0)
        self.setLayout(self._layout)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_passage(self, passage: Passage, span: str) -> None:
        """One with a `span` of dates is a heading."""
        if (passage, span) == (self._passage, self._span):
            return
        self._passage, self._span = passage, span
        day, is_aside = passage.date, passage.kind in (EntryKind.ADVANCE, LOG)
        year = f" {day.year}" if day and day.year != clock.now().year else ""
        self._date.setText(short_date(day) + year if day else "")
        set_shown(self._date, not span)
        self._title.setFont(font(1.3 if span else 1, bold=passage.kind != LOG))
        self._title.setText(passage.title or "Untitled")
        self._dates.show_text(span)
        role = QPalette.ColorRole
        self._text.setForegroundRole(role.PlaceholderText if is_aside else role.WindowText)
        self._text.setFont(font(0.93 if is_aside else 1))
        self._text.is_english = passage.entry is None
        self._text.show_text(passage.text)
        set_shown(self._edit, passage.entry is not None)
        self._layout.setContentsMargins(em(0.3), em(0.7 if span else 0.3), em(0.3), em(0.7))
        about = passage.kind.capitalize(), span or (long_date(day) if day else "")
        self.setAccessibleName(passage.title or "Untitled")
        self.setAccessibleDescription(f"{', '.join(filter(None, about))}. {self._text.text()}")
        self._edit.setAccessibleName(f"Edit {passage.title}".strip())
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, *ENTER):
            self._open()
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = Menu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.add_item("Copy", self._copy)
        menu.add_item("Edit…", self._open if self._passage.entry else None)
        menu.popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            focus_ring(painter, self)
            if self._span:
                return
            now, kind = colours(), self._passage.kind
            centre = QPointF(em(0.3 + _DATE_WIDTH + _RAIL_WIDTH / 2), em(1.15))
            painter.setPen(QPen(QColor(now.border), 2))
            painter.drawLine(centre + QPointF(0, em(0.9)), QPointF(centre.x(), self.height()))
            tones: dict[str, str] = {EntryKind.FALL: now.bad, EntryKind.ENDING: now.warn}
            if shape := _SHAPES.get(kind):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(tones.get(kind, now.accent)))
                painter.drawPolygon([centre + QPointF(x, y) * em(1) for x, y in shape])
            else:
                radius = em(0.1 if kind == LOG else 0.32)
                painter.setPen(QPen(QColor(now.muted), 2))
                painter.drawEllipse(centre, radius, radius)

    def _open(self) -> None:
        if entry := self._passage.entry:
            EntryDialog(self._editor, self, entry).open()

    def _copy(self) -> None:
        copy_passages(self._editor, [self._passage])
