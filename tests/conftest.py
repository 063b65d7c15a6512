"""No test needs a display, or touches the folders or printers of whoever runs it."""

import os
import random
from pathlib import Path

import platformdirs
import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty settings folder, for this process and the ones that it starts."""
    folder = tmp_path_factory.mktemp("home")
    for kind, variable in {"config": "CONFIG", "data": "DATA", "log": "STATE"}.items():
        monkeypatch.setenv(f"XDG_{variable}_HOME", str(folder / kind))
        # Windows pays no heed to the variables.
        monkeypatch.setattr(
            platformdirs,
            f"user_{kind}_path",
            lambda app, kind=kind, **_: folder / kind / app,
        )
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder / "data"))
    return folder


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
