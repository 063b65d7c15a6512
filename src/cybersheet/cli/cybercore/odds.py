"""The `odds` subcommand: one Cybercore attack, a mix of them, or a squad's foes."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any

from cybersheet.cli.arguments import add_json, add_sheet, whole
from cybersheet.cli.cybercore.arguments import (
    add_attack,
    add_threats,
    given_attack,
    given_threats,
    require_cybercore,
)
from cybersheet.cli.sheets import GivenSheet, member_labels_of
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import UsageError, complain, say, say_json
from cybersheet.common.text import shortened
from cybersheet.common.words import listed, percent, plural
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import MOST_ATTACKS, Attack, CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.odds.advice import why_advised
from cybersheet.games.cybercore.odds.danger import Outlook, against_foes, anyone_down
from cybersheet.games.cybercore.odds.forecast import ASSUMPTIONS, Forecast, forecast
from cybersheet.games.cybercore.odds.one_attack import Odds, faces_text
from cybersheet.games.cybercore.odds.one_attack import odds as odds_of
from cybersheet.storage.files.disk import same_file
from cybersheet.storage.sheets.member_files import find_member

_OF_ONE_ATTACK = "tl", "hits", "type", "attacks"


def add_arguments(parser: ArgumentParser) -> None:
    add_sheet(parser)
    add_attack(parser, required=False)
    add_threats(parser, required=False)
    parser.add_argument(
        "--attacks",
        type=whole(1, MOST_ATTACKS),
        metavar="N",
        help="1 to 6 attacks a round; needs --rounds",
    )
    add_json(parser)


def odds(arguments: Namespace) -> None:
    given = GivenSheet.open(arguments.sheet)
    require_cybercore(given, arguments.command)
    flags = [f"--{flag}" for flag in _OF_ONE_ATTACK if getattr(arguments, flag) is not None]
    if isinstance(sheet := given.sheet, CybercoreSquad):
        if flags or arguments.threat or arguments.modifier:
            raise UsageError(
                f"{given.path} is a squad, and with an attack odds takes one character. "
                "For the squad’s foes, give only --rounds N"
            )
        if not arguments.rounds:
            raise UsageError(f"{given.path} is a squad, and for its foes odds needs --rounds N")
        _against_foes(arguments, given, sheet)
        return
    assert isinstance(sheet, CybercoreSheet)
    if arguments.threat:
        if flags:
            raise UsageError(f"--threat stands in place of {listed(flags)}")
        if not arguments.rounds:
            raise UsageError("--threat needs --rounds: each round brings them all")
        _against_mix(arguments, sheet)
    elif missing := [flag for flag in ("--tl", "--hits", "--type") if flag not in flags]:
        raise UsageError(f"odds needs {listed(missing)}, or else --threat")
    else:
        _against_one(arguments, sheet)


def _against_foes(arguments: Namespace, given: GivenSheet, squad: CybercoreSquad) -> None:
    files, rounds, outlooks = given.characters(), arguments.rounds, []
    places = {member.path: find_member(member.path, given.path) for member in squad.members}
    standing = [foe for foe in squad.foes if foe.is_standing]
    for foe in standing:
        if foe.target not in places:
            complain(f"{foe.title} has no target in the squad, so it is left out")
    for file in files:
        assert isinstance(file.sheet, CybercoreSheet)
        paths = {path for path, place in places.items() if same_file(place, file.path)}
        matchup = against_foes(file.sheet, (f for f in standing if f.target in paths), rounds)
        outlooks.append((matchup, matchup.outlook()))
    anyone = anyone_down(outlooks, rounds)
    if arguments.json:
        members = [{"name": m.sheet.name, "down_within": o.chances} for m, o in outlooks]
        say_json({"members": members, "anyone": anyone})
        return
    labels = member_labels_of(squad, given.path, files)
    rows = [(label, each.chances) for label, (_, each) in zip(labels, outlooks, strict=True)]
    say(
        *_table([*rows, ("Anyone", anyone)]),
        "Anyone leaves out those who have fallen. No foe falls or changes its target.",
        ASSUMPTIONS,
    )


def _against_mix(arguments: Namespace, sheet: CybercoreSheet) -> None:
    attacks = given_threats(arguments, sheet, arguments.modifier)
    ahead = forecast(sheet, attacks, arguments.rounds, always=())
    if arguments.json:
        say_json(_fields({}, ahead))
        return
    say(
        f"{sheet.title} against {'; '.join(map(str, attacks))}",
        *_forecast_lines(ahead, sheet, attacks[0]),
        ASSUMPTIONS,
    )


def _against_one(arguments: Namespace, sheet: CybercoreSheet) -> None:
    rounds, attacks = arguments.rounds, arguments.attacks
    if attacks and not rounds:
        raise UsageError("--attacks needs --rounds: it says how many attacks come in each")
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
        dodging = "turns to armour when the dodges run out" if attacks else "ignores attempts"
        say(
            *_forecast_lines(ahead, sheet, attack),
            f"{plural(attacks or 1, 'attack')} a round; the Dodge row {dodging}.",
            ASSUMPTIONS,
        )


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


def _forecast_lines(ahead: Forecast, sheet: CybercoreSheet, first: Attack) -> list[str]:
    why = why_advised(Outlook.of(ahead, len(ahead.best)), sheet, first)
    rows = [(each.label, chances) for each, chances in ahead.down_within.items()]
    return [
        *_table([*rows, ("Best", ahead.best)]),
        f"Best choice now: {ahead.best_now[-1].label}. {why}",
    ]


def _table(rows: Sequence[tuple[str, Sequence[float]]]) -> list[str]:
    return [
        f"{'DOWN within':12}" + "".join(f"{n:6}" for n in range(1, len(rows[-1][1]) + 1)),
        *(
            f"{shortened(name, 12):12}" + "".join(f"{percent(p):>6}" for p in row)
            for name, row in rows
        ),
    ]


COMMAND = Command(
    "odds", "Give the exact odds of a Cybercore attack or fight.", add_arguments, odds
)
