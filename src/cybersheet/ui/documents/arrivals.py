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
from cybersheet.games.chronicle.milestones import chronicled
from cybersheet.games.copies import lineage
from cybersheet.games.copies.comparison import Comparison, Copy, Relation
from cybersheet.games.copies.merge import Merged
from cybersheet.games.copies.parts import Key, Pick, Picks
from cybersheet.games.model.sheet import Sheet
from cybersheet.games.model.traits import Trait, values_with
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
    picks: dict[Key, Pick] = field(default_factory=dict)

    @property
    def takes_parts(self) -> bool:
        """Whether each difference is a question, where ours stays unless the player says."""
        return self.part_by_part or not self.is_one_character

    @property
    def is_own_file(self) -> bool:
        """Whether it is what another program has put in its home's own file."""
        return bool(self.home and self.fingerprint and self.path == self.home.path)

    @classmethod
    def all_in(cls, path: Path, opened: Opened) -> list["Arrival"]:
        name = printable(path.name)
        return [
            cls(name, copy, sheet, path, opened.fingerprint, () if index else opened.unread)
            for index, (sheet, copy) in enumerate(zip(opened.sheets, opened.copies, strict=True))
        ]

    def find_homes(self, documents: Sequence[AnyDocument]) -> None:
        """Find whose it is, by id or by a shared ancestor. For a form, a name is a suggestion."""
        theirs, is_pdf = self.copy.version, self.copy.exported is not None
        ours = {
            d: d.traced
            for d in documents
            if type(d.sheet) is type(theirs) and not d.file.is_only_to_look
        }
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


class MergePreview(NamedTuple):
    """What one arrival would do to its home."""

    comparison: Comparison
    merged: Merged[Sheet]

    def is_settled_by(self, picks: Picks) -> bool:
        return all(picks.get(each.key) in each.options for each in self.merged.conflicts)

    @property
    def brings_anything(self) -> bool:
        """Whether it has news, as even an unchanged copy has until it is known to be ours."""
        comparison, merged = self
        is_known = comparison.relation in (Relation.SAME, Relation.OLDER) or comparison.is_alike
        is_joined = comparison.is_one_character and (comparison.has_two_ids or not is_known)
        return bool(merged.changes or merged.conflicts) or is_joined or comparison.fills_a_gap


class PendingMerge:
    """The arrivals in one dialog. They are merged in order, so two for one sheet both count."""

    def __init__(self, workspace: Workspace, arrivals: Sequence[Arrival]) -> None:
        self._workspace, self.arrivals = workspace, arrivals
        self._compared: dict[tuple[Arrival, str], Comparison] = {}
        # Each is kept with what it was worked out from.
        self._previews: dict[Arrival, tuple[object, MergePreview]] = {}

    def previews(self) -> dict[Arrival, MergePreview]:
        previews, so_far = {}, dict[AnyDocument, Sheet]()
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
                if each not in self._previews or self._previews[each][0] != said:
                    self._previews[each] = said, self._preview(each, home, ours)
                previews[each] = self._previews[each][1]
                so_far[home] = previews[each].merged.sheet
        return previews

    def bring_in(self) -> list[AnyDocument]:
        """Merge them all as one undo step. Returns the documents that it has changed."""
        workspace, now = self._workspace, clock.now()
        previews = {
            each: preview for each, preview in self.previews().items() if preview.brings_anything
        }
        homes = dict.fromkeys(each.home for each in previews if each.home)
        sheets = {
            home: self._result(
                home, {a: preview for a, preview in previews.items() if a.home is home}, now
            )
            for home in homes
        }
        label = f"Bring in {listed_briefly(list(dict.fromkeys(each.name for each in previews)))}"
        for home in homes:
            workspace.forget_paths(home)
        if any(each.is_own_file for each in self.arrivals):
            undo_steps.push_reload(label, sheets)
        elif sheets:
            workspace.history.commit(label, sheets)
        for each in self.arrivals:
            if each.home and each.fingerprint and each.is_own_file:
                each.home.mark_merged(each.fingerprint, each.copy.version)
        return list(homes)

    def _preview(self, arrival: Arrival, home: AnyDocument, ours: Sheet) -> MergePreview:
        key, theirs = (arrival, lineage.digest_of(ours)), arrival.copy.version
        if key not in self._compared:
            others = [
                v for each in self.arrivals for v in (each.copy.exported, each.copy.version) if v
            ]
            # Even after an edit by hand, its own file as it was last read is what both came from.
            last = home.file.version if arrival.path == home.path else None
            is_next = last and home.path and loses_nothing(theirs, last, home.path)
            base = last if is_next else None
            at_hand = [*others, *filter(None, [home.file.version])]
            self._compared[key] = compared(
                ours, home.path, arrival.copy, arrival.path, base, at_hand
            )
        comparison = self._compared[key]._replace(is_one_character=arrival.is_one_character)
        if arrival.takes_parts:
            comparison = comparison.part_by_part()
        return MergePreview(comparison, comparison.merged(arrival.picks))

    def _result(
        self, home: AnyDocument, previews: dict[Arrival, MergePreview], now: datetime
    ) -> Sheet:
        """The home's new sheet, with only their ancestry added, so that Undo drops none of ours."""
        sheet, had = [*previews.values()][-1].merged.sheet, set(home.traced.ancestry.root)
        joined = {each: preview for each, preview in previews.items() if each.is_one_character}
        new = set(sheet.ancestry.root) - had
        lines = (each.comparison.theirs.ancestry.root for each in joined.values())
        theirs = (digest for line in lines for digest in line if digest in new)
        sheet = lineage.with_ancestors(sheet.but(ancestry=home.sheet.ancestry), theirs)
        sheet = lineage.with_id(sheet) if joined else lineage.with_lineage_of(sheet, home.sheet)
        for preview in joined.values():
            keep_merged(sheet, home.path, home.file.version, preview.comparison.copy)
        if any(each.comparison.copy.is_ticked for each in previews.values()):
            sheet = _with_any_fall(home.sheet, sheet, now)
        receipts = (_receipt(each, preview) for each, preview in previews.items())
        entries = (each.log_entry(now) for each in receipts if each.notes)
        return sheet.but(log=sheet.log.with_entries(*entries))


def _with_any_fall(before: Sheet, after: Sheet, now: datetime) -> Sheet:
    """The sheet with any fall in its chronicle, which a form does not keep."""
    return chronicled(after.but(**values_with(before, Trait.HARM)), after, now)


def _receipt(arrival: Arrival, preview: MergePreview) -> Receipt:
    sheet, changes, _, conflicts, _ = preview.merged
    picked = ((each, arrival.picks.get(each.key, Pick.OURS)) for each in conflicts)
    settled = [(f"{each.part}: {each.options[side]}", side) for each, side in picked]
    taken = [text for text, side in settled if side is not Pick.OURS]
    news = [each.brief for each in changes] + taken
    kept = [f"{text}, as it was" for text, side in settled if side is Pick.OURS]
    does = (
        "is back from the table"
        if preview.comparison.copy.is_ticked
        else f"takes in {arrival.name}"
    )
    return Receipt(
        title="",
        headline=f"{sheet.title} {does}",
        summary=sentence(shortened(", ".join(news), 200)) if news else "Nothing is changed.",
        notes=(*(each.text for each in changes), *taken, *([] if arrival.takes_parts else kept)),
        warnings=tuple(arrival.copy.doubts),
        round=sheet.own_round,
    )
