"""Start-up beside another version's: python -m tests.benchmarks.against_release FOLDER

The folder is that version's source, as `git worktree add FOLDER COMMIT` gives it. Both run on the
packages that are installed here. It needs a display, and exits 1 on a miss.
"""

import compileall
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import PAIRS, Figure
from tests.benchmarks.start import APP, started
from tests.processes import ROOT

WRITING = """
import pathlib, sys
from tests.characters import written
print(written(pathlib.Path(sys.argv[1]), sys.argv[2]))
"""
STARTS = ("Cybercore", ["vex"]), ("Seven Stats", ["mara"]), ("The welcome page", [])


def starter(source, characters, scratch):
    """What starts that version, in a home of its own and on sheets in its own format."""
    home = tempfile.mkdtemp(dir=scratch)
    variables = {f"XDG_{kind}_HOME": f"{home}/{kind}" for kind in ("CONFIG", "DATA", "STATE")}
    variables["PYTHONPATH"] = str(source / "src")
    run = partial(subprocess.check_output, cwd=source, env=os.environ | variables, text=True)
    paths = [run([sys.executable, "-c", WRITING, home, each]).strip() for each in characters]
    started(variables, APP, *paths)  # which fills the caches
    return partial(started, variables, APP, *paths)


def figures(other, scratch):
    for name, characters in STARTS:
        ours, theirs = (starter(source, characters, scratch) for source in (ROOT, other))
        pairs = [(ours()[0], theirs()[0]) for _ in range(PAIRS)]
        yield Figure(f"{name}: start-up", median(new for new, _ in pairs) * 1000, "ms")
        yield Figure(f"{name}: the other version's", median(old for _, old in pairs) * 1000, "ms")
        yield Figure(f"{name}: against that", median(new / old for new, old in pairs), "×", 1.1)


def main():
    parser = ArgumentParser(description="Start-up beside another version's.")
    parser.add_argument("folder", type=Path, help="the other version's source")
    other = parser.parse_args().folder.resolve()
    if not (other / "src/cybersheet").is_dir():  # or Python would find the installed version
        parser.error(f"{other} has no src/cybersheet")
    for source in ROOT, other:
        compileall.compile_dir(source / "src", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        found = list(figures(other, scratch))
    print(*found, sep="\n")
    return not all(figure.met for figure in found)


if __name__ == "__main__":
    sys.exit(main())
