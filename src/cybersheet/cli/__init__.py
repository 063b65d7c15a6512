"""The `cybersheet` command."""

import os
import sys
from collections.abc import Sequence

from cybersheet.cli.dispatch import run


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, by default the process's, and return its exit code."""
    # Or pydantic would search every installed package for plugins, and show them each sheet.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    return run(list(sys.argv[1:] if argv is None else argv))
