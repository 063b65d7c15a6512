"""`cybersheet next-round`, for a Cybercore character or squad."""

from argparse import ArgumentParser, Namespace
from typing import Any

from cybersheet.cli.arguments import add_json, add_sheet
from cybersheet.cli.cybercore.arguments import require_cybercore
from cybersheet.cli.cybercore.output import json_fields, receipt_lines
from cybersheet.cli.sheets import GivenSheet, save_outcomes, sheet_fields
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import complain, say, say_json
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.rules import fight, foes
from cybersheet.games.model.squad import squad_round
from cybersheet.games.rules.receipt import Outcome
from cybersheet.storage.files.errors import StorageError


def add_arguments(parser: ArgumentParser) -> None:
    add_sheet(parser)
    parser.add_argument("--end-fight", action="store_true", help="end the fight instead")
    add_json(parser)


def next_round(arguments: Namespace) -> None:
    given = GivenSheet.open(arguments.sheet)
    require_cybercore(given, arguments.command)
    files = given.characters()
    sheets = [each.sheet for each in files if isinstance(each.sheet, CybercoreSheet)]
    number = squad_round(sheets) + 1
    outcomes = [
        fight.end_fight(sheet) if arguments.end_fight else fight.next_round(sheet, number)
        for sheet in sheets
    ]
    saves: list[tuple[GivenSheet, Outcome[Any]]] = list(zip(files, outcomes, strict=True))
    if isinstance(squad := given.sheet, CybercoreSquad):
        cleared = foes.end_fight(squad) if arguments.end_fight else foes.next_round(squad, number)
        saves += [(given, cleared)] * (cleared.sheet != squad)
    try:
        save_outcomes([file for file, _ in saves], [outcome for _, outcome in saves])
    except StorageError as error:
        raise StorageError(
            error.path, error.cause + ". Nobody was saved." * bool(saves[1:])
        ) from None
    for _, saved in saves:
        for warning in saved.receipt.warnings:
            complain(f"{saved.sheet.title}: {warning}")
    if arguments.json:
        say_json(sheet_fields(given.sheet, [outcome.sheet for outcome in outcomes], json_fields))
    else:
        say(*(line for outcome in outcomes for line in receipt_lines(outcome.receipt)))


COMMAND = Command("next-round", "Advance a Cybercore fight, and save.", add_arguments, next_round)
