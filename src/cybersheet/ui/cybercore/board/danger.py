"""Showing a chance of going DOWN, and what it assumes."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import percent, plural
from cybersheet.games.cybercore.model.squad import Foe, Threat
from cybersheet.games.cybercore.odds.danger import Matchup, anyone_down
from cybersheet.ui.cybercore.dialogs.outlooks import Outlooks
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.layout.boxes import row, set_shown
from cybersheet.ui.widgets.style.painting import RIGHT
from cybersheet.ui.widgets.style.theme import em

_LIKELY, _POSSIBLE = 0.5, 0.15  # from which the figure is red, and amber
FOES_ASSUMED = "With best play, if no foe falls or changes target and nobody heals"


def show_chance(label: Label, chances: Sequence[float] | None) -> None:
    """The last of them. None is still being worked out, and none at all was too large."""
    if not chances:
        label.set_tone(None)
        label.setText("…" if chances is None else "?")
        return
    chance = chances[-1]
    label.set_tone(
        Tone.BAD if chance >= _LIKELY else Tone.WARN if chance >= _POSSIBLE else Tone.GOOD
    )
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
    return opening + (", with nobody leaving a blast." if blast else ".")


class DangerHeading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._text, self._chance = Label(scale=1.15, bold=True), Label(scale=1.4, bold=True)
        self._assumed = hint()
        self._assumed.setAlignment(RIGHT)
        self.setLayout(line := row(self._text, self._chance, (self._assumed, 1), gap=0.5))
        line.setContentsMargins(em(0.5), em(0.1), em(0.5), em(0.15))

    def in_words(self) -> str:
        return f"{self._text.text()} {self._chance.text()}. {self._assumed.text()}"

    def show_foes(self, foes: Sequence[Foe], chances: Sequence[float] | None, rounds: int) -> None:
        self._text.show_text(f"Anyone DOWN {within(chances, rounds)}:")
        show_chance(self._chance, chances)
        set_shown(self._chance, True)
        self._assumed.show_text(assumed([f for f in foes if f.is_standing], FOES_ASSUMED))

    def show_threat(self, threat: Threat | None) -> None:
        for label in self._text, self._chance:
            label.show_text("")
        name = shortened(threat.title, 30) if threat else ""
        opening = f"If {name} attacks each of them every round"
        self._assumed.show_text(assumed([threat], opening) if threat else "")
