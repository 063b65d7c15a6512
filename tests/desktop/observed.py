"""The app, which also answers each line of its input with what it shows. Nothing is changed."""

import json
import os
import sys
from pathlib import Path

from PySide6.QtCore import QSocketNotifier
from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLineEdit,
    QTextEdit,
    QWidget,
)

from cybersheet.storage.sheets.sheet_format import encode
from cybersheet.ui import app
from cybersheet.ui.shell.window import MainWindow
from cybersheet.ui.widgets.windows.question import Message

heard, commands = set(), []


def listen(window):
    for action in set(window.findChildren(QAction)) - heard:
        heard.add(action)
        name = action.text().replace("&", "").rstrip("…")
        action.triggered.connect(lambda _=False, name=name: commands.append(name))


def place_of(widget):
    return widget.mapToGlobal(widget.rect().center()).toTuple()


def name_of(widget):
    return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")


def state():
    [window] = (each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow))
    listen(window)
    front, modal = QApplication.activeWindow(), QApplication.activeModalWidget()
    shown = [w for w in front.findChildren(QWidget) if w.isVisible()] if front else []
    focus, current = QApplication.focusWidget(), window.workspace.current
    return {
        "front": front and ("main" if front is window else front.windowTitle()),
        "dialog": modal and modal.windowTitle(),
        "question": modal.text() if isinstance(modal, Message) else None,
        "native": isinstance(modal, QFileDialog) and not modal.findChild(QLineEdit),
        "corner": front and front.mapToGlobal(front.rect().topLeft()).toTuple(),
        "height": front and front.height(),
        "pointer": front and front.underMouse() and front.mapFromGlobal(QCursor.pos()).toTuple(),
        "native_parts": sum(
            not w.isWindow() and bool(w.internalWinId()) for w in window.findChildren(QWidget)
        ),
        "focus": focus and name_of(focus),
        "places": {name_of(w): place_of(w) for w in shown if w.window() is front},
        "page": "".join(w.toMarkdown() for w in shown if isinstance(w, QTextEdit)),
        "commands": commands,
        "sheet": current and json.loads(encode(current.sheet)),
        "path": current and current.path and str(current.path),
    }


def answer():
    if not os.read(0, 1):  # the tests have gone
        os._exit(1)
    print(json.dumps(state()), flush=True)


if __name__ == "__main__":
    application = app.create_application()
    asked = QSocketNotifier(0, QSocketNotifier.Type.Read)
    asked.activated.connect(answer)
    sys.exit(app.run(application, [Path(name) for name in sys.argv[1:]]))
