"""An amount that may be "all", which is typed or pressed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.controls.number_fields import Stepper
from cybersheet.ui.widgets.layout.boxes import STRETCH, row

_ALL = "all"


class _AmountField(Stepper):
    """Its highest number reads "all"."""

    def read(self, text: str) -> int:
        word = text.strip().lower()
        return self.high if word and _ALL.startswith(word) else super().read(text)

    def _show_padded(self, text: str) -> None:
        super()._show_padded(_ALL if text == str(self.high) else text)


class AmountEntry(QWidget):
    def __init__(self, name: str, all_of_it: int, start: int) -> None:
        super().__init__()
        self.field = _AmountField(name, 0, all_of_it, start, digits=4)
        explain(self.field, "A number, or A for all")
        self._some = start if start < all_of_it else 0  # what a second press goes back to
        self._all = Button("All", self._switch)
        self._all.setAccessibleName(f"All: {name}")
        self._all.setCheckable(True)
        self._all.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # so that Tab goes from amount to amount
        self.field.changed.connect(self._follow)
        self._follow()
        self.setLayout(row(self.field, self._all, STRETCH, gap=0.4))

    def _switch(self) -> None:
        self.field.set_number(self.field.high if self._all.isChecked() else self._some)
        self.field.setFocus()
        self.field.selectAll()
        self.field.changed.emit()

    def _follow(self) -> None:
        is_all = self.field.value() == self.field.high
        self._all.setChecked(is_all)
        if not is_all:
            self._some = self.field.value()
