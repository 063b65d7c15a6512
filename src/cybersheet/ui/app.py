"""Starting the application."""

import gc
import signal
import sys
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from cybersheet import __version__
from cybersheet.bundled import bundled
from cybersheet.ui.shell.crash import CrashGuard
from cybersheet.ui.shell.window import MainWindow


def create_application() -> QApplication:
    application = QApplication(["cybersheet"])
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(bundled("resources/icons/cybersheet.svg"))))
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
    gc.freeze()  # SPEED: a full collection that walks all of start-up's objects stalls an edit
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
