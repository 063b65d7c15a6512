"""Writing an entry of the chronicle, or changing one."""

import datetime
from contextlib import suppress

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common import clock
from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.common.words import plural
from cybersheet.games.chronicle import journal
from cybersheet.games.model.base import LONGEST_NAME, LONGEST_NOTES
from cybersheet.games.model.chronicle import JournalEntry
from cybersheet.games.model.sheet import Sheet
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.documents.saving import Answer
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.widgets.access.speech import PAUSE_FOR_A_WINDOW, speak
from cybersheet.ui.widgets.controls.buttons import Button, Check
from cybersheet.ui.widgets.controls.labels import Label, caption
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.text_area import TextArea
from cybersheet.ui.widgets.layout.boxes import column, row, set_shown
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em
from cybersheet.ui.widgets.windows.dialog import Dialog


class EntryDialog(Dialog):
    icon = Icon("feather")

    def __init__(self, editor: AnyEditor, parent: QWidget, old: JournalEntry | None = None) -> None:
        super().__init__(parent, "Edit entry" if old else "Write an entry", "Keep", width=42)
        self._editor, self._old = editor, old
        self._members = editor.workspace.members(editor.document)
        self._title = LineField("Title", "What happened, in a few words")
        self._date = LineField("Date", "Year-month-day", width=8)
        self._text = TextArea("Text", "The story, as you would tell it")
        self._text.setUndoRedoEnabled(True)  # the sheet's Undo has no part in it until it is kept
        self._text.setMinimumHeight(em(16))
        self._mission, self._everyone = Check("It starts a mission"), Check("For every member too")
        self._problem = Label(wrap=True)
        self._problem.set_tone(Tone.BAD)

        title, text = journal.as_written(old, editor.sheet.game) if old else ("", "")
        self._title.setText(title)
        self._first_date = old.date if old else clock.now().date()
        self._date.setText(self._first_date.isoformat())
        self._text.show_text(text)
        self._text.document().clearUndoRedoStacks()
        self._at_first = self._words()
        head = row(
            (column(caption("Title"), self._title, gap=0.3), 1),
            column(caption("Date"), self._date, gap=0.3),
        )
        content = column(head, (self._text, 1), self._problem)
        if old:
            self.set_content(content, Button("Remove", self._remove, icon=Icon("trash")))
        else:
            content.insertWidget(2, Flow(self._mission, self._everyone))
            self.set_content(content)
        set_shown(self._everyone, bool(self._members) and not old)
        self._problem.show_text("" if old else journal.lack_of_room(editor.sheet, "journal"))
        for changed in (
            *(field.textChanged for field in (self._title, self._date, self._text)),
            self._mission.toggled,
        ):
            changed.connect(self._note_draft)
        self.add_shortcut("Ctrl+Return", self.accept)
        self._title.setFocus()

    def accept(self) -> None:
        editor, old = self._editor, self._old
        documents = [editor.document, *(self._members if self._everyone.isChecked() else ())]
        try:
            entry = self._entry(self._typed_date(), *self._words())
            sheets = {each: journal.with_entry(each.sheet, entry, old) for each in documents}
        except Refusal as refusal:
            self._complain(str(refusal))
            return
        label = "Edit an entry" if old else "Write an entry"
        if entry == old or editor.workspace.history.commit(label, sheets):
            super().accept()
            if members := documents[1:]:
                editor.say(f"Written for the squad and {plural(len(members), 'member')}.")
            else:
                speak(self, "act", "Kept in the chronicle.", PAUSE_FOR_A_WINDOW // 2)

    def reject(self) -> None:
        """Undo cannot bring back what was never kept, so this asks."""
        if self._words() != self._at_first:
            question = "What you wrote has not been kept."
            if Questions(self).ask(question, "", "Go on writing", "Discard") is not Answer.RISKY:
                return
        super().reject()

    def done(self, result: int) -> None:
        self._editor.workspace.autosave.drop_draft(self._editor.document)
        super().done(result)

    def _note_draft(self) -> None:
        self._editor.workspace.autosave.keep_draft(self._editor.document, self._with_draft)

    def _with_draft(self, sheet: Sheet) -> Sheet:
        """The sheet as a crash would bring it back, with as much of the entry as can be kept."""
        (title, text), date = self._words(), _as_date(self._date.text()) or self._first_date
        with suppress(Refusal):  # nothing is written yet
            draft = self._entry(date, title[:LONGEST_NAME], text[:LONGEST_NOTES])
            return journal.with_draft(sheet, draft, self._old)
        return sheet

    def _words(self) -> tuple[str, str]:
        return self._title.text(), self._text.text()

    def _typed_date(self) -> datetime.date:
        if date := _as_date(self._date.text()):
            return date
        self._date.setFocus()
        raise Refusal(f"Give a real date as year, month and day, such as {clock.now().date()}.")

    def _entry(self, date: datetime.date, title: str, text: str) -> JournalEntry:
        if self._old is None:
            return journal.new_entry(date, title, text, mission=self._mission.isChecked())
        game = self._editor.sheet.game
        if (title, text) == self._at_first:
            title, text = journal.as_written(self._old, game)
        return journal.edited(self._old, date, title, text, game)

    def _remove(self) -> None:
        old = self._old
        assert old is not None
        if self._editor.change("Remove an entry", lambda sheet: journal.without_entry(sheet, old)):
            self._editor.say("Removed the entry. Undo brings it back.")
            super().accept()

    def _complain(self, problem: str) -> None:
        self._problem.show_text(problem)
        speak(self, "problem", problem)


def _as_date(text: str) -> datetime.date | None:
    try:
        return datetime.datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        return None
