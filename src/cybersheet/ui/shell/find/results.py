"""What Find can find, and the order in which it lists the matches."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cybersheet.common.search import SearchIndex, excerpt
from cybersheet.ui.shell.find.words import Readings, readings
from cybersheet.ui.widgets.controls.icon_labels import Fact
from cybersheet.ui.widgets.controls.search_lines import Line, Section

# How close a match is, for each of the index's ranks. What was typed comes before any guess.
_WHOLE_NAME, _WORD, _GUESS, _IN_THE_NAME, _OTHER_TEXT = range(5)
_AS_TYPED = _WHOLE_NAME, _WORD, _WORD, _IN_THE_NAME, _OTHER_TEXT
_AS_GUESSED = _GUESS, _GUESS, _GUESS, _IN_THE_NAME, _OTHER_TEXT
_MOST_BY_OTHER_TEXT = 5  # in a group: a common word is somewhere in most of the manual


@dataclass(frozen=True, eq=False)
class Result:
    line: Line
    run: Callable[[], object]
    text: str = ""  # it is found by this too, and then shows the part that matched
    owner: str = ""  # the member or the foe, who counts as part of its name
    distance: int = 0  # from the sheet in front, as of another game's rules
    is_offered: bool = False  # in the empty box


class Match(NamedTuple):
    result: Result
    search: str = ""  # in the words that found it
    is_by_name: bool = True

    @property
    def line(self) -> Line:
        line = self.result.line._replace(found=self.search)
        if not self.is_by_name and (part := excerpt(self.search, self.result.text)):
            return line._replace(facts=[Fact("", part)])
        return line


class Group:
    """The results under one heading. Those that are only `for_reading` give way to any act."""

    def __init__(self, title: str, results: Iterable[Result], *, for_reading: bool = False) -> None:
        self.title, self.results = title, list(results)
        self._closest = _GUESS if for_reading else _WHOLE_NAME
        self._index = SearchIndex(
            (each, f"{each.line.title.rstrip('…')} {each.owner}", _other_text(each))
            for each in self.results
        )

    def search(self, meant: Readings) -> tuple[int, list[Match]]:
        """How close its best match is, and all its matches, the closest first."""
        found = [
            (closeness, Match(result, search, closeness < _OTHER_TEXT))
            for searches, scale in ((meant.typed, _AS_TYPED), (meant.guessed, _AS_GUESSED))
            for search in searches
            for closeness, results in zip(scale, self._index.ranked(search), strict=True)
            for result in results
        ]
        found.sort(key=lambda each: each[0])
        matches: dict[Result, Match] = {}
        for _, match in found:
            matches.setdefault(match.result, match)
        by_name = [each for each in matches.values() if each.is_by_name]
        by_text = sorted(
            (each for each in matches.values() if not each.is_by_name),
            key=lambda each: (each.result.distance, -each.result.text.lower().count(each.search)),
        )
        best = max(found[0][0], self._closest) if found else _OTHER_TEXT
        return best, by_name + by_text[:_MOST_BY_OTHER_TEXT]


def _other_text(result: Result) -> str:
    line = result.line
    return " ".join((line.kind, *map(str, line.facts), line.keys, result.text))


class Results(NamedTuple):
    groups: Sequence[Group]

    def search(self, text: str) -> list[Match | Section]:
        """The group with the closest match comes first, so that Enter takes that."""
        meant = readings(text)
        found = sorted(((*g.search(meant), g.title) for g in self.groups), key=lambda f: f[0])
        return _under_headings((title, matches) for _, matches, title in found)

    def offered(self) -> list[Match | Section]:
        return _under_headings(
            (group.title, [Match(each) for each in group.results if each.is_offered])
            for group in self.groups
        )


def _under_headings(groups: Iterable[tuple[str, list[Match]]]) -> list[Match | Section]:
    lines: list[Match | Section] = []
    for title, matches in groups:
        if matches:
            lines += Section(title), *matches
    return lines


def without_repeats(first: Iterable[Result], others: Iterable[Result]) -> list[Result]:
    """An act of the Play menu is often on a page too. It stands once, with its button's facts."""
    kept = {_name(each.line.title): each for each in first}
    more: dict[str, Result] = {}
    for each in others:
        if (same := kept.get(name := _name(each.line.title))) is None:
            more.setdefault(str(each.line._replace(place="")), each)
        elif not same.line.facts:
            kept[name] = replace(same, line=same.line._replace(facts=each.line.facts))
    return [*kept.values(), *more.values()]


def _name(title: str) -> str:
    """An item of a button's menu has the button's name before its own."""
    return title.rpartition(": ")[2].rstrip("…").casefold()
