"""Showing a chance of going DOWN, and what it assumes."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import percent, plural
from cybersheet.games.cybercore.model.squad import Threat
from cybersheet.games.cybercore.odds.danger import Matchup, anyone_down
from cybersheet.ui.cybercore.dialogs.fighters import Fighters
from cybersheet.ui.cybercore.dialogs.outlooks import Outlooks
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.layout.boxes import row, set_shown
from cybersheet.ui.widgets.style.painting import RIGHT
from cybersheet.ui.widgets.style.theme import display_font, em

_LIKELY, _POSSIBLE = 0.5, 0.15  # from which the figure is red, and amber
FOES_ASSUMED = (
    "The odds assume the best defences, no healing, and that no foe falls or changes target"
)


def show_chance(label: Label, chances: Sequence[float] | None, *, is_calm: bool = True) -> None:
    """The last of them. None is still being worked out, and none at all was too large.

    A low chance is green only while all `is_calm`.
    """
    if not chances:
        label.set_tone(None)
        label.setText("…" if chances is None else "?")
        return
    chance, low = chances[-1], Tone.GOOD if is_calm else None
    label.set_tone(Tone.BAD if chance >= _LIKELY else Tone.WARN if chance >= _POSSIBLE else low)
    label.setText(percent(chance))


def chance_for_anyone(
    outlooks: Outlooks, matchups: Sequence[Matchup], rounds: int
) -> tuple[float, ...] | None:
    found = [(each, outlook) for each in matchups if (outlook := outlooks.of(each))]
    return anyone_down(found, rounds) if len(found) == len(matchups) else None


def within(chances: Sequence[float] | None, rounds: int) -> str:
    """A forecast that was too large says how far it got."""
    if chances is None or len(chances) == rounds:
        return f"within {plural(rounds, 'round')}"
    if not chances:
        return "(too large to forecast)"
    return f"within {plural(len(chances), 'round')} (too large for more)"


def assumed(attackers: Sequence[Threat], opening: str) -> str:
    blast = any(each.radius is not None for each in attackers)
    return opening + (". The odds count nobody as leaving a blast." if blast else ".")


class DangerHeading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._text, self._chance = Label(bold=True), Label()
        self._assumed = hint()
        self._assumed.setAlignment(RIGHT)
        self._chance.setFont(display_font(1.5))
        title = Heading("Squad", symbols.SQUAD)
        title.setMinimumSize(em(7), em(2.2))
        self.setLayout(line := row(title, self._text, self._chance, (self._assumed, 1), gap=0.5))
        line.setContentsMargins(em(0.7), em(0.1), em(0.6), em(0.15))

    def in_words(self) -> str:
        text, chance = self._text.text(), self._chance.text()
        return f"{text} {chance}. {self._assumed.text()}" if chance else text

    def show_foes(self, fighters: Fighters, chances: Sequence[float] | None, rounds: int) -> None:
        """The chance leaves out those who have fallen, so it says who they are."""
        fallen, foes = fighters.fallen, fighters.editor.sheet.foes
        if fallen and len(fallen) == len(fighters.labels):
            self._show_alone("Nobody is up.", Tone.BAD)
            return
        who = shortened(fallen[0], 14) if len(fallen) == 1 else str(len(fallen))
        news = (
            f"{who} {'have' if fallen[1:] else 'has'} fallen. Anyone else" if fallen else "Anyone"
        )
        self._text.show_text(f"{news} DOWN {within(chances, rounds)}:")
        self._text.set_tone(Tone.BAD if fallen else None)
        show_chance(self._chance, chances, is_calm=not fallen)
        set_shown(self._chance, True)
        self._assumed.setText(assumed([f for f in foes if f.is_standing], FOES_ASSUMED))

    def show_threat(self, threat: Threat | None) -> None:
        self._show_alone("", None)
        name = shortened(threat.title, 30) if threat else ""
        opening = f"If {name} attacks each of them every round"
        self._assumed.setText(assumed([threat], opening) if threat else "")

    def _show_alone(self, text: str, tone: Tone | None) -> None:
        self._text.show_text(text)
        self._text.set_tone(tone)
        self._chance.show_text("")
        self._assumed.setText("")
