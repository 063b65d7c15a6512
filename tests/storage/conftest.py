import time

import pytest


@pytest.fixture
def pauses(monkeypatch):
    """The seconds that the code would have slept."""
    monkeypatch.setattr(time, "sleep", (slept := []).append)
    return slept
