"""The `odds` subcommand: one Cybercore attack, and the forecast of a fight against it."""

from argparse import ArgumentParser, Namespace
from typing import Any

from cybersheet.cli.arguments import add_json, add_sheet, whole
from cybersheet.cli.command import Command
from cybersheet.cli.cybercore.arguments import add_attack, given_attack, given_cybercore_sheet
from cybersheet.cli.terminal import UsageError, say, say_json
from cybersheet.common.words import percent, plural
from cybersheet.games.cybercore.formulas.defences import Defence
from cybersheet.games.cybercore.model.sheet import MOST_ATTACKS
from cybersheet.games.cybercore.odds.forecast import (
    ASSUMPTIONS,
    MOST_ROUNDS,
    Forecast,
    forecast,
    why_advised,
)
from cybersheet.games.cybercore.odds.one_attack import Odds, faces_text
from cybersheet.games.cybercore.odds.one_attack import odds as odds_of


def add_arguments(parser: ArgumentParser) -> None:
    add_sheet(parser)
    add_attack(parser)
    parser.add_argument(
        "--rounds", type=whole(1, MOST_ROUNDS), metavar="N", help="forecast 1 to 10 rounds"
    )
    parser.add_argument(
        "--attacks",
        type=whole(1, MOST_ATTACKS),
        metavar="N",
        help="1 to 6 attacks a round; needs --rounds",
    )
    add_json(parser)


def odds(arguments: Namespace) -> None:
    rounds, attacks = arguments.rounds, arguments.attacks
    if attacks and not rounds:
        raise UsageError("--attacks needs --rounds: it says how many attacks come in each")
    _, sheet = given_cybercore_sheet(arguments)
    attack = given_attack(arguments, sheet)
    now = {defence: odds_of(sheet, defence, attack) for defence in Defence}
    ahead = forecast(sheet, attack, rounds, attacks) if rounds else None
    if arguments.json:
        say_json(_fields(now, ahead))
        return
    say(f"{sheet.title} against {attack}")
    for defence, one in now.items():
        say(*_odds_lines(defence, one))
    if ahead:
        say(*_forecast_lines(ahead, attacks, why_advised(ahead.best_now[-1], sheet, attack)))


def _fields(now: dict[Defence, Odds], ahead: Forecast | None) -> dict[str, dict[str, Any]]:
    fields: dict[str, dict[str, Any]] = {
        defence: {key: value for key, value in one._asdict().items() if key != "faces"}
        for defence, one in now.items()
    }
    if ahead:
        for defence, chances in ahead.down_within.items():
            fields[defence]["down_within"] = chances
        fields["best"] = {"choose_now": ahead.best_now, "down_within": ahead.best}
    return fields


def _odds_lines(defence: Defence, one: Odds) -> list[str]:
    blast = " (area attacks only; still in the blast)" if defence is Defence.EVADE else ""
    return [
        f"{defence.label}{blast}: no Hits through {percent(one.unharmed)}, "
        f"{one.expected_hits:.2f} Hits on average, DOWN now {percent(one.down)}",
        "  " + " · ".join(f"{row.name} {faces_text(run)}" for row, run in one.faces),
    ]


def _forecast_lines(ahead: Forecast, attacks: int | None, why: str) -> list[str]:
    rows = {each.label: chances for each, chances in ahead.down_within.items()}
    rows["Best"] = ahead.best
    dodging = "turns to armour when the dodges run out" if attacks else "ignores attempts"
    return [
        f"{'DOWN within':12}" + "".join(f"{n:6}" for n in range(1, len(ahead.best) + 1)),
        *(f"{name:12}" + "".join(f"{percent(p):>6}" for p in row) for name, row in rows.items()),
        f"Best choice now: {ahead.best_now[-1].label}. {why}".strip(),
        f"{plural(attacks or 1, 'attack')} a round; the Dodge row {dodging}.",
        ASSUMPTIONS,
    ]


COMMAND = Command("odds", "Give the exact odds of a Cybercore attack.", add_arguments, odds)
