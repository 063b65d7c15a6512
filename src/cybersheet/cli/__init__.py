"""The `cybersheet` command."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, by default the process's, and return its exit code."""
    # Looking for pydantic's plug-ins reads every installed package's metadata at start-up.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Start-up makes many objects and no garbage. The window collects again once it is up.
    collecting = gc.isenabled()
    gc.disable()
    atexit.register(gc.freeze)  # or Python walks them all once more as it leaves
    try:
        from cybersheet.cli.dispatch import run

        return run(list(sys.argv[1:] if argv is None else argv))
    finally:
        if collecting:
            gc.enable()
