"""Shortcuts that work on every keyboard layout, and whichever field has the focus.

Qt matches a shortcut by the character typed. French, Belgian and Czech keyboards type no digit
without Shift, and a Russian one no Latin letter, so those keys are matched by their place.
"""

import sys
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}  # by PC scan code
_PLACES = {first + n: key for first, keys in _ROWS.items() for n, key in enumerate(keys)}
# X11 and Wayland count from 8. macOS has its own numbers, and matches such keys itself.
_SCAN_CODE_OFFSET = {"win32": 0, "darwin": None}.get(sys.platform, 8)
_LAST_LATIN_LETTER = 0x24F
_CTRL, _ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


class Shortcuts(QObject):
    """It sees a window's keys before its fields, which would keep Ctrl+Z for themselves."""

    def __init__(self, window: QWidget, actions: Callable[[], Iterable[QAction]]) -> None:
        super().__init__(window)
        self._actions = actions
        window.winId()  # which makes its native window
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (action := self._action_for(event)):
            return False
        if event.type() == QEvent.Type.KeyPress and (
            action.autoRepeat() or not event.isAutoRepeat()
        ):
            action.trigger()
        event.accept()  # which also keeps Qt from matching the key to another shortcut
        return True

    def _action_for(self, event: QKeyEvent) -> QAction | None:
        # Neither is plain typing, and both together are AltGr on Windows.
        if event.modifiers() & (_CTRL | _ALT) not in (_CTRL, _ALT):
            return None
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        for key in filter(None, (key_by_place(event), event.key())):
            sequence = QKeySequence(QKeyCombination(modifiers, Qt.Key(key)))
            for action in self._actions():
                if action.isEnabled() and sequence in action.shortcuts():
                    return action
        return None


def key_by_place(event: QKeyEvent) -> int | None:
    if _SCAN_CODE_OFFSET is None:
        return None
    key = _PLACES.get(event.nativeScanCode() - _SCAN_CODE_OFFSET, "")
    # Latin letters keep their own places, as on AZERTY and Dvorak.
    if key.isdigit() or (key and _LAST_LATIN_LETTER < event.key() < Qt.Key.Key_Escape):
        return ord(key)
    return None
