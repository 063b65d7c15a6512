"""`cybersheet plan`: each single change to a Cybercore character, best first."""

from argparse import ArgumentParser, Namespace
from collections.abc import Hashable

from cybersheet.cli.arguments import add_json, add_sheet
from cybersheet.cli.cybercore.arguments import add_threats, given_cybercore_sheet, given_threats
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import say, say_json
from cybersheet.common.words import percent, plural
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.odds.danger import Matchup
from cybersheet.games.cybercore.odds.plan import PLAN_ASSUMPTIONS, differences, figures, options


def add_arguments(parser: ArgumentParser) -> None:
    add_sheet(parser)
    add_threats(parser, required=True)
    add_json(parser)


def plan(arguments: Namespace) -> None:
    _, sheet = given_cybercore_sheet(arguments)
    attacks, rested = given_threats(arguments, sheet), sheet.rested()
    known: dict[Hashable, float] = {}

    def down(sheet: CybercoreSheet) -> float:
        matchup = Matchup(sheet, attacks, arguments.rounds)
        if matchup.signature not in known:
            known[matchup.signature] = matchup.outlook().chances[-1]
        return known[matchup.signature]

    def fields(sheet: CybercoreSheet) -> dict[str, object]:
        found = figures(sheet)
        return {key.lower(): found[key] for key in ("AF", "DF", "EF", "HITS")} | {
            "down": down(sheet)
        }

    changed = [(option, option.take(rested).sheet) for option in options(rested)]
    changed.sort(key=lambda pair: down(pair[1]))
    if arguments.json:
        ranked = [{"kind": each.kind, "name": each.name} | fields(after) for each, after in changed]
        say_json({"now": fields(rested), "options": ranked})
        return
    say(
        f"{sheet.title} against {'; '.join(map(str, attacks))}",
        f"DOWN within {plural(arguments.rounds, 'round')}",
        f"{percent(down(rested), 1):>7}  As you are",
        *(
            f"{percent(down(after), 1):>7}  {each.label}: {differences(rested, after)}".rstrip(": ")
            for each, after in changed
        ),
        PLAN_ASSUMPTIONS,
    )


COMMAND = Command("plan", "Rank single changes to a Cybercore character.", add_arguments, plan)
