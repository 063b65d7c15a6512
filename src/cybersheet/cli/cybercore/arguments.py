"""The sheet and the attack that a Cybercore subcommand is given."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable

from cybersheet.cli.arguments import whole
from cybersheet.cli.sheets import GivenSheet
from cybersheet.cli.terminal import UsageError, complain
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.odds.forecast import MOST_ROUNDS
from cybersheet.games.cybercore.rules.attack import damage_types
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.model.sheet import Game
from cybersheet.games.model.squad import Squad


def add_attack(parser: ArgumentParser, *, required: bool = True) -> None:
    parser.add_argument("--tl", type=whole(1), required=required, metavar="N", help="Threat Level")
    parser.add_argument("--hits", type=whole(0, MOST_COUNT), required=required, metavar="N")
    parser.add_argument("--type", required=required, help="damage type, such as slash")
    parser.add_argument(
        "--modifier", type=whole(-999, 999), default=0, metavar="N", help="added to the roll"
    )


def add_threats(parser: ArgumentParser, *, required: bool) -> None:
    """With the rounds that bring them."""
    parser.add_argument(
        "--threat",
        nargs=3,
        action="append",
        required=required,
        metavar=("TL", "HITS", "TYPE"),
        help="one attack of each round; give it once for each, in order",
    )
    parser.add_argument(
        "--rounds",
        type=whole(1, MOST_ROUNDS),
        required=required,
        metavar="N",
        help="forecast 1 to 10 rounds",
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


def given_threats(
    arguments: Namespace, sheet: CybercoreSheet, modifier: int = 0
) -> tuple[Attack, ...]:
    try:
        attacks = tuple(
            Attack.checked(
                tl=whole(1)(tl), hits=whole(0, MOST_COUNT)(hits), type=kind, modifier=modifier
            )
            for tl, hits, kind in arguments.threat
        )
    except ArgumentTypeError as error:
        raise UsageError(f"--threat takes TL HITS TYPE, and each figure {error}") from None
    _warn_of_unknown_types(attacks, sheet)
    return attacks


def given_attack(arguments: Namespace, sheet: CybercoreSheet) -> Attack:
    attack = Attack.checked(
        tl=arguments.tl, hits=arguments.hits, type=arguments.type, modifier=arguments.modifier
    )
    _warn_of_unknown_types([attack], sheet)
    return attack


def _warn_of_unknown_types(attacks: Iterable[Attack], sheet: CybercoreSheet) -> None:
    for name in dict.fromkeys(attack.type for attack in attacks):
        if name not in damage_types(sheet):
            complain(f'the sheet has no damage type "{name}", so it meets DR 0')
