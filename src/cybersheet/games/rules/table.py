"""Every sheet that an act can reach, and who sits where."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.games.rules.receipt import Outcome

Who = str  # one open sheet, through any change to its name or its file
Played = Mapping[Who, Outcome[Any]]


class Table(NamedTuple):
    sheets: Mapping[Who, Any]
    names: Mapping[Who, str]  # as the table calls them, such as "Bandit 2"
    seats: Mapping[Who, Mapping[str, Who]]  # each squad's members by their paths, in order
    board: Who | None = None  # the squad whose log also tells of what is done

    def sheet(self, who: Who) -> Any:
        if who not in self.sheets:
            raise Refusal(f"{self.names.get(who, 'That sheet')} is no longer open.")
        return self.sheets[who]

    def members(self, squad: Who) -> dict[str, Who]:
        return {path: who for path, who in self.seats[squad].items() if who in self.sheets}

    def seated(self, squad: Who) -> dict[str, Any]:
        """The members' sheets, by their paths."""
        return {path: self.sheets[who] for path, who in self.members(squad).items()}

    def peers(self, who: Who) -> list[Who]:
        """The characters whom an act on this one could have been on instead, this one included."""
        present = (each for each in self.names if each in self.sheets)
        everyone = self.members(self.board).values() if self.board else present
        kind = type(self.sheet(who))
        return [each for each in dict.fromkeys((*everyone, who)) if type(self.sheets[each]) is kind]

    def with_sheets(self, sheets: Mapping[Who, Any]) -> "Table":
        return self._replace(sheets={**self.sheets, **sheets})

    def after(self, played: Played) -> "Table":
        return self.with_sheets({who: outcome.sheet for who, outcome in played.items()})
