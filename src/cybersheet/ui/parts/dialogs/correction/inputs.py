"""The inputs of one act, as fields: its dice one under another, and the rest as a line of words."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.keywords import folded
from cybersheet.common.text import shortened
from cybersheet.common.typed_numbers import number_in_range
from cybersheet.common.words import number
from cybersheet.games.rules.die import read_die
from cybersheet.games.rules.steps import (
    Ask,
    AskDie,
    AskFlag,
    AskNumber,
    AskOptionalNumber,
    AskRoll,
    AskText,
)
from cybersheet.ui.parts.fields.ask_fields import field_for
from cybersheet.ui.widgets.controls.icon_labels import IconLabel
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.number_fields import NumberField, Stepper
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import (
    STRETCH,
    as_widget,
    column,
    discard,
    row,
    set_shown,
    sized,
)
from cybersheet.ui.widgets.layout.flow import Flow

Answer = Callable[[str], Any]
_Figure = AskDie | AskRoll | AskNumber | AskOptionalNumber


class _Line(NamedTuple):
    ask: Ask
    holder: QWidget
    field: QWidget


class _FigureField(NumberField):
    """It leaves Up and Down to the list. It may be empty only if its ask allows."""

    def __init__(self, ask: _Figure, scale: float) -> None:
        low, high = (1, ask.sides) if isinstance(ask, AskDie) else (ask.low, ask.high)
        super().__init__(ask.label, low, high, scale=scale)
        self.ask = ask

    def read(self, text: str) -> int | None:
        if isinstance(self.ask, AskDie):
            return read_die(text, self.high)
        if isinstance(self.ask, AskNumber):
            return number_in_range(text, self.accessibleName(), self.low, self.high)
        return super().read(text)


class Inputs(QWidget):
    """A field stays, with whatever is being typed in it, for as long as its ask does."""

    answered = Signal(str, object)  # an ask's key, and its answer

    def __init__(self) -> None:
        super().__init__()
        self._lines: dict[str, _Line] = {}
        self._figures, self._rest = column(gap=0.3), Flow(gap=0.5, line_gap=0.1)
        self.setLayout(column(self._figures, self._rest, gap=0.45))

    @property
    def is_empty(self) -> bool:
        return not self._lines

    @property
    def figures(self) -> list[_FigureField]:
        return [x.field for x in self._lines.values() if isinstance(x.field, _FigureField)]

    def show_asks(self, asks: Sequence[Ask], answer: Answer, original: Answer) -> list[str]:
        """Returns the keys of the fields that have gone."""
        wanted = {ask.key: ask for ask in asks}
        gone = [key for key in self._lines if key not in wanted]
        for key, line in list(self._lines.items()):
            if key in gone or (line.ask != wanted[key] and not line.field.hasFocus()):
                remove = discard if isinstance(line.field, _FigureField) else self._rest.remove
                remove(self._lines.pop(key).holder)
        figures = _figures_among(asks)
        for place, figure in enumerate(figures):
            if (key := figure.key) not in self._lines:
                line = self._figure(figure, answer(key), original(key), is_alone=len(figures) == 1)
                self._figures.insertWidget(place, line.holder)
                line.holder.show()
                self._lines[key] = line
        for ask in asks:
            if ask.key not in self._lines:
                self._lines[ask.key] = line = self._other(ask, answer(ask.key))
                self._rest.add(line.holder)
        self._lines = {key: self._lines[key] for key in wanted}
        set_shown(self._rest, len(figures) < len(asks))
        return gone

    def focus_first(self) -> bool:
        for field in self.figures[:1]:
            _enter(field)
        return bool(self.figures)

    def go_to_missing(self) -> bool:
        """To the first empty figure. If the focus is there already, the app rolls it if it can."""
        if (field := next(self._empty(), None)) is None:
            return False
        ask = field.ask
        if field.hasFocus() and isinstance(ask, AskRoll) and (rolled := ask.roll()) is not None:
            field.set_number(rolled)
            self.answered.emit(ask.key, rolled)
        _enter(next(self._empty(), field))
        return True

    def _empty(self) -> Iterator[_FigureField]:
        return (field for field in self.figures if field.number() is None)

    def _figure(self, ask: _Figure, value: int | None, was: int | None, *, is_alone: bool) -> _Line:
        field = _FigureField(ask, scale := 1.6 if is_alone else 1.15)
        field.set_number(value)
        field.changed.connect(lambda: self.answered.emit(ask.key, field.number()))
        field.setAccessibleDescription("" if was is None else f"It was {number(was)}")
        is_short = is_alone and len(ask.label) < 14
        name = Label(shortened(ask.label, 70), muted=True, wrap=not is_short)
        change: list[QWidget] = []
        if was is not None:
            old = Label(number(was), scale=scale, bold=True, muted=True)
            change = [old, sized(IconLabel("", Icon("arrow-right")), 1.4)]
        if is_short:
            return _Line(ask, as_widget(row(name, *change, field, STRETCH, gap=0.7)), field)
        return _Line(ask, as_widget(row((name, 1), *change, field, gap=0.4)), field)

    def _other(self, ask: Any, value: object) -> _Line:
        shown = ask._replace(start=value)
        if isinstance(ask, AskText):  # as the suggestions spell it
            alike = (each for each in ask.suggestions if folded(each) == folded(str(value)))
            shown = ask._replace(start=next(alike, str(value)))
        field, changed, answer = field_for(shown, digits=2)
        changed.connect(partial(self._emit, ask.key, answer))
        if isinstance(field, Stepper):
            field.show_signs(False)
        elif type(field) is LineField:
            field.setPlaceholderText("none")
        if isinstance(ask, AskFlag):
            return _Line(ask, field, field)
        name = Label(shortened(ask.label, 36), muted=True)
        return _Line(ask, as_widget(row(name, quiet(field), gap=0.1)), field)

    def _emit(self, key: str, answer: Callable[[], object], *_: object) -> None:
        self.answered.emit(key, answer())


def _figures_among(asks: Sequence[Ask]) -> list[_Figure]:
    """What stands out: the dice, any number that a result needs, or else the first number."""
    figures: list[_Figure] = [
        ask
        for ask in asks
        if isinstance(ask, AskDie | AskRoll)
        or (isinstance(ask, AskOptionalNumber) and not ask.empty)
    ]
    numbers: list[_Figure] = [ask for ask in asks if isinstance(ask, AskNumber)]
    return figures or numbers[:1]


def _enter(field: NumberField) -> None:
    field.setFocus(Qt.FocusReason.TabFocusReason)
    field.selectAll()
