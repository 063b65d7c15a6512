"""Export PDF and Print: the same choices, and the same pages."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import get_args

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.progress import Cancelled, counted
from cybersheet.common.words import listed_briefly, plural
from cybersheet.games.model.sheet import Character, Sheet
from cybersheet.games.model.squad import Squad
from cybersheet.printing.options import Lineup, Paper, PrintOptions
from cybersheet.printing.pages import local_paper
from cybersheet.printing.pdf import export_each, export_pdf, member_files
from cybersheet.storage.app_data import settings
from cybersheet.storage.app_data.settings import PrintChoices, Printed
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.file_names import suggested_name
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.documents.saving import Answer
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.shell.paper.print_preview import PrintPreview
from cybersheet.ui.widgets.controls.buttons import Check, Segments
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, column
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.windows.dialog import Dialog
from cybersheet.ui.widgets.windows.progress_dialog import showing_progress

_PAPER_NAMES = {"a4": "A4", "letter": "Letter", "phone": "Phone"}


class _OptionsDialog(Dialog):
    _papers: tuple[Paper, ...] = get_args(Paper)

    def __init__(self, editor: AnyEditor, parent: QWidget, title: str, confirm: str) -> None:
        super().__init__(parent, title, confirm, width=33)
        self._editor, self._window = editor, parent
        workspace, saved = editor.workspace, settings.load()
        self._members = workspace.members(editor.document)
        shown = (each for tab in workspace.tabs for each in (tab, *workspace.party(tab)))
        self._open = [each for each in dict.fromkeys(shown) if isinstance(each.sheet, Character)]
        self._is_squad = isinstance(editor.sheet, Squad)

        last = saved.printing
        self._pages = Segments("Each member’s sheet", "The roster")
        self._pages.buttons[last.roster].setChecked(True)
        self._printed = Segments("As it is now", "Boxes left clear", "Blank sheet")
        self._printed.buttons[get_args(Printed).index(last.what)].setChecked(True)
        self._paper = Segments(*(_PAPER_NAMES[each] for each in self._papers))
        paper = "phone" if last.phone and "phone" in self._papers else saved.paper or local_paper()
        self._paper.buttons[self._papers.index(paper)].setChecked(True)
        self._notes = Check("With the notes", last.notes)
        self._log = Check("With the log", last.log)
        self._chronicle = Check("With the chronicle", last.chronicle)
        count = f" {len(self._open)}" if self._open[1:] else ""
        self._every = Check(f"All{count} open sheets", last.every)
        self._attach = Check("Attach the sheet’s data", last.attach)
        self._fillable = Check("Boxes to tick in a PDF reader", last.fillable)
        self._backup = Check("Attach all of it, as a backup")
        self._each = Check("A separate PDF for each member", last.each)
        self._foes = Check("With the foes’ sheets")
        has_foes = workspace.party(editor.document) != self._members
        self._notice = hint()
        for segments in self._pages, self._printed:
            segments.chosen.connect(self._refresh)
        for check in self._notes, self._attach, self._fillable, self._backup:
            check.toggled.connect(self._refresh)
        self._choices = column(
            Heading("Contents", Icon("file-text"), ruled=True),
            *([self._pages] if self._is_squad else []),
            self._printed,
            column(
                self._notes,
                self._chronicle,
                self._log,
                *([] if self._is_squad else [self._every]),
                *[self._foes] * has_foes,
                gap=0,
            ),
            Heading("Paper", Icon("ruler"), ruled=True),
            self._paper,
        )
        if self._is_squad and (lost := len(editor.sheet.members) - len(self._members)):
            self._choices.addWidget(hint(f"Left out, as their files are not open: {lost}."))

    def open(self) -> None:
        self._refresh()
        self.confirm.setFocus()
        super().open()

    def _refresh(self) -> None:
        is_whole = self._attach.isChecked() and self._notes.isChecked()
        self._backup.setChecked(self._backup.isChecked() and is_whole)
        options = self._options()
        for each in self._pages, self._notes, self._chronicle, self._log, self._attach:
            each.setEnabled(not options.blank)
        self._every.setEnabled(not options.blank and len(self._open) > 1)
        self._backup.setEnabled(is_whole and not options.blank)
        self._each.setEnabled(not options.blank and not self._pages.index)
        self._foes.setEnabled(not (options.blank or options.backup or self._pages.index))
        self._notice.show_text(options.notice(of_squad=self._is_squad))
        self.grow_to_fit()

    def _options(self) -> PrintOptions:
        what = get_args(Printed)[self._printed.index]
        return PrintOptions(
            paper=self._papers[self._paper.index],
            clear=what == "clear",
            blank=what == "blank",
            log=self._log.isChecked(),
            chronicle=self._chronicle.isChecked(),
            notes=self._notes.isChecked(),
            attach=self._attach.isChecked(),
            fillable=self._fillable.isChecked(),
            backup=self._backup.isChecked(),
            foes=self._foes.isChecked() or bool(self._pages.index),
        )

    def _remember(self) -> None:
        options, saved = self._options(), settings.load()
        on_phone = options.paper == "phone"
        choices = PrintChoices(
            what=get_args(Printed)[self._printed.index],
            roster=bool(self._pages.index),
            each=self._each.isChecked(),
            every=self._every.isChecked(),
            log=options.log,
            chronicle=options.chronicle,
            notes=options.notes,
            attach=options.attach,
            fillable=options.fillable,
            phone=on_phone if "phone" in self._papers else saved.printing.phone,
        )
        settings.update(paper=saved.paper if on_phone else options.paper, printing=choices)

    def _subjects(
        self, sheet_of: Callable[[AnyDocument], Character] = attrgetter("sheet")
    ) -> tuple[list[Character], Lineup | None]:
        current = self._editor.sheet
        if self._options().blank:
            return [current], None
        if self._is_squad:
            seating = self._editor.workspace.seatings[self._editor.document]
            seated = {seat.document: seat for seat in seating.seats if seat.document}
            wanted = {
                d: seat for d, seat in seated.items() if self._options().includes(seat.member)
            }
            seats, as_roster = wanted or seated, bool(self._pages.index) or not wanted
            sheets = [*map(sheet_of, counted("Preparing member", list(seats)))]
            labels, members = [s.label for s in seats.values()], [s.member for s in seats.values()]
            return sheets, Lineup(current, labels, as_roster, members)
        documents = self._open if self._every.isChecked() else [self._editor.document]
        return [*map(sheet_of, documents)], None


class ExportDialog(_OptionsDialog):
    icon = Icon("file-down")

    def __init__(self, editor: AnyEditor, parent: QWidget) -> None:
        super().__init__(editor, parent, "Export PDF", "Export…")
        each = [self._each] if self._is_squad else []
        file = column(*each, self._fillable, self._attach, self._backup, self._notice, gap=0)
        title = Heading("The file", Icon("paperclip"), ruled=True)
        self.set_content(column(Card(self._choices, title, file, STRETCH, gap=0.8)))

    def choose_forms(self) -> None:
        """One for each member, which can come home."""
        for each in self._pages.buttons[0], self._printed.buttons[0]:
            each.setChecked(True)
        for check in self._each, self._fillable, self._attach:
            check.setChecked(True)

    def accept(self) -> None:
        self._remember()
        options, sources = self._options(), self._editor.workspace.files
        sheets, lineup = self._subjects()
        if lineup and not lineup.as_roster and self._each.isChecked():
            path, export = self._ask_for_folder(lineup), partial(export_each, lineup=lineup)
            what = f"{plural(len(sheets), 'PDF')} to "
        else:
            path, export = self._ask_for_file(sheets, lineup), partial(export_pdf, lineup=lineup)
            what = ""
        if path is None:
            return
        try:
            with showing_progress(self, "Exporting"):
                if options.carries_sheets:
                    sheets, _ = self._subjects(self._editor.workspace.share)
                warnings = export(path, sheets, options, sources)
        except Cancelled:
            return
        except StorageError as error:
            Questions(self).tell("The PDF could not be written.", str(error))
            return
        super().accept()
        done = f"Exported {what}{path.name}"
        self._editor.say(f"{done}. {options.notice(of_squad=self._is_squad)}".strip())
        if warnings:
            Questions(self._window).tell(f"{done}, but:", "\n".join(warnings))

    @property
    def _folder(self) -> Path | None:
        return path.parent if (path := self._editor.document.path) else None

    def _ask_for_file(self, sheets: Sequence[Sheet], lineup: Lineup | None) -> Path | None:
        current = self._editor.sheet
        name = "Characters" if sheets[1:] and not lineup else current.name
        name = f"{current.game.label} sheet" if self._options().blank else name
        return Questions(self).file_to_write(
            "Export PDF", "PDF", suggested_name(name, ".pdf"), self._folder
        )

    def _ask_for_folder(self, lineup: Lineup) -> Path | None:
        """A file that is there already may be a form that has come back ticked."""
        questions = Questions(self)
        while folder := questions.folder_to_fill("Export a PDF for Each Member", self._folder):
            if not (there := [p.name for p in member_files(folder, lineup) if os.path.lexists(p)]):
                return folder
            text = f"{folder.name} already has {listed_briefly(there)}."
            answer = questions.ask(text, "", "Choose another folder", "Replace")
            if answer is not Answer.SAFE:
                return folder if answer is Answer.RISKY else None
        return None


class PrintDialog(_OptionsDialog):
    icon = Icon("printer")
    _papers = "a4", "letter"

    def __init__(self, editor: AnyEditor, parent: QWidget) -> None:
        super().__init__(editor, parent, "Print", "Preview…")
        self.set_content(column(Card(self._choices, STRETCH)))

    def accept(self) -> None:
        self._remember()
        sheets, lineup = self._subjects()
        options = self._options()._replace(fillable=False)
        super().accept()
        PrintPreview(self._editor, self._window, sheets, options, lineup).open()
