"""The one way that sheets change: work out every outcome, commit all or none, and report."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from cybersheet.common import clock
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.words import listed_briefly
from cybersheet.games.chronicle.milestones import chronicled
from cybersheet.games.corrections.events import Event, EventOrigin
from cybersheet.games.corrections.recording import written
from cybersheet.games.model.chronicle import not_chronicled
from cybersheet.games.model.log import not_logged
from cybersheet.games.model.sheet import S, Sheet
from cybersheet.games.rules.deeds import Deed
from cybersheet.games.rules.receipt import Outcome
from cybersheet.games.rules.table import Table, Who
from cybersheet.ui.documents import act_reports, undo_steps
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.document import AnyDocument, Document
from cybersheet.ui.documents.seating import Seating
from cybersheet.ui.documents.tables import table_of
from cybersheet.ui.documents.timeline import events_of
from cybersheet.ui.documents.undo_steps import UndoStep

if TYPE_CHECKING:
    from cybersheet.games.corrections.fold import Revision

Rules = Mapping[AnyDocument, Callable[[Any], Outcome[Any]]]


class BoardSquad(NamedTuple):
    """The squad on whose board an act is taken. Its log also tells of each member touched."""

    document: AnyDocument
    labels: Callable[[], dict[AnyDocument, str]]  # of its members


class History(QObject):
    """Each method that can be refused says why, changes nothing and returns False."""

    notice = Signal(str)  # an empty one withdraws the last
    told = Signal(str)  # what an act did, which the sheet and its log show by themselves
    collided = Signal(int)  # the number of an event that cannot be undone without a question

    def __init__(
        self,
        documents: Sequence[AnyDocument],
        seatings: Mapping[AnyDocument, Seating],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._documents, self._seatings = documents, seatings
        self._refusal_shown = False

    def table(self, board: BoardSquad | None = None) -> Table:
        return table_of(self._documents, self._seatings, board.document if board else None)

    def events(self) -> list[Event]:
        """All that has been done to the open sheets and not undone, oldest first."""
        return events_of(self._documents)

    def change(
        self, document: Document[S], label: str, edit: Callable[[S], S], run: object = None
    ) -> bool:
        """An edit with no receipt. Each keystroke of a `run` replaces the edit of the last."""
        before = undo_steps.sheet_before_run(document, run)
        full = set[AnyDocument]()
        try:
            after = chronicled(before, edit(before), clock.now(), None, partial(full.add, document))
        except Refusal as refusal:
            return self.refuse(str(refusal))
        self.withdraw_refusal()
        is_done = after == document.sheet or self.commit(label, {document: after}, run)
        if is_done and full:  # later, as whoever made the edit may have something to say too
            QTimer.singleShot(0, self, partial(self.notice.emit, not_chronicled(document.label)))
        return is_done

    def perform(self, rules: Rules, label: str = "", board: BoardSquad | None = None) -> bool:
        """Apply a rule to each document."""
        outcomes = {}
        for document, rule in rules.items():
            try:
                outcomes[document] = rule(document.sheet)
            except Refusal as refusal:
                reason, name = str(refusal), name_by(board, document)
                return self.refuse(act_reports.about(name, reason) if len(rules) > 1 else reason)
        return self.record(outcomes, label, board)

    def record(
        self,
        outcomes: Outcomes,
        label: str = "",
        board: BoardSquad | None = None,
        deed: Deed | None = None,
    ) -> bool:
        """One undo step, named after the first receipt unless it has a `label`."""
        played = {}
        for document, outcome in outcomes.items():
            if (fresh := outcome.on(document.sheet)) is None:
                return self.refuse(f"{document.label} has changed meanwhile, so nothing was done.")
            played[document.key] = fresh
        self.withdraw_refusal()
        documents = {each.key: each for each in (*self._documents, *outcomes)}
        now, table, full = clock.now(), self.table(board), set[Who]()  # whose chronicle is full
        sheets = {documents[who]: s for who, s in written(table, played, now, full.add).items()}
        name_of = partial(name_by, board)
        logs = any(outcome.receipt.worth_logging for outcome in outcomes.values())
        unlogged = [
            f"{not_logged(name_of(each))} Its own tab offers to move the oldest out."
            for each in sheets
            if logs and each.sheet.log.is_full
        ]
        unlogged += [not_chronicled(name_of(each)) for each in sheets if each.key in full]
        sheets = {each: each.sheet if new == each.sheet else new for each, new in sheets.items()}
        if changed := [each for each, sheet in sheets.items() if sheet is not each.sheet]:
            label = label or next(iter(outcomes.values())).receipt.title
            self.told.emit("\n".join(act_reports.news(outcomes, name_of)) or label)
            event = replace(
                undo_steps.new_event(shortened(label, 60), sheets, EventOrigin.ACT),
                time=now,
                played=played,
                deed=None if deed and deed.is_edit else deed,
                seating=table._replace(sheets={}),
            )
            if not self._push(UndoStep(event, changed)):
                self.told.emit("")
                return False
        if warnings := [*act_reports.warnings(outcomes, name_of), *unlogged]:
            self.notice.emit("\n".join(warnings))
        return True

    def commit(self, label: str, sheets: Mapping[AnyDocument, Sheet], run: object = None) -> bool:
        is_merge = any(sheet.ancestry != each.sheet.ancestry for each, sheet in sheets.items())
        origin = EventOrigin.COPY if is_merge else EventOrigin.EDIT
        event = undo_steps.new_event(shortened(label, 60), sheets, origin)
        return self._push(UndoStep(event, list(sheets), run))

    def revise(self, label: str, revision: "Revision") -> bool:
        """Apply a correction, as one undo step."""
        self.withdraw_refusal()
        # One that changes no sheet is a step all the same, as a later correction builds on it.
        is_idle = not any(each.key in revision.sheets for each in self._documents)
        own = [each for each in self._documents if each.key in revision.steps[0].old.before]
        return self._push(self._revising(shortened(label, 60), revision, own * is_idle))

    def undo(self, documents: Iterable[AnyDocument]) -> bool:
        """Take back the newest act of any of these. What another program saved since then stays."""
        if (step := undo_steps.last_done(documents)) is None:
            return self.refuse("Nothing to undo.")
        try:
            step.require_newest()
        except Refusal as refusal:
            return self.refuse(str(refusal))
        if not step.is_under_a_reload:
            step.undo()
        elif not self._undo_from_under_a_reload(step):
            return False
        self.notice.emit(f"Undone: {step.label}")
        return True

    def redo(self, documents: Iterable[AnyDocument]) -> bool:
        if (step := undo_steps.last_undone(documents)) is None:
            return self.refuse("Nothing to redo.")
        try:
            step.redo()
        except Refusal as refusal:
            return self.refuse(str(refusal))
        self.notice.emit(f"Redone: {step.label}")
        return True

    def say(self, text: str) -> None:
        """It takes the place of any refusal, and stays for its time whatever is done next."""
        self._refusal_shown = False
        self.notice.emit(text)

    def refuse(self, reason: str) -> bool:
        """The reason stays in view until something is accepted."""
        self._refusal_shown = True
        self.notice.emit(reason)
        return False

    def withdraw_refusal(self) -> None:
        if self._refusal_shown:
            self._refusal_shown = False
            self.notice.emit("")

    def _push(self, step: UndoStep) -> bool:
        for document in step.documents:
            if not document.is_loaded:
                return self.refuse(f"{document.label} is no longer open, so nothing was done.")
        undo_steps.push(step)
        return True

    def _revising(
        self, label: str, revision: "Revision", also: Sequence[AnyDocument] = ()
    ) -> UndoStep:
        sheets = {
            each: revision.sheets.get(each.key, each.sheet)
            for each in self._documents
            if each.key in revision.sheets or each in also
        }
        return UndoStep(
            undo_steps.new_event(label, sheets),
            list(sheets),
            revises=[each.new for each in revision.steps],
            replaces=[each.old for each in revision.steps],
        )

    def _undo_from_under_a_reload(self, step: UndoStep) -> bool:
        """It is a correction that takes the step back, and carries the reloads over."""
        from cybersheet.games.corrections.fold import Correction, corrected  # SPEED: seldom needed

        number, whose = step.event.number, {each.key for each in step.documents}
        events = [e for e in self.events() if e.number >= number and e.before.keys() & whose]
        events = [step.event, *events] if step.revises else events
        revision = corrected(events, self.table().sheets, Correction(None))
        if conflicts := [each.part for one in revision.steps for _, each in one.conflicts]:
            self.refuse(
                f"“{step.label}” was not undone, as another program has since changed the same "
                f"thing: {listed_briefly(conflicts)}."
            )
            if not step.revises:
                self.collided.emit(number)
            return False
        undoing = self._revising(step.label, revision, step.documents)
        undoing.revises, undoing.undoes = [*step.replaces, *undoing.revises], step
        return self._push(undoing)


def name_by(board: BoardSquad | None, document: AnyDocument) -> str:
    """On a squad's board, a member goes by their label there."""
    return (board.labels() if board else {}).get(document, document.label)
