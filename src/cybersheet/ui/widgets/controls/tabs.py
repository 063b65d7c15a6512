"""Rows of tabs: one of open sheets, and one of a sheet's pages."""

import re

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QTabBar

from cybersheet.artwork.icons import Icon
from cybersheet.ui.widgets.controls.labels import Label, from_literal
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import (
    LEFT,
    draw_icon,
    painting,
    plate,
    slant,
    text_width,
    write,
)
from cybersheet.ui.widgets.style.theme import colours, em

UNSAVED = " •"
_INSET = 0.7  # from a tab's edge to its badge


class _Badge(Label):
    """What leads a tab: its icon, or in place of that an alarm, such as DOWN."""

    def __init__(self, icon: Icon, alarm: str) -> None:
        super().__init__(alarm, scale=0.8, bold=True)
        self._icon = icon

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.font(), self.text()) + em(1.2) + em(_INSET), em(1.3))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.rect().adjusted(em(_INSET), 0, 0, 0)
        with painting(self) as painter:
            if self.text():
                slant(painter, area, colours().bad)
                write(painter, area, self.text(), colours().on_tone)
            else:
                draw_icon(painter, self._icon, area, colours().muted, 1.05)


class _Bar(QTabBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setExpanding(False)
        self.setDrawBase(False)
        self.setUsesScrollButtons(True)
        self.setElideMode(Qt.TextElideMode.ElideNone)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _label(self, index: int) -> str:
        return from_literal(self.tabText(index))


class Tabs(_Bar):
    """Each stands on a plate of its own, with its badge and its close button."""

    def set_tab(self, index: int, text: str, icon: Icon, badge: str = "") -> None:
        """A badge is an alarm, such as DOWN."""
        side = QTabBar.ButtonPosition.LeftSide
        if (old := self.tabButton(index, side)) is None or badge != self.badge(index):
            if old:
                old.deleteLater()
            self.setTabButton(index, side, _Badge(icon, badge))
        elif text == self.tabText(index):
            return
        self.setTabText(index, text)  # which measures the tabs again
        name = re.sub(f"{UNSAVED}$", ", unsaved", self._label(index))
        self.setAccessibleTabName(index, f"{name}, {badge}" if badge else name)

    def badge(self, index: int) -> str:
        shown = self.tabButton(index, QTabBar.ButtonPosition.LeftSide)
        return shown.text() if isinstance(shown, _Badge) else ""

    def tabSizeHint(self, index: int) -> QSize:
        text = text_width(theme.font(bold=True), self._label(index))
        beside = filter(None, (self.tabButton(index, side) for side in QTabBar.ButtonPosition))
        extras = sum(each.sizeHint().width() + em(0.3) for each in beside)
        return QSize(text + em(1.8) + extras, em(2))

    def paintEvent(self, event: QPaintEvent) -> None:
        now = colours()
        with painting(self) as painter:
            for index in range(self.count()):
                area = self.tabRect(index).adjusted(em(0.25), 0, 0, em(1))  # open at its foot
                if index != self.currentIndex():
                    plate(painter, area, now.card, now.border)
                elif self.hasFocus():
                    plate(painter, area, now.band, now.text, weight=2)
                else:
                    plate(painter, area, now.band, now.accent)
        super().paintEvent(event)


class PageTabs(_Bar):
    """Each has an icon: above its name, or beside it where height is short."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._icons: list[Icon] = []
        self._is_tall = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def add_page(self, title: str, icon: Icon) -> None:
        self._icons.append(icon)
        self.addTab(title)

    def setTabVisible(self, index: int, visible: bool) -> None:
        """Qt would keep the bar's old width, and scroll the first tabs out of sight."""
        super().setTabVisible(index, visible)
        self.updateGeometry()

    def set_tall(self, tall: bool) -> None:
        if tall != self._is_tall:
            self._is_tall = tall
            self.setIconSize(QSize(em(1.6), em(1.6)) if tall else QSize(em(1.2), em(1.2)))

    def tabSizeHint(self, index: int) -> QSize:
        text = text_width(theme.font(1.05, bold=True), self._label(index))
        if self._is_tall:
            return QSize(max(text + em(1.5), em(4.8)), em(4.6))
        return QSize(text + em(3.1), em(2.5))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.HoverMove, QEvent.Type.HoverLeave):
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        pointed_at = (
            self.tabAt(self.mapFromGlobal(self.cursor().pos())) if self.underMouse() else -1
        )
        with painting(self) as painter:
            for index in filter(self.isTabVisible, range(self.count())):
                self._paint_tab(painter, index, index == pointed_at)

    def _paint_tab(self, painter: QPainter, index: int, is_pointed_at: bool) -> None:
        now, area, is_chosen = colours(), self.tabRect(index), index == self.currentIndex()
        if is_chosen:
            painter.fillRect(area, QColor(now.button))
            painter.fillRect(area.adjusted(0, area.height() - 3, 0, 0), QColor(now.accent))
            if self.hasFocus():
                plate(painter, area, None, now.text, cut=0, weight=2)
        ink = now.text if is_chosen or is_pointed_at else now.muted
        icon, tint = self._icons[index], now.accent if is_chosen else ink
        painter.setFont(theme.font(1.05, bold=is_chosen))
        if self._is_tall:
            draw_icon(painter, icon, area.adjusted(0, 0, 0, -em(1.5)), tint, 1.6)
            write(painter, area.adjusted(0, em(1.9), 0, 0), self._label(index), ink)
        else:
            draw_icon(painter, icon, QRect(area.x(), 0, em(2.6), area.height()), tint, 1.2)
            write(painter, area.adjusted(em(2.3), 0, 0, 0), self._label(index), ink, LEFT)
