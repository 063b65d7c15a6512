"""One entry on the Chronicle page: its date, its mark on the line of a life, and its words."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QPalette,
)
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common import clock
from cybersheet.common.tone import Tone
from cybersheet.games.chronicle.markdown import as_markdown
from cybersheet.games.chronicle.reading import LOG, Passage
from cybersheet.games.chronicle.wording import long_date, short_date
from cybersheet.games.model.chronicle import EntryKind
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.dialogs.entry_dialog import EntryDialog
from cybersheet.ui.widgets.access.speech import describe
from cybersheet.ui.widgets.controls.buttons import ENTER, FlatButton
from cybersheet.ui.widgets.controls.icon_labels import paint_icon_plate
from cybersheet.ui.widgets.controls.labels import Label, OneLineLabel
from cybersheet.ui.widgets.controls.menus import Menu
from cybersheet.ui.widgets.layout.boxes import STRETCH, at_top, column, row, set_shown
from cybersheet.ui.widgets.style.painting import RIGHT, focus_ring, painting, plate
from cybersheet.ui.widgets.style.theme import colours, display_font, em, font

_DATE_WIDTH, _RAIL_WIDTH, _TEXT_WIDTH = 6.4, 3.6, 60
_DISCORD_MESSAGE = 2_000  # characters
_MARK = 2  # the side of the plate that marks an entry
_MARKS: dict[str, tuple[Icon, Tone]] = {
    EntryKind.JOURNAL: (Icon("feather"), Tone.PLAIN),
    EntryKind.ADVANCE: (Icon("chevrons-up"), Tone.GOOD),
    EntryKind.MISSION: (Icon("flag"), Tone.BEST),
    EntryKind.FALL: (Icon("heart-crack"), Tone.BAD),
    EntryKind.ENDING: (Icon("skull"), Tone.WARN),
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
        self._date.setFixedSize(em(_DATE_WIDTH + _RAIL_WIDTH), em(_MARK))
        self._title, self._dates = OneLineLabel(), OneLineLabel(scale=0.93, muted=True)
        self._title.setMinimumHeight(em(_MARK))
        self._text = _Prose(wrap=True)
        self._text.setMaximumWidth(em(_TEXT_WIDTH))
        self._edit = FlatButton("Edit", self._open, icon=Icon("pencil"))
        self._edit.setFont(font(0.93))
        self._edit.setFixedHeight(em(_MARK))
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
        self._date.setText(short_date(day) + year if day and not span else "")
        is_roll = passage.kind == LOG
        self._title.setFont(display_font(1.3) if span else font(1.08, bold=not is_roll))
        self._title.set_tone(Tone.BEST if span else None)
        self._title.setText(passage.title or "Untitled")
        self._dates.show_text(span)
        role = QPalette.ColorRole
        self._text.setForegroundRole(role.PlaceholderText if is_aside else role.WindowText)
        self._text.setFont(font(0.93 if is_aside else 1))
        self._text.is_english = passage.entry is None
        self._text.show_text(passage.text)
        set_shown(self._edit, passage.entry is not None)
        self._layout.setContentsMargins(em(0.3), em(1 if span else 0.3), em(0.3), em(0.6))
        about = passage.kind.capitalize(), span or (long_date(day) if day else "")
        self.setAccessibleName(passage.title or "Untitled")
        describe(self, f"{', '.join(filter(None, about))}. {self._text.text()}")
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
            now, top = colours(), self._layout.contentsMargins().top()
            mark = QRect(
                em(0.3 + _DATE_WIDTH + (_RAIL_WIDTH - _MARK) / 2), top, em(_MARK), em(_MARK)
            )
            rail = QRect(mark.center().x(), 0, 2, self.height())
            if self._span:
                rail.setTop(top)
            painter.fillRect(rail, QColor(now.border))
            if self._passage.kind == LOG:
                plate(painter, mark.adjusted(*[em(0.7)] * 2, *[-em(0.7)] * 2), now.outline, cut=2)
                return
            icon, tone = _MARKS[EntryKind.MISSION if self._span else self._passage.kind]
            paint_icon_plate(painter, mark, icon, now.of(tone))

    def _open(self) -> None:
        if entry := self._passage.entry:
            EntryDialog(self._editor, self, entry).open()

    def _copy(self) -> None:
        copy_passages(self._editor, [self._passage])
