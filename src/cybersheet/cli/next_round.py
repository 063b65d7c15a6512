"""`cybersheet next-round`, for a Cybercore character or squad."""

from argparse import Namespace

from cybersheet.cli.cybercore import receipt_lines, require_cybercore
from cybersheet.cli.sheets import GivenSheet, save_outcomes
from cybersheet.cli.show import json_fields
from cybersheet.cli.terminal import complain, say, say_json
from cybersheet.games.cybercore import fight
from cybersheet.games.cybercore.sheet import CybercoreSheet
from cybersheet.games.squad import squad_round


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
    save_outcomes(files, outcomes)
    for outcome in outcomes:
        for warning in outcome.receipt.warnings:
            complain(f"{outcome.sheet.title}: {warning}")
    if arguments.json:
        say_json(json_fields(given.sheet, [outcome.sheet for outcome in outcomes]))
    else:
        say(*(line for outcome in outcomes for line in receipt_lines(outcome.receipt)))
