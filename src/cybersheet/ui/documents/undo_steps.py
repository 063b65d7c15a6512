"""An act is one undo step. It stands in the undo stack of each document that it changed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import cast

from PySide6.QtGui import QUndoCommand

from cybersheet.common.refusal import Refusal
from cybersheet.games.model.sheet import S, Sheet
from cybersheet.ui.documents.document import AnyDocument, Document

_clock = count()


@dataclass(eq=False)
class UndoStep:
    label: str
    documents: list[AnyDocument]
    run: object = None  # keystrokes of one run merge into one act
    moment: int = field(default_factory=_clock.__next__)  # when last done or undone
    abandoned_by: list[str] = field(default_factory=list)  # changed otherwise while it was undone

    def undo(self) -> None:
        """For all of its documents, or for none."""
        if blocked := [each.label for each in self.documents if last_done([each]) is not self]:
            raise Refusal(
                f"“{self.label}” changed several sheets. "
                f"First undo the later change to {' and '.join(blocked)}."
            )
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
        self.moment = next(_clock)
        for document in self.documents:
            document.undo_stack.redo()


def push(label: str, sheets: Mapping[AnyDocument, Sheet], run: object = None) -> None:
    act = UndoStep(label, list(sheets), run)
    for document, sheet in sheets.items():
        _abandon_undone(document)
        document.undo_stack.push(_Edit(act, document, sheet))


def push_reload(label: str, sheets: Mapping[AnyDocument, Sheet]) -> None:
    """Push a step whose sheets hold what another program has saved."""
    act = UndoStep(label, list(sheets))
    for document, sheet in sheets.items():
        unlink(document)
        _abandon_undone(document)
        document.undo_stack.push(_Reload(act, document, sheet))


def last_done(documents: Iterable[AnyDocument]) -> UndoStep | None:
    return _latest(_edit_at(each, each.undo_stack.index() - 1) for each in documents)


def last_undone(documents: Iterable[AnyDocument]) -> UndoStep | None:
    return _latest(_edit_at(each, each.undo_stack.index()) for each in documents)


def sheet_before_run(document: Document[S], run: object) -> S:
    """What the run's first keystroke found, or the present sheet if this is the first."""
    last = _edit_at(document, document.undo_stack.index() - 1)
    if last and run is not None and last.act.run is run:
        return cast(S, last.before)
    return document.sheet


def shares_an_act(document: AnyDocument) -> bool:
    edits = (_edit_at(document, index) for index in range(document.undo_stack.count()))
    return any(edit and edit.act.documents != [document] for edit in edits)


def unlink(document: AnyDocument) -> None:
    """Its share of each act becomes its own, and the others undo theirs without it."""
    for index in range(document.undo_stack.count()):
        if (edit := _edit_at(document, index)) and edit.act.documents != [document]:
            edit.act.documents.remove(document)
            edit.act = UndoStep(edit.act.label, [document], moment=edit.act.moment)


def _abandon_undone(document: AnyDocument) -> None:
    """A push drops its undone shares, after which `unlink` could not find their acts."""
    for index in range(document.undo_stack.index(), document.undo_stack.count()):
        if edit := _edit_at(document, index):
            edit.act.documents.remove(document)
            edit.act.abandoned_by.append(document.label)


class _Edit(QUndoCommand):
    """One document's share of an act."""

    def __init__(self, act: UndoStep, document: AnyDocument, after: Sheet) -> None:
        super().__init__(act.label)
        self.act, self._document, self._after = act, document, after
        self.before: Sheet = document.sheet

    def redo(self) -> None:
        self._document.replace_sheet(self._after)

    def undo(self) -> None:
        self._document.replace_sheet(self.before)

    def id(self) -> int:
        return -1 if self.act.run is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other.act.run is not self.act.run:
            return False
        self.act, self._after = other.act, other._after
        self.setObsolete(self._after == self.before)
        return True


class _Reload(_Edit):
    """A share that came from the file. Undone, it leaves out another's work, so a save asks."""

    def __init__(self, act: UndoStep, document: AnyDocument, after: Sheet) -> None:
        super().__init__(act, document, after)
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


def _latest(edits: Iterable[_Edit | None]) -> UndoStep | None:
    return max((edit.act for edit in edits if edit), key=lambda act: act.moment, default=None)
