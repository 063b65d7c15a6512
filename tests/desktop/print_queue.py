"""A private CUPS server, with one queue that defaults to A4 and keeps what it is sent."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.desktop.desktop import PATIENCE, started, wait_until

_DRIVER = "/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd"
_SYSTEM_PROGRAMS = Path("/usr/lib/cups")

_SERVER = """Listen {folder}/cups.sock
Browsing Off
WebInterface No
DefaultAuthType None
<Location />
Order allow,deny
Allow all
</Location>
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
_FILES = """ServerRoot {folder}/etc
ServerBin {folder}/bin
CacheDir {folder}/cache
StateDir {folder}/state
RequestRoot {folder}/spool
TempDir {folder}/spool/tmp
AccessLog {folder}/access.log
ErrorLog {folder}/error.log
PageLog {folder}/page.log
Printcap {folder}/printcap
"""
_BACK_END = """#!/bin/sh
cat ${{6:+"$6"}} > {folder}/jobs/partial && mv {folder}/jobs/partial {folder}/jobs/job.pdf
"""


class Queue:
    def __init__(self, folder):
        self._job = folder / "jobs" / "job.pdf"
        self.variables = {
            "CUPS_SERVER": str(folder / "cups.sock"),
            "CUPS_SERVERROOT": str(folder / "etc"),
        }

    def next_job(self):
        """As it reaches the printer, after CUPS's own filters."""
        wait_until(self._job.exists, lambda: "no job came")
        job = self._job.read_bytes()
        self._job.unlink()
        return job[job.index(b"%PDF-") :]  # after the printer's job control


@contextmanager
def private_queue():
    cupsd, lpadmin = (shutil.which(name, path="/usr/sbin") for name in ("cupsd", "lpadmin"))
    assert cupsd, "cupsd not found; .ci/install-packages installs it"
    # Not pytest's folder: a socket's path must be short, and the filters run as another user.
    with TemporaryDirectory(prefix="cups") as name:
        queue, settings = Queue(folder := Path(name)), _furnished(folder)
        with started(cupsd, "-f", *settings, env=queue.variables):
            wait_until((folder / "cups.sock").exists)
            for words in (
                ("-p", "Table", "-E", "-v", "keep:/", "-P", _DRIVER, "-o", "PageSize=A4"),
                ("-d", "Table"),
            ):
                options = {"env": queue.variables, "capture_output": True, "timeout": PATIENCE}
                subprocess.run([lpadmin, *words], check=True, **options)
            yield queue


def _furnished(folder):
    """Gives the server's arguments."""
    folder.chmod(0o755)
    for name in "etc", "bin/backend", "cache", "state", "spool/tmp", "jobs":
        (folder / name).mkdir(parents=True)
    (folder / "jobs").chmod(0o777)
    for name in "daemon", "filter":
        (folder / "bin" / name).symlink_to(_SYSTEM_PROGRAMS / name)
    server, files, keep = (
        folder / name for name in ("etc/cupsd.conf", "etc/cups-files.conf", "bin/backend/keep")
    )
    for path, text in {server: _SERVER, files: _FILES, keep: _BACK_END}.items():
        path.write_text(text.format(folder=folder))
    keep.chmod(0o755)
    return "-c", server, "-s", files
