"""A shortcut works whatever the keyboard and the focus."""

import sys

import pytest
from PySide6.QtCore import Qt

from tests.ui.hands import CTRL, click, strike, write


@pytest.fixture
def vex(play):
    return play("vex")


def test_a_held_key_acts_once(vex):
    for held in False, True, True:
        strike(vex, Qt.Key.Key_R, CTRL, held=held)
    assert vex.sheet.fight.round == 1


@pytest.mark.skipif(sys.platform != "linux", reason="the scan codes are X11's")
@pytest.mark.parametrize(
    ("typed", "scan_code", "opens"),
    [
        pytest.param("&", 10, "Threat Level", id="French 1"),
        pytest.param("+", 10, "Threat Level", id="Czech 1"),
        pytest.param("\u0415", 28, "DR applies", id="Russian T"),
        pytest.param("T", 45, "DR applies", id="Dvorak T"),
    ],
)
def test_a_shortcut_on_another_keyboard(vex, typed, scan_code, opens):
    click(vex, "Name")
    strike(vex, ord(typed), CTRL, scan_code)
    vex.settle()
    assert (vex.sees(opens), vex.window.appearance.text_size) == (True, 100)


def test_altgr_with_a_digit_is_typing(vex):
    click(vex, "Name")
    vex.press("End")
    strike(vex, Qt.Key.Key_At, CTRL | Qt.KeyboardModifier.AltModifier, 11)
    write(vex, "!")
    assert (vex.top, vex.document.page, vex.sheet.name) == (vex.window, 0, "Vex!")
