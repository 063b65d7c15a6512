"""A correction as the player puts it together."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from cybersheet.games.copies.parts import Key, Pick
from cybersheet.games.corrections.events import Event
from cybersheet.games.corrections.fold import Correction, Revision, corrected
from cybersheet.games.corrections.listing import Listed, since
from cybersheet.games.model.sheet import Sheet
from cybersheet.games.rules.deeds import Deed
from cybersheet.games.rules.table import Who


class TakingBack(Enum):
    NOTHING = auto()
    THIS = auto()
    ALL = auto()  # every roll of its act


@dataclass
class Draft:
    act: Listed
    answers: dict[str, object] = field(default_factory=dict)  # only those that were changed
    for_all: bool = True  # an input that several rolls share changes for each of them
    taking_back: TakingBack = TakingBack.NOTHING
    # For later events, by their numbers.
    needed: dict[int, dict[str, object]] = field(default_factory=lambda: defaultdict(dict))
    picks: dict[tuple[int, Who], dict[Key, Pick]] = field(default_factory=lambda: defaultdict(dict))

    @property
    def own_deed(self) -> Deed | None:
        """That of the one act or roll that is listed, with the answers so far."""
        deed = self.act.deed
        return deed.answered(self.answers) if deed and self.answers else deed

    @property
    def changes_anything(self) -> bool:
        return self.taking_back is not TakingBack.NOTHING or self.own_deed != self.act.deed

    def revision(self, events: Sequence[Event], sheets: Mapping[Who, Sheet]) -> Revision:
        """A Refusal says why the act cannot have gone so."""
        deed = None
        if self.taking_back is TakingBack.NOTHING:
            deed = self.act.answered(self.answers, for_all=self.for_all)
        elif self.taking_back is TakingBack.THIS:
            deed = self.act.taken_back()
        correction = Correction(deed, self.needed, self.picks)
        return corrected(since(self.act.event, events), sheets, correction)

    def is_settled(self, revision: Revision) -> bool:
        """Whether it has every input that it needs, and an answer to every collision."""
        return not revision.waiting and all(
            conflict.key in self.picks.get((step.old.number, who), {})
            for step in revision.steps
            for who, conflict in step.conflicts
        )
