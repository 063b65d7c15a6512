"""What a correction must ask: dice that a later act now needs, and which of two changes to keep."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.games.copies.parts import Conflict, Key, Pick
from cybersheet.games.corrections.draft import Draft
from cybersheet.games.corrections.events import Event, EventOrigin
from cybersheet.games.corrections.fold import Replayed, Revision
from cybersheet.games.rules.table import Who
from cybersheet.ui.parts.dialogs.correction.inputs import Inputs
from cybersheet.ui.widgets.access.speech import describe
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.icon_labels import IconLabel
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, discard, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.style.theme import em


class CorrectionQuestions(QWidget):
    """A question stays, with its answer, for as long as it is asked in the same words."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._cards: dict[object, Card] = {}
        self._column = column(gap=0.6)
        self.setLayout(self._column)

    @property
    def is_empty(self) -> bool:
        return not self._cards

    def clear(self) -> None:
        while self._cards:
            discard(self._cards.popitem()[1])

    def show_questions(self, draft: Draft, revision: Revision, names: Mapping[Who, str]) -> None:
        asked: dict[object, Card] = {}
        for step in revision.steps[1:]:
            number = step.old.number
            if step.asks:
                asked[number] = card = self._cards.get(number) or self._dice(draft, step)
                card.findChildren(Inputs)[0].show_asks(step.asks, draft.needed[number].get, _none)
            for who, conflict in step.conflicts:
                key: object = number, who, conflict.key, tuple(conflict.options.items())
                if key not in self._cards:
                    draft.picks[number, who].pop(conflict.key, None)
                name = names.get(who, "")
                asked[key] = self._cards.get(key) or self._collision(
                    draft, step.old, who, name, conflict
                )
        for key in self._cards.keys() - asked.keys():
            discard(self._cards[key])
        for place, (key, card) in enumerate(asked.items()):
            if key not in self._cards:
                card.set_tone(Tone.WARN)
                self._column.insertWidget(place, card)
                card.show()
        self._cards = asked

    def go_to_missing(self) -> bool:
        for card in self._cards.values():
            if any(each.go_to_missing() for each in card.findChildren(Inputs)):
                return True
            for choice in card.findChildren(Choice):
                if choice.currentIndex() < 0:
                    choice.setFocus(Qt.FocusReason.TabFocusReason)
                    return True
        return False

    def _dice(self, draft: Draft, step: Replayed) -> Card:
        inputs = Inputs()
        inputs.answered.connect(draft.needed[step.old.number].__setitem__)
        inputs.answered.connect(self.changed)
        inputs.setMaximumWidth(em(22))  # so that each field stands near its name
        title = f"A later act now needs more rolls: {step.old.label}"
        return Card(_title(title, symbols.DICE), inputs, gap=0.4)

    def _collision(
        self, draft: Draft, event: Event, who: Who, name: str, conflict: Conflict
    ) -> Card:
        later = "the other copy" if event.origin is EventOrigin.COPY else "the later change"
        words = {Pick.OURS: "As corrected", Pick.THEIRS: f"As in {later}", Pick.BOTH: "Both"}
        labels = conflict.labels or {pick: words[pick] for pick in conflict.options}
        options = ((f"{label}: {conflict.options[pick]}", pick) for pick, label in labels.items())
        title = ": ".join(filter(None, (name, conflict.part)))
        choice = Choice(title, options)
        choice.setPlaceholderText("Choose which to keep")
        choice.setCurrentIndex(-1)
        choice.currentIndexChanged.connect(
            partial(self._pick, draft.picks[event.number, who], conflict, choice)
        )
        why = hint(f"The correction changes this, and so did “{event.label}”, later on.")
        describe(choice, why.text())
        return Card(_title(title, Icon("git-merge")), why, row(choice, STRETCH), gap=0.4)

    def _pick(
        self, picks: dict[Key, Pick], conflict: Conflict, choice: Choice[Pick], _index: int
    ) -> None:
        picks[conflict.key] = choice.value()
        self.changed.emit()


def _title(text: str, icon: Icon) -> IconLabel:
    return IconLabel(text, icon, tone=Tone.WARN, bold=True, wrap=True)


def _none(_key: str) -> None:
    return None
