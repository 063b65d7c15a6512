"""A correction: one act changed or left out, and then each later step again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cybersheet.common.refusal import Refusal, Unanswered
from cybersheet.games.copies.part_words import title_of
from cybersheet.games.copies.parts import Conflict, Picks
from cybersheet.games.copies.withdrawn import with_withdrawn
from cybersheet.games.corrections import carrying
from cybersheet.games.corrections.events import Event, EventOrigin
from cybersheet.games.corrections.marks import Cause, marked
from cybersheet.games.corrections.recording import written
from cybersheet.games.corrections.row_origins import RowOrigins
from cybersheet.games.model.sheet import Sheet, plays_alike
from cybersheet.games.rules.deeds import Deed, PartRefused, Replay, Several
from cybersheet.games.rules.receipt import Outcome
from cybersheet.games.rules.steps import Ask, AskOptionalNumber, AskRoll
from cybersheet.games.rules.table import Played, Table, Who
from cybersheet.games.rules.taken import prompts_of


class Correction(NamedTuple):
    deed: Deed | None  # what the first event should have been. None takes it back
    # For later events, by their numbers: the inputs that they now need, and what is to be kept.
    answers: Mapping[int, Mapping[str, object]] = {}
    picks: Mapping[tuple[int, Who], Picks] = {}


@dataclass
class Replayed:
    """One step, as it was and as it now comes out."""

    old: Event
    new: Event
    dropped: list[str] = field(default_factory=list)  # why it drops out, or why parts of it do
    asks: Sequence[Ask] = ()  # for what it now needs and did not then
    waiting: str = ""  # what is missing, if one of those has no answer
    conflicts: list[tuple[Who, Conflict]] = field(default_factory=list)


class Revision(NamedTuple):
    steps: Sequence[Replayed]  # those that the correction reached, as far as one that is waiting
    sheets: Mapping[Who, Sheet]  # how those that it changes end up. Empty while a step is waiting

    @property
    def waiting(self) -> str:
        return self.steps[-1].waiting


def table_before(events: Sequence[Event], sheets: Mapping[Who, Sheet]) -> Table:
    """As the first of these events found it, given how the open sheets are after the last."""
    earlier = dict(sheets)
    for event in reversed(events):
        earlier |= event.before
    return events[0].seating._replace(sheets=earlier)


def corrected(
    events: Sequence[Event], sheets: Mapping[Who, Sheet], correction: Correction
) -> Revision:
    """Correct the first of the events. `sheets` are those that are open, after the last.

    A Refusal says why that act cannot have gone so.
    """
    fold = _Fold(table_before(events, sheets).sheets, correction, events[0])
    steps = []
    for event in events:
        if step := fold.step(event):
            steps.append(step)
            if step.waiting:
                return Revision(steps, {})
    fold.catch_up(sheets)
    return Revision(steps, fold.now)


class _Fold:
    """The two evenings, side by side."""

    def __init__(self, start: Mapping[Who, Sheet], correction: Correction, first: Event) -> None:
        self.then = dict(start)
        self.now: dict[Who, Sheet] = {}  # only those that are not as they were
        self._in_play: set[Who] = set()  # of those, the ones that differ in what a rule reads
        self._correction, self._first = correction, first
        self._old_rows, self._new_rows = RowOrigins(), RowOrigins()

    def step(self, old: Event) -> Replayed | None:
        """None for a step that the correction does not reach."""
        is_first = old is self._first
        self.catch_up(old.before)
        is_reached = self.now.keys() & old.before.keys() or self._in_play & old.sheets_read
        step = Replayed(old, old)
        if is_first and self._correction.deed is None:
            self._record(step, {}, None)
        elif is_first or (old.deed and self._in_play & old.sheets_read):
            self._play(step, self._correction.deed if is_first else None)
        elif is_reached:
            self._carry(step)
        self._old_rows.follow(old)
        self._new_rows.follow(step.new)
        self.then |= old.after
        if not (is_first or is_reached):
            return None
        self._settle(step.new.after)
        return step

    def catch_up(self, sheets: Mapping[Who, Sheet]) -> None:
        """With a change that no step tells of, such as one to a sheet that has since closed."""
        for who, sheet in sheets.items():
            then, self.then[who] = self.then[who], sheet
            if who in self.now and then is not sheet and then != sheet:
                self._settle({who: carrying.with_copy(self.now[who], then, sheet, {})[0]})

    def _settle(self, sheets: Mapping[Who, Sheet]) -> None:
        for who, sheet in sheets.items():
            self.now[who] = sheet
            self._in_play.discard(who)
            if sheet == self.then[who]:
                del self.now[who]
            elif not plays_alike(sheet, self.then[who]):
                self._in_play.add(who)

    def _tables(self, event: Event) -> tuple[Table, Table]:
        then = event.seating._replace(sheets=self.then)
        return then, then.with_sheets(self.now)

    def _play(self, step: Replayed, changed: Deed | None) -> None:
        """The deed that was `changed` may be refused. Any other then drops out."""
        then, now = self._tables(step.old)
        answers = self._correction.answers.get(step.old.number, {})
        replay = Replay(then, now, lambda *row: self._find_row(now, *row), prompts_of)
        first = changed or step.old.deed
        while first:
            try:
                deed = changed or first.again(replay)
                deed = deed.answered(answers) if answers else deed
                step.asks = _newly_needed(first, deed, replay) if answers else ()
                self._record(step, deed.play(now), deed)
                return
            except Unanswered as missing:
                step.asks, step.waiting = _newly_needed(first, deed, replay), str(missing)
                return
            except Refusal as refusal:
                if changed:
                    raise
                step.dropped.append(str(refusal))
                first = _without_refused(first, refusal)
        self._record(step, {}, None)

    def _carry(self, step: Replayed) -> None:
        old = step.old
        if old.origin is EventOrigin.ACT:
            played = {who: self._carried_outcome(step, who) for who in old.played}
            self._record(step, played, old.deed)
            return
        before, after = {**old.before}, {**old.after}
        for who in self.now.keys() & before.keys():
            sides = self.now[who], old.before[who], old.after[who], self._picks(step, who)
            if old.origin is EventOrigin.COPY:
                sheet, conflicts = carrying.with_copy(*sides)
            else:
                sheet, conflicts = carrying.with_edit(*sides, old.time)
            before[who], after[who] = self.now[who], sheet
            step.conflicts += ((who, each) for each in conflicts)
        step.new = replace(old, before=before, after=after)

    def _carried_outcome(self, step: Replayed, who: Who) -> Outcome[Sheet]:
        outcome = step.old.played[who]
        ours = self.now.get(who, self.then[who])
        sheet, conflicts = carrying.with_fields(
            ours, outcome.source, outcome.sheet, self._picks(step, who)
        )
        step.conflicts += ((who, each) for each in conflicts)
        return Outcome(ours, sheet, outcome.receipt)

    def _picks(self, step: Replayed, who: Who) -> Picks:
        return self._correction.picks.get((step.old.number, who), {})

    def _record(self, step: Replayed, played: Played, deed: Deed | None) -> None:
        old, (then, now) = step.old, self._tables(step.old)
        sheets = written(now, played, old.time) if played else {}
        before, after = {}, {}
        cause = Cause(
            is_its_own=old is self._first,
            is_taken_back=self._correction.deed is None,
            former_owners=[old.seating.names[who] for who in old.played if who not in played],
        )
        for who in dict.fromkeys((*old.before, *sheets)):
            first = then.sheets[who], old.after.get(who, then.sheets[who])
            before[who] = after[who] = now.sheets[who]
            if old.origin is not EventOrigin.COPY:  # whose entries are others' to withdraw
                after[who] = marked(first, (before[who], sheets.get(who, before[who])), cause)
            if old.origin is EventOrigin.ACT and first[0].withdrawn != first[1].withdrawn:
                earlier = Counter(first[1].withdrawn) - Counter(first[0].withdrawn)
                after[who] = with_withdrawn(after[who], list(earlier.elements()))
        step.new = replace(
            old, before=before, after=after, origin=EventOrigin.ACT, played=played, deed=deed
        )

    def _find_row(self, now: Table, who: Who, field: str, index: int) -> int:
        was, rows = getattr(self.then[who], field), getattr(now.sheet(who), field)
        origin = self._old_rows.of(who, field, len(was))[index]
        if origin not in (origins := self._new_rows.of(who, field, len(rows))):
            raise Refusal(f"{title_of(was[index])} is not on {now.names[who]}’s sheet by then.")
        return origins.index(origin)


def _without_refused(deed: Deed, refusal: Refusal) -> Deed | None:
    if isinstance(deed, Several) and isinstance(refusal, PartRefused) and deed.parts[1:]:
        return deed.without(refusal.index)
    return None


def _newly_needed(first: Deed, now: Deed, replay: Replay) -> list[Ask]:
    asked = {ask.key for ask in first.asks(replay.then)}
    return [
        ask
        for ask in now.asks(replay.now)
        if isinstance(ask, AskRoll | AskOptionalNumber)
        and ask.key not in asked
        and first.answer(ask.key) is None
    ]
