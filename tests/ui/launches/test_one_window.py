"""Several launches on one data folder, each a process."""

import ast
import ctypes
import json
import os
import signal
import stat
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from threading import Timer
from types import SimpleNamespace

import pytest

from cybersheet.storage.app_data import folders
from cybersheet.ui.launches import local_socket
from cybersheet.ui.launches.address import address, claimed_at
from cybersheet.ui.launches.first_window import FirstWindow
from cybersheet.ui.launches.local_socket import Answer, hand_over
from tests.characters import written
from tests.desktop.desktop import PATIENCE, wait_until
from tests.processes import ROOT, byte_names, command, linux_only, unix_files


class Launch:
    def __init__(self, process):
        self.process = process

    def do(self, order):
        """Gives the window's state, or None if the launch has ended."""
        with suppress(OSError):
            self.process.stdin.write(f"{order}\n".encode())
        return json.loads(self.process.stdout.readline() or "null")

    @property
    def tabs(self):
        return [Path(tab) for tab in self.do("tell")["tabs"]]

    @property
    def dialog(self):
        return self.do("tell")["dialog"]

    def wait_for_tabs(self, *paths):
        wait_until(lambda: set(self.tabs) == set(paths), lambda: self.tabs)

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def launch(home, monkeypatch):
    for variable in "XDG_RUNTIME_DIR", "TMPDIR":
        monkeypatch.setenv(variable, str(home))
    monkeypatch.setattr(tempfile, "tempdir", None)
    with ExitStack() as launches:

        def launch(*paths, **variables):
            words = [sys.executable, ROOT / "tests/ui/launches/launched.py", *paths]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
            process = subprocess.Popen(words, env=os.environ | variables, **pipes)
            launches.enter_context(process)
            launches.callback(process.kill)
            return Launch(process)

        yield launch
    assert not folders.error_log().exists(), folders.error_log().read_text()


@pytest.fixture
def window(launch):
    first = launch()
    assert first.tabs == []
    return first


@pytest.fixture
def vex(tmp_path):
    return written(tmp_path, "vex")


def hands_over(*arguments):
    run = command(*arguments)
    return (run.returncode, run.stdout, run.stderr) == (0, "", "")


def test_files_are_named_from_the_launchs_own_folder(window, vex, tmp_path, monkeypatch):
    odd = written(tmp_path, "mara").rename(tmp_path / "Zoë, 狼.json")
    monkeypatch.chdir(tmp_path)
    assert hands_over(vex.name, odd.name)
    window.wait_for_tabs(vex, odd)


@byte_names
def test_a_name_that_is_not_utf8(window, vex):
    odd = vex.rename(vex.with_name(os.fsdecode(b"caf\xe9\n.json")))
    assert hands_over(odd)
    window.wait_for_tabs(odd)


def test_a_launch_with_no_files_opens_nothing(window):
    assert hands_over()
    assert (window.tabs, window.dialog) == ([], None)


def test_the_window_says_what_is_wrong_with_a_file(window, tmp_path):
    assert hands_over(tmp_path / "gone.json")
    assert "gone.json" in wait_until(lambda: window.dialog)


