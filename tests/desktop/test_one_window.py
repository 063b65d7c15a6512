"""A second launch, under a window manager."""

import subprocess
import sys

import pytest

from tests.characters import written
from tests.desktop.desktop import PATIENCE, started, wait_until
from tests.processes import ROOT


def launch_again(app, *paths, **variables):
    words = [sys.executable, "-m", "cybersheet", *paths]
    subprocess.run(words, env=app.variables | variables, check=True, timeout=PATIENCE)


def minimise(app):
    app.desktop.run("xdotool", "getactivewindow", "windowminimize", "--sync")
    app.wait(lambda state: not state.front)


def test_the_window_comes_back_from_minimised_with_the_file(launch, tmp_path):
    app, mara = launch(written(tmp_path, "vex")), written(tmp_path, "mara")
    minimise(app)
    launch_again(app, mara)
    app.wait(lambda state: (state.front, state.path) == (app.MAIN, str(mara)))


def test_the_window_takes_over_the_launchs_startup_notice_and_ends_it(launch, desktop, tmp_path):
    assert "StartupNotify=true" in (ROOT / "packaging/linux/cybersheet.desktop").read_text()
    app, heard = launch(written(tmp_path, "vex")), tmp_path / "heard.txt"
    listen = "stdbuf", "-oL", "xev", "-root", "-event", "property"
    with heard.open("w") as file, started(*listen, stdout=file, env=desktop.variables):
        wait_until(
            lambda: (
                desktop.run("xprop", "-root", "-format", "A", "8s", "-set", "A", "a")
                or heard.read_text()
            )
        )
        launch_again(app, DESKTOP_STARTUP_ID="files-12-cybersheet_TIME345")
        wait_until(lambda: "(_NET_STARTUP_INFO)" in heard.read_text())
    assert "(_NET_STARTUP_INFO_BEGIN)" in heard.read_text()
    window = desktop.run("xdotool", "getactivewindow")
    assert "files-12-cybersheet_TIME345" in desktop.run("xprop", "-id", window, "_NET_STARTUP_ID")


@pytest.mark.parametrize("dialog", [None, "Roll a defence"])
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
