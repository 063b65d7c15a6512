"""`cybersheet show`."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any

from cybersheet.cli import cybercore, sevenstats
from cybersheet.cli.sheets import GivenSheet
from cybersheet.cli.terminal import say, say_json
from cybersheet.games.sheet import Game

# For programs, and for people.
_VIEWS: dict[Game, tuple[Callable[[Any], dict[str, object]], Callable[[Any], list[str]]]] = {
    Game.CYBERCORE: (cybercore.summary, cybercore.described),
    Game.SEVENSTATS: (sevenstats.summary, sevenstats.described),
}


def show(arguments: Namespace) -> None:
    sheet = GivenSheet(arguments.sheet, arguments.number).sheet
    summary, described = _VIEWS[sheet.game]
    if arguments.json:
        say_json(summary(sheet))
    else:
        say(*described(sheet))
