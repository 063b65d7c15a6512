"""Vex with an implant, a shield, conditional Feats and a stim."""

from tests.characters import vex


def thing(name, *modifiers, **keys):
    return {"name": name, "modifiers": list(modifiers), **keys}


def effect(target, value, **keys):
    return {"target": target, "value": value, **keys}


BOOSTER = thing("Reflex Booster", effect("agility", 1))
SHIELD = thing("Shield", effect("af", 15, when="asked"))
HEAT_SINK = thing(
    "Heat Sink",
    effect("dr", 1, per="rank", every=2, against="thermal"),
    effect("df", 10, against="thermal"),
)
LIGHT_FEET = thing("Light Feet", effect("df", 2, per="agility", when="light"))
SURGE = thing("Surge", effect("af", 20, rounds=2))
STIM = thing("Combat Stim", effect("df", 10, rounds=3), count=2)
KIT = {
    "format": 4,
    "equipment": [BOOSTER, SHIELD],
    "feats": [HEAT_SINK, LIGHT_FEET, SURGE],
    "consumables": [STIM],
}


def kitted(**keys):
    """AF 14, DF 35, EF 41 at Rank 3, in a medium rig."""
    return vex(**KIT | keys)
