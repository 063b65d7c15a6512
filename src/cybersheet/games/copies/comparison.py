"""How another copy stands to ours, and what the two become."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from cybersheet.common.keywords import Keyword
from cybersheet.games.copies import lineage
from cybersheet.games.copies.gaps import as_both_saw_them, gaps_after, with_gaps_after
from cybersheet.games.copies.lineage import Find, digest_of
from cybersheet.games.copies.logs import as_stand_in
from cybersheet.games.copies.merge import Merged, merge
from cybersheet.games.copies.parts import Conflict, Pick, Picks
from cybersheet.games.copies.rereading import Rereading, as_next_reading
from cybersheet.games.forms.filled_form import FilledForm
from cybersheet.games.forms.left_out import HARM, gaps_of, missing_parts
from cybersheet.games.forms.tracks import AnyTrack
from cybersheet.games.model.sheet import MOST_IDS, PAST, Sheet
from cybersheet.games.model.traits import Trait, values_with


class Relation(Keyword):
    """How their copy stands to ours."""

    SAME = "same"
    OLDER = "older"
    NEWER = "newer"
    DIVERGED = "diverged"
    UNKNOWN = "unknown"  # no common version is at hand


class Form(NamedTuple):
    """What a merge needs to know of a form, besides the sheet that it gives."""

    serial: str | None  # which tells two forms of one version apart, unless a reader has lost it
    adjusted: Sequence[AnyTrack]

    @property
    def origin(self) -> str:
        return f"form {self.serial}"


class Copy(NamedTuple):
    """A sheet from a file or a PDF, as the version that it is."""

    version: Sheet
    exported: Sheet | None = None  # the sheet inside, if it came in a PDF
    doubts: Sequence[str] = ()  # where a form is at odds with the rules
    form: Form | None = None

    @classmethod
    def of_pdf(cls, inside: Sheet, filled: FilledForm | None, serial: str | None) -> Self:
        """The copy in a PDF. Leaving parts out makes no new version, but clearing boxes does."""
        if not inside.ancestry.root or HARM in missing_parts(inside):
            inside = lineage.as_read(inside)
        if filled is None:
            return cls(inside, inside)
        outcome, form = filled.outcome(), Form(serial, filled.adjusted_tracks)
        ticked = lineage.with_lineage_of(outcome.sheet, inside)
        if ticked != inside:
            ticked = lineage.as_read(ticked, form.origin)
        return cls(ticked, inside, outcome.receipt.warnings, form)

    @property
    def is_ticked(self) -> bool:
        return self.exported not in (None, self.version)


class Comparison(NamedTuple):
    """Our sheet and another copy, with all that a merge of the two needs."""

    ours: Sheet
    theirs: Sheet  # with its portrait and its members' paths as ours has them
    copy: Copy
    relation: Relation
    bases: Sequence[Sheet]  # their newest common versions, or whatever stands in for those
    rereading: Rereading | None = None
    is_one_character: bool = True

    @property
    def has_two_ids(self) -> bool:
        both_have_one = bool(self.ours.id and self.theirs.id)
        return both_have_one and not lineage.have_one_id(self.ours, self.theirs)

    @property
    def fills_a_gap(self) -> bool:
        after = gaps_after(self.ours, self.theirs)
        is_left = (p in after and each <= after[p] for p, each in gaps_of(self.ours).items())
        return self.is_one_character and not all(is_left)

    @property
    def is_alike(self) -> bool:
        """Whether the two hold the same, though they share no past."""
        is_unknown = self.relation is Relation.UNKNOWN
        return is_unknown and lineage.with_lineage_of(self.theirs, self.ours) == self.ours

    def part_by_part(self) -> Self:
        """The comparison with every difference as a question, so any copy has parts to give."""
        return self._replace(bases=(), rereading=None)

    def merged(self, picks: Picks, unpicked: Pick = Pick.OURS) -> Merged[Sheet]:
        """The two as one sheet, which has our id and descends from both."""
        ours, theirs, asked = self.ours, self.theirs, list[Conflict]()
        if self.rereading:
            form, asked = self.rereading.settled(theirs, picks, unpicked)
            if form is None:
                return Merged(ours, conflicts=asked)
            theirs = form
        is_ahead = self.is_one_character and self.relation not in (Relation.SAME, Relation.OLDER)
        if not (is_ahead or self.bases):  # parts are borrowed, and no past with them
            theirs = theirs.but(**{key: getattr(ours, key) for key in PAST})
        lead = Pick.THEIRS if is_ahead and _recency(theirs) > _recency(ours) else Pick.OURS
        adds_notes = self.copy.is_ticked and bool(self.bases)
        merged = merge(
            ours, theirs, self.bases, picks, unpicked=unpicked, lead=lead, adds_notes=adds_notes
        )
        merged = merged._replace(conflicts=[*asked, *merged.conflicts])
        if not self.is_one_character:
            return merged
        ids = [*dict.fromkeys((*lineage.ids_of(ours), *lineage.ids_of(theirs)))]
        sheet = merged.sheet.but(id=next(iter(ids), None), other_ids=ids[1:][-MOST_IDS:])
        sheet = lineage.with_ancestors(sheet, theirs.ancestry.root)
        return merged._replace(sheet=with_gaps_after(sheet, ours, theirs))


def compare(ours: Sheet, copy: Copy, find: Find, base: Sheet | None = None) -> Comparison:
    """How a copy stands to our version. A given `base` counts, whatever their ancestries say."""
    theirs, relation = copy.version, Relation.DIVERGED
    if base is not None:
        relation, bases = _by_content(ours, theirs, base), [base]
    elif again := _compare_again(ours, copy, find):
        return again
    elif digest_of(theirs) in ours.ancestry.root:
        relation = Relation.SAME if digest_of(theirs) == digest_of(ours) else Relation.OLDER
        bases = [theirs]
    elif digest_of(ours) in theirs.ancestry.root:
        relation, bases = Relation.NEWER, [ours]
    elif not (bases := _common(ours, copy, find)):
        return Comparison(ours, theirs, copy, Relation.UNKNOWN, _stand_ins(ours, copy))
    return Comparison(ours, theirs, copy, relation, as_both_saw_them(bases, ours, theirs, find))


def _compare_again(ours: Sheet, copy: Copy, find: Find) -> Comparison | None:
    """The comparison with a form that has come home before, which goes by its last reading."""
    if not (copy.form and copy.exported):
        return None
    mark = lineage.sibling_mark(copy.exported, copy.form.origin)
    if not (readings := [digest for digest in ours.ancestry.root if digest.startswith(mark)]):
        return None
    theirs, has_gone_back = as_next_reading(copy.version, copy.exported, readings)
    found = Comparison(ours, theirs, copy._replace(version=theirs), Relation.OLDER, [theirs])
    if digest_of(theirs) == readings[-1]:
        return found
    if not (last := find(readings[-1])):
        return found._replace(relation=Relation.UNKNOWN, bases=[])
    # With no serial it may be another form, so what only the last one had is asked about.
    may_be_another = copy.form.serial is None and not has_gone_back
    return found._replace(
        relation=Relation.DIVERGED,
        bases=[last, *[copy.exported] * may_be_another],
        rereading=Rereading(last, has_gone_back, () if may_be_another else copy.form.adjusted),
    )


def _common(ours: Sheet, copy: Copy, find: Find) -> list[Sheet]:
    """The newest versions that both descend from, or none if they are not at hand."""

    def at_hand(digest: str) -> Sheet | None:
        if copy.exported and digest == digest_of(copy.exported):
            return copy.exported
        return found if type(found := find(digest)) is type(ours) else None

    return lineage.newest_common(ours, copy.version, at_hand) or []


def _stand_ins(ours: Sheet, copy: Copy) -> list[Sheet]:
    """Bases for a form with no common version: its ticks come in, and the rest is asked about."""
    if not (copy.exported and copy.is_ticked):
        return []
    ours = ours.but(**values_with(copy.exported, Trait.FIGHT))
    return [as_stand_in(copy.exported), as_stand_in(ours)]


def _by_content(ours: Sheet, theirs: Sheet, base: Sheet) -> Relation:
    ours, theirs = (lineage.with_lineage_of(each, base) for each in (ours, theirs))
    if ours == theirs:
        return Relation.SAME
    if theirs == base:
        return Relation.OLDER
    return Relation.NEWER if ours == base else Relation.DIVERGED


def _recency(sheet: Sheet) -> tuple[str, str]:
    """A key for which copy was played last, which comes out the same from either side."""
    return max((entry.time for entry in sheet.log.root[-1:]), default=""), digest_of(sheet)
