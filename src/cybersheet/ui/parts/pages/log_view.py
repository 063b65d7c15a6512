"""The log's newest entries, beside the sheet."""

from textwrap import shorten

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.games.model.log import Log, LogEntry, by_round
from cybersheet.games.model.sheet import Character
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.pages.long_log import LongLogOffer
from cybersheet.ui.parts.pages.whole_log import EMPTY, copy_entries, show_whole_log
from cybersheet.ui.widgets.access.speech import describe, speak
from cybersheet.ui.widgets.controls.buttons import ENTER, Button
from cybersheet.ui.widgets.controls.icon_labels import TONE_ICONS, Heading, IconPlate
from cybersheet.ui.widgets.controls.labels import Label, caption, hint
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.layout.boxes import (
    STRETCH,
    as_widget,
    at_top,
    column,
    discard,
    row,
    set_shown,
)
from cybersheet.ui.widgets.style.painting import focus_ring, painting, stroke
from cybersheet.ui.widgets.style.theme import colours, em

_SHOWN = 8
_CORRECTED = Icon("history")


class LogView(QWidget):
    def __init__(self, binder: Binder[Log]) -> None:
        super().__init__()
        self._editor = binder.editor
        self._views: list[_EntryView] = []
        self._entries = column(gap=0.8)
        self._foot = hint()
        menu = MenuButton("Copy", self._fill_menu)
        menu.setAccessibleDescription("From the log")
        every = Button("All…", self._show_all, about="The whole log")
        self._list, self._is_brief = as_widget(column(self._entries, self._foot)), False
        self._beside = row()
        self._beside.setContentsMargins(em(0.8), 0, em(0.3), 0)
        heading = row(Heading("Log", symbols.LOG), (self._beside, 1), every, menu, gap=0.4)
        self._column = column(heading, LongLogOffer(binder), self._list)
        self._beside.addStretch()
        self.setLayout(self._column)
        self._is_still = False
        binder.watch(lambda log: log.root[: -_SHOWN - 1 : -1], self._show)

    def set_brief(self, brief: bool) -> None:
        """Where room is short, the newest entry stands alone, between the title and the buttons."""
        if brief != self._is_brief:
            self._is_brief = brief
            (self._beside if brief else self._column).addWidget(self._list, brief)
            self._show(self._newest_first)

    def hold_still(self, is_still: bool) -> None:
        """For someone who is reading it. Once let go, it catches up."""
        self._is_still = is_still
        self._show(self._newest_first)

    def _show_all(self) -> None:
        show_whole_log(self._editor, self)

    def _fill_menu(self, menu: Menu) -> None:
        entries = self._editor.sheet.log.root
        menu.add_item("The newest entry", lambda: copy_entries(self._editor, entries[-1:]))
        menu.add_item("The whole log", lambda: copy_entries(self._editor, entries))

    def _show(self, newest_first: tuple[LogEntry, ...]) -> None:
        """SPEED: entries that stay keep their widgets, and a new one takes the last's."""
        self._newest_first = newest_first
        if self._is_still:
            return
        newest_first = newest_first[: 1 if self._is_brief else None]
        wanted = set(map(id, newest_first))
        kept = {id(view.entry): view for view in self._views if id(view.entry) in wanted}
        spare = [view for view in self._views if id(view.entry) not in wanted]
        for view in spare:
            self._entries.removeWidget(view)
        self._views = []
        for heading, run in by_round(newest_first):
            for entry in run:
                if id(entry) not in kept:
                    kept[id(entry)] = view = spare.pop() if spare else _EntryView(self._editor)
                    view.show_entry(entry)
                    self._entries.insertWidget(len(self._views), view)
                view = kept[id(entry)]
                is_headed = entry is run[0] and not self._is_brief
                view.round.show_text(heading.upper() if is_headed else "")
                self._views.append(view)
        for view in spare:
            discard(view)
        self._foot.show_text("" if newest_first else EMPTY)


class _EntryView(QWidget):
    """What happened and its effects. A click, Space or Enter adds the arithmetic, and Correct."""

    entry: LogEntry

    def __init__(self, editor: AnyEditor) -> None:
        super().__init__()
        self._editor = editor
        self.round = caption("")
        self._title, self._effects, self._details = (
            Label(scale=1.05, bold=True, wrap=True),
            hint(),
            hint(),
        )
        self._figure = Label(bold=True)
        self._die = as_widget(row(Label("die", muted=True), self._figure, gap=0.3))
        top = row((self._title, 1), at_top(self._die), gap=0.3)
        top.setContentsMargins(0, 0, em(1.2), 0)
        self._details.setContentsMargins(0, em(0.3), 0, 0)
        self._icon = IconPlate(symbols.LOG, side=2)
        self._correct: Button | None = None  # SPEED: made once the entry is opened
        self._was = hint()
        self._was.set_tone(Tone.WARN)
        self._text = text = column(top, self._effects, self._was, self._details, gap=0.1)
        self.setLayout(column(self.round, row(at_top(self._icon), (text, 1), gap=0.65), gap=0.4))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_entry(self, entry: LogEntry) -> None:
        self.entry = entry
        icon = symbols.ON_SCREEN.get(entry.symbol, TONE_ICONS[entry.tone])
        self._icon.show_icon(icon, entry.tone)
        self._figure.setText(str(entry.die))
        set_shown(self._die, entry.die is not None)
        sheet = self._editor.sheet
        is_own = isinstance(sheet, Character)  # a squad's entries need each member's name
        self._title.setText(entry.title_in_log_of(sheet.title) if is_own else entry.title)
        self._effects.show_text(entry.effects)
        self._was.setText(shorten("".join(entry.corrections[:1]), 120, placeholder="…"))
        self._show_details("")
        self.setAccessibleName(entry.title or "Log entry")
        describe(self, f"{entry.effects} {entry.correction}".strip())
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._toggle_details()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, *ENTER):
            self._toggle_details()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first half has already opened the entry."""

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = Menu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.add_item("Copy", lambda: copy_entries(self._editor, [self.entry]))
        menu.add_item("Correct…", self._start_correcting)
        menu.popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        tip = -0.12 if self._details.text() else 0.12
        centre = QPointF(self.width() - em(0.5), self._icon.y() + em(0.65))
        with painting(self) as painter:
            stroke(painter, colours().outline, centre, (-0.22, -tip), (0, tip), (0.22, -tip))
            if self.round.isVisible():
                start = self.round.sizeHint().width() + em(0.6)
                rule = QRect(start, self.round.geometry().center().y(), self.width() - start, 1)
                painter.fillRect(rule, QColor(colours().border))
            focus_ring(painter, self)

    def _start_correcting(self) -> None:
        from cybersheet.ui.parts.dialogs.correcting import correct_entry  # SPEED: not at start-up

        correct_entry(self.entry, self._editor, self)

    def _show_details(self, details: str) -> None:
        self._details.show_text(details)
        set_shown(self._was, bool(self.entry.was) and not details)  # which then tell all of it
        if details and self._correct is None:
            self._correct = Button("Correct…", self._start_correcting, icon=_CORRECTED)
            self._text.insertLayout(self._text.indexOf(self._details), row(self._correct, STRETCH))
        if self._correct:
            set_shown(self._correct, bool(details))

    def _toggle_details(self) -> None:
        details = "\n".join(
            filter(None, (*self.entry.lines, self.entry.correction, self.entry.clock))
        )
        self._show_details("" if self._details.text() else details)
        speak(self, "working", self._details.text())
        self.update()
