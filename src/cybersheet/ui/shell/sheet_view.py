"""One tab on screen: its heading, any alert, and its pages."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.games.model.squad import Squad
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.fields.bound_fields import text_field
from cybersheet.ui.parts.pages.alert_view import AlertView
from cybersheet.ui.parts.pages.portrait import PortraitButton
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.widgets.controls.fold import FoldButton
from cybersheet.ui.widgets.controls.tabs import Tabs
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.deck import Deck
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import em


class SheetView(QWidget):
    def __init__(self, editor: AnyEditor) -> None:
        super().__init__()
        self.document = document = editor.document
        self._binder = SheetBinder(editor)
        self._ui = ui_for(document.sheet)
        self._pages: Deck[int] = Deck(self._build_page)
        is_squad = isinstance(document.sheet, Squad)
        placeholder = "Squad name" if is_squad else "Name your character"
        self.name = text_field(self._binder.at("name"), "Name", placeholder, width=14)
        self.name.setFont(theme.font(1.6, bold=True))
        # Beside the portrait, even if it runs from the right.
        self.name.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        self.name.setProperty("quiet", True)  # it looks like a field only when approached
        self.tabs = Tabs("Pages")
        for page in self._ui.pages:
            self.tabs.addTab(page.title)
        heading = [self._squad_heading()] if is_squad else [self._character_heading(), self.tabs]
        layout = column(AlertView(document), *heading, (self._pages, 1), gap=0.45)
        layout.setContentsMargins(em(1), em(0.6), em(1), em(0.8))
        self.setLayout(layout)

        self.tabs.currentChanged.connect(document.turn_to)
        document.page_changed.connect(self._show_page)
        document.changed.connect(self._refresh)
        self._show_page()

    def take_focus(self) -> None:
        self._pages.setAccessibleDescription(self.document.label)
        (self._pages if self.name.text() else self.name).setFocus()

    def release(self) -> None:
        self._binder.release()

    def _character_heading(self) -> QWidget:
        portrait, status = PortraitButton(self._binder, side=4.5), as_widget(self._status())
        under_name = Flow(*self._ui.under_name(self._binder), gap=0.7)

        def in_two_columns() -> QLayout:
            set_shown(under_name, True)
            return row(portrait, (column(self.name, under_name, gap=0.15), 1), (status, 1))

        def in_two_lines() -> QLayout:
            set_shown(under_name, True)
            return row(portrait, (column(row((self.name, 1), (status, 2)), under_name, gap=0.3), 1))

        def folded() -> QLayout:
            who = column(self.name, row(self._fold_for(under_name), STRETCH), gap=0.15)
            return column(row(portrait, (who, 1), (status, 1)), under_name, gap=0.3)

        # Whichever wraps onto fewer lines.
        narrowest = folded if self._ui.in_brief else in_two_columns
        return Reflow((88, in_two_columns), (62, in_two_lines), (0, narrowest))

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

    def _squad_heading(self) -> QLayout:
        """On one line, which leaves the height to the members."""
        self._binder.watch(lambda squad: squad.name, self.name.make_room_for)
        return row(
            (Flow(self.name, *self._ui.under_name(self._binder), self.tabs), 7), (self._status(), 4)
        )

    def _status(self) -> QLayout:
        return column(STRETCH, Flow(*self._ui.at_right(self._binder), right=True), STRETCH, gap=0)

    def _refresh(self) -> None:
        self._binder.refresh()

    def _build_page(self, index: int) -> QWidget:
        return Scrolling(self._ui.pages[index].build(self._binder))

    def _show_page(self) -> None:
        self.tabs.setCurrentIndex(self.document.page)
        self._pages.turn_to(self.tabs.currentIndex())
        self._pages.setAccessibleName(self.tabs.tabText(self.tabs.currentIndex()))
