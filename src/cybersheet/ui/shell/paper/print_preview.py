"""The pages as they will print, and the way from there to a printer."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import QSize
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.progress import Cancelled
from cybersheet.common.words import sentence
from cybersheet.games.model.sheet import Character
from cybersheet.printing.options import Lineup, PrintOptions
from cybersheet.printing.pages import PrintError, draw_sheets, page_size
from cybersheet.printing.pdf import print_to_file
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.file_names import suggested_name
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.shell.paper.printer_dialog import PrinterDialog, take_page_choice
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.windows.dialog import Dialog
from cybersheet.ui.widgets.windows.progress_dialog import showing_progress


class PrintPreview(Dialog):
    """Not QPrintPreviewDialog, which prints only by mouse, and writes files by itself."""

    icon = Icon("printer")

    def __init__(
        self,
        editor: AnyEditor,
        parent: QWidget,
        sheets: Sequence[Character],
        options: PrintOptions,
        lineup: Lineup | None,
    ) -> None:
        super().__init__(parent, "Print preview", "Print…", width=40)
        self._editor, self._size = editor, parent.window().size() * 0.9
        self._window, self._cancelled = parent, False
        self._draw = partial(draw_sheets, sheets=sheets, options=options, lineup=lineup)
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setPageSize(page_size(options.paper))
        self._printer.setDocName(suggested_name(editor.sheet.title, ""))
        self._printer.setFullPage(True)  # the pages bring their own margins
        self._pages = pages = QPrintPreviewWidget(self._printer)
        pages.setAccessibleName("Pages")
        pages.paintRequested.connect(self._preview)
        self.set_content(
            column(pages),
            Button("Zoom out", pages.zoomOut, icon=Icon("zoom-out")),
            Button("Zoom in", pages.zoomIn, icon=Icon("zoom-in")),
            Button("Whole page", pages.fitInView, icon=Icon("maximize")),
        )
        self.add_shortcut("Ctrl+P", self.accept)
        self.add_shortcut("Ctrl+-", pages.zoomOut)
        self.add_shortcut("Ctrl+=", pages.zoomIn)
        self.add_shortcut("PgUp", lambda: pages.setCurrentPage(pages.currentPage() - 1))
        self.add_shortcut("PgDown", lambda: pages.setCurrentPage(pages.currentPage() + 1))
        self.confirm.setFocus()

    def sizeHint(self) -> QSize:
        return self._size

    def open(self) -> None:
        """The pages are drawn first, so that a cancelled preview never shows."""
        self._pages.updatePreview()
        if self._cancelled:
            self.reject()
        else:
            super().open()

    def accept(self) -> None:
        dialog = PrinterDialog(self._printer, self)
        accepted = dialog.exec()
        dialog.deleteLater()
        if not accepted:
            return
        try:
            with showing_progress(self, "Printing"):
                self._editor.say(self._print())
        except Cancelled:
            if not self._printer.outputFileName():  # Qt cannot withdraw a job from CUPS
                self._editor.say("Cancelled. The pages drawn so far may still print.")
        except (PrintError, StorageError) as error:
            Questions(self).tell("Nothing was printed.", sentence(str(error)))
        else:
            super().accept()

    def done(self, result: int) -> None:
        super().done(result)
        shiboken6.delete(self._pages)  # now, as it must not outlive its printer

    def _preview(self, printer: QPrinter) -> None:
        try:
            with showing_progress(self._window, "Print preview"):
                if warnings := self._draw(printer).warnings:
                    self._editor.say("\n".join(warnings))
        except Cancelled:
            self._cancelled = True

    def _print(self) -> str:
        """Gives what to tell the player."""
        printer = self._printer
        draw = partial(self._draw, choose=take_page_choice(printer))
        if not printer.outputFileName():
            draw(printer, abort=printer.abort)
            return f"Sent to {printer.printerName()}."
        path = Path(printer.outputFileName())
        sources = self._editor.workspace.files
        print_to_file(path, printer.pageLayout(), draw, sources)
        return f"Printed to {path.name}."
