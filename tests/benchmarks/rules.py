import time
from array import array
from functools import partial
from itertools import pairwise

from cybersheet.games.cybercore.formulas.defence_tables import Defence, faces_by_row
from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.odds.forecast import forecast, forecast_in_steps
from cybersheet.games.cybercore.odds.one_attack import odds
from tests.benchmarks.measuring import Figure, memory, timed
from tests.characters import griffin, suit, vex


def figures(_home):
    def uncached(name, action, limit, times=21):
        return timed(name, lambda: (faces_by_row.cache_clear(), action()), limit, times)

    sheet, attack = vex(), Attack(tl=62, hits=4, type="blunt")
    yield uncached("Odds of one attack", lambda: [odds(sheet, d, attack) for d in Defence], 5)
    yield uncached("Forecast: Vex, 5 rounds", lambda: forecast(sheet, attack, 5), 30)

    champion = griffin(rank=10, armour=[suit("medium", blunt=8, slash=8, pierce=8, thermal=8)])
    attacks = [Attack(tl=tl, hits=n, type="blunt") for tl in (80, 120, 160) for n in (3, 6, 10)]
    for name, rounds, each_round, limit, times in (
        ("1 attack for 10 rounds", 10, 1, 100, 5),
        ("3 attacks for 5 rounds", 5, 3, 400, 5),
        ("6 attacks for 10 rounds", 10, 6, 60_000, 1),
    ):
        yield max(
            uncached(
                f"Forecast: Rank 10, {name}, slowest of 9",
                partial(forecast, champion, attack, rounds, each_round),
                limit,
                times,
            )
            for attack in attacks
        )
    yield Figure("Forecast: peak memory after those", memory("VmHWM"), "MiB")

    steps = forecast_in_steps(champion, Attack(tl=120, hits=3, type="blunt"), 10, 6)
    # Processor time, so that a pause of the machine's is not counted as ours.
    ends = array("d", (time.thread_time() for _ in steps))
    lengths = sorted((end - start) * 1000 for start, end in pairwise(ends))
    name = "Forecast: a step of 6 attacks for 10 rounds"
    yield Figure(f"{name}, 99.9% within", lengths[len(lengths) * 999 // 1000], "ms", 2)
    yield Figure(f"{name}, the longest", lengths[-1], "ms")
