"""Reading the manual: one page at a time, with its links and a way back."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.bundled import bundled
from cybersheet.ui.shell.guides.pages import Place, place_of, section_of, text_of, title_of
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.markdown_view import MarkdownView
from cybersheet.ui.widgets.controls.text_finder import TextFinder
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.layout.card import reading_card
from cybersheet.ui.widgets.platform.keys import FIND_KEYS
from cybersheet.ui.widgets.style.theme import em
from cybersheet.ui.widgets.windows.dialog import Dialog

_NARROWEST = 30


class GuideDialog(Dialog):
    icon = Icon("book-open")
    blocks_the_window = False  # so that its steps can be followed as they are read

    def __init__(self, parent: QWidget, page: str) -> None:
        super().__init__(parent, "", "Close", width=62)
        self._page = page
        self._trail: list[tuple[str, int, int]] = []  # each page left, its cursor and its scroll
        self._view = MarkdownView("")
        self._view.link_chosen.connect(self._follow)
        self._back = Button("Back", self._go_back, icon=Icon("arrow-left"))
        self.add_shortcut("Alt+Left", self._back.click)
        self._finder = TextFinder(self._view)
        self.add_shortcut(FIND_KEYS, self._finder.begin)
        content = column(self._finder, (reading_card(self._view), 1))
        self.set_content(content, self._back, cancel=False)
        self._view.setMinimumHeight(em(8))
        self._show(Place(page))

    def sizeHint(self) -> QSize:
        """As tall as is comfortable; the page scrolls by itself, and so needs little."""
        tallest = min(em(44), self.screen().availableSize().height() - em(6))
        return super().sizeHint().expandedTo(QSize(0, tallest))

    def open(self) -> None:
        """Beside the window, if the screen has the room."""
        super().open()
        screen, window = self.screen().availableGeometry(), self._window.frameGeometry()
        left, right = QRect(screen), QRect(screen)
        left.setRight(window.left() - 1)
        right.setLeft(window.right() + 1)
        if (free := max(left, right, key=QRect.width)).width() >= em(_NARROWEST):
            self.resize(min(self.width(), free.width() - em(1)), self.height())
            self.move(free.left() if free is right else free.right() - self.width(), window.top())

    def go_to(self, section: str, search: str = "") -> None:
        """To a section of this page, and on to the first place there that has the search."""
        for heading in self._view.headings():
            if section_of(heading.text()) == section:
                self._view.scroll_to(heading)
                break
        self._finder.field.setText(search)

    def _follow(self, link: str) -> None:
        if place := place_of(link, self._page):
            cursor, bar = self._view.textCursor(), self._view.verticalScrollBar()
            self._trail.append((self._page, cursor.position(), bar.value()))
            self._show(place)

    def _go_back(self) -> None:
        page, position, scrolled = self._trail.pop()
        self._show(Place(page))
        cursor = QTextCursor(self._view.document())
        cursor.setPosition(position)
        self._view.setTextCursor(cursor)
        self._view.verticalScrollBar().setValue(scrolled)

    def _show(self, place: Place) -> None:
        view, page = self._view, place.page
        self._page = page
        self._finder.field.clear()
        self.setWindowTitle(title_of(page))
        view.setAccessibleName(title_of(page))
        view.show_page(text_of(page), bundled("docs"), lambda link: place_of(link, page))
        view.setFocus()
        self._back.setEnabled(bool(self._trail))
        self.go_to(place.section)
