"""What is kept of a character whose story has ended, for the window and for paper."""

from typing import NamedTuple

from cybersheet.common.keywords import one_line
from cybersheet.common.words import capitalised, plural
from cybersheet.games.catalogue import rules_of
from cybersheet.games.chronicle.reading import Passage, story
from cybersheet.games.chronicle.wording import date_span
from cybersheet.games.model.chronicle import EntryKind
from cybersheet.games.model.sheet import Character, Sheet

_BY_WORTH = EntryKind.MISSION, EntryKind.FALL, EntryKind.ADVANCE, EntryKind.JOURNAL


class Memorial(NamedTuple):
    name: str
    identity: str
    span: str  # from the chronicle's first day to its last
    ending: str
    epitaph: str
    tally: str
    played_by: str
    moments: list[Passage]
    scores: dict[str, int | str]  # the stats and their like, as they stood at the end
    known_for: list[str]  # the names of their gear, skills and the like

    def in_brief(self, most: int) -> list[Passage]:
        """Where not all moments fit: the first, the last, the missions, the falls, and so on."""
        moments = self.moments

        def priority(index: int) -> tuple[bool, int, int]:
            is_inner = index not in (0, len(moments) - 1)
            return is_inner, _BY_WORTH.index(EntryKind(moments[index].kind)), -index

        kept = sorted(range(len(moments)), key=priority)[: max(0, most)]
        return [moments[index] for index in sorted(kept)]


def memorial_of(sheet: Sheet) -> Memorial | None:
    life = rules_of(sheet.game).life
    if not isinstance(sheet, Character) or (ending := life.ending(sheet)) is None:
        return None
    (title, epitaph), passages = ending, story(sheet)
    traits = life.traits(sheet)
    names = (capitalised(name) for group, name in traits if group and name)
    dates = [each.date for each in passages if each.date]
    missions = sum(each.kind == EntryKind.MISSION for each in passages)
    return Memorial(
        name=sheet.title,
        identity=life.identity(sheet),
        span=date_span(dates[0], dates[-1]) if dates else "",
        ending=title,
        epitaph=epitaph.strip(),
        tally=plural(missions, "mission") if missions else "",
        played_by=f"Played by {one_line(sheet.player)}" if sheet.player.strip() else "",
        scores={name: v for (group, name), v in traits.items() if not group},
        known_for=list(dict.fromkeys(names)),
        moments=[each for each in passages if each.title and each.kind != EntryKind.ENDING],
    )
