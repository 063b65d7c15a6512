import gc

import pytest
from PySide6.QtCore import Qt

from tests.characters import written
from tests.ui.player import Player


@pytest.fixture(scope="session")
def _in_fusion(qapp):
    """Once, as Qt crashes if Python collects a widget while every widget is being restyled."""
    gc.collect()
    qapp.setStyle("Fusion")


@pytest.fixture
def start(qtbot, qapp, _in_fusion):
    """Starts the app with these files, and gives someone to sit at it."""
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    players = []

    def start(*paths):
        players.append(player := Player(*paths))
        return player

    yield start
    for player in players:
        player.leave()
    qapp.clipboard().clear()  # offscreen, a full one crashes the process at exit


@pytest.fixture
def play(start, tmp_path):
    """Starts it with one character, who has these keys."""
    return lambda character="griffin", **keys: start(written(tmp_path, character, **keys))
