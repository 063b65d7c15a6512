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
    Game.CYBERCORE: (cybercore.json_fields, cybercore.text_lines),
    Game.SEVENSTATS: (sevenstats.json_fields, sevenstats.text_lines),
}


def show(arguments: Namespace) -> None:
    sheet = GivenSheet(arguments.sheet, arguments.number).sheet
    json_fields, text_lines = _VIEWS[sheet.game]
    if arguments.json:
        say_json(json_fields(sheet))
    else:
        say(*text_lines(sheet))
