"""Running a subcommand, and turning each way that it can fail into a message and an exit code."""

import os
import sys
from importlib import import_module

from cybersheet.cli.arguments import parse
from cybersheet.cli.terminal import UsageError, complain
from cybersheet.games.problems import Refusal
from cybersheet.storage.errors import StorageError

FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130


def run(argv: list[str]) -> int:
    try:
        arguments = parse(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    # Imported by name, so that each subcommand loads only what it needs.
    module, function = arguments.handler.split(":")
    try:
        code: int | None = getattr(import_module(f"cybersheet.cli.{module}"), function)(arguments)
    except (UsageError, Refusal) as error:
        complain(str(error))
        return WRONG_USAGE
    except StorageError as error:
        complain(str(error))
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # standard output is closed or full
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(f"cannot write the result: {error.strerror}")
        return FAILED
    return code or 0
