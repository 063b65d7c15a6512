"""The mixed forecast, and a whole plan in the window."""

import gc
import time
from functools import partial
from pathlib import Path

from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.odds.forecast import forecast
from cybersheet.ui.app import create_application
from cybersheet.ui.cybercore.dialogs.planner import Planner
from tests.benchmarks.measuring import Figure, timed
from tests.benchmarks.waiting import longest_stall
from tests.characters import griffin, suit, vex, written
from tests.ui.player import Player

SLASH, PIERCE = Attack(tl=62, hits=3, type="slash"), Attack(tl=55, hits=4, type="pierce")


def figures(home):
    best = partial(forecast, rounds=3, always=())
    mix = SLASH, SLASH, PIERCE
    yield timed("Mix: Rank 3, 2 types, 3 rounds", partial(best, vex().rested(), mix), 200, 5)
    champion = griffin(rank=10, armour=[suit("medium", blunt=8, slash=8, pierce=8, thermal=8)])
    yield max(
        timed(
            "Mix: Rank 10, 3 types, 3 rounds, slowest of 3",
            partial(
                best,
                champion,
                tuple(Attack(tl=tl, hits=hits, type=each) for each in ("blunt", "slash", "pierce")),
            ),
            1000,
            3,
        )
        for tl, hits in ((120, 4), (140, 6), (160, 10))
    )

    create_application()
    player = Player(written(Path(home), "vex"))
    gc.freeze()  # as the app does
    player.document.remembered[Planner] = (SLASH, PIERCE), 5
    start = time.perf_counter()
    player.press("Ctrl+7")
    stall = longest_stall(lambda: player.top.is_complete)
    name = "Plan: Rank 3, 2 attacks, 5 rounds"
    yield Figure(f"{name}, all in", (time.perf_counter() - start) * 1000, "ms", 1000)
    yield Figure(f"{name}, longest stall", stall, "ms", 100)
    player.top.reject()
    player.leave()
