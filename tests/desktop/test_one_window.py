"""A second launch, under a window manager."""

import subprocess
import sys

import pytest

from tests.characters import written
from tests.desktop.desktop import PATIENCE, wait_until


def launch_again(app, *paths):
    words = [sys.executable, "-m", "cybersheet", *paths]
    subprocess.run(words, env=app.variables, check=True, timeout=PATIENCE)


def minimise(app):
    app.desktop.run("xdotool", "getactivewindow", "windowminimize", "--sync")
    app.wait(lambda state: not state.front)


def test_the_window_comes_back_from_minimised_with_the_file(launch, tmp_path):
    app, mara = launch(written(tmp_path, "vex")), written(tmp_path, "mara")
    minimise(app)
    launch_again(app, mara)
    app.wait(lambda state: (state.front, state.path) == (app.MAIN, str(mara)))


@pytest.mark.parametrize("dialog", [None, "Roll a Defence"])
def test_it_comes_from_behind_another_and_its_dialog_keeps_the_keys(launch, tmp_path, dialog):
    app = launch(written(tmp_path, "vex"))
    if dialog:
        app.press("ctrl+1")
        app.wait(lambda state: dialog in (state.front or ""))
    title = app.desktop.title_in_front()
    launch(XDG_DATA_HOME=str(tmp_path / "elsewhere"))
    app.wait(lambda state: not state.front)
    launch_again(app)
    wait_until(lambda: app.desktop.title_in_front() == title, app.desktop.title_in_front)
