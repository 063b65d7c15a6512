"""Lists that show a line for each thing. A line opens to that thing's editor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.keywords import one_line
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.model.base import Entry
from cybersheet.games.model.editing import FieldPath
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields.bound_fields import bound_text_area, focus_field, text_field
from cybersheet.ui.parts.fields.list_editor import ListEditor
from cybersheet.ui.parts.fields.rows import index_of
from cybersheet.ui.parts.packs.rows import ChangedChip, add_to, save_buttons
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.access.speech import PAUSE_FOR_A_WINDOW, speak
from cybersheet.ui.widgets.controls.buttons import ENTER, Button
from cybersheet.ui.widgets.controls.icon_labels import Fact, Facts, Heading
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.small_buttons import LinkButton, SmallChip
from cybersheet.ui.widgets.controls.text_area import NoteField
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing
from cybersheet.ui.widgets.layout.boxes import (
    STRETCH,
    Item,
    as_widget,
    at_top,
    column,
    discard,
    row,
)
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import control_height, draw_icon, painting, plate
from cybersheet.ui.widgets.style.theme import colours, em

T = TypeVar("T")
_ARROW_ROOM, _LABEL_WIDTH = 1.9, 4.2


class Summary(NamedTuple):
    """What a thing's line says."""

    name: str
    facts: Sequence[Fact] = ()
    note: str = ""
    state: tuple[str, Tone] | None = None  # a chip, such as Worn


@dataclass(frozen=True)
class Kind(Generic[T]):
    """How one kind of thing is listed and edited."""

    noun: str
    icon: Icon
    summary: Callable[[T], Summary]
    editor: Callable[[Binder[T]], QLayout]  # built only when its line is opened
    count: Callable[[Binder[T]], QWidget] | None = None  # a quiet field on the line, after the name
    at_end: Callable[[Binder[T]], QWidget] | None = None  # a control at the line's end
    actions: Callable[[Binder[T]], Sequence[QWidget]] = lambda _: ()  # beside Remove
    name_width: float = 11.5


class ThingList(ListEditor):
    """At most one line is open, and it stays with its thing when the list is reordered."""

    def __init__(self, items: Binder[Any], kind: Kind[Any], empty: str = "") -> None:
        self.kind, self._items = kind, items.value
        self._open: int | None = None
        super().__init__(items, kind.noun, kind.editor, gap=0, empty=empty)
        items.show(self._follow_open_thing)

    def add_button(self, new: Callable[[], Any]) -> Button:
        """It opens the Add box, if a pack has anything for this list."""
        button = Button("Add", icon=Icon("plus"))
        button.setAccessibleName(f"Add {self.noun}")
        editor, key = self._binder.editor, self._binder.path[0]
        button.clicked.connect(lambda: add_to(editor, key, partial(self._add_new, new), button))
        return button

    def _add_new(self, new: Callable[[], Any], name: str) -> None:
        thing, binder = new().but(name=name) if name else new(), self._binder
        if binder.update(f"Add {self.noun}", lambda old: (*old, thing)):
            focus_field(self, (*binder.path, len(binder.value) - 1), skip=bool(name))
            speak(self, "act", f"Added {name}." * bool(name), PAUSE_FOR_A_WINDOW)
            QTimer.singleShot(0, self, self._scroll_to_open_thing)

    def _scroll_to_open_thing(self) -> None:
        """All of it if it fits, and in any case the field that has the focus."""
        if self._open is not None:
            scroll_to(thing := self.row(self._open))
            scroll_to(thing.focusWidget() or thing)

    def reveal(self, path: FieldPath) -> None:
        depth = len(self._binder.path)
        if path[:depth] == self._binder.path and path[depth:]:
            self._open_only(index := int(path[depth]))
            self.row(index)

    def _row(self, item: Binder[Any]) -> QWidget:
        grip = self.new_grip(f"Move {self.noun}", self.kind.icon)
        thing = _Thing(
            item, self.kind, grip, lambda: self._toggle(item), lambda: self._remove(item)
        )
        thing.set_open(index_of(item) == self._open)
        return thing

    def _toggle(self, item: Binder[Any]) -> None:
        finish_typing(self.window())
        index = index_of(item)
        self._open_only(None if index == self._open else index)
        said = "Closed." if self._open is None else "Open. Tab goes into its editor."
        speak(self, "act", said)
        thing = self.built[index,]
        QTimer.singleShot(0, thing, lambda: scroll_to(thing))

    def _open_only(self, index: int | None) -> None:
        self._open = index
        for key, thing in self.built.items():
            if isinstance(thing, _Thing):
                thing.set_open(key == (index,))

    def _follow_open_thing(self, items: tuple[Any, ...]) -> None:
        """An edit replaces a thing where it stands. Any other change keeps the same objects."""
        before, self._items = self._items, items
        if self._open is not None:
            places = (i for i, each in enumerate(items) if each is before[self._open])
            self._open_only(next(places, self._open if len(items) == len(before) else None))


class _Name(LinkButton):
    """Its width does not follow its text, so that the figures of all lines stand in a column."""

    is_open = _was_clicked = False

    def __init__(self, toggle: Callable[[], object], width: float) -> None:
        super().__init__(toggle, "")
        self._width = em(width)
        self.setFont(theme.font(1.08, bold=True))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self._width, control_height())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._was_clicked = event.reason() == Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def _shows_focus(self) -> bool:
        """The frame of a line that a click has opened says enough."""
        return self.hasFocus() and not (self._was_clicked and self.is_open)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)


