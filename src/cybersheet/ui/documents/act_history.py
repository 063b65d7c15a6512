"""The one way that sheets change: work out every outcome, commit all or none, and report."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from cybersheet.common import clock
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.games.chronicle.milestones import WhenFull, chronicled, recorded, witnessed
from cybersheet.games.model.chronicle import not_chronicled
from cybersheet.games.model.log import not_logged
from cybersheet.games.model.sheet import S, Sheet
from cybersheet.games.model.squad import squad_round
from cybersheet.games.rules.receipt import Outcome
from cybersheet.ui.documents import act_reports, undo_steps
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.document import AnyDocument, Document

Rules = Mapping[AnyDocument, Callable[[Any], Outcome[Any]]]


class Witness(NamedTuple):
    """A squad, whose own log gets an entry for each member that an act on its board touches."""

    document: AnyDocument
    labels: Callable[[], dict[AnyDocument, str]]  # of its members

    def with_entries(self, sheet: Sheet, outcomes: Outcomes, time: datetime) -> Sheet:
        labels = self.labels()
        entries = [
            outcome.told_of(labels[member]).log_entry(time)
            for member, outcome in outcomes.items()
            if member in labels and outcome.receipt.worth_logging and outcome.receipt.for_squad
        ]
        # A latecomer's sheet may be rounds behind the rest.
        others = (member.sheet for member in labels if member not in outcomes)
        now = max([squad_round((sheet, *others)), *(each.round for each in entries)])
        return sheet.but(log=sheet.log.with_entries(*(each.but(round=now) for each in entries)))

    def with_milestones(
        self, sheet: Sheet, after: Mapping[AnyDocument, Sheet], time: datetime, when_full: WhenFull
    ) -> Sheet:
        members = ((label, m.sheet, after[m]) for m, label in self.labels().items() if m in after)
        return witnessed(sheet, members, time, when_full)


class History(QObject):
    """Each method that can be refused says why, changes nothing and returns False."""

    notice = Signal(str)  # an empty one withdraws the last
    told = Signal(str)  # what an act did, which the sheet and its log show by themselves

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._refusal_shown = False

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

    def perform(self, rules: Rules, label: str = "", witness: Witness | None = None) -> bool:
        """Apply a rule to each document."""
        outcomes = {}
        for document, rule in rules.items():
            try:
                outcomes[document] = rule(document.sheet)
            except Refusal as refusal:
                reason, name = str(refusal), name_by(witness, document)
                return self.refuse(act_reports.about(name, reason) if len(rules) > 1 else reason)
        return self.record(outcomes, label, witness)

    def record(self, outcomes: Outcomes, label: str = "", witness: Witness | None = None) -> bool:
        """One undo step, named after the first receipt unless it has a `label`."""
        now, sheets = clock.now(), dict[AnyDocument, Sheet]()
        full = set[AnyDocument]()  # those whose chronicle has no room
        for document, outcome in outcomes.items():
            if (fresh := outcome.on(document.sheet)) is None:
                return self.refuse(f"{document.label} has changed meanwhile, so nothing was done.")
            sheets[document] = recorded(fresh, now, partial(full.add, document))
        self.withdraw_refusal()
        if witness:
            squad: Sheet = sheets.get(witness.document) or witness.document.sheet
            squad = witness.with_entries(squad, outcomes, now)
            when_full = partial(full.add, witness.document)
            sheets[witness.document] = witness.with_milestones(squad, sheets, now, when_full)
        name_of = partial(name_by, witness)
        logs = any(outcome.receipt.worth_logging for outcome in outcomes.values())
        unlogged = [
            f"{not_logged(name_of(each))} Its own tab offers to move the oldest out."
            for each in sheets
            if logs and each.sheet.log.is_full
        ]
        unlogged += [not_chronicled(name_of(each)) for each in sheets if each in full]
        if changed := {each: sheet for each, sheet in sheets.items() if sheet != each.sheet}:
            label = label or next(iter(outcomes.values())).receipt.title
            self.told.emit("\n".join(act_reports.news(outcomes, name_of)) or label)
            if not self.commit(label, changed):
                self.told.emit("")
                return False
        if warnings := [*act_reports.warnings(outcomes, name_of), *unlogged]:
            self.notice.emit("\n".join(warnings))
        return True

    def commit(self, label: str, sheets: Mapping[AnyDocument, Sheet], run: object = None) -> bool:
        for document in sheets:
            if not document.is_loaded:
                return self.refuse(f"{document.label} is no longer open, so nothing was done.")
        undo_steps.push(shortened(label, 60), sheets, run)
        return True

    def undo(self, documents: Iterable[AnyDocument]) -> bool:
        """Take back the newest act of any of these."""
        return self._travel(
            undo_steps.last_done(documents), undo_steps.UndoStep.undo, "Undone", "Nothing to undo."
        )

    def redo(self, documents: Iterable[AnyDocument]) -> bool:
        act = undo_steps.last_undone(documents)
        return self._travel(act, undo_steps.UndoStep.redo, "Redone", "Nothing to redo.")

    def refuse(self, reason: str) -> bool:
        """The reason stays in view until something is accepted."""
        self._refusal_shown = True
        self.notice.emit(reason)
        return False

    def withdraw_refusal(self) -> None:
        if self._refusal_shown:
            self._refusal_shown = False
            self.notice.emit("")

    def _travel(
        self,
        act: undo_steps.UndoStep | None,
        move: Callable[[undo_steps.UndoStep], None],
        done: str,
        nothing: str,
    ) -> bool:
        if act is None:
            return self.refuse(nothing)
        try:
            move(act)
        except Refusal as refusal:
            return self.refuse(str(refusal))
        self.notice.emit(f"{done}: {act.label}")
        return True


def name_by(witness: Witness | None, document: AnyDocument) -> str:
    """On a squad's board, a member goes by their label there."""
    return (witness.labels() if witness else {}).get(document, document.label)
