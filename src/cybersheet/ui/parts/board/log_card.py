"""A board's log, whose newest entry stays in view unless the GM is reading back."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollBar

from cybersheet.artwork.icons import Icon
from cybersheet.games.model.log import Log, LogEntry
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.pages.log_view import LogView
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style.theme import em

_HEADING = 3  # text sizes, by which the log can scroll before its newest entry leaves the view
_SHORT = 10  # a card lower than this has no room for the heading as well


class LogCard(Card):
    """While it is read back it holds still, and a button counts the entries that wait."""

    def __init__(self, log: Binder[Log]) -> None:
        self._log, self._view = log, LogView(log)
        self._read: tuple[LogEntry, ...] | None = None  # the log as it is being read
        content = column(self._view, STRETCH)
        content.setContentsMargins(em(0.9), 0, em(0.7), 0)
        self._scrolling = Scrolling(as_widget(content))
        self._more = Button("", self._go_to_newest, accented=True, icon=Icon("arrow-up"))
        super().__init__((self._scrolling, 1), row(STRETCH, self._more, STRETCH), gap=0.2)
        self.set_padding(0, 0.65, 0.15)
        self.set_beside(True)
        self._bar.valueChanged.connect(self._scrolled)
        log.show(self._log_changed)

    @property
    def _bar(self) -> QScrollBar:
        """It is asked for each time, as PySide may drop its wrapper of a part that Qt made."""
        return self._scrolling.verticalScrollBar()

    def set_beside(self, is_beside: bool) -> None:
        """Beside the members it gives way to other cards. Under them, the page has room for it."""
        self._is_beside = is_beside
        self.setMinimumSize(em(19), em(7 if is_beside else 22))

    def _scrolled(self, offset: int) -> None:
        is_reading = offset > em(_HEADING)
        if is_reading != (self._read is not None):
            self._read = self._log.value.root if is_reading else None
            self._view.hold_still(is_reading)
            set_shown(self._more, False)

    def _log_changed(self, log: Log) -> None:
        """An entry that has been undone or corrected must not stay in view as it was."""
        read, unread = self._read, 0
        if read is not None and log.root[: len(read)] == read:
            unread = len(log.root) - len(read)
            self._more.set_label("1 new entry" if unread == 1 else f"{unread} new entries")
        elif self.isVisible():
            QTimer.singleShot(0, self, self._bring_into_view)
        else:
            self._bar.setValue(0)
        set_shown(self._more, unread > 0)

    def _bring_into_view(self) -> None:
        """Its column scrolls to it too, but never from under the pointer."""
        self._go_to_newest()
        is_cut_off = self._is_beside and self.visibleRegion().boundingRect() != self.rect()
        if is_cut_off and (side := self.parentWidget()) and not side.underMouse():
            scroll_to(self)

    def _go_to_newest(self) -> None:
        self._bar.setValue(em(_HEADING) if self.height() < em(_SHORT) else 0)
