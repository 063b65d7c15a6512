"""The page that a sheet opens on once its story has ended."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.catalogue import rules_of
from cybersheet.games.chronicle.memorial import Memorial, memorial_of
from cybersheet.games.chronicle.wording import short_date
from cybersheet.games.model.chronicle import EntryKind
from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.widgets.charts.likeness import Likeness
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import Heading, IconLabel
from cybersheet.ui.widgets.controls.labels import Label, Readout, caption
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, discard, row
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import columns
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import em

_MOST_MOMENTS = 14
_MARKS: dict[str, tuple[Icon, Tone]] = {
    EntryKind.MISSION: (Icon("flag"), Tone.BEST),
    EntryKind.ADVANCE: (Icon("chevrons-up"), Tone.GOOD),
    EntryKind.FALL: (Icon("heart-crack"), Tone.BAD),
    EntryKind.JOURNAL: (symbols.NOTES, Tone.PLAIN),
}


class MemorialPage(QWidget):
    def __init__(self, binder: SheetBinder[Any], ending: Act[Any]) -> None:
        super().__init__()
        self._editor = editor = binder.editor
        self._moments, self._place = QWidget(), column()
        life = Card(
            Heading("A life in brief", symbols.CHRONICLE, ruled=True), (self._place, 1), gap=0.9
        )
        life.set_padding(1.6, 1.4, 1.6)
        self._keepsake = columns((self._stone(binder), 1), (life, 1), least=56)
        buttons = Flow(
            Button(
                "Back to play", lambda: editor.document.turn_to(0), primary=True, icon=symbols.DICE
            ),
            ending.button(binder, "Change the ending…"),
            Button("Copy as a picture", self._copy, icon=Icon("image")),
        )
        content = as_widget(column(self._keepsake, buttons, gap=0.8))
        content.setMaximumWidth(em(76))
        self.setLayout(
            column(STRETCH, row(STRETCH, (content, 100), STRETCH, gap=0), STRETCH, gap=0)
        )
        binder.watch(_what_it_tells, lambda _: self._show(memorial_of(editor.sheet)))

    def _stone(self, binder: SheetBinder[Any]) -> Card:
        self._name, self._ending = _centred(Label(wrap=True)), _centred(Readout(wrap=True))
        self._name.setFont(theme.display_font(3))
        self._ending.setFont(theme.display_font(1.25, spaced=True))
        self._ending.set_tone(Tone.BEST)
        self._epitaph = _centred(_Epitaph(scale=1.55, wrap=True))
        self._identity = _centred(Label(scale=1.15, wrap=True))
        self._span = _centred(Readout(muted=True, wrap=True))
        self._foot = _centred(Readout(muted=True, wrap=True))
        likeness = Likeness(side=11)
        binder.at("name").show(likeness.show_initial)
        binder.at("portrait").show(lambda stored: likeness.show_image(portrait_image(stored)))
        card = Card(
            STRETCH,
            row(STRETCH, likeness, STRETCH),
            column(self._name, self._identity, self._span, gap=0.2),
            row(STRETCH, (Divider(), 1), STRETCH),
            column(self._ending, self._epitaph, gap=0.5),
            self._foot,
            STRETCH,
            gap=1.1,
            leading=True,
        )
        card.set_padding(2, 2.2, 2)
        return card

    def _show(self, memorial: Memorial | None) -> None:
        if memorial is None:
            return
        self._name.setText(shortened(memorial.name, 60))
        self._identity.show_text(memorial.identity)
        self._span.show_text(memorial.span)
        self._ending.setText(memorial.ending.upper())
        self._epitaph.show_text(memorial.epitaph)
        self._foot.show_text(" · ".join(filter(None, (memorial.tally, memorial.played_by))))
        discard(self._moments)
        self._moments = as_widget(
            column(_timeline(memorial), _known_for(memorial), Divider(), _scores(memorial), gap=0.9)
        )
        self._place.addWidget(self._moments)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setPixmap(self._keepsake.grab())
        self._editor.say("The memorial is copied. Paste it into a chat or a document.")


class _Epitaph(Readout):
    longest, is_english = 5_000, False


def _what_it_tells(sheet: Any) -> object:
    """SPEED: the story is read again only when one of these changes, and not at each edit."""
    life = rules_of(sheet.game).life
    who, past = (sheet.name, sheet.player), (sheet.journal, sheet.chronicle)
    return who, life.traits(sheet), life.identity(sheet), life.ending(sheet), past


def _centred(label: Label) -> Label:
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


def _scores(memorial: Memorial) -> QWidget:
    def score(name: str) -> QWidget:
        figure = Label(str(memorial.scores[name]))
        figure.setFont(theme.display_font(1.7))
        return as_widget(column(figure, Label(name, scale=0.93, muted=True), gap=0))

    stats = [name for name in memorial.scores if name.lower() in symbols.STATS]
    return Flow(*map(score, stats), gap=0.8, line_gap=0.7)


def _known_for(memorial: Memorial) -> QLayout:
    """It takes the room that a short story leaves."""
    names = memorial.known_for[: max(0, _MOST_MOMENTS - len(memorial.moments)) * 2]
    words = Readout(" · ".join(shortened(name, 40) for name in names), scale=1.15, wrap=True)
    return column(STRETCH, *((caption("Known for"), words) if names else ()), STRETCH, gap=0.4)


def _timeline(memorial: Memorial) -> QLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(em(1))
    grid.setVerticalSpacing(em(0.7))
    grid.setColumnStretch(1, 1)
    for place, moment in enumerate(memorial.in_brief(_MOST_MOMENTS)):
        (icon, tone), day = _MARKS[moment.kind], moment.date
        date = Label(f"{short_date(day)} {day.year}" if day else "", scale=0.93, muted=True)
        title, is_mission = shortened(moment.title, 100), moment.kind == EntryKind.MISSION
        grid.addWidget(date, place, 0, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(IconLabel(title, icon, tone=tone, bold=is_mission, wrap=True), place, 1)
    return grid
