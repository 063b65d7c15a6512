"""Telling a screen reader what has happened away from the keyboard's focus."""

import re
import sys
from collections import deque

import shiboken6
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget

FOR_ORCA = sys.platform == "linux"
PAUSE = 250  # milliseconds, so that a number is typed whole first
# Orca drops what comes while it is still taking in a new window, of which it has much to say.
PAUSE_FOR_A_WINDOW = 1_200
_NOTIFICATIONS = 4
# Qt deletes an interface along with its widget. PySide would too, with the last reference to it.
_given_to_qt: list[object] = []


def speak(near: QWidget, topic: str, text: str, pause: int = PAUSE) -> None:
    """In a moment, unless more on the same topic has replaced it by then."""
    _voice_for(near).queue(topic, text, pause)


def _voice_for(widget: QWidget) -> "_Voice":
    while parent := widget.parentWidget():
        widget = parent
    voice = next((each for each in widget.children() if isinstance(each, _Voice)), None)
    return voice or _Voice(widget)


def is_listened_to() -> bool:
    return QAccessible.isActive()


def signs_in_words(text: str) -> str:
    """`<1%` and `3 → 4`, whose signs speech skips or names."""
    text = re.sub(r"([<>])(?=[\d.]+%)", lambda sign: "under " if sign[1] == "<" else "over ", text)
    return text.replace("→", "to")


def describe(widget: QWidget, text: str) -> None:
    """Give it a description that may hold a chance or a change."""
    widget.setAccessibleDescription(signs_in_words(text))


def for_the_ear(text: str) -> str:
    """Speech also skips a line break and a range's dash, and reads out a middle dot."""
    text = re.sub(r"(?<=\d)–(?=\d)", " to ", signs_in_words(text)).replace(" · ", ", ")
    lines = filter(None, map(str.strip, text.split("\n")))
    return " ".join(line if line[-1] in ".!?:" else f"{line}." for line in lines)


class _Voice(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._notifications: deque[QWidget] = deque()
        self._waiting: dict[str, str] = {}
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._say)

    def queue(self, topic: str, text: str, pause: int) -> None:
        self._waiting[topic] = text
        self._timer.start(max(pause, self._timer.remainingTime()))

    def _say(self) -> None:
        text, self._waiting = for_the_ear("\n".join(self._waiting.values())), {}
        if text:
            notification = self._oldest_notification()
            notification.setAccessibleName(text)
            _announce(notification)

    def _oldest_notification(self) -> QWidget:
        """Orca asks for the words when it gets to them, so each must keep its own for a while."""
        if len(self._notifications) < _NOTIFICATIONS:
            self._notifications.append(_new_notification(self._window))
        else:
            self._notifications.rotate(-1)
        return self._notifications[-1]


def widget_in_role(role: QAccessible.Role) -> QWidget:
    """A plain widget that a screen reader takes for something else."""
    interface = QAccessibleWidget(widget := QWidget(), role)
    _given_to_qt[:] = interface, *filter(shiboken6.isValid, _given_to_qt)
    QAccessible.registerAccessibleInterface(interface)
    return widget


def _new_notification(window: QWidget) -> QWidget:
    """Never shown. Its name is what it last said."""
    widget = widget_in_role(QAccessible.Role.Notification)
    widget.setParent(window)
    widget.hide()
    return widget


def _announce(notification: QWidget) -> None:
    if FOR_ORCA:  # Orca 43 ignores an announcement, and reads what appears
        event = QAccessibleEvent(notification, QAccessible.Event.ObjectShow)
    else:
        event = QAccessibleAnnouncementEvent(notification.window(), notification.accessibleName())
    QAccessible.updateAccessibility(event)
