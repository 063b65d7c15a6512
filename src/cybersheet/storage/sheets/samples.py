"""The sample character of each game, and a sample squad."""

from pathlib import Path

from cybersheet.bundled import bundled
from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.sheet import Character, Game, Sheet
from cybersheet.games.model.squad import Squad
from cybersheet.storage.sheets.member_files import open_members
from cybersheet.storage.sheets.sheet_files import open_file

SAMPLE_SQUAD = "Nightjar"


def sample_sheet(game: Game) -> Sheet:
    return open_file(_sample(rules_of(game).sample)).sheets[0]


def sample_squad() -> tuple[Squad, list[Character]]:
    [squad] = open_file(path := _sample(SAMPLE_SQUAD)).sheets
    assert isinstance(squad, Squad)
    return squad, [member.sheet for member in open_members(squad, path)]


def _sample(name: str) -> Path:
    return bundled(f"resources/samples/{name.lower()}.json")
