"""Four armed members, with an encounter prepared."""

from tests.characters import modifier
from tests.squads import GRENADE, written_squad

HUSK = {"name": "Husk", "tl": 62, "hits": 3, "type": "slash", "max_hits": 8}
SENTRY = {"name": "Sentry", "tl": 50, "hits": 2, "type": "pierce", "max_hits": 12}
PUMP_ROOM = {"name": "Pump room", "foes": [HUSK, HUSK, HUSK, SENTRY]}
CARBINE = {
    "name": "Carbine",
    "bonus": 10,
    "uses": {"current": 6, "max": 6},
    "hits": 4,
    "type": "pierce",
}
STIM = modifier("df", 20, source="Stim", rounds=2, active=False)
ARMED = {
    "vex": {"weapons": [CARBINE], "modifiers": [STIM]},
    "koda": {"weapons": [CARBINE], "rank": 3},
    "doc": {"weapons": [CARBINE], "rank": 3},
    "griffin": {"weapons": [CARBINE]},
}


def on(member, foe=HUSK, **keys):
    return foe | {"target": f"{member}.json"} | keys


def written_fight(folder, members=ARMED, **keys):
    prepared = {"format": 3, "threats": [HUSK, SENTRY, GRENADE], "encounters": [PUMP_ROOM]}
    return written_squad(folder, members, **prepared | keys)