class _Thing(QWidget):
    """A line, and under it the editor while it is open."""

    def __init__(
        self,
        item: Binder[Any],
        kind: Kind[Any],
        grip: QWidget,
        toggle: Callable[[], object],
        remove: Callable[[], object],
    ) -> None:
        super().__init__()
        self._item, self._kind, self._remove = item, kind, remove
        self._editor: tuple[QWidget, Binder[Any]] | None = None
        self._name, self._facts, self._state = (
            _Name(toggle, kind.name_width),
            Facts(),
            SmallChip(""),
        )
        self._state.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        count = [kind.count(item)] if kind.count else []
        at_end = [kind.at_end(item)] if kind.at_end else []
        self._line = row(grip, self._name, *count, (self._facts, 1), self._state, *at_end, gap=0.2)
        self._line.setContentsMargins(em(0.2), em(0.2), em(_ARROW_ROOM), em(0.15))
        self._column = column(self._line, gap=0)
        self.setLayout(self._column)
        item.watch(kind.summary, self._show)
        self._changed: QWidget | None = None
        item.watch(lambda thing: bool(getattr(thing, "from_pack", None)), self._follow_pack)

    def _follow_pack(self, is_from_one: bool) -> None:
        if is_from_one and not self._changed:
            self._changed = ChangedChip(self._item, self)
            self._line.insertWidget(self._line.indexOf(self._state), self._changed)

    def set_open(self, is_open: bool) -> None:
        self._name.is_open = is_open
        if is_open == bool(self._editor):  # SPEED: each edit asks every line of the list
            return
        if self._editor is None:
            own = self._item.at()
            self._editor = self._build_editor(own), own
            self._column.addWidget(self._editor[0])
            if self.isVisible():
                self._editor[0].show()
        else:
            (editor, own), self._editor = self._editor, None
            own.release()
            discard(editor)
        self.update()

    def _build_editor(self, item: Binder[Any]) -> QWidget:
        remove = Button("Remove", self._remove, icon=Icon("trash"))
        remove.setAccessibleName(f"Remove {self._kind.noun}")
        item.watch(lambda thing: self._kind.summary(thing).name, remove.setAccessibleDescription)
        foot = Flow(*self._kind.actions(item), *save_buttons(item), remove, gap=0.4, right=True)
        editor = column(self._kind.editor(item), foot)
        editor.setContentsMargins(em(0.8), em(0.7), em(0.8), em(0.8))
        return as_widget(editor)

    def _show(self, summary: Summary) -> None:
        name = one_line(summary.name) or f"Unnamed {self._kind.noun}"
        state, tone = summary.state or ("", None)
        self._name.set_label(name)
        self._facts.show_facts(summary.facts, summary.note)
        self._state.show_state(state, tone)
        self._name.setAccessibleName(shortened(name, 60))
        self._name.setAccessibleDescription(", ".join(filter(None, (state, self._facts.text()))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter goes on from the name, as it does when the name is typed in the Add box."""
        field = self.focusWidget()
        is_name = isinstance(field, LineField) and field.key == (*self._item.path, "name")
        if is_name and event.key() in ENTER:
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_line = self._line.geometry().contains(event.position().toPoint())
        if on_line and event.button() == Qt.MouseButton.LeftButton:
            self._name.setFocus(Qt.FocusReason.MouseFocusReason)
            self._name.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, line = colours(), self._line.geometry()
        with painting(self) as painter:
            if self._editor:
                plate(painter, self.rect(), now.tint(now.muted, 0.35), now.accent, em(0.6))
            rule = QRect(1, line.bottom() + 1 if self._editor else 0, self.width() - 2, 1)
            painter.fillRect(rule, QColor(now.border))
            arrow = QRect(self.width() - em(_ARROW_ROOM), 0, em(_ARROW_ROOM), line.height())
            icon = Icon("chevron-up") if self._editor else Icon("chevron-down")
            draw_icon(painter, icon, arrow, now.muted)


def list_card(title: str, things: ListEditor, icon: Icon, *buttons: QWidget) -> Card:
    """A heading with `buttons`, such as the list's own `add_button`, over the list."""
    card = Card(row(Heading(title, icon), STRETCH, *buttons, gap=0.4), things, STRETCH, gap=0.4)
    card.set_padding(0.9, 0.5, 0.7)
    return card


def things_card(
    title: str, items: Binder[Any], kind: Kind[T], new: Callable[[], T], empty: str = ""
) -> Card:
    things = ThingList(items, kind, empty)
    return list_card(title, things, kind.icon, things.add_button(new))


def editor_line(label: str, *items: Item) -> QLayout:
    """A line of an editor. The labels of all its lines stand in one column."""
    name = Label(label, muted=True)
    name.setFixedSize(em(_LABEL_WIDTH), control_height())
    return row(at_top(name), *items, gap=0.5)


def name_line(item: Binder[Any], noun: str) -> QLayout:
    return editor_line("Name", (text_field(item.at("name"), f"{noun} name"), 1))


def note_line(item: Binder[Any], noun: str) -> QLayout:
    return editor_line("Note", (bound_text_area(item.at("note"), NoteField(f"{noun} note", "")), 1))


def entries_card(title: str, items: Binder[Any], noun: str, icon: Icon) -> Card:
    """For things that have only a name and a note."""
    kind = Kind[Entry](
        noun,
        icon,
        lambda entry: Summary(entry.name, note=entry.note),
        lambda item: column(name_line(item, noun), note_line(item, noun), gap=0.45),
    )
    return things_card(title, items, kind, Entry)
