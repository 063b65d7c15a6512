"""`cybersheet contest`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from cybersheet.cli.arguments import add_json, whole
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import UsageError, say, say_json
from cybersheet.common.keywords import respelt
from cybersheet.common.words import number, signed
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.sevenstats.formulas import injury
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import RATINGS, Exchange, MissingScore, Scores
from cybersheet.games.sevenstats.wording import exchange_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("guard", type=respelt, choices=("parry", "block", "dodge"))
    pair = "the attacker's and the defender's totals"
    parser.add_argument("--attack", type=_margin, required=True, metavar="A:D", help=pair)
    for name in "stun", "wound":
        parser.add_argument(
            f"--{name}", type=_margin, metavar="A:D", help="the same, before the damage modifier"
        )
        parser.add_argument(
            f"--{name}-score", type=whole(*RATINGS), metavar="N", help="the attacker's rating"
        )
    add_json(parser)


def _margin(totals: str) -> int:
    attacker, colon, defender = totals.partition(":")
    if not colon:
        raise ArgumentTypeError(f"must be two totals, such as 15:12, not {totals!r}")
    total = whole(-MOST_COUNT, MOST_COUNT)
    return total(attacker) - total(defender)


def contest(arguments: Namespace) -> None:
    exchange = Exchange(arguments.attack, arguments.stun, arguments.wound)
    scores, row = Scores(arguments.stun_score, arguments.wound_score), exchange.attack
    if (exchange.stun is None) != (exchange.wound is None):
        raise UsageError("a hit takes both --stun and --wound, or neither")
    try:
        harms = injury.grave_harm(exchange, scores)
    except MissingScore as missing:
        raise UsageError(f"{missing} Give it with --{missing.name}-score.") from None
    if not arguments.json:
        modifier = "" if row.modifier is None else f", damage modifier {signed(row.modifier)}"
        lines = exchange_text.report(Guard(arguments.guard), exchange, scores)
        say(f"{row.name}: margin {number(arguments.attack)}{modifier}", *(f"  {x}" for x in lines))
        return
    say_json(
        {
            "attack": row.key,
            "modifier": row.modifier,
            "stun": exchange.stun.key if exchange.stun else None,
            "wound": (exchange.wound.key or "none") if exchange.wound else None,
            **{
                name: {"difficulty": harm.difficulty} if harm else None
                for name, harm in zip(("coma", "maimed", "triple"), harms, strict=True)
            },
        }
    )


COMMAND = Command("contest", "Resolve a Seven Stats attack.", add_arguments, contest)
