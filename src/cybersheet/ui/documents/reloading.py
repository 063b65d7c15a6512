"""What becomes of a sheet when another program has changed its file."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from cybersheet.games.copies.lineage import as_read, digest_of, with_lineage_of
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.copies import keep_opened, loses_nothing
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.ui.documents import undo_steps
from cybersheet.ui.documents.document import Alert, AnyDocument, Document


class Reloader(QObject):
    notice = Signal(str)
    comparison_wanted = Signal(Document)  # with its own file

    def __init__(self, before: Callable[[AnyDocument], object], parent: QObject) -> None:
        super().__init__(parent)
        self._before = before

    def file_changed(self, document: AnyDocument) -> None:
        """It is reloaded only if that loses nothing."""
        if (read := self._read(document)) is None:
            return
        version, last = as_read(read[0]), document.filed
        assert document.path is not None
        is_newer = last is None or loses_nothing(version, last, document.path)
        if is_newer and not document.has_edits:
            self._take(document, *read)
            return
        news = "was changed by another program, and you have unsaved edits"
        if last and not is_newer:
            is_older = digest_of(version) in last.ancestry.root
            news = "has been replaced by " + (
                "an older copy" if is_older else "a copy that lacks some of your changes"
            )
        answers = (
            ("Compare…", partial(self.comparison_wanted.emit, document)),
            ("Load that version", partial(self.reload, document)),
            ("Keep mine", partial(document.set_alert, None)),
        )
        kept = " Yours is shown." * (not is_newer)
        document.tell_of_file(Alert(f"{document.file_label} {news}.{kept}", answers))

    def reload(self, document: AnyDocument) -> None:
        """One undo step, so even this loses nothing."""
        if read := self._read(document):
            self._take(document, *read)

    def _read(self, document: AnyDocument) -> tuple[Sheet, str] | None:
        assert document.path is not None
        try:
            opened = open_file(document.path)
            sheet, fingerprint = opened.sheets[0], opened.fingerprint
            if fingerprint is None or type(sheet) is not type(document.sheet):
                raise StorageError(document.path, "now holds another kind of sheet")
        except StorageError as error:
            kept = f"The file changed, so your sheet is kept as it was. {error}"
            document.tell_of_file(Alert(kept))
            return None
        return sheet, fingerprint

    def _take(self, document: AnyDocument, sheet: Sheet, fingerprint: str) -> None:
        assert document.path is not None
        self._before(document)
        if with_lineage_of(sheet, document.sheet) == document.sheet:
            undo_steps.unlink(document)
        else:
            undo_steps.push_reload(f"Reload {document.label} from disk", document, sheet)
        document.match_file(document.path, fingerprint, version := as_read(sheet), reloaded=True)
        if not document.is_glance:
            keep_opened(version, document.path, fingerprint)
        self.notice.emit(f"Reloaded {document.file_label}, which was changed by another program.")
