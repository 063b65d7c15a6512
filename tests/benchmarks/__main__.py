"""Measure every figure in docs/figures.md: python -m tests.benchmarks [GROUP ...]

It exits 1 on a miss. Nothing else should be running, and the window's figures need a display.
"""

import compileall
import os
import subprocess
import sys
import tempfile
from importlib import import_module

from tests.processes import ROOT

GROUPS = (
    "rules duels files start launches editing effects dialogs squads foes planner packs copies"
    " corrections chronicle find limits memory"
)


def main(groups):
    if len(groups) == 1:
        with tempfile.TemporaryDirectory() as home:
            os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = home
            for kind in "CONFIG", "DATA", "STATE":
                os.environ[f"XDG_{kind}_HOME"] = f"{home}/{kind}"
            figures = list(import_module(f"tests.benchmarks.{groups[0]}").figures(home))
        print(*figures, sep="\n")
        return not all(figure.met for figure in figures)
    compileall.compile_dir(ROOT / "src", quiet=1)
    # A process apiece, so that no group warms up another.
    runs = [subprocess.run([sys.executable, "-m", "tests.benchmarks", each]) for each in groups]
    return any(run.returncode for run in runs)


sys.exit(main(sys.argv[1:] or GROUPS.split()))
