"""The sample character of each game, and a sample squad."""

from pathlib import Path

from cybersheet.bundled import bundled
from cybersheet.games.sheet import Character, Game, Sheet
from cybersheet.games.squad import Squad
from cybersheet.storage.member_files import open_members
from cybersheet.storage.sheet_files import open_file

SAMPLE_NAMES = {Game.CYBERCORE: "Griffin", Game.SEVENSTATS: "Mara"}
SAMPLE_SQUAD = "Nightjar"
_SAMPLE_FILES = {Game.CYBERCORE: "griffin.json", Game.SEVENSTATS: "mara.json"}


def sample_sheet(game: Game) -> Sheet:
    return open_file(_sample(_SAMPLE_FILES[game])).sheets[0]


def sample_squad() -> tuple[Squad, list[Character]]:
    [squad] = open_file(path := _sample("nightjar.json")).sheets
    assert isinstance(squad, Squad)
    return squad, [member.sheet for member in open_members(squad, path)]


def _sample(name: str) -> Path:
    return bundled(f"resources/samples/{name}")
