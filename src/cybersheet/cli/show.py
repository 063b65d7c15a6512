"""`cybersheet show`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from cybersheet.cli.arguments import add_json, add_sheet, whole
from cybersheet.cli.games import GAMES
from cybersheet.cli.sheets import GivenSheet, sheet_fields
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import say, say_json
from cybersheet.common.words import plural
from cybersheet.games.model.log import round_heading
from cybersheet.games.model.sheet import Sheet
from cybersheet.games.model.squad import Squad, squad_round


def add_arguments(parser: ArgumentParser) -> None:
    add_sheet(parser)
    parser.add_argument(
        "--number", type=whole(1), metavar="N", help="which character, in a PDF of several"
    )
    add_json(parser)


def show(arguments: Namespace) -> None:
    given = GivenSheet.open(arguments.sheet, arguments.number)
    characters = [each.sheet for each in given.characters()]
    if arguments.json:
        say_json(sheet_fields(given.sheet, characters, GAMES[given.sheet.game].json_fields))
    else:
        say(*_text_lines(given.sheet, characters))


def _text_lines(sheet: Sheet, characters: Sequence[Sheet]) -> list[str]:
    lines_of = GAMES[sheet.game].text_lines
    if not isinstance(sheet, Squad):
        return lines_of(sheet)
    size, when = plural(len(characters), "member"), round_heading(squad_round((sheet, *characters)))
    heading = f"{sheet.title} · {sheet.game.label} squad · {size} · {when}"
    return [heading, *(line for each in characters for line in ("", *lines_of(each)))]


COMMAND = Command("show", "Show a sheet's derived values.", add_arguments, show)
