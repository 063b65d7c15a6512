"""The same parts, arranged to suit the width that there is."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.ui.widgets.access.focus import parts_of, scroll_to
from cybersheet.ui.widgets.layout.boxes import as_widget, column, discard, row
from cybersheet.ui.widgets.style.theme import em

# The least width that it suits, in text sizes, and what puts the parts into it.
Arrangement = tuple[float, Callable[[], QLayout]]


class Reflow(QWidget):
    """It takes the first arrangement that fits, or else the last.

    Each must place every part. Whatever else it makes, such as a card, goes when it does.
    """

    def __init__(self, *arrangements: Arrangement, usual: int = 0) -> None:
        """The `usual` one stands until the width is known."""
        super().__init__()
        self._needs = [em(width) for width, _ in arrangements]
        self._builders = [build for _, build in arrangements]
        self._index, self._arranged = usual, self._builders[usual]()
        self._frame = column(self._arranged)
        self.setLayout(self._frame)

    def sizeHint(self) -> QSize:
        """Were its width to follow the arrangement, the two would chase each other."""
        return QSize(self._needs[0], super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        is_last = self._index == len(self._needs) - 1
        least.setWidth(min(least.width(), self._needs[-2] - 1) if is_last else 0)
        return least

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            while (fitting := self._fitting()) != self._index:
                self._arrange(fitting)
        return super().event(event)

    def _fitting(self) -> int:
        """What is in an arrangement may need more than was foreseen."""
        needs = self._needs
        needs[self._index] = max(needs[self._index], self._frame.minimumSize().width())
        return next((i for i, need in enumerate(needs) if need <= self.width()), len(needs) - 1)

    def _arrange(self, index: int) -> None:
        focused, old = self.window().focusWidget(), self._arranged
        had_focus = focused is not None and self.isAncestorOf(focused)
        self._index, self._arranged = index, self._builders[index]()
        self._frame.addLayout(self._arranged)
        for left_over in list(_widgets_in(old)):
            discard(left_over)
        self._frame.removeItem(old)
        old.deleteLater()
        if had_focus and self.isAncestorOf(focused):
            focused.setFocus()
            QTimer.singleShot(0, focused, partial(scroll_to, focused))


def columns(*parts: tuple[QWidget | QLayout, int], least: float, gap: float = 0.7) -> Reflow:
    """Side by side, by their shares. In less than the `least` width, one under another."""
    shares = {as_widget(p) if isinstance(p, QLayout) else p: share for p, share in parts}
    return Reflow(
        (least, lambda: row(*shares.items(), gap=gap)), (0, lambda: column(*shares, gap=gap))
    )


def _widgets_in(layout: QLayout) -> Iterator[QWidget]:
    for part in parts_of(layout):
        yield from _widgets_in(part) if isinstance(part, QLayout) else (part,)
