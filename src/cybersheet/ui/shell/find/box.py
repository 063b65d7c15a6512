"""Find's box, which stands over the top right of the window."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from cybersheet.common.text import shortened
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.squad import Squad
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.shell.files import Files
from cybersheet.ui.shell.find import in_manual, in_menus
from cybersheet.ui.shell.find.on_pages import PageReader
from cybersheet.ui.shell.find.results import Group, Match, Results, without_repeats
from cybersheet.ui.shell.guides.pages import Place
from cybersheet.ui.shell.menus.help import show_guide
from cybersheet.ui.shell.menus.menu_bar import TopMenu
from cybersheet.ui.shell.sheet_view import SheetView
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.icon_labels import Fact, paint_facts
from cybersheet.ui.widgets.controls.search_lines import BriefPainter
from cybersheet.ui.widgets.controls.search_list import SearchList
from cybersheet.ui.widgets.layout.boxes import discard
from cybersheet.ui.widgets.style.painting import painting, plate
from cybersheet.ui.widgets.style.theme import colours, em

_WIDTH, _TALLEST, _FOOT, _MARGIN = 41, 43, 2.4, 0.4
_VEIL = 0.6
_CHOOSING = *ENTER, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageDown, Qt.Key.Key_Tab
_KEYS = Fact("↑ ↓", "choose"), Fact("Enter", "do it, or go there"), Fact("Esc", "close")


class FindBox(QWidget):
    """It veils the whole window, so that a click beside its list only closes it."""

    def __init__(
        self,
        window: QWidget,
        view: SheetView | None,
        menus: Sequence[TopMenu],
        workspace: Workspace,
        files: Files,
    ) -> None:
        # SPEED: over a picture of the window, a key repaints nothing of the page.
        self._backdrop = _veiled(window.grab())
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setGeometry(window.rect())
        self._window, self._focus_before = window, window.focusWidget()
        self._is_open, self._searched = True, ""
        self._sources = _Sources(view, menus, workspace, files, self._show_guide)
        self.search = SearchList[Match](
            "Find",
            "Find an act, a thing, a sheet or a rule",
            lambda m: m.line,
            painter=BriefPainter,
        )
        self.search.setParent(self)
        self._foot = _Foot(self)
        self.search.chosen.connect(self._take)
        self.search.searched.connect(self._fit)
        self._show_results()
        self._reading, self._timer = self._sources.read_the_rest(), QTimer(self)
        self._timer.timeout.connect(self._read_on)
        # What it lists was true of the sheets as they were.
        workspace.sheet_changed.connect(self.dismiss)
        workspace.tabs_changed.connect(self.dismiss)
        window.installEventFilter(self)
        self.search.field.installEventFilter(self)

    def open(self) -> None:
        self.show()
        self.raise_()
        self.search.setFocus()
        self._timer.start(0)

    def dismiss(self) -> None:
        if self._is_open:
            self._is_open = False
            self._timer.stop()
            if self._focus_before in self._window.findChildren(QWidget):
                assert self._focus_before is not None
                self._focus_before.setFocus(Qt.FocusReason.PopupFocusReason)
            discard(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._window and event.type() == QEvent.Type.Resize:
            self.dismiss()
        elif isinstance(event, QKeyEvent) and event.key() in _CHOOSING:
            self._finish_reading()  # a quick typist must get what a slow one would
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.childrenRect().contains(event.position().toPoint()):
            self.dismiss()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        self.search.step(1 if forwards else -1)
        return True

    def _read_on(self) -> None:
        if next(self._reading, StopIteration) is StopIteration:
            self._finish_reading()

    def _finish_reading(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            for _ in self._reading:
                pass
            self._show_results()

    def _show_results(self) -> None:
        results = self._sources.results()
        self.search.set_items(results, results.offered())

    def _fit(self) -> None:
        window, margin, foot = self._window.rect(), em(_MARGIN), em(_FOOT)
        width = min(em(_WIDTH), window.width() - 2 * margin)
        most = min(em(_TALLEST), window.height() - 2 * margin) - foot
        area = QRect(
            window.width() - margin - width, margin, width, self.search.height_within(most)
        )
        self.search.setGeometry(area)
        self._foot.setGeometry(area.x(), area.bottom(), width, foot)
        self._foot.show_problem("" if self.search.matches.items else "Nothing has those words.")

    def _take(self, match: Match) -> None:
        self._searched = "" if match.is_by_name else match.search
        self.dismiss()
        match.result.run()

    def _show_guide(self, place: Place) -> None:
        show_guide(self._window, place.page, place.section, self._searched)


def _veiled(picture: QPixmap) -> QPixmap:
    with QPainter(picture) as painter:
        painter.setOpacity(_VEIL)
        painter.fillRect(picture.rect(), QColor(colours().window))
    return picture


class _Sources:
    """The groups of results, in the order in which equally close matches are listed."""

    def __init__(
        self,
        view: SheetView | None,
        menus: Sequence[TopMenu],
        workspace: Workspace,
        files: Files,
        show_guide: Callable[[Place], object],
    ) -> None:
        sheet = view.document.sheet if view else None
        self._name = shortened(sheet.title, 24) if sheet else ""
        self._acts = list(in_menus.acts(menus, sheet)) if sheet else []
        self._pages = PageReader(view) if view and not isinstance(sheet, Pack) else None
        self._is_a_squad = isinstance(sheet, Squad)
        self._manual = partial(in_manual.sections, sheet.game if sheet else None, show_guide)
        self._anywhere = [
            Group("Sheets", in_menus.sheets(workspace, files.open)),
            Group("In the menus", in_menus.commands(menus, are_offered=not view)),
        ]

    def read_the_rest(self) -> Iterator[None]:
        """SPEED: in steps, once the box is in view."""
        self._anywhere.append(Group("In the manual", self._manual(), for_reading=True))
        if self._pages:
            yield from self._pages.read()

    def results(self) -> Results:
        pages, name = self._pages, self._name
        acts = without_repeats(self._acts, pages.acts if pages else ())
        groups = [Group(f"Acts for {name}", acts)]
        if pages:
            on_the_sheet = *pages.things, *without_repeats((), pages.fields)
            where = "On this board" if self._is_a_squad else f"On {name}’s sheet"
            groups += (
                Group("Acts for one fighter", pages.row_acts),
                Group(where, on_the_sheet),
            )
        return Results((*groups, *self._anywhere))


class _Foot(QWidget):
    """The box's keys, or why it has nothing to list."""

    _problem = ""

    def show_problem(self, problem: str) -> None:
        self._problem = problem
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        now = colours()
        facts = (Fact("", self._problem), _KEYS[-1]) if self._problem else _KEYS
        with painting(self) as painter:
            plate(painter, self.rect(), now.window, now.outline, cut=0)
            spaced = [each._replace(words=f"{each.words}  ") for each in facts]
            paint_facts(painter, self.rect().adjusted(em(1), 0, 0, 0), spaced, 0.9)
