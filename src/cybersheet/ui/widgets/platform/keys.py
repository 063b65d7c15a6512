"""Shortcuts as this system has them. On macOS, Qt's Ctrl is Cmd, Alt is Option and Meta is Ctrl."""

import re
import sys

from PySide6.QtGui import QKeySequence

FIND_KEYS = "Ctrl+F"
STANDING_KEYS = "Ctrl+I"  # How Things Stand, on a page and in a dialog
# There Cmd+H hides the app, Cmd+M minimises it and Cmd+Tab leaves it. Option types with a key,
# and moves by words.
_ON_MACOS = {
    "Ctrl+H": "Ctrl+Shift+H",
    "Ctrl+M": "Ctrl+Shift+M",
    "Ctrl+Tab": "Meta+Tab",
    "Ctrl+Shift+Tab": "Meta+Shift+Tab",
    "Alt+D": "Ctrl+D",
    "Alt+Left": "Ctrl+[",
    **{f"Alt+{digit}": f"Ctrl+Alt+{digit}" for digit in range(10)},
}
_CHORD = re.compile(r"((Ctrl|Alt|Shift)\+)+\w+")


def own_sequence(keys: str) -> QKeySequence:
    return QKeySequence(_ON_MACOS.get(keys, keys) if sys.platform == "darwin" else keys)


def with_own_keys(text: str) -> str:
    """A sentence that names shortcuts, with each as it is pressed here."""
    if sys.platform != "darwin":
        return text
    native = QKeySequence.SequenceFormat.NativeText
    return _CHORD.sub(lambda keys: own_sequence(keys[0]).toString(native), text)
