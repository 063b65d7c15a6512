"""A form that comes home again. Each time that it does is a reading, and a version of the sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from cybersheet.common.words import listed_briefly, signed
from cybersheet.games.copies import lineage
from cybersheet.games.copies.lineage import digest_of
from cybersheet.games.copies.merge import merge
from cybersheet.games.copies.parts import Conflict, Pick, Picks
from cybersheet.games.copies.texts import both_texts
from cybersheet.games.forms.tracks import AnyTrack
from cybersheet.games.model.base import LONGEST_NOTES, PARAGRAPH
from cybersheet.games.model.editing import get, put
from cybersheet.games.model.sheet import Sheet

OLD_SAVE = ("old save",)


def as_next_reading(form: Sheet, exported: Sheet, readings: Sequence[str]) -> tuple[Sheet, bool]:
    """The form's version after these readings, and whether it has gone back to an earlier state."""
    if digest_of(form) == readings[-1] or digest_of(form) not in (*readings, digest_of(exported)):
        return form, False
    content = lineage.with_lineage_of(form, exported)
    for before_last in readings[-2:-1]:
        if digest_of(last := lineage.as_next_sibling(content, before_last)) == readings[-1]:
            return last, False
    return lineage.as_next_sibling(content, readings[-1]), True


class Rereading(NamedTuple):
    """What a form's changes since its last reading leave in doubt."""

    last: Sheet
    has_gone_back: bool
    adjusted: Sequence[AnyTrack]  # where it has a signed number

    def settled(
        self, form: Sheet, picks: Picks, unpicked: Pick
    ) -> tuple[Sheet | None, list[Conflict]]:
        """The form as the player's answers read it, or None for an old save, and the questions."""
        asked = []
        if not form.notes.startswith(self.last.notes):  # its box was cleared for the next evening
            notes = both_texts(self.last.notes, form.notes, "", PARAGRAPH)
            form = form.but(notes=notes[:LONGEST_NOTES])
        if self.has_gone_back and (changes := merge(self.last, form, [self.last], {}).changes):
            asked.append(_is_it_an_old_save([each.text for each in changes]))
            if picks.get(OLD_SAVE, unpicked) is not Pick.THEIRS:
                return None, asked
        for track in self.adjusted:
            before, now = get(self.last, track.path), get(form, track.path)
            if before not in (track.value, now):
                asked.append(question := _further_or_in_all(track, before, now))
                further = min(track.size, max(track.lowest, before + now - track.value))
                values = {Pick.OURS: before, Pick.THEIRS: now, Pick.BOTH: further}
                form = put(form, track.path, values[picks.get(question.key, unpicked)])
        return form, asked


def _is_it_an_old_save(changes: Sequence[str]) -> Conflict:
    return Conflict(
        OLD_SAVE,
        "This form lacks what was on it when you last brought it in",
        {Pick.OURS: "Your sheet stays as it is", Pick.THEIRS: listed_briefly(changes)},
        labels={Pick.OURS: "It is an older file", Pick.THEIRS: "It was changed on purpose"},
    )


def _further_or_in_all(track: AnyTrack, before: int, now: int) -> Conflict:
    was, new = signed(before - track.value), signed(now - track.value)
    return Conflict(
        ("adjusted", track.key),
        f"{track.label}: the form said {was} when you last brought it in, and now says {new}",
        {
            Pick.OURS: f"{was}, as before",
            Pick.THEIRS: f"{new}, in place of {was}",
            Pick.BOTH: f"{was}, and then {new}",
        },
        labels={
            Pick.BOTH: "Count both",
            Pick.THEIRS: "Only the new one",
            Pick.OURS: "Only the old one",
        },
    )
