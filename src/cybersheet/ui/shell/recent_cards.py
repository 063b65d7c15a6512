"""The welcome page's cards for recent sheets. Each shows its file's name until it has been read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common import clock
from cybersheet.common.text import printable
from cybersheet.common.tone import Tone
from cybersheet.common.words import how_long_ago
from cybersheet.games.catalogue import glance_at
from cybersheet.games.model.sheet import Character, Sheet, portrait_of
from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.recent_files import Recent, RecentReader
from cybersheet.ui.widgets.charts.likeness import Likeness
from cybersheet.ui.widgets.controls.buttons import Button, CrossButton, Look
from cybersheet.ui.widgets.controls.icon_labels import TONE_ICONS, Fact, Facts, Heading, IconPlate
from cybersheet.ui.widgets.controls.labels import Label, hint, tip
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, discard, row, set_shown
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.style.painting import LEFT, painting, plate, write
from cybersheet.ui.widgets.style.theme import colours, display_font, em

_MOST = 8
_LEAST_WIDTH = 22


class RecentCards(QWidget):
    def __init__(self, open_file: Callable[[Path], object]) -> None:
        super().__init__()
        self._open, self._cards, self._place = open_file, QWidget(), column()
        layout = column(Heading("Recent", Icon("history"), ruled=True), self._place)
        layout.setContentsMargins(0, em(0.5), 0, 0)
        self.setLayout(layout)
        self._fill()

    def _fill(self) -> None:
        paths = map(Path, settings.load().recent[:_MOST])
        cards = [_RecentCard(p, partial(self._open, p), partial(self._forget, p)) for p in paths]
        discard(self._cards)
        grids = ((across * _LEAST_WIDTH, partial(_grid, cards, across)) for across in (4, 3, 2, 1))
        self._cards = Reflow(*grids) if cards else _nothing_yet()
        self._place.addWidget(self._cards)

    def _forget(self, path: Path) -> None:
        settings.update(recent=[each for each in settings.load().recent if Path(each) != path])
        self._fill()


def _nothing_yet() -> Card:
    words = column(
        STRETCH,
        Label("Your characters and squads will be here", scale=1.15, bold=True, wrap=True),
        hint("Each gets a card once it is saved. To open a file, you can drop it on this window."),
        STRETCH,
        gap=0.15,
    )
    card = Card(row(IconPlate(symbols.SQUAD, Tone.PLAIN, side=4), (words, 1), gap=1))
    card.set_padding(1.1, 1.1, 1.1)
    return card


def _grid(cards: list["_RecentCard"], across: int) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(em(0.7))
    for place in range(across):
        grid.setColumnStretch(place, 1)
    for index, card in enumerate(cards):
        grid.addWidget(card, *divmod(index, across))
    return grid


class _Name(Label):
    """On one line, which ends in an ellipsis where it must."""

    def __init__(self) -> None:
        super().__init__()
        self.setFont(display_font(1.45))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            write(painter, self.rect(), self.text(), colours().text, LEFT)


class _RecentCard(Button):
    def __init__(
        self, path: Path, on_click: Callable[[], object], forget: Callable[[], object]
    ) -> None:
        super().__init__("", on_click)
        self._path = printable(str(path))
        self._likeness, self._name = Likeness(side=6), _Name()
        self._lines = Facts(), Facts(), Facts()
        self._state, self._saved = SmallChip(""), Label(scale=0.93, muted=True)
        self._state.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._forget = CrossButton(f"Take {printable(path.stem)} off this list", forget, 1.45)
        words = column(self._name, *self._lines, STRETCH, gap=0.15)
        foot = row(self._state, STRETCH, self._saved, self._forget)
        foot.addStrut(em(1.45))
        layout = column(
            row(self._likeness, (words, 1), gap=0.9), STRETCH, Divider(), foot, gap=0.45
        )
        layout.setContentsMargins(em(1), em(1), em(1), em(0.6))
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(em(10.8))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tip(self._path))
        self._show_name(printable(path.stem))
        self._lines[0].show_facts([Fact("", printable(path.parent.name), Icon("folder"))])
        self._state.show_state("", None)
        self._forget.hide()
        self._describe()
        self._reader = RecentReader(path, self)
        self._reader.read.connect(self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._reader.start()  # SPEED: only now, so that no file comes before the window

    def look(self) -> Look:
        now = colours()
        return Look(now.card, now.accent if self.underMouse() else now.border, now.text)

    def _paint_ground(self, painter: QPainter, fill: str | None, edge: str | None) -> None:
        plate(painter, self.rect(), fill, edge, em(0.8))

    def _show(self, recent: Recent) -> None:
        if recent.sheet:
            self._show_sheet(recent.sheet)
        if recent.problem:
            self._state.show_state(recent.problem, Tone.WARN, icon=TONE_ICONS[Tone.WARN])
        elif recent.saved:
            self._saved.setText(how_long_ago(recent.saved, clock.now().date()))
        set_shown(self._forget, bool(recent.problem))
        self._describe()

    def _show_sheet(self, sheet: Sheet) -> None:
        glance, kind = glance_at(sheet), "" if isinstance(sheet, Character) else sheet.noun
        game = " · ".join(filter(None, (f"{sheet.game.label} {kind}".strip(), glance.standing)))
        facts = (
            Fact("", game, symbols.GAMES[sheet.game]),
            Fact("", glance.about, symbols.KINDS[sheet.noun]),
            Fact("", glance.health, symbols.HITS if glance.health else None),
        )
        for line, fact in zip(self._lines, facts, strict=True):
            line.show_facts([fact])
        self._show_name(sheet.title)
        self._likeness.show_image(portrait_image(portrait_of(sheet)))
        tone = glance.tone if glance.state else None
        self._state.show_state(glance.state, tone, icon=TONE_ICONS[glance.tone])

    def _show_name(self, name: str) -> None:
        self._name.setText(name)
        self._likeness.show_initial(name)
        self.setAccessibleName(name)

    def _describe(self) -> None:
        parts = *(line.text() for line in self._lines), self._state.label, self._saved.text()
        self.setAccessibleDescription(", ".join(filter(None, (*parts, self._path))))
