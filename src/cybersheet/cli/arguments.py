"""What the command line accepts."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path

from cybersheet import __version__
from cybersheet.games.die import read_die
from cybersheet.games.model import MOST_COUNT, respelt
from cybersheet.games.problems import Refusal
from cybersheet.games.sheet import Game


def parse(argv: list[str]) -> Namespace:
    """Anything but a subcommand is a sheet to open in the window."""
    if argv and argv[0] in _SUBCOMMANDS:
        summary, handler, add_arguments = _SUBCOMMANDS[argv[0]]
        parser = ArgumentParser(prog=f"cybersheet {argv[0]}", description=summary)
        add_arguments(parser)
        # Before Python 3.14 argparse takes a pair such as -2:5 for a flag; with a space it doesn't.
        words = [f" {word}" if re.fullmatch(r"-\d+:-?\d+", word) else word for word in argv[1:]]
        return parser.parse_intermixed_args(words, Namespace(handler=handler, command=argv[0]))
    listed = "".join(f"\n  {name:12}{summary}" for name, (summary, *_) in _SUBCOMMANDS.items())
    parser = ArgumentParser(
        prog="cybersheet",
        usage="%(prog)s [SHEET ...]\n       %(prog)s COMMAND ...",
        description="An offline character sheet for Cybercore and Seven Stats.",
        epilog=f"commands (each has its own --help):{listed}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("sheets", nargs="*", type=Path, metavar="SHEET", help="open in the window")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser.parse_args(argv, Namespace(handler="graphical:window"))


def _whole(low: int, high: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits, _, fraction = text.strip().partition(".")
        try:
            value = int(digits)
        except ValueError:
            value = None
        if value is None or fraction.strip("0") or value < low or (high and value > high):
            span = f"from {low}" + (f" to {high}" if high else "")
            raise ArgumentTypeError(f"must be a whole number {span}, not {text!r}")
        return value

    return read


def _die(text: str) -> int:
    try:
        return read_die(text, 100)
    except Refusal:
        return _whole(1, 100)(text)


def _totals(text: str) -> int:
    """The margin of a pair of totals."""
    attacker, colon, defender = text.partition(":")
    if not colon:
        raise ArgumentTypeError(f"must be two totals, such as 15:12, not {text!r}")
    total = _whole(-MOST_COUNT, MOST_COUNT)
    return total(attacker) - total(defender)


def _sheet(parser: ArgumentParser) -> None:
    parser.add_argument("sheet", type=Path, metavar="SHEET", help="a .json file or exported PDF")


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="write one JSON object")


def _attack(parser: ArgumentParser) -> None:
    parser.add_argument("--tl", type=_whole(1), required=True, metavar="N", help="Threat Level")
    parser.add_argument("--hits", type=_whole(0, MOST_COUNT), required=True, metavar="N")
    parser.add_argument("--type", required=True, help="damage type, such as slash")
    parser.add_argument(
        "--modifier", type=_whole(-999, 999), default=0, metavar="N", help="added to the roll"
    )


def _show(parser: ArgumentParser) -> None:
    _sheet(parser)
    parser.add_argument(
        "--number", type=_whole(1), metavar="N", help="which character, in a PDF of several"
    )
    _json(parser)


def _roll(parser: ArgumentParser) -> None:
    _sheet(parser)
    parser.add_argument("defence", type=respelt, choices=("armour", "dodge", "evade"))
    _attack(parser)
    parser.add_argument("--die", type=_die, metavar="N", help="your own d100; 00 is 100")
    parser.add_argument(
        "--glitch", type=respelt, choices=("pass", "fail"), help="otherwise a check stays owed"
    )
    parser.add_argument("--out-of-blast", action="store_true", help="an Evade's move gets clear")
    parser.add_argument("--apply", action="store_true", help="save the result to the sheet")
    _json(parser)


def _next_round(parser: ArgumentParser) -> None:
    _sheet(parser)
    parser.add_argument("--end-fight", action="store_true", help="end the fight instead")
    _json(parser)


def _odds(parser: ArgumentParser) -> None:
    _sheet(parser)
    _attack(parser)
    parser.add_argument("--rounds", type=_whole(1, 10), metavar="N", help="forecast 1 to 10 rounds")
    parser.add_argument(
        "--attacks", type=_whole(1, 6), metavar="N", help="1 to 6 attacks a round; needs --rounds"
    )
    _json(parser)


def _pdf(parser: ArgumentParser) -> None:
    parser.add_argument("sheets", nargs="*", type=Path, metavar="SHEET")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    parser.add_argument(
        "--paper", type=respelt, choices=("a4", "letter"), help="by default, the locale's"
    )
    parser.add_argument("--clear", action="store_true", help="leave the boxes clear")
    parser.add_argument("--log", action="store_true", help="print the log too")
    parser.add_argument("--fillable", action="store_true", help="a form to tick in a PDF reader")
    parser.add_argument("--roster", action="store_true", help="a squad's own page")
    parser.add_argument("--each", action="store_true", help="a PDF for each member; -o is a folder")
    parser.add_argument("--backup", action="store_true", help="carry the whole sheet inside")
    parser.add_argument("--no-notes", action="store_true", help="keep every note out of the PDF")
    parser.add_argument("--no-attach", action="store_true", help="do not carry the sheet inside")
    parser.add_argument(
        "--blank",
        nargs="?",
        const=Game.CYBERCORE.value,
        type=respelt,
        choices=[game.value for game in Game],
        help="a sheet to fill in by hand",
    )


def _contest(parser: ArgumentParser) -> None:
    parser.add_argument("guard", type=respelt, choices=("parry", "block", "dodge"))
    pair = "the attacker's and the defender's totals"
    parser.add_argument("--attack", type=_totals, required=True, metavar="A:D", help=pair)
    for name in "stun", "wound":
        parser.add_argument(
            f"--{name}", type=_totals, metavar="A:D", help="the same, before the damage modifier"
        )
        parser.add_argument(
            f"--{name}-score", type=_whole(-999, 2_000), metavar="N", help="the attacker's rating"
        )
    _json(parser)


_SUBCOMMANDS: dict[str, tuple[str, str, Callable[[ArgumentParser], None]]] = {
    "show": ("Show a sheet's derived values.", "show:show", _show),
    "roll": ("Roll a Cybercore defence.", "cybercore:roll", _roll),
    "next-round": ("Advance a Cybercore fight, and save.", "next_round:next_round", _next_round),
    "odds": ("Give the exact odds of a Cybercore attack.", "odds:odds", _odds),
    "pdf": ("Print sheets to a PDF.", "pdf:pdf", _pdf),
    "contest": ("Resolve a Seven Stats attack.", "sevenstats:contest", _contest),
}
