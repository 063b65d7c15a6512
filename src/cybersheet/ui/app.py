"""Starting the application."""

import gc
import signal
import sys
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from cybersheet import __version__
from cybersheet.bundled import bundled
from cybersheet.ui.shell.crash import CrashGuard
from cybersheet.ui.shell.window import AFTER_FIRST_PAINT, MainWindow


def create_application() -> QApplication:
    # Not setStyle, whose result has PySide build QStyle and all its enums.
    application = QApplication(["cybersheet", "-style", "fusion"])
    # Or a question's winId() would cut the window behind it into native parts, and on Wayland Qt
    # draws those out of place, under a second title bar.
    application.setAttribute(Qt.ApplicationAttribute.AA_DontCreateNativeWidgetSiblings)
    application.setApplicationName("Cybersheet")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("cybersheet")
    return application


def run(application: QApplication, paths: Iterable[Path]) -> int:
    # Ctrl+C stops the app like any other kill; as an exception it would only be logged.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow()
    CrashGuard(window.workspace, window)
    if sys.platform == "darwin":
        application.installEventFilter(FileOpenEvents(window))
    try:
        window.start(paths)
    except Exception:  # one sheet that cannot be shown must not keep the player from the others
        window.show()
        sys.excepthook(*sys.exc_info())
    # Later, as loading the SVG plug-in and drawing each size would delay the first paint.
    icon = str(bundled("resources/icons/cybersheet.svg"))
    QTimer.singleShot(AFTER_FIRST_PAINT, lambda: application.setWindowIcon(QIcon(icon)))
    gc.freeze()  # all that start-up made is here to stay, so collections need not walk it
    gc.enable()
    return application.exec()


class FileOpenEvents(QObject):
    """macOS gives an app its files as events, not as arguments."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        self._window.files.open([Path(event.file())])
        return True
