"""`cybersheet pdf` as a whole process, against the first release, from the git history."""

import compileall
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import PAIRS, Figure, timings
from tests.characters import written
from tests.processes import ROOT

RELEASE = "11f383d"


def figures(home):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x", "-C", home], input=archive.stdout, check=True)
    compileall.compile_dir(Path(home, "src"), quiet=1)
    sheet = written(Path(home), "vex")

    def exported(checkout):
        command = [sys.executable, "-m", "cybersheet", "pdf", sheet, "-o", "out.pdf"]
        variables = os.environ | {"PYTHONPATH": str(Path(checkout, "src"))}
        options = {"cwd": home, "env": variables, "check": True, "capture_output": True}
        return timings(lambda: subprocess.run(command, **options), 1)[0]

    pairs = [(exported(home), exported(ROOT)) for _ in range(PAIRS)]
    yield Figure("Export a PDF, as a whole process", median(now for _, now in pairs), "ms")
    yield Figure(f"  against {RELEASE}", median(now / then for then, now in pairs), "×", 0.7)
