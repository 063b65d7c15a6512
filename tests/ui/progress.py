"""Watching the progress dialog, which is made to appear for the shortest job."""

from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from tests.ui.player import name_of


@contextmanager
def watching_progress(stage=None, then=None):
    """Gives all that it said. At that stage it is cancelled, unless there is a `then`."""
    said, timer = [], QTimer()

    def look():
        dialog = QApplication.activeModalWidget()
        shown = dialog.findChildren(QWidget) if dialog else []
        named = {name_of(each): each for each in shown if each.isVisible()}
        if "Progress" in named and (text := dialog.findChild(QLabel).text()) not in said:
            said.append(text)
            if text == stage:
                (then or named["Cancel"].click)()

    timer.timeout.connect(look)
    timer.start(0)
    with patch.multiple(
        "cybersheet.ui.widgets.windows.progress_dialog", PATIENCE=0, BETWEEN_UPDATES=0
    ):
        yield said
    timer.stop()
