"""`cybersheet pack import`."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from cybersheet.cli.arguments import add_json
from cybersheet.cli.pack.arguments import add_pack, open_pack, shelf_called
from cybersheet.cli.sheets import GivenSheet
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import UsageError, complain, say, say_json
from cybersheet.common.keywords import respelt
from cybersheet.common.refusal import Refusal
from cybersheet.common.words import listed_briefly
from cybersheet.games.catalogue import new_pack, pack_rules_of
from cybersheet.games.copies.lineage import as_read
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Game
from cybersheet.games.packs.importing import Import, Problem, ReadRow, RowStatus
from cybersheet.games.packs.shelves import Shelf
from cybersheet.games.packs.tables import CellTable, layout_for, named_shelf
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sheet_files import Save, save_sheets
from cybersheet.storage.tables.files import read_tables

_KEYS = {RowStatus.NEW: "added", RowStatus.CHANGED: "changed", RowStatus.UNCHANGED: "unchanged"}


def add_arguments(parser: ArgumentParser) -> None:
    add_pack(parser)
    parser.add_argument(
        "tables", nargs="+", type=Path, metavar="TABLE", help="a .csv, .tsv, .txt or .xlsx file"
    )
    parser.add_argument(
        "--shelf", help="by default, the one that a worksheet or file is named after"
    )
    parser.add_argument(
        "--game", type=respelt, choices=[game.value for game in Game], help="of a new pack"
    )
    parser.add_argument(
        "--skip-unreadable", action="store_true", help="leave out the rows that have a problem"
    )
    add_json(parser)


def import_tables(arguments: Namespace) -> int:
    given, pack = _pack_to_fill(arguments.pack, arguments.game and Game(arguments.game))
    reading, rows, problems = Import(pack), list[ReadRow](), list[Problem]()
    for table, shelf in _tables(arguments, pack.game):
        if table.code_page:
            complain(f"{table.name} is not Unicode, and was read as {table.code_page}")
        if shelf is None:
            text = "This worksheet is named after no shelf. Rename it, hide it or give --shelf."
            problems.append(Problem(table.name, None, None, None, text))
        elif not (layout := layout_for(table, shelf)).has_names:
            text = f"No header is Name, so it cannot be read as {shelf.nouns}."
            problems.append(
                Problem(table.name, table.rows[layout.header or 0].number, 0, None, text)
            )
        else:
            rows += (read := reading.read(table, layout))
            problems += [problem for row in read for problem in row.problems]
    is_stopped = bool(problems) and not arguments.skip_unreadable
    try:
        result = reading.result()
    except Refusal as refusal:
        raise StorageError(arguments.pack, str(refusal)) from None
    if not is_stopped and (given is None or result != pack):
        _save(arguments.pack, given, result.revised_since(pack))
    _report(rows, problems, as_json=arguments.json)
    if is_stopped:
        complain("nothing was written; mend those rows, or leave them out with --skip-unreadable")
    return int(is_stopped)


def _pack_to_fill(path: Path, game: Game | None) -> tuple[GivenSheet | None, Pack]:
    if not os.path.lexists(path):
        return None, new_pack(game or Game.CYBERCORE).but(name=path.stem[:100])
    given, pack = open_pack(path)
    if game and game is not pack.game:
        raise UsageError(f"{path} is a pack for {pack.game.label}, and not for {game.label}")
    return given, as_read(pack)


def _tables(arguments: Namespace, game: Game) -> list[tuple[CellTable, Shelf | None]]:
    rules, found = pack_rules_of(game), []
    chosen = arguments.shelf and shelf_called(arguments.shelf, game)
    for path in arguments.tables:
        tables = [(each, chosen or named_shelf(each, rules)) for each in read_tables(path, rules)]
        if not any(shelf for _, shelf in tables):
            raise UsageError(f"{path} is named after no shelf; say which it fills with --shelf")
        found += tables
    for _, shelf in found:
        if shelf and not shelf.columns:
            raise UsageError(f"{shelf.nouns} cannot come from a table; add them in the window")
    return found


def _save(path: Path, given: GivenSheet | None, pack: Pack) -> None:
    [saved] = save_sheets([given.save_of(pack) if given else Save(path, pack, "")])
    if saved.warning:
        complain(saved.warning)


def _report(rows: Sequence[ReadRow], problems: Sequence[Problem], *, as_json: bool) -> None:
    names = {
        key: [row.entry.name for row in rows if row.status is status]
        for status, key in _KEYS.items()
    }
    if as_json:
        keys = "table", "row", "column", "text"
        say_json({**names, "problems": [{k: getattr(p, k) for k in keys} for p in problems]})
        return
    for key, found in names.items():
        say(f"{len(found):,} {key}" + f": {listed_briefly(found)}" * bool(found))
    for each in problems:
        place = filter(None, (each.table, each.row and f"row {each.row}", each.column))
        complain(f"{', '.join(map(str, place))}: {each.text}")


COMMAND = Command("import", "Read tables into a pack.", add_arguments, import_tables)
