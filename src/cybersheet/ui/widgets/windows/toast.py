"""A passing message over the head of the window, where it covers least."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import row
from cybersheet.ui.widgets.style.theme import em, font


class Toast(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._over, self._kept = parent, ""
        self.label = Label(wrap=True)
        self.label.setFont(font())  # the window hears of a new text size only later
        self.setLayout(row(self.label, margin=0.8))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def keep_through_this_act(self) -> None:
        """What it says now stays above whatever the act goes on to say."""
        self._kept = self.label.text()
        QTimer.singleShot(0, self, self._release)

    def _release(self) -> None:
        self._kept = ""

    def say(self, text: str) -> None:
        text = "\n".join(filter(None, (self._kept, text)))
        speak(self, "toast", text)
        if not text:
            self.hide()
            return
        self.label.setText(text)
        widest = max(map(self.label.fontMetrics().horizontalAdvance, text.split("\n")))
        width = min(widest + em(2), em(52), self._over.width() - em(2))
        height = self.heightForWidth(width)
        self.setGeometry(max(0, self._over.width() - width - em(1)), em(0.4), width, height)
        self.show()
        self.raise_()
        self._timer.start(min(2500 + 50 * len(text), 20_000))  # time enough to read it
