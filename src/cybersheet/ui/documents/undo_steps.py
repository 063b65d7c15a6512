"""An act is one undo step. It stands in the undo stack of each document that it changed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import cast

from PySide6.QtGui import QUndoCommand

from cybersheet.common import clock
from cybersheet.common.refusal import Refusal
from cybersheet.games.corrections.events import Event, EventOrigin
from cybersheet.games.model.sheet import S, Sheet
from cybersheet.ui.documents.document import AnyDocument, Document

_clock = count()


@dataclass(eq=False)
class UndoStep:
    event: Event
    documents: list[AnyDocument]
    run: object = None  # keystrokes of one run merge into one act
    is_passed_over: bool = False  # by Undo, as it holds only what another program saved
    # A correction's: the earlier events as it leaves them, and as it found them.
    revises: Sequence[Event] = ()
    replaces: Sequence[Event] = ()
    undoes: "UndoStep | None" = None  # the one that it takes back from under a reload
    moment: int = field(default_factory=_clock.__next__)  # when last done or undone
    abandoned_by: list[str] = field(default_factory=list)  # changed otherwise while it was undone

    @property
    def label(self) -> str:
        return self.event.label

    @property
    def is_under_a_reload(self) -> bool:
        return any(next(done(each)) is not self for each in self.documents)

    def require_newest(self) -> None:
        if blocked := [each.label for each in self.documents if last_done([each]) is not self]:
            raise Refusal(
                f"“{self.label}” changed several sheets. "
                f"First undo the later change to {' and '.join(blocked)}."
            )

    def undo(self) -> None:
        """For all of its documents, on each of which it is the newest step."""
        self.moment = next(_clock)
        for document in self.documents:
            document.undo_stack.undo()

    def redo(self) -> None:
        behind = [each.label for each in self.documents if last_undone([each]) is not self]
        if blocked := self.abandoned_by or behind:
            raise Refusal(
                f"“{self.label}” changed several sheets, and cannot be redone: "
                f"there has been another change to {' and '.join(blocked)}."
            )
        if self.undoes:
            self.undo()
            self.undoes.moment = next(_clock)
            return
        self.moment = next(_clock)
        for document in self.documents:
            document.undo_stack.redo()


def new_event(
    label: str, sheets: Mapping[AnyDocument, Sheet], origin: EventOrigin = EventOrigin.EDIT
) -> Event:
    before = {each.key: each.sheet for each in sheets}
    after = {each.key: sheet for each, sheet in sheets.items()}
    return Event(next(_clock), label, clock.now(), before, after, origin)


def push(step: UndoStep) -> None:
    for document in step.documents:
        _abandon_undone(document)
        document.undo_stack.push(_Edit(step, document))


def push_reload(
    label: str, sheets: Mapping[AnyDocument, Sheet], *, is_passed_over: bool = False
) -> None:
    """Push a step whose sheets hold what another program has saved."""
    step = UndoStep(new_event(label, sheets, EventOrigin.COPY), list(sheets), None, is_passed_over)
    for document in sheets:
        if not is_passed_over:
            unlink(document)
        _abandon_undone(document)
        document.undo_stack.push(_Reload(step, document))


def done(document: AnyDocument) -> Iterator[UndoStep]:
    """Newest first."""
    edits = (_edit_at(document, index) for index in reversed(range(document.undo_stack.index())))
    return (edit.step for edit in edits if edit)


def last_done(documents: Iterable[AnyDocument]) -> UndoStep | None:
    """The step that Undo would take back."""
    return _latest(next(_own_steps(each), None) for each in documents)


def last_undone(documents: Iterable[AnyDocument]) -> UndoStep | None:
    """The step that Redo would move: one that is undone, or one that undoes another."""
    return _latest(map(_to_redo, documents))


def sheet_before_run(document: Document[S], run: object) -> S:
    """What the run's first keystroke found, or the present sheet if this is the first."""
    last = _edit_at(document, document.undo_stack.index() - 1)
    if last and run is not None and last.step.run is run:
        return cast(S, last.before)
    return document.sheet


def shares_an_act(document: AnyDocument) -> bool:
    edits = (_edit_at(document, index) for index in range(document.undo_stack.count()))
    return any(edit and edit.step.documents != [document] for edit in edits)


def unlink(document: AnyDocument) -> None:
    """Its share of each act becomes its own, and the others undo theirs without it."""
    for index in range(document.undo_stack.count()):
        if (edit := _edit_at(document, index)) and edit.step.documents != [document]:
            edit.step.documents.remove(document)
            edit.step = replace(edit.step, documents=[document], abandoned_by=[])


def _own_steps(document: AnyDocument) -> Iterator[UndoStep]:
    """Those that are done, without the reloads, and without what was undone from under one."""
    taken_back = set[int]()
    for step in done(document):
        if step.undoes:
            taken_back.add(step.undoes.event.number)
        elif not (step.is_passed_over or step.event.number in taken_back):
            yield step


def _to_redo(document: AnyDocument) -> UndoStep | None:
    undone = _edit_at(document, document.undo_stack.index())
    if undone and not undone.step.undoes:
        return undone.step
    newest = next(done(document), None)
    return newest if newest and newest.undoes else None


def _abandon_undone(document: AnyDocument) -> None:
    """A push drops its undone shares, after which `unlink` could not find their acts."""
    for index in range(document.undo_stack.index(), document.undo_stack.count()):
        if edit := _edit_at(document, index):
            edit.step.documents.remove(document)
            edit.step.abandoned_by.append(document.label)


class _Edit(QUndoCommand):
    """One document's share of an act."""

    def __init__(self, step: UndoStep, document: AnyDocument) -> None:
        super().__init__(step.label)
        self.step, self._document, self._after = step, document, step.event.after[document.key]
        self.before: Sheet = document.sheet

    def redo(self) -> None:
        self._document.replace_sheet(self._after)

    def undo(self) -> None:
        self._document.replace_sheet(self.before)

    def id(self) -> int:
        return -1 if self.step.run is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other.step.run is not self.step.run:
            return False
        other.step.event = replace(other.step.event, before=self.step.event.before)
        self.step, self._after = other.step, other._after
        self.setObsolete(self._after == self.before)
        return True


class _Reload(_Edit):
    """A share that came from the file. Undone, it leaves out another's work, so a save asks."""

    def __init__(self, step: UndoStep, document: AnyDocument) -> None:
        super().__init__(step, document)
        self._head = document.file.head  # of the sheet that is not in hand

    def redo(self) -> None:
        self._head = self._document.file.reload_redone(self, self._head)
        super().redo()

    def undo(self) -> None:
        self._head = self._document.file.reload_undone(self, self._head)
        super().undo()


def _edit_at(document: AnyDocument, index: int) -> _Edit | None:
    command = document.undo_stack.command(index)
    return command if isinstance(command, _Edit) else None


def _latest(steps: Iterable[UndoStep | None]) -> UndoStep | None:
    return max(filter(None, steps), key=lambda step: step.moment, default=None)
