"""No test needs a display, or touches the folders or printers of whoever runs it."""

import os
import random
import sys
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from cybersheet.storage.app_data import folders
from tests.characters import written

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.pop("QT_QPA_PLATFORMTHEME", None)
# Or Qt would ask the system's own server for its printers.
os.environ["CUPS_SERVER"] = str(Path(__file__).parent / "no-such-socket")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


_homes = count()


def pytest_xdist_auto_num_workers():
    return os.cpu_count() + 1  # as many tests wait for a timer, the disk or another process


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty settings folder, for this process and the ones that it starts."""
    folder = tmp_path_factory.mktemp(f"home{next(_homes)}", numbered=False)  # which lists no others
    kinds = {"config": "CONFIG", "data": "DATA", "log": "STATE", "cache": "CACHE"}
    for kind, variable in kinds.items():
        monkeypatch.setenv(f"XDG_{variable}_HOME", str(folder / kind))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder / "data"))  # for all four
    if sys.platform == "darwin":  # whose logs follow no other variable
        monkeypatch.setenv("HOME", str(folder))
    places = folders.settings_file, folders.data_folder, folders.error_log, folders.cache_folder
    for place in (each() for each in places):
        if not place.is_relative_to(folder):
            pytest.exit(f"The tests would write to {place}; a newer platformdirs is needed.")
    return folder


@pytest.fixture(autouse=True, scope="session")
def _private_registry():
    """Qt's file dialog keeps its history there, for all of the user's Qt programs."""
    if sys.platform != "win32":
        yield
        return
    import ctypes
    import winreg

    api, name = ctypes.WinDLL("advapi32"), rf"Software\cybersheet-tests-{os.getpid()}"
    users = ctypes.c_void_p(winreg.HKEY_CURRENT_USER)
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, name) as key:
        assert api.RegOverridePredefKey(users, ctypes.c_void_p(key.handle)) == 0
        yield
        api.RegOverridePredefKey(users, None)
    api.RegDeleteTreeW(users, name)


@pytest.fixture(autouse=True)
def _seeded_dice():
    random.seed(1)


@pytest.fixture(params=["griffin", "mara"])
def character(request):
    """One of each game."""
    return request.param


@pytest.fixture
def path(tmp_path, character):
    return written(tmp_path, character)
