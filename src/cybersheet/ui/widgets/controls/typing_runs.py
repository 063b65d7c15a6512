"""Which keystrokes undo together."""

import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence

PAUSE = 1.5  # seconds
ERASE = Qt.Key.Key_Backspace, Qt.Key.Key_Delete


class TypingRuns:
    """A run ends at a pause, a switch between typing and deleting, or when its field ends it."""

    def __init__(self) -> None:
        self._run, self._last_key, self._deleting = object(), 0.0, False

    @property
    def current(self) -> object:
        """A token that is the same for all the edits of one run."""
        return self._run

    def end(self) -> None:
        self._run = object()

    def end_after_pause(self) -> None:
        last, self._last_key = self._last_key, time.monotonic()
        if self._last_key - last > PAUSE:
            self.end()

    def note_key(self, event: QKeyEvent) -> None:
        """Before the field acts on it."""
        self._note(deleting=event.key() in ERASE or event.matches(QKeySequence.StandardKey.Cut))

    def note_composed(self, event: QInputMethodEvent) -> None:
        """Text from an input method or a dead key, which comes with no key press."""
        if event.commitString():
            self._note(deleting=False)

    def _note(self, deleting: bool) -> None:
        if deleting != self._deleting:
            self._deleting = deleting
            self.end()
        self.end_after_pause()
