"""How another copy stands to ours, and what the two become."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from cybersheet.common.keywords import Keyword
from cybersheet.games.copies import lineage
from cybersheet.games.copies.lineage import Find, digest_of
from cybersheet.games.copies.merge import Merged, merge
from cybersheet.games.copies.parts import Picks, Side
from cybersheet.games.forms.filled_form import FilledForm
from cybersheet.games.forms.left_out import HARM, lacking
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
    is_form: bool = False

    @classmethod
    def of_pdf(cls, inside: Sheet, form: FilledForm | None, serial: str) -> Self:
        """Leaving parts out makes no new version, but clearing its boxes does.

        `serial` tells two forms of one version apart.
        """
        if not inside.ancestry.root or HARM in inside.left_out:
            inside = lineage.as_read(inside)
        if form is None:
            return cls(inside, inside)
        outcome = form.outcome()
        ticked = lineage.with_lineage_of(outcome.sheet, inside)
        if ticked != inside:
            ticked = lineage.as_read(ticked, origin=f"form {serial}")
        return cls(ticked, inside, outcome.receipt.warnings, is_form=True)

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
    def fills_a_gap(self) -> bool:
        return self.is_one_character and not set(self.ours.left_out) <= set(self._gaps()[0])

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
        sheet = lacking(sheet, *self._gaps())
        return merged._replace(sheet=lineage.with_ancestors(sheet, self.inherited))

    def _gaps(self) -> tuple[list[str], list[str]]:
        """A part that one lacks is filled only by a copy that has it, and is as new as the export.

        So ours comes to lack a newer export's parts. Otherwise it would seem to have deleted them.
        """
        parts, versions = list[str](), list[str]()
        theirs = [each for each in self.theirs.left_out_of if each in self.inherited]
        sides = (self.ours, self.ours.left_out_of, self.theirs), (self.theirs, theirs, self.ours)
        for side, exports, other in sides:
            is_as_new = set(exports) <= set(other.ancestry.root)
            own = [part for part in side.left_out if part in other.left_out or not is_as_new]
            parts += own
            versions += exports if own else ()
        return parts, versions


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
        # Failing that, the sheet inside a form is what its ticks were made on.
        if not bases and copy.exported and (copy.is_ticked or (copy.is_form and not theirs.id)):
            bases, inherited = [copy.exported], inherited[-1:]  # and not what led up to them
            relation = relation if copy.is_ticked else Relation.OLDER
    relation = relation if bases else Relation.UNKNOWN
    return Comparison(ours, theirs, relation, bases, inherited, copy.is_ticked)


def _common(ours: Sheet, copy: Copy, find: Find) -> list[Sheet]:
    left_out = {*ours.left_out, *copy.version.left_out}

    def at_hand(digest: str) -> Sheet | None:
        if copy.exported and digest == digest_of(copy.exported):
            return copy.exported
        found = find(digest)
        # One that came in an export knows nothing of the parts that it lacks.
        is_whole = found and type(found) is type(ours) and left_out.issuperset(found.left_out)
        return found if is_whole else None

    return lineage.newest_common(ours, copy.version, at_hand)


def _last_reading(ours: Sheet, form: Sheet) -> str | None:
    readings = (d for d in ours.ancestry.root if lineage.are_readings_of_one(d, digest_of(form)))
    return [None, *readings][-1]


def _by_content(ours: Sheet, theirs: Sheet, base: Sheet) -> Relation:
    ours, theirs = (lineage.with_lineage_of(each, base) for each in (ours, theirs))
    if ours == theirs:
        return Relation.SAME
    if theirs == base:
        return Relation.OLDER
    return Relation.NEWER if ours == base else Relation.DIVERGED


def _recency(sheet: Sheet) -> tuple[str, str]:
    """Who played last. It only has to come out the same from either side."""
    return max((entry.time for entry in sheet.log.root[-1:]), default=""), digest_of(sheet)
