"""What start-up leaves out of PySide is there when it is wanted. Each needs a new process."""

import subprocess
import sys

import PySide6
import pytest

from cybersheet.cli.quick_imports import DEFERRED_IN
from tests.characters import CASES

QUICKLY = "from cybersheet.cli.quick_imports import import_pyside; import_pyside()"
ATTEMPT = """
from PySide6.QtCore import QObject, QPoint, QTimer
try:
    print({})
except Exception as error:
    print(repr(error))
"""


def printed_by(script, *arguments):
    words = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, timeout=60, check=True).stdout


@pytest.mark.parametrize(
    ("call", "answer"),
    [
        ("QPoint().setX('a')", "setX(x: int"),
        ("QPoint('a')", "xpos: int"),
        ("QObject(colour=1)", "colour"),
        ("QTimer.singleShot()", "TypeError"),
        ("QPoint.setX.__doc__", "x: int"),
    ],
)
def test_a_wrong_call_and_help_are_answered_as_ever(call, answer):
    as_ever = printed_by(ATTEMPT.format(call))
    assert answer in as_ever
    assert printed_by(QUICKLY + ATTEMPT.format(call)) == as_ever


def test_the_import_system_is_left_as_it_was():
    before = "import sys; finders = sys.meta_path; listed = finders.copy()"
    after = "print(sys.meta_path is finders, finders == listed)"
    assert printed_by(f"{before}; {QUICKLY}; {after}").split() == ["True", "True"]


@pytest.mark.skipif(PySide6.__version_info__[:2] != DEFERRED_IN, reason="it loads everything")
def test_a_pdf_does_not_wait_for_pysides_signature_parser(tmp_path):
    script = """
import sys
from cybersheet.cli import main
main()
parser = sys.modules["shibokensupport.signature.parser"]
print("pyside_type_init" in dir(parser), callable(parser.pyside_type_init))
"""
    printed = printed_by(script, "pdf", CASES / "vex.json", "-o", tmp_path / "vex.pdf")
    assert printed.split()[-2:] == ["False", "True"]
