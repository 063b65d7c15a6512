"""A message that must be read, or a question that must be answered."""

from functools import partial

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import left_to_right
from cybersheet.ui.widgets.controls.buttons import Button, Look
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import STRETCH, column
from cybersheet.ui.widgets.platform.double_clicks import guard_double_clicks
from cybersheet.ui.widgets.style.theme import colours, em
from cybersheet.ui.widgets.windows.dialog import Dialog


class Message(Dialog):
    """A sentence and its detail, over a button. The keys that copy take both."""

    icon = Icon("triangle-alert")

    def __init__(self, parent: QWidget, text: str, detail: str, confirm: str = "OK") -> None:
        super().__init__(parent, "Cybersheet", confirm, width=34)
        self._text = f"{text}\n\n{detail}".strip()
        lines = [Label(text, scale=1.25, bold=True, wrap=True)]
        lines += [_Detail(detail, wrap=True)] if detail else []
        self._lines = column(*lines, STRETCH)
        self._lines.setContentsMargins(0, em(0.4), 0, 0)

    def text(self) -> str:
        """As it is shown."""
        return left_to_right(self._text)

    def tell(self) -> None:
        self.set_content(self._lines, cancel=False)
        self.confirm.setFocus()
        self.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QGuiApplication.clipboard().setText(self._text)
        else:
            super().keyPressEvent(event)


class Question(Message):
    icon = Icon("message-circle-question-mark")

    def __init__(self, parent: QWidget, text: str, detail: str, safe: str) -> None:
        super().__init__(parent, text, detail, safe)
        self._safe = safe

    def ask(self, risky: str = "", other: str = "") -> str:
        """Waits for a button, and gives its label. Cancel gives an empty one."""
        kinds = (_RiskyButton, risky), (Button, other)
        extra = [kind(label) for kind, label in kinds if label]
        labels = ["", self._safe, *(label for _, label in kinds if label)]
        for code, button in enumerate(extra, 2):  # after Rejected and Accepted
            button.clicked.connect(partial(self.done, code))
        self.set_content(self._lines, *extra)
        self.confirm.setFocus()
        self.resize(self.sizeHint())
        guard_double_clicks(self)
        return labels[self.exec()]


class _Detail(Label):
    longest = 10_000  # it may list files, each with its whole path


class _RiskyButton(Button):
    def look(self) -> Look:
        return super().look()._replace(ink=colours().bad)
