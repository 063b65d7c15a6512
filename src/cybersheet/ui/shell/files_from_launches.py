"""Files that reach the running window from outside: from a later launch, or from the Finder."""

import os
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from cybersheet.common.text import printable
from cybersheet.ui.launches.local_socket import ACTIVATION_TOKEN, Request
from cybersheet.ui.shell.window import MainWindow
from cybersheet.ui.widgets.platform.wayland import on_wayland

_BETWEEN_LOOKS = 100  # ms


class HandedFiles(QObject):
    """They wait for any dialog to close, as its question is about the sheets as they are."""

    taken = Signal()  # only as they open: if the window ends before that, their launch opens them

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._paths: list[Path] = []
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._open)

    def receive(self, request: Request) -> None:
        self._paths += [path for path in request.paths if path not in self._paths]
        self._later.start(0)
        self._come_to_the_front(request.token)
        if self._paths and QApplication.activeModalWidget():
            first, *others = self._paths
            what = f"{len(self._paths)} files" if others else printable(first.name)
            self._window.toast.say(f"{what} will open when this dialog is closed.")

    def _open(self) -> None:
        if self._window.closing or (self._paths and QApplication.activeModalWidget()):
            self._later.start(_BETWEEN_LOOKS)
            return
        paths, self._paths = self._paths, []
        self.taken.emit()
        if paths:
            self._window.files.open(paths)

    def _come_to_the_front(self, token: str) -> None:
        window = self._window
        while menu := QApplication.activePopupWidget():  # its items are of the sheet in view
            menu.close()
        if token and on_wayland():
            os.environ[ACTIVATION_TOKEN] = token  # where Qt looks for it
        elif token:
            from cybersheet.ui.launches.startup_notice import adopt_launch  # SPEED: loads ctypes

            adopt_launch(window, token)
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        (QApplication.activeModalWidget() or window).activateWindow()
