"""A Seven Stats character in a few words."""

from cybersheet.common.tone import Tone
from cybersheet.common.words import plural
from cybersheet.games.rules.glance import Glance
from cybersheet.games.sevenstats.formulas.state import State, state
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.rules.passing_time import is_bleeding
from cybersheet.games.sevenstats.wording.milestones import LIFE


def glance(sheet: SevenStatsSheet) -> Glance:
    weapon = sheet.weapon.title if sheet.weapon else "Unarmed"
    about = " · ".join((weapon, *(piece.title for piece in sheet.armour if piece.worn)))
    wounds = plural(len(sheet.wounds), "wound") if sheet.wounds else "No wounds"
    if ending := LIFE.ending(sheet):
        return Glance(about, wounds, ending[0], Tone.PLAIN)
    if (now := state(sheet)) is State.UP and is_bleeding(sheet):
        return Glance(about, wounds, "Bleeding", Tone.WARN)
    return Glance(about, wounds, now.label, now.tone)
