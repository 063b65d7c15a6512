"""`cybersheet chronicle`."""

from argparse import ArgumentParser, Namespace

from cybersheet.cli.arguments import add_json, add_sheet
from cybersheet.cli.sheets import GivenSheet
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import say, say_json
from cybersheet.games.chronicle.markdown import as_markdown
from cybersheet.games.chronicle.reading import Passage, story


def add_arguments(parser: ArgumentParser) -> None:
    add_sheet(parser)
    parser.add_argument("--log", action="store_true", help="with every entry of the log")
    parser.add_argument("--search", default="", metavar="TEXT", help="only entries that hold this")
    add_json(parser)


def chronicle(arguments: Namespace) -> None:
    sheet = GivenSheet.open(arguments.sheet).sheet
    passages = story(sheet, log=arguments.log, search=arguments.search)
    if arguments.json:
        say_json({"entries": list(map(_fields, passages))})
    else:
        say(as_markdown(passages, sheet.title))


def _fields(passage: Passage) -> dict[str, object]:
    date = passage.date and passage.date.isoformat()
    return {"date": date, "kind": passage.kind, "title": passage.title, "text": passage.text}


COMMAND = Command("chronicle", "Show a sheet's chronicle.", add_arguments, chronicle)
