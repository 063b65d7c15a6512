"""Both ends of the hand-over, on a local socket or a named pipe that only its user can open.

The window greets, the launch sends its request, and the window says that it has taken it. A launch
that is not greeted sends nothing, so a hung window that wakes finds nothing to open.
"""

import os
import sys
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from cybersheet.ui.launches.address import address

ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"  # a Wayland launcher's leave to come to the front
_PATIENCE = 1000  # ms; a busy window pauses for half of that
_GREETING, _TAKEN = b"cybersheet 1\n", b"taken\n"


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
    try:
        request = Request(os.environ.get(ACTIVATION_TOKEN, ""), [each.absolute() for each in paths])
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
        # A window that is asking whether to quit answers when the player has.
        while not (reply := _next_line(socket)) and _is_open(socket):
            pass
        return Answer.TAKEN if reply == _TAKEN else Answer.NOBODY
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
        socket = self.sender()
        if isinstance(socket, QLocalSocket) and socket.canReadLine():
            with suppress(ValueError):
                request = Request.decoded(bytes(socket.readLine().data()))
                self._waiting.append(socket)
                self.asked.emit(request)
                return
            socket.abort()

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
