"""Which launch has the window. A lock decides, and its holder listens for the others."""

import time
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.locks import Lock
from cybersheet.ui.launches.address import address, claimed_at
from cybersheet.ui.launches.local_socket import Answer, Listener, hand_over

_LONGEST_START, _PAUSE = 10, 0.05  # seconds
_BETWEEN_CLAIMS = 1000  # ms


class FirstWindow(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.listener = Listener()
        self._lock = Lock(address())
        self._again = QTimer(self, singleShot=True)
        self._again.timeout.connect(self.listen)

    def is_another(self, paths: list[Path]) -> bool:
        """True if another launch was first, and its window has taken these files."""
        for attempt in count():
            try:
                # A lock that is just being taken looks dead to the system, so wait once.
                if self._lock.take(trust_file=attempt == 0):
                    break
            except StorageError:
                break
            if hand_over(paths) is Answer.TAKEN:
                return True
            # Silence is no sign of a hang yet: a crowd of launches slows the first one's start.
            if attempt and not _is_starting():
                break
            time.sleep(_PAUSE)
        return False

    def listen(self) -> None:
        """Once the window can answer. One that opened beside a hung one takes over at its end."""
        try:
            if not self._lock.take():
                self._again.start(_BETWEEN_CLAIMS)
            elif not self.listener.listen():
                self._lock.release()  # or each launch would wait for this one to start
        except StorageError:  # with nowhere to meet, each launch has a window of its own
            pass

    def close(self) -> None:
        self._again.stop()
        self.listener.close()
        self._lock.release()


def _is_starting() -> bool:
    claimed = claimed_at()
    return claimed is not None and abs(time.time() - claimed) < _LONGEST_START
