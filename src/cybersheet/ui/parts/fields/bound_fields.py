"""Fields bound to one value each."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.common.keywords import Keyword
from cybersheet.common.refusal import Refusal
from cybersheet.games.model.base import Gauge
from cybersheet.games.model.editing import FieldPath, bounds, get
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields.rows import Rows
from cybersheet.ui.widgets.access.focus import scroll_to, tab_stops
from cybersheet.ui.widgets.access.orca import introduce
from cybersheet.ui.widgets.charts.tracks import Pips
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label, explain
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.number_fields import CountField, MaxField, NumberField, Stepper
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.controls.text_area import TextArea
from cybersheet.ui.widgets.layout.boxes import as_widget, row, set_shown
from cybersheet.ui.widgets.style.style_sheet import restyle

T = TypeVar("T")
G = TypeVar("G", bound=Gauge)
K = TypeVar("K", bound=Keyword)
A = TypeVar("A", bound=TextArea)
# Takes the undo step's label, the number and its run of keystrokes.
NumberEdit = Callable[[str, Any, object], object]
_MOST_STEPPED, _MOST_PIPS = 9_999, 8
HOW_TO_ADJUST = "Type −50 to spend 50, or +50 to gain it."


def bind(binder: Binder[T], field: QWidget, show: Callable[[T], object]) -> Callable[..., None]:
    """Keep `field` showing the value. Returns the function that takes the player's edits."""

    def quietly(value: T) -> None:
        with QSignalBlocker(field):
            show(value)

    def edit(value: T, run: object = None) -> None:
        if not binder.put(f"Edit {field.accessibleName()}", value, run):
            quietly(binder.value)

    binder.show(quietly)
    return edit


def text_field(
    binder: Binder[str], name: str, placeholder: str = "", width: float = 10
) -> LineField:
    _require(binder, str)
    field = LineField(name, placeholder, width=width)
    field.key = binder.path
    edit = bind(binder, field, partial(show_untyped, field))
    field.textEdited.connect(lambda text: edit(text, field.runs.current))
    return field


class RenameField(LineField):
    """For a name that something else refers to, which the `rule` makes follow it.

    All typing until it is left is one edit, so nothing follows a half-typed name.
    """

    def __init__(self, item: Binder[Any], name: str, rule: Callable[..., Any]) -> None:
        super().__init__(name, "Name")
        self._name, self._rule = item.at("name"), partial(rule, index=item.path[-1])
        self._run, self._problem = object(), ""
        self.key = self._name.path
        self._name.show(self._show)
        self.textEdited.connect(self._rename)
        self.finished.connect(self._end_run)

    def _show(self, name: str) -> None:
        if not self._problem:
            show_untyped(self, name)
            self.setPlaceholderText("Name")

    def _rename(self, name: str) -> None:
        def renamed(sheet: Any) -> Any:
            try:
                self._problem = ""
                return self._rule(sheet, name=name)
            except Refusal as refusal:  # the next key may mend it
                self._problem = str(refusal)
                return sheet

        self._name.editor.change(f"Edit {self.accessibleName()}", renamed, self._run)

    def _end_run(self) -> None:
        self._run, problem, self._problem = object(), self._problem, ""
        if problem:
            self._name.editor.refuse(problem)
            if self.text().strip():
                self._show(self._name.value)
            else:  # left empty, ready for the new name
                self.setPlaceholderText(self._name.value)


def show_untyped(field: LineField, text: str) -> None:
    """It never rewrites what is being typed."""
    if text != field.text():
        field.setText(text)
        field.setCursorPosition(len(text) if field.hasFocus() else 0)


def bound_text_area(binder: Binder[str], field: A) -> A:
    _require(binder, str)
    edit = bind(binder, field, field.show_text)
    field.textChanged.connect(lambda: edit(field.text(), field.runs.current))
    return field


def number_field(
    binder: Binder[int],
    name: str,
    span: tuple[int, int] | None = None,
    digits: int = 0,
    edit: NumberEdit | None = None,
    running: bool = False,
) -> Stepper:
    """Its range is the model's, unless the value is in a mapping and needs a `span`."""
    _require(binder, int)
    low, high = span or bounds(get(binder.editor.sheet, binder.path[:-1]), str(binder.path[-1]))
    field = (CountField if running else Stepper)(name, low, high, digits=digits)
    if running:
        explain(field, HOW_TO_ADJUST + " Type =−50 to set it below zero." * (low < 0))
    _bind_number(binder, field, edit or binder.put)
    return field


def optional_number_field(
    binder: Binder[int | None], name: str, span: tuple[int, int], edit: NumberEdit | None = None
) -> NumberField:
    field = NumberField(name, *span)
    field.setPlaceholderText("none")
    _bind_number(binder, field, edit or binder.put)
    return field


