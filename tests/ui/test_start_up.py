"""What the first window does not need is imported later."""

import json
import subprocess
import sys
from fnmatch import filter as matching

import pytest

from tests.characters import written
from tests.processes import ROOT

SCRIPT = """
import json, os, pathlib, sys
from PySide6.QtCore import QTimer
from cybersheet.ui.app import create_application
from cybersheet.ui.shell.window import MainWindow
def report():
    print(json.dumps([name.removeprefix("cybersheet.") for name in sys.modules]))
application = create_application()
(window := MainWindow()).start(map(pathlib.Path, sys.argv[1:]))
report()
QTimer.singleShot(500, lambda: (report(), os._exit(0)))
application.exec()
"""
NEVER = (
    "games.*.packs*",
    "games.*.wording.screen",
    "games.chronicle.memorial",
    "games.corrections.fold",
    "games.cybercore.wording.squad_offers",
    "games.packs.*",
    "printing.pdf",
    "storage.tables.*",
    "ui.*.pages.chronicle",
    "ui.*.pages.gear",
    "ui.*.pages.skills",
    "ui.cybercore.board.*",
    "ui.cybercore.dialogs.planner",
    "ui.cybercore.dialogs.strike_dialog",
    "ui.cybercore.pages.effect_editor",
    "ui.launches.startup_notice",
    "ui.parts.dialogs.correct*",
    "ui.parts.dialogs.step_dialog",
    "ui.parts.fields.thing_list",
    "ui.sevenstats.board.*",
    "ui.sevenstats.dialogs.check_dialog",
    "ui.shell.copies.*_dialog",
    "ui.shell.find.*",
    "ui.shell.screen.window",
    "ui.widgets.controls.search_*",
)


def imported(*paths):
    """The modules when the window is shown, and half a second later."""
    output = subprocess.check_output([sys.executable, "-uc", SCRIPT, *paths], timeout=60)
    return map(json.loads, output.splitlines())


def among(modules, *patterns):
    return [name for pattern in patterns for name in matching(modules, pattern)]


def test_each_pattern_names_a_module():
    package = ROOT / "src/cybersheet"
    ours = [".".join(f.relative_to(package).with_suffix("").parts) for f in package.rglob("*.py")]
    assert [pattern for pattern in NEVER if not among(ours, pattern)] == []


def test_the_welcome_page_loads_no_game():
    at_first, _ = imported()
    assert "ui.shell.welcome" in at_first
    assert among(at_first, *NEVER, "*.cybercore*", "*.sevenstats*") == []


@pytest.mark.parametrize(
    ("character", "other_game", "roll"),
    [
        ("vex", "*.sevenstats*", "ui.cybercore.dialogs.roll_dialog"),
        ("mara", "*.cybercore*", "ui.sevenstats.dialogs.defence_dialog"),
    ],
)
def test_a_sheet_loads_its_first_page_and_then_its_rolls(tmp_path, character, other_game, roll):
    at_first, later = imported(written(tmp_path, character))
    assert among(later, *NEVER, other_game, "ui.shell.welcome") == []
    assert roll not in at_first
    assert roll in later
