"""Someone at the real window, who finds things by the names that a screen reader would give."""

from collections import deque
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QListView,
    QWidget,
)

from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.shell.window import USUAL_SIZE, MainWindow
from cybersheet.ui.widgets.windows.question import Message

LEFT, DIRECT = Qt.MouseButton.LeftButton, Qt.FindChildOption.FindDirectChildrenOnly


def name_of(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text.replace("&&", "&")


def settle():
    for _ in range(3):  # a layout can ask for another
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def seated_sheets(player):
    """Those on the board in front, by their labels."""
    labels = player.window.workspace.seatings[player.document].labels
    return {label: document.sheet for document, label in labels.items()}


class Player:
    def __init__(self, *paths):
        self.window = MainWindow()
        if not settings.load().geometry:  # the offscreen monitor is smaller than a laptop's
            self.window.resize(USUAL_SIZE)
        self.window.start(paths)
        self.settle()

    def leave(self):
        self.window.files.session.end()
        self.window.deleteLater()
        settle()

    @property
    def document(self):
        return self.window.workspace.current

    @property
    def editor(self):
        return Editor(self.window.workspace, self.document)

    @property
    def sheet(self):
        return self.document.sheet

    @property
    def top(self):
        """The dialog in front, or else the window."""
        top = self.window
        while dialogs := [d for d in top.findChildren(QDialog, options=DIRECT) if d.isVisible()]:
            top = dialogs[-1]
        return top

    @property
    def text(self):
        """All that the labels in front say."""
        text = " ".join(label.text() for label in self.widgets(QLabel))
        return " ".join(text.replace("\u200b", "").split())

    def settle(self):
        settle()
        self.top.activateWindow()  # offscreen, nothing else hands the focus back
        settle()

    def widgets(self, kind=QWidget):
        top = self.top
        return [w for w in top.findChildren(kind) if w.isVisible() and w.window() is top]

    def find(self, name, nth=0):
        found = [w for w in self.widgets() if name_of(w) == name and w.isEnabled()]
        takes_keys = [w for w in found if w.focusPolicy() != Qt.FocusPolicy.NoFocus]
        assert found, f"no {name!r} among {sorted({name_of(w) for w in self.widgets()})}"
        return (takes_keys or found)[nth]

    def sees(self, name):
        return any(name_of(widget) == name for widget in self.widgets())

    def click(self, *names):
        for name in names:
            QTest.mouseClick(self.find(name), LEFT)
            self.settle()

    def click_box(self, name, number):
        track = self.find(name)
        centre = track.cells(track.width())[number - 1].center().toPoint()
        QTest.mouseClick(track, LEFT, pos=centre)
        self.settle()

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.top.windowHandle(), QKeySequence(key))
            self.settle()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), str(text))
        self.settle()

    def fill(self, fields):
        """The last field keeps the focus, as it would while being typed in."""
        for name, value in fields.items():
            field = self.find(name)
            field.setFocus()
            (field.findChild(QLineEdit) or field).selectAll()
            self.type(value)

    def choose(self, name, start):
        choice = self.find(name)
        index = choice.findText(start, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, f"no {start!r} in {name!r}"
        choice.showPopup()
        choice.view().setCurrentIndex(choice.model().index(index, 0))
        QTest.keyClick(choice.view(), Qt.Key.Key_Return)
        self.settle()

    def menu(self, *path):
        """Follows a path of items, by how each starts, from the menu bar or from a menu button."""
        menu = self.find(path[0]).menu() if self.sees(path[0]) else self.window.menuBar()
        for step in path[self.sees(path[0]) :]:
            if isinstance(step, int):
                action = menu.actions()[step]
            else:
                if menu is not self.window.menuBar():
                    menu.aboutToShow.emit()
                action = next(
                    a for a in menu.actions() if a.text().replace("&", "").startswith(step)
                )
            if action.menu():
                menu = action.menu()
                menu.aboutToShow.emit()
        assert action.isEnabled()
        action.trigger()
        self.settle()

    @contextmanager
    def answering(self, *answers):
        """For questions that block: a button's label, or a path. Gives the questions asked."""
        waiting, asked, timer = deque(answers), [], QTimer()

        def answer():
            dialog = QApplication.activeModalWidget()
            if not isinstance(dialog, Message | QFileDialog):
                return
            reply = waiting.popleft() if waiting else None
            if isinstance(dialog, QFileDialog) and isinstance(reply, Path):
                field = dialog.findChild(QLineEdit, "fileNameEdit")
                asked.append(field.text())
                dialog.findChild(QListView, "listView").clearSelection()
                field.setText(str(reply))
                dialog.accept()
            elif isinstance(dialog, Message) and isinstance(reply, str):
                asked.append(dialog.text())
                [button] = (
                    each for each in dialog.findChildren(QAbstractButton) if each.text() == reply
                )
                button.click()
            else:
                asked.append(f"unexpected: {dialog.windowTitle()}")
                dialog.reject()

        timer.timeout.connect(answer)
        timer.start(1)
        try:
            yield asked
        finally:
            timer.stop()
        assert (list(waiting), len(asked)) == ([], len(answers)), asked
