"""A sheet with 50 effects of every kind."""

import gc
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.odds.forecast import forecast
from cybersheet.games.cybercore.rules.recovery import use_consumable
from cybersheet.ui.app import create_application
from tests.benchmarks.editing import edits
from tests.benchmarks.measuring import timed
from tests.characters import save_sheet, suit, vex
from tests.games.cybercore.kit import effect, thing
from tests.ui.player import Player

STANDING = (
    effect("af", 1),
    effect("df", 1, against="thermal"),
    effect("agility", 1, when="light"),
    effect("ef", 1, per="rank", every=2),
    effect("af", 5, when="asked"),
    effect("hits", 1),
    effect("df", 1, per="reflex", when="medium"),
    effect("reflex", 1),
)
STIM = thing("Stim", effect("df", 10, rounds=2), effect("dr", 1, per="rank", every=5))


def with_50_effects():
    """48 on 24 things, and the two of a stim that is running."""
    effects = cycle(STANDING)
    things = [thing(f"Thing {number}", *islice(effects, 2)) for number in range(24)]
    worn = suit("medium", blunt=8, slash=8, pierce=8, thermal=8)
    sheet = vex(
        rank=10, armour=[worn], equipment=things[:16], feats=things[16:], consumables=[STIM]
    )
    return use_consumable(sheet.rested(), 0).sheet


def figures(home):
    sheet, types = with_50_effects(), ("slash", "thermal", "pierce")
    yield max(
        timed(
            "50 effects: forecast of 3 mixed attacks for 3 rounds, slowest of 9",
            partial(
                forecast, sheet, tuple(Attack(tl=tl, hits=n, type=t) for t in types), 3, always=()
            ),
            1000,
            3,
        )
        for tl in (80, 120, 160)
        for n in (3, 6, 10)
    )
    create_application()
    save_sheet(path := Path(home, "vex.json"), sheet.but(rank=vex().rank))  # as in editing.py
    player = Player(path)
    gc.freeze()  # as the app does
    QTest.qWaitForWindowActive(player.window)
    keys = Qt.Key.Key_Up, Qt.Key.Key_Down
    yield from edits(player, "50 effects: edit a stat", "Mass", *keys)
    player.press("Alt+2")
    player.click("Thing 0")
    yield from edits(player, "50 effects: edit an effect", "Effect amount", *keys)
    player.leave()
