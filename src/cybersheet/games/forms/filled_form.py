"""A form that is back from the table. It corrects a sheet by hand, and rolls nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.common.typed_numbers import adjusted, number_in_range, sign_of, whole_number
from cybersheet.games.catalogue import rules_of
from cybersheet.games.forms.tracks import AnyTrack, Mark
from cybersheet.games.model.base import LONGEST_NOTES
from cybersheet.games.model.sheet import Character
from cybersheet.games.rules.receipt import Outcome

TITLE = "Back from the table"


class Answer(NamedTuple):
    """What a form has for one track."""

    exported: int
    found: int | str | None  # the crosses, or what is typed; None if some boxes are missing
    adjusts: bool = False  # whether a typed sign does; on a form of format 2 it does not


@dataclass(frozen=True)
class FilledForm:
    exported: Character
    answers: Mapping[str, Answer] = field(default_factory=dict)  # by the track's key
    notes: str = ""
    fault: str = ""  # why none of it could be read

    @property
    def is_untouched(self) -> bool:
        marks, problems = self._marks()
        return not (problems or self.notes or any(mark.changed for mark in marks.values()))

    @property
    def adjusted_tracks(self) -> list[AnyTrack]:
        """The numbers where a change was typed, such as -200, in place of a value."""
        tracks = rules_of(self.exported.game).form.tracks(self.exported)
        changed = (key for key, mark in self._marks()[0].items() if mark.changed)
        return [tracks[key] for key in changed if _is_a_change(self.answers[key])]

    def outcome(self) -> Outcome[Any]:
        """The form applied to the sheet that was exported. A merge takes it on from there."""
        before = after = self.exported
        rules, (marks, warnings) = rules_of(before.game).form, self._marks()
        tracks, effects = rules.tracks(before), []
        for key, mark in marks.items():
            track = tracks[key]
            if mark.changed and (value := min(mark.now, track.size)) != track.value:
                try:
                    after = track.put(after, value)
                except Refusal as refusal:
                    warnings.append(f"{track.label} is left out ({refusal}).")
                else:
                    effects.append(track.news(value))
        reconciled = rules.reconcile(before, after, marks)
        after, effects = reconciled.sheet, [*effects, *reconciled.effects]
        if self.notes:
            notes = f"{before.notes.rstrip()}\n\n{self.notes}".lstrip("\n")
            if len(notes) > LONGEST_NOTES:
                warnings.append("The notes from the table are left out, as there is no room.")
            else:
                after = after.but(notes=notes)
                effects.append("notes added")
        return rules.result(
            before,
            after,
            TITLE,
            does="is back from the table",
            effects=effects,
            warnings=[*warnings, *reconciled.doubts],
            notes=["Set by hand, from a PDF form."],
            routine=after == before,
        )

    def _marks(self) -> tuple[dict[str, Mark], list[str]]:
        """Each track's mark in the order of the page, and a word on each that makes no sense."""
        marks, problems = {}, [self.fault] if self.fault else []
        for key, track in rules_of(self.exported.game).form.tracks(self.exported).items():
            if (answer := self.answers.get(key)) is not None:
                try:
                    marks[key] = Mark(answer.exported, _value(answer, track))
                except Refusal as refusal:
                    problems.append(f"{refusal} It is left out.")
        return marks, problems


def _is_a_change(answer: Answer) -> bool:
    return answer.adjusts and isinstance(answer.found, str) and bool(sign_of(answer.found))


def _value(answer: Answer, track: AnyTrack) -> int:
    if (found := answer.found) is None:
        raise Refusal(f"Some of the {track.label} boxes are missing from the PDF.")
    if isinstance(found, str):
        if not answer.adjusts or whole_number(found) == track.value < 0:  # its own minus
            return number_in_range(found, track.label, track.lowest, track.size)
        return adjusted(found, track.label, track.value, track.lowest, track.size)
    return found
