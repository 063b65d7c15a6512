"""The arguments that several subcommands take."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path


def whole(low: int, high: int | None = None) -> Callable[[str], int]:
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


def add_sheet(parser: ArgumentParser) -> None:
    parser.add_argument("sheet", type=Path, metavar="SHEET", help="a .json file or exported PDF")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="write one JSON object")
