"""The record that a merge keeps as it goes, and the one way that it settles a single value."""

from collections.abc import Callable, Sequence
from typing import Any

from cybersheet.common.words import listed_briefly
from cybersheet.games.copies.part_words import Part, in_words
from cybersheet.games.copies.parts import (
    Conflict,
    Difference,
    Key,
    Pick,
    Picks,
    bases_agree,
    side_that_changed,
)

Say = Callable[[Any, Any], str]  # a value in words, beside another
Tell = Callable[[Any, Any], Difference]  # of an old value and a new one

ONCE_OR_TWICE: Key = ("once or twice",)


class Findings:
    def __init__(self, picks: Picks, unpicked: Pick) -> None:
        self.changes: list[Difference] = []  # theirs
        self.kept: list[Difference] = []  # our own
        self.counted_once: list[Part] = []  # harm and wear that both sides changed alike
        self._conflicts: list[Conflict] = []
        self._alike: list[Conflict] = []
        self._picks, self._unpicked = picks, unpicked

    @property
    def conflicts(self) -> list[Conflict]:
        """Every count that both sides changed alike is in one question, which comes last."""
        if not self._alike:
            return self._conflicts
        once, twice = (
            ", ".join(f"{each.part} {each.options[pick]}" for each in self._alike)
            for pick in (Pick.OURS, Pick.BOTH)
        )
        question = Conflict(
            ONCE_OR_TWICE,
            f"The same change in both copies: {listed_briefly([c.part for c in self._alike])}",
            {Pick.OURS: once, Pick.THEIRS: once, Pick.BOTH: twice},
            labels={Pick.OURS: "It happened once", Pick.BOTH: "It happened twice"},
        )
        return [*self._conflicts, question]

    def choose(
        self,
        part: Part,
        ours: Any,
        theirs: Any,
        bases: Sequence[Any],
        *,
        both: Any = None,
        say: Say = in_words,
        tell: Tell | None = None,
    ) -> Any:
        """The value of the side that changed it, or else the one that the player picks."""
        pick, tell = side_that_changed(ours, theirs, bases), tell or part.change
        options = {Pick.OURS: ours, Pick.THEIRS: theirs}
        if pick is Pick.THEIRS:
            self.changes.append(tell(ours, theirs))
        elif pick is Pick.OURS and ours != theirs:
            self.kept.append(tell(theirs, ours))
        elif pick is None:
            words = {Pick.OURS: say(ours, theirs), Pick.THEIRS: say(theirs, ours)}
            if both is not None and both not in (ours, theirs):
                options[Pick.BOTH] = both
                is_text = isinstance(both, str)
                words[Pick.BOTH] = "what each of you wrote" if is_text else say(both, None)
            was = say(bases[0], None) if bases_agree(bases) and type(bases[0]) is int else ""
            self._conflicts.append(Conflict(part.key, part.name, words, was))
            pick = self._picks.get(part.key, self._unpicked)
        return options.get(pick, ours)

    def latest(self, ours: Any, theirs: Any, bases: Sequence[Any]) -> Any:
        """The higher of two revisions, or of two records that hold one. It is never a question.

        With no one base it goes the way that unanswered questions go, as its row's parts do.
        """
        pick = side_that_changed(ours, theirs, bases)
        if pick is None and bases_agree(bases):
            return max(
                ours, theirs, key=lambda one: (getattr(one, "revision", one) or 0, repr(one))
            )
        return theirs if (pick or self._unpicked) is Pick.THEIRS else ours

    def happened_twice(self, part: Part, once: str, twice: str) -> bool:
        """The player's answer for a change that both sides made alike."""
        self._alike.append(Conflict(part.key, part.name, {Pick.OURS: once, Pick.BOTH: twice}))
        return self._picks.get(ONCE_OR_TWICE, self._unpicked) is Pick.BOTH

    def choose_whole(self, part: Part, ours: Any, theirs: Any) -> Any:
        """One side's value in place of changes that are each valid, and together are not."""
        lists: list[Any] = [
            self.changes,
            self.kept,
            self.counted_once,
            self._conflicts,
            self._alike,
        ]
        for found in lists:
            found[:] = [each for each in found if each.key[: len(part.key)] != part.key]
        return self.choose(part, ours, theirs, [ours, theirs])
