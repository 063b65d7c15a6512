from cybersheet.games.cybercore.defences import Defence, faces_by_row
from cybersheet.games.cybercore.forecast import forecast
from cybersheet.games.cybercore.odds import odds
from cybersheet.games.cybercore.sheet import Attack
from tests.benchmarks.measuring import timed
from tests.characters import griffin, suit, vex


def figures(_home):
    def uncached(name, action, limit, times=21):
        return timed(name, lambda: (faces_by_row.cache_clear(), action()), limit, times)

    sheet, attack = vex(), Attack(tl=62, hits=4, type="blunt")
    yield uncached("Odds of one attack", lambda: [odds(sheet, d, attack) for d in Defence], 5)
    yield uncached("Forecast: Vex, 5 rounds", lambda: forecast(sheet, attack, 5), 30)

    champion = griffin(rank=10, armour=[suit("medium", blunt=8, slash=8, pierce=8, thermal=8)])
    attacks = [Attack(tl=tl, hits=n, type="blunt") for tl in (80, 120, 160) for n in (3, 6, 10)]
    name = "Forecast: Rank 10, 10 rounds, slowest of 9 attacks"
    yield max(uncached(name, lambda a=a: forecast(champion, a, 10), 300, 3) for a in attacks)
