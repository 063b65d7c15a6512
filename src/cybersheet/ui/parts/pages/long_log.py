"""The offer to move the oldest of a long log to a text file."""

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.games.model.log import Log, LogEntry
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.file_names import suggested_name
from cybersheet.storage.sheets.old_log import is_crowded, oldest_entries, write_entries
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.layout.card import Note

_BETWEEN_CHECKS = 100  # entries. SPEED: to weigh a sheet is to write all of it out


class LongLogOffer(Note):
    """It takes no room until the log is long."""

    def __init__(self, binder: Binder[Log]) -> None:
        self._editor, self._text = binder.editor, Label(wrap=True)
        move = Button("Move the oldest…", self._move, about="To a text file of your choice")
        super().__init__(Tone.WARN, self._text, move, gap=0.4)
        binder.watch(lambda log: len(log.root) // _BETWEEN_CHECKS, lambda _: self._check())

    def _check(self) -> None:
        sheet = self._editor.sheet
        if sheet.log.is_full:
            self._text.setText("The log is full. Play goes on, but it is not being logged.")
        else:
            self._text.setText("The log is getting long. Its oldest entries can go to a text file.")
        set_shown(self, is_crowded(sheet))

    def _move(self) -> None:
        editor, questions = self._editor, Questions(self)
        owner, home, oldest = editor.sheet.title, editor.document.path, oldest_entries(editor.sheet)
        if not oldest:
            return
        name = suggested_name(f"{owner[:40]} log {oldest[-1].time[:10]}", ".txt")
        title = f"Move the Oldest {len(oldest):,} Entries"
        if not (
            path := questions.file_to_write(title, "Text", name, home.parent if home else None)
        ):
            return
        try:
            write_entries(path, owner, oldest)
        except StorageError as error:
            questions.tell("The file could not be written, so the log is as it was.", str(error))
            return
        if editor.change("Move the oldest of the log", lambda sheet: _without(sheet, oldest)):
            editor.say(f"Moved the oldest {len(oldest):,} entries to {path.name}.")
            self._check()


def _without(sheet: Sheet, oldest: tuple[LogEntry, ...]) -> Sheet:
    if sheet.log.root[: len(oldest)] != oldest:
        raise Refusal("The log has changed meanwhile, so it is kept whole.")
    return sheet.but(log=Log.model_construct(sheet.log.root[len(oldest) :]))
