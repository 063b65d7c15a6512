"""The pack, sheet and shelf that a `pack` command was given."""

from argparse import ArgumentParser
from pathlib import Path

from cybersheet.cli.sheets import GivenSheet
from cybersheet.cli.terminal import UsageError
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Game
from cybersheet.games.packs.shelves import Shelf
from cybersheet.storage.sheets.copies import kind_of


def add_pack(parser: ArgumentParser) -> None:
    parser.add_argument("pack", type=Path, metavar="PACK", help="a pack's .json file")


def open_pack(path: Path) -> tuple[GivenSheet, Pack]:
    given = GivenSheet.open(path, may_be_pack=True)
    if not isinstance(given.sheet, Pack):
        raise UsageError(f"{path} is {kind_of(given.sheet)}, and not a pack")
    return given, given.sheet


def open_sheet_for(pack: Pack, path: Path) -> GivenSheet:
    if (given := GivenSheet.open(path)).sheet.game is not pack.game:
        raise UsageError(f"{path} is {kind_of(given.sheet)}, and the pack is for {pack.game.label}")
    return given


def shelf_called(name: str, game: Game) -> Shelf:
    rules = pack_rules_of(game)
    if (shelf := rules.shelf_named(name)) is None:
        keys = ", ".join(each.key for each in rules.shelves)
        raise UsageError(f"a {game.label} pack has no shelf {name!r}; it has {keys}")
    return shelf
