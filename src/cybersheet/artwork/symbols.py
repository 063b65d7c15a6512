"""Which icon stands for what, so that the window and paper agree. Keys are a file's words."""

from cybersheet.artwork.icons import Icon

GAMES = {"cybercore": Icon("cpu"), "sevenstats": Icon("swords")}

STATS = {
    "fortitude": Icon("heart-pulse"),
    "mass": Icon("weight"),
    "agility": Icon("footprints"),
    "perception": Icon("eye"),
    "reflex": Icon("zap"),
    "foresight": Icon("telescope"),
    "willpower": Icon("brain"),
    "prowess": Icon("sword"),
    "athleticism": Icon("footprints"),
    "strength": Icon("biceps-flexed"),
    "awareness": Icon("eye"),
    "presence": Icon("speech"),
    "stealth": Icon("venetian-mask"),
}

DEFENCES = {"armour": Icon("shield"), "dodge": Icon("wind"), "evade": Icon("bomb")}

ABILITIES = {
    "skills": Icon("graduation-cap"),
    "weapons": Icon("crosshair"),
    "feats": Icon("star"),
    "tricks": Icon("sparkles"),
    "talents": Icon("lightbulb"),
}

RATINGS = {
    "attack": Icon("sword"),
    "parry": Icon("swords"),
    "block": Icon("shield"),
    "dodge": Icon("wind"),
    "stun_damage": Icon("zap"),
    "wound_damage": Icon("slice"),
    "stun_toughness": Icon("shield-half"),
    "wound_toughness": Icon("shield-plus"),
}

WEAPON_KINDS = {"melee": Icon("sword"), "thrown": Icon("axe"), "missile": Icon("bow-arrow")}

GAUGES = {
    "blunt": Icon("hammer"),
    "slash": Icon("slice"),
    "pierce": Icon("navigation"),
    "thermal": Icon("flame"),
    "grav": Icon("orbit"),
    "quality": Icon("gem"),
}

HITS = Icon("heart")
WOUNDS = Icon("bone")
STUN = Icon("zap")
CONDITIONS = Icon("activity")
SUIT = Icon("shirt")
USE = Icon("hand")
POOLS = Icon("battery-medium")
CONSUMABLES = Icon("pill")
MODIFIERS = Icon("sliders-horizontal")
GEAR = Icon("backpack")
NOTES = Icon("pencil-line")
LOG = Icon("list")
CHRONICLE = Icon("scroll-text")
DICE = Icon("dices")
SQUAD = Icon("users")
KINDS = {"character": Icon("user"), "squad": SQUAD, "pack": Icon("package")}  # by a sheet's noun

SHELVES = {
    **ABILITIES,
    "suits": SUIT,
    "armour": SUIT,
    "consumables": CONSUMABLES,
    "equipment": GEAR,
    "origins": Icon("dna"),
    "characters": Icon("user"),
    "threats": Icon("skull"),
    "foes": Icon("skull"),
    "encounters": Icon("swords"),
}

ON_SCREEN = DEFENCES | {
    "acted": Icon("check"),
    "attack": Icon("crosshair"),
    "bleeding": Icon("droplet"),
    "check": DICE,
    "fallen": Icon("heart-crack"),
    "foes": Icon("swords"),
    "harm": CONDITIONS,
    "holding": Icon("pause"),
    "prone": Icon("arrow-down-to-line"),
    "stunned": STUN,
    "turn": Icon("play"),
    "warning": Icon("triangle-alert"),
    "wound": WOUNDS,
}

READINGS = (STATS | DEFENCES) | {
    "aim": Icon("crosshair"),
    "conditions": CONDITIONS,
    "consumable": CONSUMABLES,
    "foe": Icon("skull"),
    "hits": HITS,
    "order": Icon("list-ordered"),
    "owed": DICE,
    "penalty": Icon("trending-down"),
    "pool": POOLS,
    "round": Icon("timer"),
    "turn": Icon("play"),
    "uses": USE,
    "wounds": WOUNDS,
}

STEPS = {
    "armour": SUIT,
    "conditions": CONDITIONS,
    "days": Icon("calendar-days"),
    "downtime": Icon("moon"),
    "encounter": Icon("map"),
    "ending": Icon("flower-2"),
    "foe": Icon("skull"),
    "harm": Icon("heart-crack"),
    "heal": Icon("cross"),
    "repair": Icon("wrench"),
    "rules": Icon("scale"),
    "stun": STUN,
    "threat": Icon("radar"),
    "timed": Icon("hourglass"),
    "wound": WOUNDS,
}


def gauge_icon(name: str) -> Icon:
    """For Quality or a damage type, which may be the table's own."""
    return GAUGES.get(name.lower(), Icon("circle-dashed"))
