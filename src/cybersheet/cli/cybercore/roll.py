"""`cybersheet roll`."""

from argparse import ArgumentParser, Namespace

from cybersheet.cli.arguments import add_json, add_sheet, whole
from cybersheet.cli.cybercore.arguments import add_attack, given_attack, given_cybercore_sheet
from cybersheet.cli.cybercore.output import json_fields, receipt_lines
from cybersheet.cli.sheets import save_outcomes
from cybersheet.cli.subcommand import Command
from cybersheet.cli.terminal import UsageError, complain, say, say_json
from cybersheet.common.keywords import folded, respelt
from cybersheet.common.refusal import Refusal
from cybersheet.common.words import listed
from cybersheet.games.cybercore.formulas.defence_tables import D100, Defence
from cybersheet.games.cybercore.formulas.effects import carried
from cybersheet.games.cybercore.model.modifiers import When
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules.attack import askable, defend
from cybersheet.games.model.invalid_values import quoted
from cybersheet.games.rules.die import read_die, roll_die


def add_arguments(parser: ArgumentParser) -> None:
    add_sheet(parser)
    parser.add_argument("defence", type=respelt, choices=("armour", "dodge", "evade"))
    add_attack(parser)
    parser.add_argument("--die", type=_die, metavar="N", help="your own d100; 00 is 100")
    parser.add_argument(
        "--glitch", type=respelt, choices=("pass", "fail"), help="otherwise a check stays owed"
    )
    parser.add_argument(
        "--with",
        dest="asked",
        action="append",
        default=[],
        metavar="SOURCE",
        help="count its effects that apply only when asked; give it once for each",
    )
    parser.add_argument("--out-of-blast", action="store_true", help="an Evade's move gets clear")
    parser.add_argument("--apply", action="store_true", help="save the result to the sheet")
    add_json(parser)


def _die(text: str) -> int:
    try:
        return read_die(text, D100)
    except Refusal:
        return whole(1, D100)(text)


def _asked(sheet: CybercoreSheet, sources: list[str]) -> set[str]:
    known = {e.key: e.name for e in carried(sheet) if e.modifier.when is When.ASKED}
    for source in sources:
        if folded(source) not in known:
            others = f"; it has {listed(list(known.values()))}" if known else ""
            raise UsageError(
                f"--with: the sheet has no {quoted(source)} that counts when asked{others}"
            )
    return set(map(folded, sources))


def roll(arguments: Namespace) -> None:
    given, sheet = given_cybercore_sheet(arguments)
    die = arguments.die or roll_die(D100)
    defence, attack = Defence(arguments.defence), given_attack(arguments, sheet)
    asked = _asked(sheet, arguments.asked)
    for idle in sorted(asked - askable(sheet, [defence], attack.type).keys()):
        complain(f"{quoted(idle)} adds nothing to this roll")
    rolled = defend(
        sheet,
        defence,
        attack,
        die,
        glitch_passed=arguments.glitch == "pass" if arguments.glitch else None,
        blast=arguments.out_of_blast,
        asked=asked,
    )
    if arguments.apply:
        save_outcomes([given], [rolled.outcome])
    fields = {
        "die": die,
        "total": rolled.total,
        "result": rolled.row.key,
        "hits": rolled.blow.hits,
        "absorbed": rolled.blow.absorbed,
        "through": rolled.blow.through,
        "glitch_check": rolled.blow.glitch_check,
        "after": json_fields(rolled.outcome.sheet),
    }
    for warning in rolled.outcome.receipt.warnings:
        complain(warning)
    if arguments.json:
        say_json(fields)
    else:
        say(*receipt_lines(rolled.outcome.receipt))
        say("Saved." if arguments.apply else "The sheet is unchanged; --apply saves a result.")


COMMAND = Command("roll", "Roll a Cybercore defence.", add_arguments, roll)