def test_handing_over_loads_no_models_and_no_widgets(window, vex):
    imports = command(vex, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "QtNetwork" in imports
    assert [name for name in ("pydantic", "QtGui", "QtWidgets") if name in imports] == []


def waiting_launch(launch, window, path):
    window.do("about")
    later = launch(path)
    wait_until(lambda: f"{path.name} will open" in window.do("tell")["said"])
    return later


def test_files_wait_for_a_dialog(launch, window, vex):
    later = waiting_launch(launch, window, vex)
    assert (window.tabs, window.dialog) == ([], "dialog")
    window.do("cancel")
    window.wait_for_tabs(vex)
    assert later.process.wait(PATIENCE) == 0


def test_a_launch_waits_for_as_long_as_the_dialog_is_open(qapp, window, vex, monkeypatch):
    monkeypatch.setattr(local_socket, "_PATIENCE", 2000)
    window.do("about")
    (closing_it := Timer(3, window.do, ["cancel"])).start()
    assert hand_over([vex]) is Answer.TAKEN
    closing_it.join()


def test_files_that_waited_for_a_window_that_died_open_in_their_own(launch, window, vex):
    later = waiting_launch(launch, window, vex)
    window.kill()
    assert later.tabs == [vex]


@linux_only
def test_so_do_those_of_a_window_that_hung_after_it_had_answered(launch, window, vex):
    later = waiting_launch(launch, window, vex)
    window.process.send_signal(signal.SIGSTOP)
    assert later.tabs == [vex]


@linux_only
def test_a_window_that_a_slow_save_holds_up_still_gets_the_file(qapp, window, vex):
    window.process.send_signal(signal.SIGSTOP)
    # No thread could wake it, as none runs while Qt waits.
    with subprocess.Popen(["sh", "-c", f"sleep 2; kill -CONT {window.process.pid}"]):
        assert hand_over([vex]) is Answer.TAKEN
    window.wait_for_tabs(vex)


@pytest.mark.parametrize("answer", ["cancel", "discard"])
def test_a_launch_waits_to_hear_whether_the_window_quits(launch, window, vex, answer):
    window.do("edit")
    window.do("quit")
    wait_until(lambda: window.dialog)
    later = launch(vex)
    wait_until(lambda: "vex.json will open" in window.do("tell")["said"])
    window.do(answer)
    stays, ends = (window, later) if answer == "cancel" else (later, window)
    assert ends.process.wait(PATIENCE) == 0
    stays.wait_for_tabs(vex)


def test_launches_at_the_same_moment_make_one_window(launch, tmp_path):
    paths = [written(tmp_path, name) for name in ("vex", "mara", "griffin")]
    launches = [launch(path) for path in paths]
    [window] = (each for each in launches if each.do("tell"))
    window.wait_for_tabs(*paths)
    assert [each.process.wait() for each in launches if each is not window] == [0, 0]


@linux_only
def test_a_hung_window_is_passed_by_and_opens_nothing_on_waking(launch, window, vex, tmp_path):
    window.process.send_signal(signal.SIGSTOP)
    later = launch(vex)
    assert later.tabs == [vex]
    window.process.send_signal(signal.SIGCONT)
    mara = written(tmp_path, "mara")
    assert hands_over(mara)
    window.wait_for_tabs(mara)

    window.kill()
    wait_until(lambda: hand_over([mara]) is Answer.TAKEN)
    later.wait_for_tabs(vex, mara)


@linux_only
def test_launches_that_came_together_bear_with_a_slow_start(qapp, window, vex, monkeypatch):
    monkeypatch.setattr(local_socket, "_PATIENCE", 1000)
    window.process.send_signal(signal.SIGSTOP)
    os.utime(address().with_suffix(".lock"))  # however long its start really took
    (waking := Timer(2, window.process.send_signal, [signal.SIGCONT])).start()
    with closing(FirstWindow()) as first:
        assert first.is_another([vex])
    waking.join()
    window.wait_for_tabs(vex)


def test_a_killed_windows_place_is_taken(launch, window, vex, tmp_path):
    window.kill()
    later = launch(vex)
    assert later.tabs == [vex]
    mara = written(tmp_path, "mara")
    assert hands_over(mara)
    later.wait_for_tabs(vex, mara)


def test_quitting_leaves_nothing_behind(window):
    assert claimed_at()
    window.do("quit")
    assert window.process.wait(PATIENCE) == 0
    assert list(address().parent.glob("cybersheet-*")) == []


def test_another_data_folder_has_its_own_window(launch, window, vex, tmp_path):
    other = dict.fromkeys(("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(tmp_path))
    assert (launch(vex, **other).tabs, window.tabs) == ([vex], [])


@linux_only
@pytest.mark.parametrize("variable", ["DISPLAY", "WAYLAND_DISPLAY"])
def test_another_display_has_its_own_window(launch, window, vex, variable):
    assert (launch(vex, **{variable: "elsewhere"}).tabs, window.tabs) == ([vex], [])


@linux_only
def test_the_screens_of_one_display_share_a_window(monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    plain = address()
    monkeypatch.setenv("DISPLAY", ":0.0")
    assert address() == plain


def test_another_session_of_windows_has_its_own_window(monkeypatch):
    def address_in(session):
        def tell_session(_process, result):
            ctypes.cast(result, ctypes.POINTER(ctypes.c_ulong))[0] = session

        windows = SimpleNamespace(kernel32=SimpleNamespace(ProcessIdToSessionId=tell_session))
        monkeypatch.setattr(ctypes, "windll", windows, raising=False)
        return address()

    monkeypatch.setattr("cybersheet.ui.launches.address.sys", SimpleNamespace(platform="win32"))
    assert address_in(1) == address_in(1) != address_in(2)


def test_a_data_folder_that_cannot_be_written_still_has_one_window(launch, vex):
    folders.data_folder().parent.mkdir(exist_ok=True)
    folders.data_folder().touch()
    window = launch()
    assert window.tabs == []
    assert hands_over(vex)
    window.wait_for_tabs(vex)


@unix_files
def test_with_nowhere_for_a_socket_each_launch_has_a_window(launch, vex, tmp_path):
    (too_deep := tmp_path / ("x" * 120)).mkdir()
    assert launch(XDG_RUNTIME_DIR=str(too_deep)).tabs == []
    assert launch(vex, XDG_RUNTIME_DIR=str(too_deep)).tabs == [vex]


@unix_files
def test_the_socket_is_its_users_alone(window, vex):
    assert stat.S_IMODE(address().stat().st_mode) & 0o077 == 0
    if os.geteuid() == 0:
        os.chown(address(), 65534, -1)
        assert hand_over([vex]) is Answer.NOBODY


def test_of_qts_network_only_local_sockets_are_used():
    uses = [
        (file.name, ast.unparse(node))
        for file in (ROOT / "src").rglob("*.py")
        if "QtNetwork" in (source := file.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Import | ast.ImportFrom) and "QtNetwork" in ast.unparse(node)
    ]
    assert uses == [("local_socket.py", "from PySide6.QtNetwork import QLocalServer, QLocalSocket")]