def _bind_number(binder: Binder[Any], field: NumberField, edit: NumberEdit) -> None:
    def show(value: int | None) -> None:
        if value != field.number():  # never rewrite what is being typed
            field.set_number(value)

    def follow_typing() -> None:
        edit(f"Edit {field.accessibleName()}", field.number(), field.runs.current)
        if field.problem and not field.is_unfinished():
            binder.editor.refuse(field.problem)

    def tidy() -> None:
        kept = "" if field.number() is None else str(field.number())
        if field.problem:
            binder.editor.say(f"{field.problem} It stays {kept or 'empty'}.")
        if field.text() != kept:
            field.set_number(field.number())

    field.key = binder.path
    binder.show(show)
    field.changed.connect(follow_typing)
    field.finished.connect(tidy)


def choice_field(binder: Binder[T], name: str, options: Iterable[tuple[str, T]]) -> Choice[T]:
    field = Choice(name, options)
    edit = bind(binder, field, field.set_value)
    field.activated.connect(lambda: edit(field.value()))
    return field


def options_of(keywords: Iterable[K]) -> list[tuple[str, K]]:
    return [(keyword.label, keyword) for keyword in keywords]


def flag_field(binder: Binder[bool], text: str) -> Check:
    _require(binder, bool)
    field = Check(text)
    field.setAccessibleName(text)
    edit = bind(binder, field, field.setChecked)
    field.toggled.connect(lambda on: edit(on))
    return field


def gauge_field(
    binder: Binder[G],
    name: str,
    *,
    pips: bool = True,
    edit: NumberEdit | None = None,
    is_quiet: bool = False,
) -> QLayout:
    """What is left, and out of what. A quiet one reads as "1/4", and has pips if few."""
    low, high = bounds(binder.value, "max")
    digits = 1 if is_quiet else 2
    current = CountField(name, low, high, signs=not pips, digits=digits)
    most = MaxField(f"{name} max", low, high, signs=False, digits=digits)
    if is_quiet:
        for field in current, most:
            quiet(field, 1.08)
    track = Pips(name)
    track.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show(gauge: Gauge) -> None:
        current.high = gauge.max
        current.setEnabled(gauge.max > 0)  # so that Tab goes straight to the max of a new gauge
        track.show_count(gauge.current, gauge.max)
        restyle(current, "low", gauge.current < gauge.max)
        if not pips:
            has_pips = is_quiet and gauge.max <= _MOST_PIPS
            set_shown(track, has_pips)
            # Its − and + go once single steps are no use, which leaves room for digits.
            current.show_signs(not has_pips and gauge.max <= _MOST_STEPPED)
            explain(current, HOW_TO_ADJUST * (gauge.max > _MOST_STEPPED))

    def set_max(label: str, value: int, run: object) -> None:
        binder.update(label, lambda gauge: gauge.with_max(value), run)

    binder.show(show)
    left = binder.at("current")
    _bind_number(left, current, edit or left.put)
    _bind_number(binder.at("max"), most, set_max)
    track.valueChanged.connect(lambda value: (edit or left.put)(f"Edit {name}", value, None))
    figures = current, Label("/", muted=True), most
    return row((track, int(pips)), *figures, gap=0 if is_quiet else 0.35)


def name_gauge(gauge: QWidget, name: str) -> None:
    """For the fields of a gauge whose name the player can change."""
    for field in gauge.findChildren(CountField):
        field.setAccessibleName(f"{name} max" if isinstance(field, MaxField) else name)
    for track in gauge.findChildren(Pips):
        track.setAccessibleName(f"{name} left")


def live_label(binder: Binder[T], select: Callable[[T], str], label: Label | None = None) -> Label:
    label = label or Label()
    binder.watch(select, label.setText)
    return label


def labelled(text: str, field: QWidget) -> QWidget:
    return as_widget(row(Label(text, muted=True), field, gap=0.5))


def focus_field(near: QWidget, path: FieldPath, *, skip: bool = False) -> None:
    """The first field of the value at `path`, once a row that was just added is on screen.

    With `skip` it is the control after that, for a thing that has its name already.
    """
    window = near.window()

    def focus() -> None:
        for rows in window.findChildren(Rows):
            if rows.isVisible():
                rows.reveal(path)
        for field in tab_stops(window):
            if (
                isinstance(field, LineField)
                and field.isEnabled()
                and field.key[: len(path)] == path
            ):
                field.setFocus(Qt.FocusReason.TabFocusReason)
                scroll_to(field)
                if skip:
                    window.focusNextChild()
                if isinstance(focused := window.focusWidget(), LineField):
                    focused.selectAll()  # which Qt leaves undone just after a dialog has closed
                    introduce(focused)
                return

    QTimer.singleShot(0, window, focus)


def _require(binder: Binder[Any], kind: type) -> None:
    """A path is only text to mypy, so the wrong field for a value must fail as it is built."""
    if type(binder.value) is not kind:
        raise TypeError(f"{binder.path} holds {type(binder.value).__name__}, not {kind.__name__}")
