"""A launch of the app which, if it gets a window, obeys each line of input and tells its state."""

import json
import os
import sys
from queue import SimpleQueue
from threading import Thread

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from cybersheet.cli import main
from cybersheet.games.model.sheet import Game
from cybersheet.ui.shell.menus.help import show_about
from cybersheet.ui.shell.window import MainWindow
from cybersheet.ui.widgets.windows.question import Message

orders = SimpleQueue()
start = MainWindow.start


def read_orders():
    while line := os.read(0, 100):  # not sys.stdin, whose lock would be held at the exit
        orders.put(line.decode().strip())
    os._exit(1)  # the tests have gone


def obey(window):
    if orders.empty():
        return
    modal = QApplication.activeModalWidget()
    match orders.get():
        case "about":
            show_about(window)
        case "edit":
            window.files.new(Game.CYBERCORE)
            window.workspace.current.mark_unsaved()
        case "quit":
            QTimer.singleShot(0, window.close)
        case "cancel":
            modal.reject()
        case "discard":
            buttons = modal.findChildren(QPushButton)
            next(each for each in buttons if each.text() == "Don’t save").click()
    state = {
        "tabs": [str(each.path) for each in window.workspace.tabs if each.path],
        "dialog": modal and (modal.text() if isinstance(modal, Message) else "dialog"),
        "said": window.toast.label.text(),
    }
    print(json.dumps(state), flush=True)


def start_and_obey(window, paths):
    start(window, paths)
    timer = QTimer(window)
    timer.timeout.connect(lambda: obey(window))
    timer.start(10)
    Thread(target=read_orders, daemon=True).start()


if __name__ == "__main__":
    MainWindow.start = start_and_obey
    sys.exit(main())
