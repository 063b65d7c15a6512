"""The sample character of each game."""

from cybersheet.bundled import bundled
from cybersheet.games.sheet import Game, Sheet
from cybersheet.storage.sheet_files import open_file

SAMPLE_NAMES = {Game.CYBERCORE: "Griffin", Game.SEVENSTATS: "Mara"}


def sample_sheet(game: Game) -> Sheet:
    return open_file(bundled(f"resources/samples/{SAMPLE_NAMES[game].lower()}.json")).sheets[0]
