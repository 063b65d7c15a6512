"""The system's print dialog, and the choices in it that Qt leaves to the application."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrintEngine, QPrinter
from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from cybersheet.printing.pages import PageChoice

_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)  # names and values, in turn


class PrinterDialog(QPrintDialog):
    """It keeps the printer's paper, which Qt's dialog for CUPS resets to the queue's default."""

    def __init__(self, printer: QPrinter, parent: QWidget) -> None:
        super().__init__(printer, parent)
        self._paper = printer.pageLayout().pageSize()

    def event(self, event: QEvent) -> bool:
        # Blocked by its Properties, where the player is about to see the paper, and may change it.
        if event.type() == QEvent.Type.WindowBlocked and (sizes := self._unconfirmed_sizes()):
            if (index := sizes.findText(self._paper.name())) >= 0:
                sizes.setCurrentIndex(index)
            if isinstance(properties := sizes.window(), QDialog):
                properties.accepted.connect(self._confirm_size)
        return super().event(event)

    def exec(self) -> int:
        accepted = super().exec()
        if self._unconfirmed_sizes():
            self.printer().setPageSize(self._paper)
        return accepted

    def _confirm_size(self) -> None:
        """The list is found anew, as PySide may drop its wrapper of a widget that Qt made."""
        if sizes := self._unconfirmed_sizes():
            sizes.setProperty("confirmed", True)

    def _unconfirmed_sizes(self) -> QComboBox | None:
        """A native dialog has no such list, and no such fault."""
        sizes = self.findChild(QComboBox, "pageSizeCombo")
        return sizes if sizes and not sizes.property("confirmed") else None


def take_page_choice(printer: QPrinter) -> PageChoice:
    """Those that Qt would leave to CUPS too, which would count them in a job already reversed."""
    words = printer.printEngine().property(_CUPS_OPTIONS) or []
    options = dict(zip(words[::2], words[1::2], strict=True))
    ranges = QPageRanges.fromString(options.pop("page-ranges", ""))
    skipped = {"odd": 0, "even": 1}.get(options.pop("page-set", ""))
    if words:
        printer.printEngine().setProperty(
            _CUPS_OPTIONS, [w for pair in options.items() for w in pair]
        )
    if printer.printRange() is QPrinter.PrintRange.PageRange and ranges.isEmpty():
        ranges = printer.pageRanges()
    backwards = printer.pageOrder() is QPrinter.PageOrder.LastPageFirst
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()

    def choose(count: int) -> list[int]:
        numbers = (n for n in range(1, count + 1) if ranges.isEmpty() or ranges.contains(n))
        return sorted((n for n in numbers if n % 2 != skipped), reverse=backwards) * copies

    return choose
