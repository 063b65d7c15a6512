"""One key that goes to what is owed, wherever on a sheet or a board it stands."""

from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.widgets.access.focus import finish_layouts, scroll_to, tab_stops
from cybersheet.ui.widgets.access.speech import is_listened_to, speak
from cybersheet.ui.widgets.platform.keys import with_own_keys

_MARK = "answersWhatIsOwed"


def mark_as_owed(stop: QWidget) -> None:
    """Its first answer, or its title if it must wait."""
    stop.setProperty(_MARK, True)
    stop.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


def go_to_owed(editor: AnyEditor, window: QWidget) -> None:
    """To the next after the focus, and from the last to the first."""
    editor.document.turn_to(0)
    finish_layouts()
    stops, focused = list(tab_stops(window)), window.focusWidget()
    after = stops.index(focused) + 1 if focused in stops else 0
    owed = (each for each in (*stops[after:], *stops[:after]) if each.property(_MARK))
    if (answer := next(owed, None)) is None:
        editor.say("Nothing is owed just now.")
    elif answer is focused:
        what = answer.accessibleDescription() or answer.accessibleName()
        speak(answer, "owed", f"Nothing else is owed. {what}")
    else:
        answer.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(answer)


GO_TO_OWED = Act[Any]("Go to What Is Owed", "Ctrl+G", go_to_owed)


def way_to_owed() -> str:
    return with_own_keys(f"{GO_TO_OWED.shortcut} goes to what is owed.")


def tell_way_to_owed(near: QWidget) -> None:
    """After the result that has left something owing, and not as a page is built."""
    if is_listened_to() and near.parentWidget():
        QTimer.singleShot(0, near, lambda: speak(near, "owed", way_to_owed()))
