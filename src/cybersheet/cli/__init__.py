"""The `cybersheet` command."""

import gc
import sys
from collections.abc import Sequence

from cybersheet.cli.quick_imports import do_without_pydantic_plugins


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, by default the process's, and return its exit code."""
    do_without_pydantic_plugins()
    # Start-up makes many objects and no garbage. The window collects again once it is up.
    collecting = gc.isenabled()
    gc.disable()
    try:
        from cybersheet.cli.dispatch import run

        return run(list(sys.argv[1:] if argv is None else argv))
    finally:
        if argv is None:  # the process is about to end, and Python would walk them all first
            gc.freeze()
        if collecting:
            gc.enable()
