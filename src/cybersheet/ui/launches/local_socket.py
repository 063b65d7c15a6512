"""Both ends of the hand-over, on a local socket or a named pipe that only its user can open.

The window greets, the launch sends its request, and the window says "wait" until it opens the
files. A launch that hears anything else, or nothing, opens them itself. One that is not greeted
sends nothing, so a hung window that wakes finds nothing to open.
"""

import os
import sys
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from cybersheet.ui.launches.address import address

ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"  # a Wayland launcher's leave to come to the front
STARTUP_ID = "DESKTOP_STARTUP_ID"  # X11's, which is also all that an older Wayland launcher sets
_PATIENCE, _BETWEEN_SIGNS = 5000, 500  # ms; a save to a slow disk holds a window for seconds
_GREETING, _WAIT, _TAKEN = b"cybersheet 1\n", b"wait\n", b"taken\n"


class Answer(Enum):
    TAKEN = auto()
    NOBODY = auto()  # no window listens, or it quit without the files
    HUNG = auto()


class Request(NamedTuple):
    token: str
    paths: list[Path]

    def encoded(self) -> bytes:
        """In hex, as a name may hold any byte."""
        words = (os.fsencode(word).hex() for word in (self.token, *map(str, self.paths)))
        return f"{','.join(words)}\n".encode()

    @classmethod
    def decoded(cls, line: bytes) -> "Request":
        token, *names = (os.fsdecode(bytes.fromhex(word)) for word in line.decode().split(","))
        return cls(token, [Path(name) for name in names])


def hand_over(paths: list[Path]) -> Answer:
    """It needs no application and no event loop."""
    token = os.environ.get(ACTIVATION_TOKEN) or os.environ.get(STARTUP_ID, "")
    try:
        request = Request(token, [each.absolute() for each in paths])
        if sys.platform != "win32" and address().lstat().st_uid != os.getuid():
            return Answer.NOBODY  # anyone can take a name in a shared temporary folder
    except OSError:
        return Answer.NOBODY
    socket = QLocalSocket()
    socket.connectToServer(_name())
    try:
        if (greeting := _next_line(socket)) != _GREETING:
            return Answer.HUNG if greeting or _is_open(socket) else Answer.NOBODY
        _let_it_come_to_the_front()
        socket.write(request.encoded())
        while (reply := _next_line(socket)) == _WAIT:
            pass
        if reply == _TAKEN:
            return Answer.TAKEN
        return Answer.HUNG if _is_open(socket) else Answer.NOBODY
    finally:
        socket.abort()


class Listener(QObject):
    asked = Signal(Request)

    def __init__(self) -> None:
        super().__init__()
        self._waiting: list[QLocalSocket] = []
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._greet)
        self._signs_of_life = QTimer(self)
        self._signs_of_life.timeout.connect(self._ask_to_wait)

    def listen(self) -> bool:
        """Only for the holder of the lock: on Windows, two can listen on one name."""
        QLocalServer.removeServer(_name())  # a killed window leaves its socket behind
        return self._server.listen(_name())

    def confirm(self) -> None:
        """Tell the launches that have asked so far that their files are taken."""
        waiting, self._waiting = self._waiting, []
        for socket in waiting:
            socket.write(_TAKEN)
            socket.flush()  # now, as the opening comes before the next event

    def close(self) -> None:
        """A launch that still waits goes on to open its own window."""
        self._server.close()
        for socket in self._server.findChildren(QLocalSocket):
            socket.abort()

    def _ask_to_wait(self) -> None:
        for socket in list(self._waiting):
            socket.write(_WAIT)
        if not self._waiting:
            self._signs_of_life.stop()

    def _greet(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            socket.readyRead.connect(self._read)
            socket.disconnected.connect(self._forget)
            if _is_open(socket):
                socket.write(_GREETING)
            else:
                socket.deleteLater()

    def _read(self) -> None:
        for socket in self._server.findChildren(QLocalSocket):
            if not (_is_open(socket) and socket.canReadLine()):
                continue
            try:
                request = Request.decoded(bytes(socket.readLine().data()))
            except ValueError:
                socket.abort()
            else:
                self._waiting.append(socket)
                self._signs_of_life.start(_BETWEEN_SIGNS)
                self.asked.emit(request)

    def _forget(self) -> None:
        gone = self.sender()
        self._waiting = [socket for socket in self._waiting if socket is not gone]
        gone.deleteLater()


def _name() -> str:
    return address().name if sys.platform == "win32" else str(address())


def _is_open(socket: QLocalSocket) -> bool:
    return socket.state() is not QLocalSocket.LocalSocketState.UnconnectedState


def _next_line(socket: QLocalSocket) -> bytes:
    """Empty if none comes in time."""
    while not socket.canReadLine():
        if not socket.waitForReadyRead(_PATIENCE):
            return b""
    return bytes(socket.readLine().data())


def _let_it_come_to_the_front() -> None:
    """Windows gives that right to the program that the player has just started."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(-1)  # ASFW_ANY
