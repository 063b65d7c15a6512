"""How another copy stands to ours, and what the two become."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from cybersheet.common.keywords import Keyword
from cybersheet.games.copies import lineage
from cybersheet.games.copies.lineage import Find, digest_of
from cybersheet.games.copies.merge import Merged, merge
from cybersheet.games.copies.parts import Picks, Side
from cybersheet.games.forms.filled_form import FilledForm
from cybersheet.games.forms.left_out import HARM
from cybersheet.games.model.sheet import MOST_IDS, PAST, Sheet


class Relation(Keyword):
    """Of their copy to ours."""

    SAME = "same"
    OLDER = "older"
    NEWER = "newer"
    DIVERGED = "diverged"
    UNKNOWN = "unknown"  # no common version is at hand


class Copy(NamedTuple):
    """A sheet from a file or a PDF, as the version that it is."""

    version: Sheet
    exported: Sheet | None = None  # the sheet inside, if it came in a PDF
    doubts: Sequence[str] = ()  # where a form is at odds with the rules

    @classmethod
    def of_pdf(cls, inside: Sheet, form: FilledForm | None = None) -> Self:
        """Leaving parts out makes no new version, but clearing its boxes does."""
        if not inside.ancestry.root or HARM in inside.left_out:
            inside = lineage.as_read(inside)
        if form is None:
            return cls(inside, inside)
        outcome = form.outcome()
        ticked = lineage.with_lineage_of(outcome.sheet, inside)
        if ticked != inside:
            ticked = lineage.as_read(ticked, origin=f"form without {inside.left_out}")
        return cls(ticked, inside, outcome.receipt.warnings)

    @property
    def is_ticked(self) -> bool:
        return self.exported not in (None, self.version)


class Comparison(NamedTuple):
    ours: Sheet
    theirs: Sheet
    relation: Relation
    bases: Sequence[Sheet]  # their newest common versions, if they are at hand
    inherited: Sequence[str]  # the versions whose changes are all accounted for by the merge
    is_form: bool = False
    is_one_character: bool = True

    @property
    def has_two_ids(self) -> bool:
        both_have_one = bool(self.ours.id and self.theirs.id)
        return both_have_one and not lineage.have_one_id(self.ours, self.theirs)

    @property
    def is_alike(self) -> bool:
        """As two files can be that share no past."""
        is_unknown = self.relation is Relation.UNKNOWN
        return is_unknown and lineage.with_lineage_of(self.theirs, self.ours) == self.ours

    def part_by_part(self) -> Self:
        """Every difference as a question, so that even an older copy has parts to give."""
        return self._replace(bases=(), is_form=False)

    def merged(self, picks: Picks, unpicked: Side = Side.OURS) -> Merged[Sheet]:
        """It has our id, and descends from both."""
        ours, theirs = self.ours, self.theirs
        is_ahead = self.is_one_character and self.relation not in (Relation.SAME, Relation.OLDER)
        if not (is_ahead or self.bases):  # parts are borrowed, and no past with them
            theirs = theirs.but(**{key: getattr(ours, key) for key in PAST})
        lead = Side.THEIRS if is_ahead and _recency(theirs) > _recency(ours) else Side.OURS
        merged = merge(
            ours, theirs, self.bases, picks, unpicked=unpicked, lead=lead, adds_notes=self.is_form
        )
        if not self.is_one_character:
            return merged._replace(sheet=merged.sheet.but(left_out=ours.left_out))
        ids = [*dict.fromkeys((*lineage.ids_of(ours), *lineage.ids_of(theirs)))]
        sheet = merged.sheet.but(id=next(iter(ids), None), other_ids=ids[1:][-MOST_IDS:])
        return merged._replace(sheet=lineage.with_ancestors(sheet, self.inherited))


def compare(ours: Sheet, copy: Copy, find: Find, base: Sheet | None = None) -> Comparison:
    """`ours` is a version. A `base` that is given counts, whatever their ancestries say."""
    theirs, inherited = copy.version, copy.version.ancestry.root
    relation, bases = Relation.DIVERGED, list[Sheet]()
    if base is not None:
        bases = [base]
        relation = _by_content(ours, theirs, base)
    elif digest_of(theirs) in ours.ancestry.root:
        bases = [theirs]
        relation = Relation.SAME if digest_of(theirs) == digest_of(ours) else Relation.OLDER
    elif digest_of(ours) in theirs.ancestry.root:
        relation, bases = Relation.NEWER, [ours]
    elif copy.exported and copy.is_ticked and (last := _last_reading(ours, theirs)):
        bases = [reading] if (reading := find(last)) else []
    else:
        bases = _common(ours, copy, find)
        if copy.exported and _may_stand_alone(ours, copy, bases):
            if not bases and digest_of(copy.exported) not in ours.ancestry.root:
                inherited = inherited[-1:]  # only the ticks come in, and not what led up to them
            bases = [copy.exported, *bases]
    relation = relation if bases else Relation.UNKNOWN
    return Comparison(ours, theirs, relation, bases, inherited, copy.is_ticked)


def _common(ours: Sheet, copy: Copy, find: Find) -> list[Sheet]:
    lacking = {*ours.left_out, *copy.version.left_out}

    def at_hand(digest: str) -> Sheet | None:
        if copy.exported and digest == digest_of(copy.exported):
            return copy.exported
        found = find(digest)
        # One that came in an export knows nothing of the parts that it lacks.
        is_whole = found and type(found) is type(ours) and lacking.issuperset(found.left_out)
        return found if is_whole else None

    return lineage.newest_common(ours, copy.version, at_hand)


def _may_stand_alone(ours: Sheet, copy: Copy, common: Sequence[Sheet]) -> bool:
    """Whether the sheet inside is a common version, as it is for whatever was ticked on it."""
    return copy.exported not in common and (copy.is_ticked or not copy.version.id)


def _last_reading(ours: Sheet, form: Sheet) -> str | None:
    readings = (d for d in ours.ancestry.root if lineage.are_readings_of_one(d, digest_of(form)))
    return [None, *readings][-1]


def _by_content(ours: Sheet, theirs: Sheet, base: Sheet) -> Relation:
    ours, theirs = (lineage.with_lineage_of(each, base) for each in (ours, theirs))
    if ours == theirs:
        return Relation.SAME
    return {ours == base: Relation.NEWER, theirs == base: Relation.OLDER}.get(
        True, Relation.DIVERGED
    )


def _recency(sheet: Sheet) -> tuple[str, str]:
    """Who played last. It only has to come out the same from either side."""
    return max((entry.time for entry in sheet.log.root[-1:]), default=""), digest_of(sheet)
