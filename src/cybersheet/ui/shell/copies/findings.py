"""What a merge has found: a card of what comes in, and one of what must be chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.copies.parts import Conflict, Difference, Key, Pick, Picks
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import Heading, IconLabel
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card

MOST_LISTED = 40
_SIDES = {Pick.OURS: "Yours", Pick.THEIRS: "Theirs", Pick.BOTH: "Both"}

OnPick = Callable[[dict[Key, Pick]], None]


def comes_in(changes: Sequence[Difference], kept: Sequence[Difference], heading: str) -> Card:
    tick = partial(IconLabel, icon=Icon("check"), tone=Tone.GOOD, wrap=True)
    lines = [tick(each.text) for each in changes[:MOST_LISTED]]
    more = [hint(f"and {len(changes) - MOST_LISTED:,} more")] if changes[MOST_LISTED:] else []
    own = shortened(", ".join(each.brief for each in kept), 200)
    foot = [hint(f"Yours, kept: {own}")] if own else []
    return Card(
        Heading(heading, Icon("download"), tone=Tone.GOOD), column(*lines, *more, gap=0.3), *foot
    )


class ConflictsCard(Card):
    def __init__(self, conflicts: Sequence[Conflict], heading: str, pick: OnPick) -> None:
        self._options: dict[tuple[Key, Pick], _Option] = {}
        # The others are not between yours and theirs, so each is shown and answered by itself.
        plain = [each for each in conflicts if not each.labels]
        for_all = [
            Button(f"All {_SIDES[side].lower()}", partial(pick, {c.key: side for c in plain}))
            for side in (Pick.OURS, Pick.THEIRS)
            if plain[2:]
        ]
        shown = [self._question(each, pick) for each in conflicts if each.labels]
        shown += [self._question(each, pick) for each in plain[:MOST_LISTED]]
        more = len(plain) - MOST_LISTED
        foot = [hint(f"and {more:,} more, which go by the buttons above")] if more > 0 else []
        super().__init__(
            row(Heading(heading, Icon("split"), tone=Tone.WARN), STRETCH, *for_all), *shown, *foot
        )

    def show_picks(self, picks: Picks) -> None:
        for (key, side), option in self._options.items():
            option.show_chosen(picks.get(key) is side)

    def _question(self, conflict: Conflict, pick: OnPick) -> QWidget:
        options = []
        for side, label in (conflict.labels or _SIDES).items():
            if side not in conflict.options:
                continue
            options.append(option := _Option(conflict.part, label, conflict.options[side]))
            option.button.clicked.connect(partial(_picked, pick, conflict.key, side))
            self._options[conflict.key, side] = option
        was = Label(conflict.was and f"was {conflict.was}", muted=True)
        title = row((Label(shortened(conflict.part, 120), bold=True, wrap=True), 1), was)
        question = as_widget(column(title, row(*((each, 1) for each in options)), gap=0.3))
        group = QButtonGroup(question)
        for option in options:
            group.addButton(option.button)
        return question


def _picked(pick: OnPick, key: Key, side: Pick, _checked: bool = False) -> None:
    pick({key: side})


class _Option(Card):
    def __init__(self, part: str, side: str, words: str) -> None:
        self.button = QRadioButton(side)
        self.button.setAccessibleName(f"{part}, {side}: {words}")
        super().__init__(
            row(self.button, STRETCH), Label(words, scale=1.05, wrap=True), STRETCH, gap=0.3
        )
        self.set_padding(0.8, 0.55, 0.6)

    def show_chosen(self, chosen: bool) -> None:
        if chosen:
            self.button.setChecked(True)
        self.set_tone(Tone.BEST if chosen else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.button.setFocus()
        self.button.click()
