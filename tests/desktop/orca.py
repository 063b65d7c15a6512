"""Orca on a private desktop, with a bus of its own and no sound. Its log has what it would say."""

import re
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.desktop.desktop import started, wait_until

_SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\[?\{|voice=|None)", re.DOTALL)
# Its launcher, with the log written a line at a time.
_ORCA = """
import functools, runpy
runpy.run_path("/usr/bin/orca", {"open": functools.partial(open, buffering=1)}, "__main__")
"""


class Listener:
    def __init__(self, orca, log, variables):
        self._orca, self._log, self._read, self.variables = orca, log, 0, variables

    @property
    def everything(self):
        return _SPOKEN.findall(self._log.read_text()) if self._log.exists() else []

    def hears(self, *phrases):
        """Waits for them all, and gives what has been said since the last time."""

        def said():
            return " ".join(self.everything[self._read :])

        wait_until(lambda: all(phrase in said() for phrase in phrases), said)
        text, self._read = said(), len(self.everything)
        return text

    @contextmanager
    def kept_waiting(self, seconds):
        """As on a busy machine: Orca then meets all the events at once, and drops many."""
        self._orca.send_signal(signal.SIGSTOP)
        try:
            yield
            time.sleep(seconds)
        finally:
            self._orca.send_signal(signal.SIGCONT)


@contextmanager
def listening(desktop, folder):
    bus, log = Path(folder, "bus"), Path(folder, "orca.log")
    own = {
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={bus}",
        "XDG_RUNTIME_DIR": str(folder),
        "XDG_CURRENT_DESKTOP": "",
        "NO_AT_BRIDGE": "0",
        "SPEECHD_CMD": "/bin/false",
        "PYTHONPATH": "",
    }
    options = {"env": desktop.variables | own, "stdout": subprocess.DEVNULL}
    session = "dbus-daemon", "--session", "--nofork", f"--address=unix:path={bus}"
    launcher = "/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--screen-reader=1"
    with started(*session, **options):
        wait_until(bus.exists)
        with started(*launcher, "--a11y=1", **options):
            wait_until(lambda: any(Path(folder, "at-spi").glob("bus*")))
            reader = "/usr/bin/python3", "-Ic", _ORCA, "-d", "braille", f"--debug-file={log}"
            with started(*reader, **options) as orca:
                try:
                    for_app = own | {"PYTHONPATH": desktop.variables["PYTHONPATH"]}
                    listener = Listener(orca, log, for_app)
                    listener.hears("Screen reader on")
                    yield listener
                finally:
                    orca.kill()  # asked nicely, it waits to say goodbye
