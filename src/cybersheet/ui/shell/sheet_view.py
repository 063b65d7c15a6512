"""One open sheet on screen: its heading, any alert, and its pages."""

from PySide6.QtWidgets import QWidget

from cybersheet.games.log import Tone
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.fields import text_field
from cybersheet.ui.parts.portrait import PortraitButton
from cybersheet.ui.shell.games import ui_of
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
    def __init__(self, editor: AnyEditor) -> None:
        super().__init__()
        self.document = document = editor.document
        self._binder = SheetBinder(editor)
        self._game = ui_of(document.sheet.game)
        self._alert: QWidget | None = None
        self._pages: Deck[int] = Deck(self._build_page)

        self.name = text_field(self._binder.at("name"), "Name", "Name your character", width=14)
        self.name.setFont(theme.font(1.6, bold=True))
        self.name.quiet = True
        identity = Flow(*self._game.under_name(self._binder), gap=0.7)
        heading = row(
            PortraitButton(self._binder, side=4.5),
            (column(self.name, identity, gap=0.15), 1),
            (column(STRETCH, Flow(*self._game.status(self._binder), right=True), STRETCH), 1),
        )
        self.tabs = Tabs("Pages")
        for page in self._game.pages.values():
            self.tabs.addTab(page.title)
        self._column = column(heading, self.tabs, (self._pages, 1), gap=0.45)
        self._column.setContentsMargins(em(1), em(0.6), em(1), em(0.8))
        self.setLayout(self._column)

        self.tabs.currentChanged.connect(document.turn_to)
        document.page_changed.connect(self._show_page)
        document.changed.connect(self._refresh)
        document.alert_changed.connect(self._show_alert)
        self._show_page()
        self._show_alert()

    def take_focus(self) -> None:
        (self._pages if self.name.text() else self.name).setFocus()

    def release(self) -> None:
        self._binder.release()

    def _refresh(self) -> None:
        self._binder.refresh()

    def _build_page(self, index: int) -> QWidget:
        return Scrolling(self._game.pages[index].build(self._binder))

    def _show_page(self) -> None:
        self.tabs.setCurrentIndex(self.document.page)
        self._pages.turn_to(self.tabs.currentIndex())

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
