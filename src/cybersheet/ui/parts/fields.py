"""Fields bound to one value each."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.games.editing import bounds, get
from cybersheet.games.model import Gauge, Keyword
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.widgets.buttons import Check
from cybersheet.ui.widgets.inputs import Choice, LineField, Stepper
from cybersheet.ui.widgets.layout import holding, row
from cybersheet.ui.widgets.text import Label
from cybersheet.ui.widgets.tracks import Pips

T = TypeVar("T")
G = TypeVar("G", bound=Gauge)


def bind(
    binder: Binder[T], field: QWidget, show: Callable[[T], object], *, merge: bool = True
) -> Callable[[object], None]:
    """Keep `field` showing the value. Returns the function that takes the player's edits."""

    def quietly(value: T) -> None:
        with QSignalBlocker(field):
            show(value)

    def edit(value: object) -> None:
        if not binder.put(f"Edit {field.accessibleName()}", value, merge=merge):
            quietly(binder.value)

    binder.show(quietly)
    return edit


def text_field(
    binder: Binder[str], name: str, placeholder: str = "", width: float = 10
) -> LineField:
    field = LineField(name, placeholder, width=width)

    def show(text: str) -> None:
        if text != field.text():  # never rewrite what is being typed
            field.setText(text)
            field.setCursorPosition(len(text) if field.hasFocus() else 0)

    field.textEdited.connect(bind(binder, field, show))
    return field


def number_field(
    binder: Binder[int], name: str, span: tuple[int, int] | None = None, digits: int = 0
) -> Stepper:
    """Its range is the model's, unless the value is in a mapping and needs a `span`."""
    low, high = span or bounds(get(binder.document.sheet, binder.path[:-1]), str(binder.path[-1]))
    field = Stepper(name, low, high, digits=digits)
    field.valueChanged.connect(bind(binder, field, lambda value: _show_number(field, value)))
    return field


def _show_number(field: Stepper, value: int) -> None:
    if value != field.value():
        field.setValue(value)


def choice_field(binder: Binder[T], name: str, options: Iterable[tuple[str, T]]) -> Choice:
    field = Choice(name, options)
    edit = bind(binder, field, field.set_value, merge=False)
    field.activated.connect(lambda: edit(field.value()))
    return field


def options_of(keywords: Iterable[Keyword]) -> list[tuple[str, Any]]:
    return [(keyword.label, keyword) for keyword in keywords]


def flag_field(binder: Binder[bool], text: str) -> Check:
    field = Check(text)
    field.setAccessibleName(text)
    field.toggled.connect(bind(binder, field, field.setChecked, merge=False))
    return field


def gauge_field(binder: Binder[G], name: str, *, pips: bool = True) -> QLayout:
    low, high = bounds(binder.value, "max")
    current = Stepper(name, low, high, signs=not pips, digits=2)
    most = Stepper(f"{name} max", low, high, signs=False, digits=2)
    most.setKeyboardTracking(False)  # typing 12 passes through 1, which would clamp the current
    track = Pips(name)
    track.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show(gauge: Gauge) -> None:
        with QSignalBlocker(current), QSignalBlocker(most):
            if current.maximum() != gauge.max:
                current.setMaximum(gauge.max)
            _show_number(current, gauge.current)
            _show_number(most, gauge.max)
        current.setEnabled(gauge.max > 0)  # so that Tab goes straight to the max of a new gauge
        track.show_count(gauge.current, gauge.max)

    binder.show(show)
    current_binder = binder.at("current")
    for source in current, track:
        source.valueChanged.connect(lambda value: current_binder.put(f"Edit {name}", value))
    most.valueChanged.connect(
        lambda value: binder.update(f"Edit {name} max", lambda g: g.with_max(value), merge=True)
    )
    return row(*([(track, 1)] if pips else []), current, Label("/", muted=True), most, gap=0.35)


def live_label(binder: Binder[T], select: Callable[[T], str], label: Label | None = None) -> Label:
    label = label or Label()
    binder.watch(select, label.setText)
    return label


def labelled(text: str, field: QWidget) -> QWidget:
    return holding(row(Label(text, muted=True), field, gap=0.5))
