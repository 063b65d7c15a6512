"""A squad: characters who play together. It points at their files, and copies nothing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Self

from pydantic import Field

from cybersheet.common.keywords import Keyword, one_line
from cybersheet.common.words import numbered_names
from cybersheet.games.model.base import WHOLE, Model, Name
from cybersheet.games.model.sheet import FORMAT, Sheet
from cybersheet.games.model.traits import Trait

MOST_MEMBERS = 50


class SquadKind(Keyword):
    SQUAD = "squad"


class Member(Model):
    path: Annotated[str, Field(min_length=1, max_length=4_096, pattern="^[^\\x00]*$"), Trait.ID]
    label: Name = ""  # such as "Husk 2", which tells namesakes apart for as long as they share it

    @property
    def is_foe(self) -> bool:
        """A foe's sheet is the GM's, and is not handed to the players."""
        return False


class Squad(Sheet):
    noun = "squad"

    format: Annotated[int, Field(ge=2, le=FORMAT), WHOLE]
    kind: SquadKind
    members: Annotated[tuple[Member, ...], Field(max_length=MOST_MEMBERS)] = ()

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed squad"

    def as_foe(self, member: Member) -> Member:
        """The member on the foes' side, in a game that has sides."""
        return member

    def with_members(self, members: Sequence[Member], renamed: Mapping[str, str]) -> Self:
        """`renamed` leads from each old path to its new one, for whatever refers to a member."""
        return self.but(members=members)


def squad_round(sheets: Iterable[Sheet]) -> int:
    """Given a squad and its members: the highest that any of them has counted."""
    return max((sheet.own_round for sheet in sheets), default=0)


def member_labels(members: Sequence[Member], names: Sequence[str]) -> list[str]:
    """All different. A stored label holds unless its member has been renamed."""
    labels: dict[int, str] = {}
    for index, (member, name) in enumerate(zip(members, names, strict=True)):
        fits = member.label == name or member.label.startswith(f"{name} ")
        if fits and member.label not in labels.values():
            labels[index] = member.label
    for index, name in enumerate(names):
        if index not in labels:
            numbered = numbered_names(name, name)
            labels[index] = next(label for label in numbered if label not in labels.values())
    return [labels[index] for index in range(len(names))]
