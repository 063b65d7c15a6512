"""Starting the application."""

import gc
import signal
import sys
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from cybersheet import __version__
from cybersheet.bundled import bundled
from cybersheet.storage.files.disk import file_identity
from cybersheet.ui.launches.first_window import FirstWindow
from cybersheet.ui.launches.local_socket import Request
from cybersheet.ui.shell.crash import CrashGuard
from cybersheet.ui.shell.files_from_launches import HandedFiles
from cybersheet.ui.shell.window import MainWindow


def create_application() -> QApplication:
    application = QApplication(["cybersheet", "-style", "fusion"])
    application.setWindowIcon(QIcon(str(bundled("resources/icons/cybersheet.svg"))))
    # Or a question's winId() would cut the window behind it into native parts, and on Wayland Qt
    # draws those out of place, under a second title bar.
    application.setAttribute(Qt.ApplicationAttribute.AA_DontCreateNativeWidgetSiblings)
    application.setApplicationName("Cybersheet")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("cybersheet")
    return application


def run(application: QApplication, paths: list[Path], *, alone: bool = False) -> int:
    """`alone` does not ask a running window to take the files."""
    # Ctrl+C stops the app like any other kill; as an exception it would only be logged.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with closing(FirstWindow()) as first:
        if not alone and first.is_another(paths):
            return 0
        handed = HandedFiles(window := MainWindow())
        first.listener.asked.connect(handed.receive)
        handed.taken.connect(first.listener.confirm)
        if sys.platform == "darwin":
            application.installEventFilter(FileOpenEvents(handed))
        _start(window, paths)
        first.listen()
        gc.enable()
        return application.exec()


def _start(window: MainWindow, paths: list[Path]) -> None:
    CrashGuard(window.workspace, window)
    try:
        window.start(paths)
    except Exception:  # one sheet that cannot be shown must not keep the player from the others
        window.show()
        sys.excepthook(*sys.exc_info())
    gc.freeze()  # SPEED: a full collection that walks all of start-up's objects stalls an edit


class FileOpenEvents(QObject):
    """macOS gives an app its files as events, not as arguments."""

    def __init__(self, handed: HandedFiles) -> None:
        super().__init__(handed)
        self._handed = handed
        # It sends the command line's words too, once: the sheets, and the script that Python runs.
        self._arguments = {file_identity(Path(word)) for word in sys.argv}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        if (file := file_identity(path := Path(event.file()))) in self._arguments:
            self._arguments.remove(file)
        else:
            self._handed.receive(Request("", [path]))
        return True
