"""One tab on screen: its heading, any alert, and its pages."""

from functools import partial
from importlib import import_module

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.catalogue import has_ended
from cybersheet.games.model.sheet import Character
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.fields.bound_fields import text_field
from cybersheet.ui.parts.pages.alert_view import AlertView
from cybersheet.ui.parts.pages.portrait import PortraitButton
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.widgets.controls.fold import FoldButton
from cybersheet.ui.widgets.controls.line_field import SearchField
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.controls.tabs import PageTabs
from cybersheet.ui.widgets.layout.band import Band, Header
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.deck import Deck
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import em

_BEFORE_PRELOADING = 250  # milliseconds
_HAS_ENDED = object()  # remembered by the document, as a view may be built again


class SheetView(QWidget):
    def __init__(self, editor: AnyEditor) -> None:
        super().__init__()
        self.document = document = editor.document
        self._binder = SheetBinder(editor)
        self._ui = ui_for(document.sheet)
        self._pages: Deck[int] = Deck(self._build_page)
        is_character = isinstance(document.sheet, Character)
        placeholder = "Name your character" if is_character else f"{document.sheet.kind.label} name"
        self.name = quiet(text_field(self._binder.at("name"), "Name", placeholder, width=4))
        self.name.setFont(theme.display_font(2 if is_character else 1.6))
        # Beside the portrait, even if it runs from the right.
        self.name.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        self._binder.watch(lambda sheet: sheet.name or placeholder, self.name.make_room_for)
        self._ui.prepare_name(editor, self.name)
        self.tabs = PageTabs("Pages")
        for page in self._ui.pages:
            self.tabs.add_page(page.title, page.icon)
        if self._ui.ending:
            self.tabs.add_page("Memorial", Icon("flower-2"))
            self._binder.watch(has_ended, self._show_ending)
        self.heading = self._character_heading() if is_character else self._plain_heading()
        body = column(AlertView(document), (self._pages, 1), margin=0.7)
        self.setLayout(column(Header(column(self.heading)), (body, 1), gap=0))

        self.tabs.currentChanged.connect(document.turn_to)
        document.page_changed.connect(self._show_page)
        document.changed.connect(self._refresh)
        self._show_page()
        for module in self._ui.preloads:
            QTimer.singleShot(_BEFORE_PRELOADING, self, partial(import_module, module))

    def take_focus(self) -> None:
        self._pages.setAccessibleDescription(self.document.label)
        (self._pages if self.name.text() else self.name).setFocus()

    def page(self, index: int) -> QWidget:
        return self._pages.ready(index)

    @property
    def folded(self) -> list[QWidget]:
        """What a narrow heading keeps out of sight."""
        return [each for each in self.heading.findChildren(Flow) if each.isHidden()]

    def unfold(self) -> None:
        for fold in self.heading.findChildren(FoldButton):
            fold.setChecked(True)

    def own_search(self) -> SearchField | None:
        """That of the page in view, if it is a page to search."""
        pages, index = self._ui.pages, self.document.page
        has_one = index < len(pages) and pages[index].has_search
        return self.page(index).findChild(SearchField) if has_one else None

    def release(self) -> None:
        self._binder.release()

    def _character_heading(self) -> QWidget:
        portrait, status = PortraitButton(self._binder, side=4.5), self._status()
        states = as_widget(row(*self._ui.states(self._binder), gap=0.15))
        under_name = Flow(*self._ui.under_name(self._binder), gap=0.2)

        def band(second_line: QWidget | QLayout) -> Band:
            who = column(
                STRETCH, row(self.name, states, STRETCH, gap=0.25), second_line, STRETCH, gap=0
            )
            return Band(row(portrait, (who, 1), gap=0.45))

        def in_one_line() -> QLayout:
            set_shown(under_name, True)
            self.tabs.set_tall(True)
            return row(band(under_name), _at_foot(self.tabs), (status, 1))

        def in_two_lines() -> QLayout:
            set_shown(under_name, True)
            self.tabs.set_tall(False)
            return column(row(band(under_name), (status, 1)), self.tabs, gap=0)

        def folded() -> QLayout:
            self.tabs.set_tall(False)
            who = band(row(self._fold_for(under_name), STRETCH))
            return column(row(who, (status, 1)), under_name, self.tabs, gap=0)

        narrowest = folded if self._ui.in_brief else in_two_lines
        return Reflow((92, in_one_line), (62, in_two_lines), (0, narrowest))

    def _fold_for(self, fields: QWidget) -> QWidget:
        """Open for a new character, who has yet to fill them in."""
        assert self._ui.in_brief is not None
        fold, own = FoldButton(""), self._binder.at()
        own.watch(self._ui.in_brief, fold.set_label)
        fold.destroyed.connect(lambda: own.release())
        fold.setChecked(not self.name.text() or fields.isAncestorOf(self.window().focusWidget()))
        fold.toggled.connect(partial(set_shown, fields))
        set_shown(fields, fold.isChecked())
        return fold

    def _plain_heading(self) -> QWidget:
        """On one line if it can be, which leaves the height to the members."""
        band, status = Band(row(self.name)), self._status()
        members = as_widget(
            column(STRETCH, Flow(*self._ui.under_name(self._binder)), STRETCH, gap=0)
        )
        return Reflow(
            (88, lambda: row(band, _at_foot(self.tabs), members, (status, 1))),
            (
                0,
                lambda: column(
                    row(band, (status, 1)), row(_at_foot(self.tabs), (members, 1)), gap=0.2
                ),
            ),
        )

    def _status(self) -> QWidget:
        status = column(STRETCH, Flow(*self._ui.at_right(self._binder), right=True), STRETCH, gap=0)
        status.setContentsMargins(0, em(0.2), em(0.75), em(0.2))
        return as_widget(status)

    def _refresh(self) -> None:
        self._binder.refresh()

    def _show_ending(self, is_ended: bool) -> None:
        """The sheet turns to its memorial when it opens with an ending, or is given one."""
        document, memorial = self.document, len(self._ui.pages)
        if not is_ended and document.page == memorial:
            document.turn_to(0)
        self.tabs.setTabVisible(memorial, is_ended)
        if is_ended and not document.remembered.get(_HAS_ENDED):
            document.turn_to(memorial)
        document.remembered[_HAS_ENDED] = is_ended

    def _build_page(self, index: int) -> QWidget:
        if self._ui.ending and index == len(self._ui.pages):
            from cybersheet.ui.parts.pages.memorial import MemorialPage  # SPEED: seldom needed

            return Scrolling(MemorialPage(self._binder, self._ui.ending))
        return Scrolling(self._ui.pages[index].build(self._binder))

    def _show_page(self) -> None:
        self.tabs.setCurrentIndex(self.document.page)
        self._pages.turn_to(self.tabs.currentIndex())
        self._pages.setAccessibleName(self.tabs.tabText(self.tabs.currentIndex()))


def _at_foot(tabs: QWidget) -> QLayout:
    return column(STRETCH, tabs, gap=0)
