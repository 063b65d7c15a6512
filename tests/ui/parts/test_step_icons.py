"""A step's dialog bears the icon of its act."""

import re
from pathlib import Path

import cybersheet
from cybersheet.artwork import symbols


def test_each_dialog_has_its_own_icon(play):
    player = play()
    for keys, symbol in ("Ctrl+T", "harm"), ("Ctrl+H", "heal"), ("Ctrl+M", "timed"):
        player.press(keys)
        assert player.top.icon == symbols.STEPS[symbol]
        player.press("Escape")


def test_every_symbol_that_a_step_names_has_an_icon():
    files = (Path(cybersheet.__file__).parent / "games").rglob("*.py")
    named = {name for f in files for name in re.findall(r'symbol="(\w+)"', f.read_text("utf-8"))}
    assert named - symbols.ON_SCREEN.keys() <= symbols.STEPS.keys() <= named
