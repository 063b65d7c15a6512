"""Export PDF and Print: the same choices, and the same pages."""

import shiboken6
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pages import PrintError, draw_sheets, local_paper, page_size
from cybersheet.printing.pdf import ATTACHMENT_NOTICE, export_pdf
from cybersheet.storage import settings
from cybersheet.storage.errors import StorageError
from cybersheet.storage.file_names import suggested_name
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.widgets.buttons import Check, Segments
from cybersheet.ui.widgets.dialog import Dialog
from cybersheet.ui.widgets.layout import STRETCH, column
from cybersheet.ui.widgets.questions import Questions
from cybersheet.ui.widgets.text import caption, hint

_CLEAR, _BLANK = 1, 2


class _OptionsDialog(Dialog):
    def __init__(self, editor: AnyEditor, parent: QWidget, title: str, confirm: str) -> None:
        super().__init__(parent, title, confirm, width=31)
        self._editor, self._current, self._window = editor, editor.document, parent
        self._documents = documents = editor.workspace.tabs
        self._content_kind = Segments("The state as it is", "Boxes left clear", "Blank sheet")
        self._paper = Segments("A4", "Letter")
        self._paper.buttons[(settings.load().paper or local_paper()) == "letter"].setChecked(True)
        self._log = Check("With the log")
        self._notes = Check("With the notes", checked=True)
        self._every = Check(
            f"All {len(documents)} open sheets" if documents[1:] else "All open sheets"
        )
        self._attach = Check("Carry the sheet inside", checked=True)
        self._content_kind.chosen.connect(self._enable)
        self._enable()
        self._choices = column(
            caption("What"),
            self._content_kind,
            self._notes,
            self._log,
            self._every,
            caption("Paper"),
            self._paper,
        )

    def _enable(self) -> None:
        filled = self._content_kind.index != _BLANK
        self._log.setEnabled(filled)
        self._attach.setEnabled(filled)
        self._every.setEnabled(filled and len(self._documents) > 1)

    def _chosen(self) -> tuple[list[AnyDocument], PrintOptions]:
        blank = self._content_kind.index == _BLANK
        options = PrintOptions(
            paper="letter" if self._paper.index else "a4",
            clear=self._content_kind.index == _CLEAR,
            blank=blank,
            log=self._log.isChecked(),
            notes=self._notes.isChecked(),
            attach=self._attach.isChecked() and not blank,
        )
        settings.update(paper=options.paper)
        every = self._every.isChecked() and not blank
        return list(self._documents) if every else [self._current], options


class ExportDialog(_OptionsDialog):
    def __init__(self, editor: AnyEditor, parent: QWidget) -> None:
        super().__init__(editor, parent, "Export PDF", "Export…")
        backup = column(caption("Backup"), self._attach, hint(ATTACHMENT_NOTICE), gap=0.3)
        self.set_content(column(self._choices, backup, STRETCH))
        self.confirm.setFocus()

    def accept(self) -> None:
        documents, options = self._chosen()
        current = self._current
        name = "Characters" if documents[1:] else current.sheet.name
        name = f"{current.sheet.game.label} sheet" if options.blank else name
        folder, name = current.path.parent if current.path else None, suggested_name(name, ".pdf")
        if not (path := Questions(self).file_to_write("Export PDF", "PDF", name, folder)):
            return
        sources = [each.path for each in self._editor.workspace.documents if each.path]
        try:
            warnings = export_pdf(path, [each.sheet for each in documents], options, sources)
        except StorageError as error:
            Questions(self).tell("The PDF could not be written.", str(error))
            return
        super().accept()
        self._editor.say(f"Exported {path.name}. {ATTACHMENT_NOTICE * options.attach}".strip())
        if warnings:
            Questions(self._window).tell(f"{path.name} was written, but:", "\n".join(warnings))


class PrintDialog(_OptionsDialog):
    def __init__(self, editor: AnyEditor, parent: QWidget) -> None:
        super().__init__(editor, parent, "Print", "Preview…")
        self.set_content(column(self._choices, STRETCH))
        self.confirm.setFocus()

    def accept(self) -> None:
        documents, options = self._chosen()
        editor, window = self._editor, self._window
        super().accept()

        def draw(printer: QPrinter) -> None:
            printer.setFullPage(True)  # the pages bring their own margins
            try:
                if warnings := draw_sheets(
                    printer, [each.sheet for each in documents], options
                ).warnings:
                    editor.say("\n".join(warnings))
            except PrintError as error:
                Questions(window).tell("Nothing was printed.", f"{str(error).capitalize()}.")

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(page_size(options.paper))
        printer.setDocName(editor.sheet.title)
        preview = QPrintPreviewDialog(printer, window)
        preview.paintRequested.connect(draw)
        preview.resize(window.size() * 0.9)
        preview.exec()
        shiboken6.delete(preview)  # now, as it must not outlive its printer
