"""Watching the progress dialog, which is made to appear for the shortest job."""

from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QProgressBar


@contextmanager
def watching_progress(cancel_at=None):
    """Gives all that it said."""
    said, timer = [], QTimer()

    def look():
        dialog = QApplication.activeModalWidget()
        if not dialog or not any(bar.isVisible() for bar in dialog.findChildren(QProgressBar)):
            return
        if (text := dialog.findChild(QLabel).text()) not in said:
            said.append(text)
            if text == cancel_at:
                dialog.confirm.click()

    timer.timeout.connect(look)
    timer.start(0)
    with patch.multiple("cybersheet.ui.shell.progress", PATIENCE=0, BETWEEN_UPDATES=0):
        yield said
    timer.stop()
