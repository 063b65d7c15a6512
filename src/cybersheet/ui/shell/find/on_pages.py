"""What Find takes from a sheet's own pages: their buttons, menus, fields and lists.

It reads the widgets, so whatever a page gains is found with no code here.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.keywords import one_line
from cybersheet.common.words import capitalised
from cybersheet.games.model.editing import FieldPath, get
from cybersheet.games.model.squad import MOST_MEMBERS
from cybersheet.ui.parts.board.member_list import MemberList
from cybersheet.ui.parts.board.member_row import MemberRow
from cybersheet.ui.parts.fields.list_editor import ListEditor
from cybersheet.ui.parts.fields.rows import Rows
from cybersheet.ui.parts.fields.thing_list import ThingList
from cybersheet.ui.shell.find.icons import icon_for
from cybersheet.ui.shell.find.in_menus import ACT
from cybersheet.ui.shell.find.results import Result
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.shell.sheet_view import SheetView
from cybersheet.ui.widgets.access.focus import finish_layouts, scroll_to, tab_stops
from cybersheet.ui.widgets.charts.tracks import Track
from cybersheet.ui.widgets.controls.buttons import Button, Check, CrossButton
from cybersheet.ui.widgets.controls.icon_labels import Fact
from cybersheet.ui.widgets.controls.labels import from_literal
from cybersheet.ui.widgets.controls.line_field import LineField, SearchField
from cybersheet.ui.widgets.controls.menus import MenuButton
from cybersheet.ui.widgets.controls.search_lines import Line
from cybersheet.ui.widgets.controls.small_buttons import LinkButton
from cybersheet.ui.widgets.controls.text_area import TextArea
from cybersheet.ui.widgets.layout.row_stack import RowStack

_FIELDS = LineField, QComboBox, TextArea, Check, Track
# A list builds only the rows in view. This many are built, for their buttons and menus.
_MOST_ROWS = MOST_MEMBERS
_MORE_FOR = "More for "


class _Page(NamedTuple):
    number: int | None  # None for the heading, which is over every page
    title: str
    icon: Icon


class PageReader:
    """It gathers what is on the sheet in a `SheetView`."""

    def __init__(self, view: SheetView) -> None:
        self._view = view
        self.acts: list[Result] = []
        self.row_acts: list[Result] = []  # on one member or one foe of a board
        self.fields: list[Result] = []
        self._things: dict[FieldPath, tuple[int, Result]] = {}

    @property
    def things(self) -> list[Result]:
        return [result for _, result in self._things.values()]

    def read(self) -> Iterator[None]:
        """SPEED: it pauses after each page or row that it builds, so that typing can go on."""
        heading = _Page(None, "", Icon("pencil-line"))
        for part in self._view.heading, *self._view.folded:
            yield from self._read(part, heading)
        for number, page in enumerate(ui_for(self._view.document.sheet).pages):
            widget = self._view.page(number)
            yield
            yield from self._read(widget, _Page(number, page.title, page.icon))

    def _read(self, root: QWidget, page: _Page) -> Iterator[None]:
        for rows in [each for each in _parts(root) if isinstance(each, MemberList | Rows)]:
            for index in range(0 if isinstance(rows, ThingList) else len(rows.keys[:_MOST_ROWS])):
                if rows.keys[index] not in rows.built:
                    rows.row(index)
                    yield
        for widget in _parts(root):
            if isinstance(widget, Rows) and not _above(widget, MemberRow):
                self._read_list(widget, page)
            elif isinstance(widget, MenuButton):
                self._read_menu(widget)
            elif isinstance(widget, Button):
                self._read_button(widget, page)
            elif isinstance(widget, _FIELDS) and not _above(widget, RowStack):
                self._read_field(widget, page)

    def _read_button(self, button: Button, page: _Page) -> None:
        only_shows = button.isCheckable() or button.focusPolicy() == Qt.FocusPolicy.NoFocus
        if only_shows or isinstance(button, CrossButton | LinkButton) or not _name_of(button):
            return
        name, about = _name_of(button), one_line(button.accessibleDescription())
        facts = [Fact("", about)] if about != name else []
        line = Line(name, icon_for(name, button.symbol or ACT), facts=facts, place=page.title)
        click = partial(self._use, page, _identity(button), Button.click)
        acts = self.row_acts if _above(button, MemberRow) else self.acts
        acts.append(Result(line, click, button.label))

    def _read_menu(self, button: MenuButton) -> None:
        """An item of a row's More has its owner after it, and any other its button's name first."""
        name = _name_of(button)
        owner = name.removeprefix(_MORE_FOR) if name.startswith(_MORE_FOR) else ""
        acts = self.row_acts if owner or _above(button, MemberRow) else self.acts
        for title, action in _items(button.fresh_menu(), "" if owner else f"{name}: "):
            line = Line(title, icon_for(title, ACT if owner else button.symbol or ACT), owner)
            acts.append(Result(line, action.trigger, owner=owner))

    def _read_field(self, field: QWidget, page: _Page) -> None:
        if (name := _name_of(field)) and not isinstance(field, SearchField):
            value = _value_of(field)
            facts = [Fact("", one_line(value[:80]))]
            line = Line(name, icon_for(name, page.icon), facts=facts, place=page.title)
            text = one_line(f"{field.accessibleDescription()} {value}")
            self.fields.append(
                Result(line, partial(self._use, page, _identity(field), _focus), text)
            )

    def _read_list(self, rows: Rows, page: _Page) -> None:
        """A thing that is in several lists is found in the one that edits the most of it."""
        worth = isinstance(rows, ListEditor) + isinstance(rows, ThingList)
        for path in rows.paths:
            if worth > self._things.get(path, (-1,))[0]:
                line, text = _describe(rows, path, get(self._view.document.sheet, path), page)
                if line.title:
                    go = partial(self._go_to_thing, page, path)
                    self._things[path] = worth, Result(line, go, one_line(text))

    def _turn_to(self, page: _Page) -> QWidget:
        if page.number is None:
            return self._view.heading
        self._view.document.turn_to(page.number)
        finish_layouts()
        return self._view.page(page.number)

    def _use(self, page: _Page, identity: object, use: Callable[[Any], object]) -> None:
        """It is looked up again, as a page that is shown for the first time may be rearranged."""
        root, folded = self._turn_to(page), self._view.folded
        parts = (each for part in (root, *folded) for each in _parts(part))
        for widget in [each for each in parts if _identity(each) == identity][:1]:
            if any(part.isAncestorOf(widget) for part in folded):
                self._view.unfold()
            use(widget)

    def _go_to_thing(self, page: _Page, path: FieldPath) -> None:
        for rows in _parts(self._turn_to(page)):
            if isinstance(rows, Rows) and path in rows.paths:
                rows.reveal(path)
                row = rows.row(rows.paths.index(path))
                finish_layouts()
                stops = (each for each in tab_stops(row) if each.isEnabled())
                _focus(next(stops, row))
                scroll_to(row)
                return


def _parts(root: QWidget) -> Iterator[QWidget]:
    """What a page shows, but not the inside of a field or of a thing."""
    for child in (each for each in root.children() if isinstance(each, QWidget)):
        if child.isEnabled() and not (child.isHidden() or child.isWindow()):
            yield child
            if not isinstance(child, (*_FIELDS, ThingList)):
                yield from _parts(child)


def _above(widget: QWidget, kind: type) -> bool:
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, kind) or _above(parent, kind))


def _name_of(widget: QWidget) -> str:
    label = from_literal(widget.text()) if isinstance(widget, Button | Check) else ""
    return capitalised(one_line(widget.accessibleName() or label))


def _identity(widget: QWidget) -> object:
    """Two rows may each have an Edit button, and then its description says whose it is."""
    about = widget.accessibleDescription() if isinstance(widget, Button) else ""
    return type(widget), _name_of(widget), about


def _value_of(field: QWidget) -> str:
    if isinstance(field, Track):
        return str(field.value())
    if isinstance(field, Check):
        return "Yes" if field.isChecked() else "No"
    if isinstance(field, QComboBox):
        return field.currentText()
    return field.text().strip() if isinstance(field, LineField | TextArea) else ""


def _items(menu: QMenu, lead: str = "") -> Iterator[tuple[str, QAction]]:
    for action in menu.actions():
        title = lead + from_literal(action.text())
        if isinstance(submenu := action.menu(), QMenu):
            yield from _items(submenu, f"{title}: ")
        elif action.isEnabled() and not action.isSeparator():
            yield title, action


def _describe(rows: Rows, path: FieldPath, thing: Any, page: _Page) -> tuple[Line, str]:
    """A thing's line, and its note."""
    noun = capitalised(
        rows.noun if isinstance(rows, ListEditor) else str(path[0]).replace("_", " ")
    )
    if isinstance(rows, ThingList):
        name, facts, note, state = rows.kind.summary(thing)
        facts = [*([Fact("", state[0])] if state else []), *facts]
        return Line(one_line(name), rows.kind.icon, noun, facts, page.title), note
    icon = icon_for(str(path[0]), page.icon)
    if isinstance(thing, int):  # a score, which its key names
        return Line(str(path[-1]).capitalize(), icon, noun, [Fact(str(thing))], page.title), ""
    name = getattr(thing, "name", "")
    return Line(one_line(name), icon, noun, place=page.title), getattr(thing, "note", "")


def _focus(field: QWidget) -> None:
    field.setFocus(Qt.FocusReason.TabFocusReason)  # which selects its text
    scroll_to(field)
