"""Locks between running copies of the app. The system frees one when its process dies."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLockFile

from cybersheet.storage.files.errors import AccessError, StorageError

_TRIES, _PAUSE = 200, 0.01  # two seconds in all


class Lock:
    def __init__(self, guarded: Path) -> None:
        self._guarded = guarded
        self._file = QLockFile(f"{guarded}.lock")
        self._file.setStaleLockTime(0)  # age alone never frees it

    def take(self, *, trust_file: bool = False) -> bool:
        """False if another holds it. Raises StorageError if there can be no lock here at all."""
        try:
            self._guarded.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise AccessError(self._guarded, error) from None
        lock = self._file
        if lock.isLocked() or lock.tryLock(0):
            return True
        # tryLock believes the process id and host name in the file, which a crash can leave
        # empty or misleading. removeStaleLockFile asks the system, and fails while it is held.
        if not trust_file and lock.removeStaleLockFile() and lock.tryLock(0):
            return True
        if lock.error() is not QLockFile.LockError.LockFailedError:
            raise StorageError(self._guarded, "cannot be locked; its folder is full or read-only")
        return False

    def release(self) -> None:
        self._file.unlock()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Around reading, changing and writing a file that all running copies share."""
    lock = Lock(path)
    # A lock that is just being taken or released looks dead to the system, so wait first.
    for _ in range(_TRIES):
        if lock.take(trust_file=True):
            break
        time.sleep(_PAUSE)
    if not lock.take():
        raise StorageError(path, "is in use by another Cybersheet window; try again")
    try:
        yield
    finally:
        lock.release()
