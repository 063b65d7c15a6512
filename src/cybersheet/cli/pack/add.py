"""`cybersheet pack add`."""

from argparse import ArgumentParser, Namespace

from cybersheet.cli.arguments import add_json, add_sheet
from cybersheet.cli.games import GAMES
from cybersheet.cli.pack.arguments import add_pack, open_pack, open_sheet_for, shelf_called
from cybersheet.cli.sheets import save_outcomes, sheet_fields
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import UsageError, say, say_json
from cybersheet.common.words import listed
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Sheet
from cybersheet.games.packs.taking import Offer, namesake, with_offer
from cybersheet.games.rules.receipt import Outcome, Receipt
from cybersheet.storage.sheets.copies import kind_of


def add_arguments(parser: ArgumentParser) -> None:
    add_pack(parser)
    add_sheet(parser)
    parser.add_argument("name", metavar="NAME", help="in any case, with or without its accents")
    parser.add_argument("--shelf", help="for a name that is on several")
    add_json(parser)


def add(arguments: Namespace) -> None:
    _, pack = open_pack(arguments.pack)
    given = open_sheet_for(pack, arguments.sheet)
    offer = _offer(arguments, pack, given.sheet)
    sheet = with_offer(given.sheet, offer)
    # Before anything is written, as a squad's members may not all be there.
    characters = [each.sheet for each in given._replace(sheet=sheet).characters()]
    done = f"{sheet.title} takes {offer.entry.name} from {pack.title}."
    save_outcomes([given], [Outcome(given.sheet, sheet, Receipt(done, done, worth_logging=False))])
    if arguments.json:
        say_json(sheet_fields(sheet, characters, GAMES[sheet.game].json_fields))
    else:
        say(done)


def _offer(arguments: Namespace, pack: Pack, sheet: Sheet) -> Offer:
    name, shelves = arguments.name, pack_rules_of(pack.game).shelves
    if arguments.shelf:
        shelves = (shelf_called(arguments.shelf, pack.game),)
    found = [Offer(pack, each, entry) for each in shelves if (entry := namesake(pack, each, name))]
    if not found:
        raise UsageError(
            f"{arguments.pack} has no {'entry' if shelves[1:] else shelves[0].noun} {name!r}"
        )
    if not (fitting := [each for each in found if each.shelf.can_join(sheet)]):
        nouns = found[0].shelf.nouns
        raise UsageError(f"{name!r} is among the {nouns}, which {kind_of(sheet)} cannot take")
    if fitting[1:]:
        keys = listed([each.shelf.key for each in fitting])
        raise UsageError(f"{name!r} is among the {keys}; say which with --shelf")
    return fitting[0]


COMMAND = Command("add", "Copy an entry of a pack to a sheet.", add_arguments, add)
