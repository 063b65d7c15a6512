"""Running a subcommand, and turning each way that it can fail into a message and an exit code."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterable
from pathlib import Path

from cybersheet import __version__
from cybersheet.cli import window
from cybersheet.cli.subcommand import Command, Group
from cybersheet.cli.terminal import UsageError, complain
from cybersheet.common.refusal import Refusal

FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130


def run(argv: list[str]) -> int:
    try:
        arguments = parse(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        return window.window(arguments) if arguments.run is window.window else _command(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


def _command(arguments: Namespace) -> int:
    # SPEED: it brings the models, which a launch that only hands its files over does without.
    from cybersheet.storage.files.errors import StorageError

    try:
        code: int | None = arguments.run(arguments)
    except (UsageError, Refusal) as error:
        complain(str(error))
        return WRONG_USAGE
    except StorageError as error:
        complain(str(error))
        return FAILED
    except OSError as error:  # standard output is closed or full
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(f"cannot write the result: {error.strerror}")
        return FAILED
    return code or 0


def parse(argv: list[str]) -> Namespace:
    """Anything but a subcommand is a sheet to open in the window."""
    if all(Path(word).suffix for word in argv):  # SPEED: only files, so no command need be loaded
        return Namespace(run=window.window, sheets=[Path(word) for word in argv])
    from cybersheet.cli.commands import COMMANDS

    if command := next((each for each in COMMANDS if [each.name] == argv[:1]), None):
        return _parse_command(command, "cybersheet", argv[1:])
    parser = ArgumentParser(
        prog="cybersheet",
        usage="%(prog)s [SHEET ...]\n       %(prog)s COMMAND ...",
        description="An offline character sheet for Cybercore and Seven Stats.",
        epilog=_listing(COMMANDS),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("sheets", nargs="*", type=Path, metavar="SHEET", help="open in the window")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser.parse_args(argv, Namespace(run=window.window))


def _parse_command(command: Command | Group, within: str, argv: list[str]) -> Namespace:
    parser = ArgumentParser(prog=f"{within} {command.name}", description=command.summary)
    if isinstance(command, Group):
        parser.epilog = _listing(command.commands)
        parser.formatter_class = RawDescriptionHelpFormatter
        inner = {each.name: each for each in command.commands}
        parser.add_argument("command", choices=inner)
        return _parse_command(inner[parser.parse_args(argv[:1]).command], parser.prog, argv[1:])
    command.add_arguments(parser)
    # Before Python 3.14 argparse takes a pair such as -2:5 for a flag; with a space it doesn't.
    words = [f" {word}" if re.fullmatch(r"-\d+:-?\d+", word) else word for word in argv]
    return parser.parse_intermixed_args(words, Namespace(run=command.run, command=command.name))


def _listing(commands: Iterable[Command | Group]) -> str:
    lines = (f"  {each.name:12}{each.summary}" for each in commands)
    return "\n".join(("commands (each has its own --help):", *lines))
