"""A passing message, in whichever corner of the window it covers least."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import row
from cybersheet.ui.widgets.style.painting import painting, plate
from cybersheet.ui.widgets.style.theme import colours, em, font


class Toast(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._over, self._kept = parent, ""
        self.label = Label(wrap=True)
        self.label.setFont(font())  # the window hears of a new text size only later
        self.setLayout(row(self.label, margin=0.8))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            plate(painter, self.rect(), colours().band, colours().accent, em(0.8))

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
        self.place()
        QTimer.singleShot(0, self, self.place)  # once the act's own changes are laid out
        self.show()
        self.raise_()
        self._timer.start(min(2500 + 50 * len(text), 20_000))  # time enough to read it

    def place(self) -> None:
        """Over the head of the window if that hides no button, and otherwise at its foot."""
        over, lines = self._over, self.label.text().split("\n")
        widest = max(map(self.label.fontMetrics().horizontalAdvance, lines)) + em(2)
        places = []
        for most, at_foot in (52, False), (22, True), (52, True):
            width = min(widest, em(most), over.width() - em(2))
            height = self.heightForWidth(width)
            top = max(0, over.height() - height - em(1)) if at_foot else em(0.4)
            places.append(QRect(max(0, over.width() - width - em(1)), top, width, height))
        buttons = [
            each.visibleRegion().boundingRect().translated(each.mapTo(over, QPoint()))
            for each in over.findChildren(Button)
            if each.isVisible() and each.window() is over
        ]
        fitting = [place for place in places if over.rect().contains(place)] or places
        self.setGeometry(min(fitting, key=lambda place: sum(map(place.intersects, buttons))))
