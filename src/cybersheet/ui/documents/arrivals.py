"""Copies and forms that have been opened or dropped: whose they are, and bringing them in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from cybersheet.common import clock
from cybersheet.common.progress import counted
from cybersheet.common.text import printable, shortened
from cybersheet.common.words import listed_briefly, sentence
from cybersheet.games.catalogue import rules_of
from cybersheet.games.chronicle.milestones import chronicled
from cybersheet.games.copies import lineage
from cybersheet.games.copies.comparison import Comparison, Copy, Relation
from cybersheet.games.copies.merge import Merged
from cybersheet.games.copies.parts import Key, Picks, Side
from cybersheet.games.model.sheet import Sheet
from cybersheet.games.rules.receipt import Receipt
from cybersheet.storage.sheets.copies import compared, keep_merged, loses_nothing
from cybersheet.storage.sheets.sheet_files import Opened
from cybersheet.ui.documents import undo_steps
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.workspace import Workspace


@dataclass(eq=False)
class Arrival:
    """One sheet from elsewhere, and what the player has said of it so far."""

    name: str  # of its file, or such as "the version of 12 December"
    copy: Copy
    sheet: Sheet  # as it would open by itself
    path: Path | None = None
    fingerprint: str | None = None  # None unless it is a sheet's own file
    unread: Sequence[str] = ()
    homes: Sequence[AnyDocument] = ()  # whose it may be, the likeliest first
    home: AnyDocument | None = None
    comes_to: Path | None = None  # the file of its home, while that is still being opened
    is_left_out: bool = False
    needs_a_home: bool = False  # several are as likely, so the player must say
    is_compared: bool = False  # at the player's wish, so it may be anyone
    is_one_character: bool = True
    part_by_part: bool = False
    picks: dict[Key, Side] = field(default_factory=dict)

    @property
    def takes_parts(self) -> bool:
        """Then each difference is a question, and ours stays unless the player says otherwise."""
        return self.part_by_part or not self.is_one_character

    @classmethod
    def all_in(cls, path: Path, opened: Opened) -> list["Arrival"]:
        name = printable(path.name)
        return [
            cls(name, copy, sheet, path, opened.fingerprint, () if index else opened.unread)
            for index, (sheet, copy) in enumerate(zip(opened.sheets, opened.copies, strict=True))
        ]

    def find_homes(self, documents: Sequence[AnyDocument]) -> None:
        """By id, or else by a shared ancestor. Only for a form will a name do, as a suggestion."""
        theirs, is_pdf = self.copy.version, self.copy.exported is not None
        ours = {d: d.traced for d in documents if type(d.sheet) is type(theirs) and not d.is_glance}
        is_kin = lineage.have_one_ancestor if is_pdf else lineage.may_be_one
        own = [d for d, sheet in ours.items() if lineage.have_one_id(sheet, theirs)]
        tiers = [own or [d for d, sheet in ours.items() if is_kin(sheet, theirs)]]
        if not own and (self.copy.is_ticked or self.copy.doubts):
            anyone = [d for d, sheet in ours.items() if not (sheet.id and theirs.id)]
            tiers += [[d for d in anyone if lineage.are_namesakes(ours[d], theirs)], anyone]
        self.homes = list(dict.fromkeys(each for tier in tiers for each in tier))
        likeliest = next(filter(None, tiers[:2]), [])
        self.needs_a_home = len(likeliest) > 1 and not own
        self.home = likeliest[0] if likeliest and not self.needs_a_home else None


class Step(NamedTuple):
    """What one arrival would do to its home."""

    comparison: Comparison
    merged: Merged[Sheet]

    def is_settled_by(self, picks: Picks) -> bool:
        return all(picks.get(each.key) in each.options for each in self.merged.conflicts)

    @property
    def brings_anything(self) -> bool:
        """Even a copy with no change has news, if it is not yet known to be ours."""
        comparison, merged = self
        is_known = comparison.relation in (Relation.SAME, Relation.OLDER) or comparison.is_alike
        is_joined = comparison.is_one_character and (comparison.has_two_ids or not is_known)
        return bool(merged.changes or merged.conflicts) or is_joined or comparison.fills_a_gap


class Meeting:
    """Arrivals are merged in order, so that two for one character both count."""

    def __init__(self, workspace: Workspace, arrivals: Sequence[Arrival]) -> None:
        self._workspace, self.arrivals = workspace, arrivals
        self._compared: dict[tuple[Arrival, str], Comparison] = {}
        self._steps: dict[Arrival, tuple[object, Step]] = {}  # with what each was worked out from

    def steps(self) -> dict[Arrival, Step]:
        steps, so_far = {}, dict[AnyDocument, Sheet]()
        for each in counted("Comparing copy", self.arrivals):
            if each.home and not each.is_left_out:
                home, earlier = each.home, so_far.get(each.home)
                ours = lineage.as_written(earlier) if earlier else self._workspace.version(home)
                said = (
                    home,
                    lineage.digest_of(ours),
                    each.takes_parts,
                    each.is_one_character,
                    {**each.picks},
                )
                if each not in self._steps or self._steps[each][0] != said:
                    self._steps[each] = said, self._step(each, home, ours)
                steps[each] = self._steps[each][1]
                so_far[home] = steps[each].merged.sheet
        return steps

    def bring_in(self) -> list[AnyDocument]:
        """As one undo step. Returns the documents that it has changed."""
        workspace, now = self._workspace, clock.now()
        steps = {each: step for each, step in self.steps().items() if step.brings_anything}
        homes = dict.fromkeys(each.home for each in steps if each.home)
        sheets = {
            home: self._result(home, {a: step for a, step in steps.items() if a.home is home}, now)
            for home in homes
        }
        label = f"Bring in {listed_briefly(list(dict.fromkeys(each.name for each in steps)))}"
        for home in homes:
            workspace.forget_paths(home)
        first = self.arrivals[0]
        if first.home and first.fingerprint and first.path == first.home.path:  # its own file
            if first.home in sheets:
                undo_steps.push_reload(label, first.home, sheets[first.home])
            first.home.account_for(first.fingerprint, first.copy.version)
            first.home.mark_unsaved()
        elif sheets:
            workspace.history.commit(label, sheets)
        return list(homes)

    def _step(self, arrival: Arrival, home: AnyDocument, ours: Sheet) -> Step:
        key, theirs = (arrival, lineage.digest_of(ours)), arrival.copy.version
        if key not in self._compared:
            others = [
                v for each in self.arrivals for v in (each.copy.exported, each.copy.version) if v
            ]
            # Even after an edit by hand, its own file as it was last read is what both came from.
            last = home.filed if arrival.path == home.path else None
            is_next = last and home.path and loses_nothing(theirs, last, home.path)
            base = last if is_next else None
            at_hand = [*others, *filter(None, [home.filed])]
            self._compared[key] = compared(
                ours, home.path, arrival.copy, arrival.path, base, at_hand
            )
        comparison = self._compared[key]._replace(is_one_character=arrival.is_one_character)
        if arrival.takes_parts:
            comparison = comparison.part_by_part()
        return Step(comparison, comparison.merged(arrival.picks))

    def _result(self, home: AnyDocument, steps: dict[Arrival, Step], now: datetime) -> Sheet:
        """With only their ancestry added, so that Undo drops theirs and none of ours."""
        sheet, had = [*steps.values()][-1].merged.sheet, set(home.traced.ancestry.root)
        joined = {each: step for each, step in steps.items() if each.is_one_character}
        theirs = (d for step in joined.values() for d in step.comparison.inherited if d not in had)
        sheet = lineage.with_ancestors(sheet.but(ancestry=home.sheet.ancestry), theirs)
        sheet = lineage.with_id(sheet) if joined else lineage.with_lineage_of(sheet, home.sheet)
        for each in joined:
            keep_merged(sheet, home.path, home.filed, each.copy)
        if any(each.copy.is_ticked for each in steps):
            sheet = _with_any_fall(home.sheet, sheet, now)
        receipts = (_receipt(each, step) for each, step in steps.items())
        entries = (each.log_entry(now) for each in receipts if each.notes)
        return sheet.but(log=sheet.log.with_entries(*entries))


def _with_any_fall(before: Sheet, after: Sheet, now: datetime) -> Sheet:
    """A form keeps no chronicle of its own."""
    harm = {key: getattr(before, key) for key in rules_of(after.game).copies.harm}
    return chronicled(after.but(**harm), after, now)


def _receipt(arrival: Arrival, step: Step) -> Receipt:
    sheet, changes, _, conflicts = step.merged
    picked = ((each, arrival.picks.get(each.key, Side.OURS)) for each in conflicts)
    settled = [(f"{each.part}: {each.options[side]}", side) for each, side in picked]
    taken = [text for text, side in settled if side is not Side.OURS]
    news = [each.brief for each in changes] + taken
    kept = [f"{text}, as it was" for text, side in settled if side is Side.OURS]
    does = "is back from the table" if arrival.copy.is_ticked else f"takes in {arrival.name}"
    return Receipt(
        title="",
        headline=f"{sheet.title} {does}",
        summary=sentence(shortened(", ".join(news), 200)) if news else "Nothing is changed.",
        notes=(*(each.text for each in changes), *taken, *([] if arrival.takes_parts else kept)),
        warnings=tuple(arrival.copy.doubts),
        round=sheet.own_round,
    )
