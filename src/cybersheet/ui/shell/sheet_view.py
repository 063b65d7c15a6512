"""One open sheet on screen: its heading, any alert, and its pages."""

from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.games.log import Tone
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.document import Document
from cybersheet.ui.parts.fields import text_field
from cybersheet.ui.parts.game_ui import ui_of
from cybersheet.ui.parts.portrait import PortraitButton
from cybersheet.ui.widgets import theme
from cybersheet.ui.widgets.buttons import Button
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.deck import Deck
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, column, discard, row
from cybersheet.ui.widgets.scrolling import Scrolling
from cybersheet.ui.widgets.tabs import Tabs
from cybersheet.ui.widgets.text import Label
from cybersheet.ui.widgets.theme import em


class SheetView(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self._binder: Binder[Any] = Binder(document)
        self._game = ui_of(document.sheet.game)
        self._alert: QWidget | None = None
        self._pages: Deck[str] = Deck(self._build_page)
        self.setFocusProxy(self._pages)

        self.name = text_field(self._binder.at("name"), "Name", "Name your character", width=14)
        self.name.setFont(theme.font(1.6, bold=True))
        self.name.quiet = True
        identity = Flow(*self._game.identity(self._binder), gap=0.7)
        heading = row(
            PortraitButton(self._binder, side=4.5),
            (column(self.name, identity, gap=0.15), 1),
            (column(STRETCH, Flow(*self._game.standing(self._binder), right=True), STRETCH), 1),
        )
        self.tabs = Tabs("Pages")
        for title in self._game.pages:
            self.tabs.addTab(title)
        self.tabs.setCurrentIndex(document.page)
        self._column = column(heading, self.tabs, (self._pages, 1), gap=0.45)
        self._column.setContentsMargins(em(1), em(0.6), em(1), em(0.8))
        self.setLayout(self._column)

        self.tabs.currentChanged.connect(self._turn_to)
        document.changed.connect(self._refresh)
        document.alert_changed.connect(self._show_alert)
        self._turn_to(self.tabs.currentIndex())
        self._show_alert()

    def show_page(self, title: str) -> None:
        self.tabs.setCurrentIndex(list(self._game.pages).index(title))

    def release(self) -> None:
        self._binder.release()

    def _refresh(self) -> None:
        self._binder.refresh()

    def _build_page(self, title: str) -> QWidget:
        return Scrolling(self._game.pages[title](self._binder))

    def _turn_to(self, index: int) -> None:
        self.document.page = index
        self._pages.turn_to(self.tabs.tabText(index))

    def _show_alert(self) -> None:
        if self._alert:
            discard(self._alert)
            self._alert = None
        if alert := self.document.alert:
            answers = alert.answers or (("Dismiss", lambda: self.document.set_alert(None)),)
            buttons = (Button(label, answer) for label, answer in answers)
            self._alert = card = Card(row((Label(alert.text, wrap=True), 1), *buttons))
            card.set_padding(1, 0.35, 0.5)
            card.set_tone(Tone.WARN)
            self._column.insertWidget(0, card)
