"""The sheet and the attack that a Cybercore subcommand is given."""

from argparse import ArgumentParser, Namespace

from cybersheet.cli.arguments import whole
from cybersheet.cli.sheets import GivenSheet
from cybersheet.cli.terminal import UsageError, complain
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.rules.attack import damage_types
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.model.sheet import Game
from cybersheet.games.model.squad import Squad


def add_attack(parser: ArgumentParser) -> None:
    parser.add_argument("--tl", type=whole(1), required=True, metavar="N", help="Threat Level")
    parser.add_argument("--hits", type=whole(0, MOST_COUNT), required=True, metavar="N")
    parser.add_argument("--type", required=True, help="damage type, such as slash")
    parser.add_argument(
        "--modifier", type=whole(-999, 999), default=0, metavar="N", help="added to the roll"
    )


def require_cybercore(given: GivenSheet, command: str) -> None:
    if (game := given.sheet.game) is not Game.CYBERCORE:
        what = f"{game.label} {'squad' if isinstance(given.sheet, Squad) else 'sheet'}"
        raise UsageError(f"{given.path} is a {what}, and {command} is for Cybercore only")


def given_cybercore_sheet(arguments: Namespace) -> tuple[GivenSheet, CybercoreSheet]:
    given = GivenSheet.open(arguments.sheet)
    require_cybercore(given, arguments.command)
    if not isinstance(given.sheet, CybercoreSheet):
        raise UsageError(f"{given.path} is a squad, and {arguments.command} takes one character")
    return given, given.sheet


def given_attack(arguments: Namespace, sheet: CybercoreSheet) -> Attack:
    attack = Attack.checked(
        tl=arguments.tl, hits=arguments.hits, type=arguments.type, modifier=arguments.modifier
    )
    if attack.type not in damage_types(sheet):
        complain(f'the sheet has no damage type "{attack.type}", so it meets DR 0')
    return attack
