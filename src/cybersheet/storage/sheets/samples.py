"""The sample character and the sample squad of each game."""

from pathlib import Path

from cybersheet.bundled import bundled
from cybersheet.games.introductions import INTRODUCTIONS
from cybersheet.games.model.sheet import Character, Game, Sheet
from cybersheet.games.model.squad import Squad
from cybersheet.games.model.traits import Trait, defaults_with
from cybersheet.storage.sheets.member_files import open_members
from cybersheet.storage.sheets.sheet_files import open_file


def sample_sheet(game: Game) -> Sheet:
    return open_file(_sample(INTRODUCTIONS[game].sample)).sheets[0]


def sample_squad(game: Game) -> tuple[Squad, list[Character]]:
    """It has yet to fight, though a member may also be the sample of one who is fighting."""
    [squad] = open_file(path := _sample(INTRODUCTIONS[game].sample_squad)).sheets
    assert isinstance(squad, Squad)
    sheets = (member.sheet for member in open_members(squad, path))
    return squad, [each.but(**defaults_with(each, Trait.FIGHT)) for each in sheets]


def _sample(name: str) -> Path:
    return bundled(f"resources/samples/{name.lower()}.json")
