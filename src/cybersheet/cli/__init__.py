"""The `cybersheet` command."""

import sys
from collections.abc import Sequence

from cybersheet.cli.dispatch import run


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, by default the process's, and return its exit code."""
    return run(list(sys.argv[1:] if argv is None else argv))
