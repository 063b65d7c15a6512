"""A private X server with a window manager, and the app on it, worked from outside."""

import json
import os
import select
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.processes import ROOT

PROGRAMS = "Xvfb", "openbox", "setxkbmap", "xdotool", "weston", "wl-copy"
PATIENCE = 30  # seconds

# Openbox's own bindings would take keys that are under test.
_OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<focus><focusNew>yes</focusNew></focus><keyboard/>
</openbox_config>"""


def wait_until(condition, describe=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain: {describe()}"
        time.sleep(0.01)
    return result


class Desktop:
    def __init__(self, display, folder):
        nowhere = str(folder / "nowhere")  # for the services of whoever runs the tests
        self.variables = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": os.environ.get("PYTHONPATH", ""),
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "XDG_CURRENT_DESKTOP": "XFCE",  # which gives GTK's file dialogs
            "QT_QPA_PLATFORM": "xcb",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={nowhere}",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={nowhere}",
            "CUPS_SERVER": nowhere,
            "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local",
            "NO_AT_BRIDGE": "1",
        }

    def run(self, *words, check=True):
        words = [str(word) for word in words]
        done = subprocess.run(
            words, env=self.variables, capture_output=True, text=True, timeout=PATIENCE
        )
        assert not (check and done.returncode), done.stderr
        return done.stdout.strip()

    def title_in_front(self):
        return self.run("xdotool", "getactivewindow", "getwindowname", check=False)


@contextmanager
def started(*words, **options):
    with subprocess.Popen(words, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def _x_server():
    for number in range(120, 200):
        if Path(f"/tmp/.X11-unix/X{number}").exists():
            continue
        options = "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"
        with started("Xvfb", f":{number}", *options, stdout=subprocess.PIPE) as server:
            if server.stdout.readline():  # or else another took the number first
                yield f":{number}"
                return
    raise AssertionError("Xvfb does not start")


@contextmanager
def private_desktop(folder):
    missing = [program for program in PROGRAMS if not shutil.which(program)]
    assert not missing, f"{', '.join(missing)} not found; .ci/install-packages installs them"
    settings, ready = folder / "openbox.xml", folder / "ready"
    settings.write_text(_OPENBOX)
    with _x_server() as display:
        desktop = Desktop(display, folder)
        options = "--config-file", settings, "--startup", f"touch '{ready}'"
        with started("openbox", *options, env=desktop.variables):
            wait_until(ready.exists)
            # The server gives its test keyboard a layout at the first key, over any set before.
            desktop.run("xdotool", "key", "shift")
            yield desktop


class App:
    MAIN = "main"

    def __init__(self, desktop, home, paths, variables):
        self.desktop = desktop
        folders = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CONFIG", "DATA", "STATE")}
        self.variables = desktop.variables | folders | variables
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.desktop.observed", *paths],
            env=self.variables,
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._error_log = home / "STATE"

    def end(self):
        with self.process:
            self.process.kill()
        faults = [file.read_text() for file in self._error_log.rglob("*.log")]
        assert not faults, faults[0]

    @property
    def state(self):
        os.write(self.process.stdin.fileno(), b"\n")
        assert select.select([self.process.stdout], [], [], PATIENCE)[0], "the app hangs"
        return SimpleNamespace(**json.loads(self.process.stdout.readline()))

    def wait(self, condition):
        """Gives the state that met it."""
        return wait_until(
            lambda: state if condition(state := self.state) else None,
            lambda: {k: v for k, v in vars(self.state).items() if k not in ("places", "page")},
        )

    def wait_for_front(self, title):
        dialog = None if title == self.MAIN else title
        return self.wait(lambda state: (state.front, state.dialog) == (title, dialog))

    def wait_for_dialog(self, title):
        """Native ones too, of which Qt does not know that they are in front."""
        wait_until(lambda: self.desktop.title_in_front().startswith(title), lambda: title)

    def put_over(self, name, place):
        """Moves the window in front until this widget of it is at that place."""

        def there(state):
            if (now := state.places[name]) != place:
                corner = (c + p - n for c, p, n in zip(state.corner, place, now, strict=True))
                self.desktop.run("xdotool", "getactivewindow", "windowmove", "--", *corner)
            return now == place

        self.wait(there)

    def press(self, *keys, delay=0):
        self.desktop.run("xdotool", "key", "--delay", delay, *keys)

    def type(self, text):
        self.desktop.run("xdotool", "type", "--delay", 2, "--", text)

    def click(self, place, button=1, times=1):
        pace = "--repeat", times, "--delay", 80 if times > 1 else 0
        self.desktop.run("xdotool", "mousemove", *place, "click", *pace, button)
