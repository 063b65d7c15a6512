"""What becomes of a sheet when another program has changed its file."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from cybersheet.common.words import listed_briefly
from cybersheet.games.copies.lineage import as_read, digest_of, with_lineage_of
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.copies import keep_opened, loses_nothing
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.ui.documents import undo_steps
from cybersheet.ui.documents.document import Alert, AnyDocument
from cybersheet.ui.documents.file_state import Clash


class Reloader(QObject):
    notice = Signal(str)
    # Documents, each with its own file, and what to do once they are brought together.
    comparison_wanted = Signal(list, object)

    def __init__(self, before: Callable[[AnyDocument], object], parent: QObject) -> None:
        super().__init__(parent)
        self._before = before
        self._asked: dict[AnyDocument, object] = {}  # what each clash alert was made from

    def file_changed(self, document: AnyDocument) -> None:
        """Reload the document if that loses nothing, or else mark the clash."""
        if (read := self._read(document)) is None:
            return
        version, last = as_read(read[0]), document.file.version
        assert document.path is not None
        is_newer = last is None or loses_nothing(version, last, document.path)
        if is_newer and not document.has_edits:
            descends = last is not None and digest_of(last) in read[0].ancestry.root
            self._take({document: read}, is_passed_over=descends)
            return
        news = "was changed by another program, and you have unsaved edits"
        if last and not is_newer:
            is_older = digest_of(version) in last.ancestry.root
            news = "has been replaced by " + (
                "an older copy" if is_older else "a copy that lacks some of your changes"
            )
        document.mark_clash(Clash(news, read[1]))

    def ask_about_clashes(self, scopes: Mapping[AnyDocument, Sequence[AnyDocument]]) -> None:
        """Give each document one alert for all the clashes in its scope, such as its members'."""
        asked, self._asked = self._asked, {}
        for document, scope in scopes.items():
            clashes = {
                each: (each.file_label, each.file.clash) for each in scope if each.file.clash
            }
            self._asked[document] = clashes
            if clashes != asked.get(document, {}):
                document.set_clash_alert(self._alert(list(clashes)) if clashes else None)

    def _alert(self, documents: list[AnyDocument]) -> Alert:
        def keep_ours() -> None:
            for document in documents:
                document.keep_over_file()

        first, *others = documents
        assert first.file.clash is not None
        text = f"{first.file_label} {first.file.clash.news}. Yours is shown."
        if others:
            names = listed_briefly([each.file_label for each in documents])
            text = f"{names} have changed on disk, and lack some of your changes. Yours are shown."
        answers = (
            ("Compare…", partial(self.comparison_wanted.emit, documents, None)),
            (
                "Load those versions" if others else "Load that version",
                partial(self.reload, documents),
            ),
            ("Keep mine", keep_ours),
        )
        return Alert(text, answers)

    def reload(self, documents: Sequence[AnyDocument]) -> None:
        """Load their files as one undo step, so that even this loses nothing."""
        if files := {each: read for each in documents if (read := self._read(each))}:
            self._take(files)

    def _read(self, document: AnyDocument) -> tuple[Sheet, str] | None:
        assert document.path is not None
        try:
            opened = open_file(document.path)
            sheet, fingerprint = opened.sheets[0], opened.fingerprint
            if fingerprint is None or type(sheet) is not type(document.sheet):
                raise StorageError(document.path, "now holds another kind of sheet")
        except StorageError as error:
            kept = f"The file changed, so your sheet is kept as it was. {error}"
            document.mark_file_problem(Alert(kept))
            return None
        return sheet, fingerprint

    def _take(
        self, files: Mapping[AnyDocument, tuple[Sheet, str]], *, is_passed_over: bool = False
    ) -> None:
        """Undo passes over only a reload whose ancestry shows that it loses nothing."""
        changed = {}
        for document, (sheet, _) in files.items():
            self._before(document)
            if with_lineage_of(sheet, document.sheet) != document.sheet:
                changed[document] = sheet
        who = listed_briefly([each.label for each in files])
        undo_steps.push_reload(f"Reload {who} from disk", changed, is_passed_over=is_passed_over)
        for document, (sheet, fingerprint) in files.items():
            assert document.path is not None
            document.mark_reloaded(fingerprint, version := as_read(sheet))
            if not document.file.is_only_to_look:
                keep_opened(version, document.path, fingerprint)
        names = listed_briefly([each.file_label for each in files])
        was = "was" if len(files) == 1 else "were"
        self.notice.emit(f"Reloaded {names}, which {was} changed by another program.")
