"""Seven Stats' entry in the catalogue."""

from cybersheet.games.game_rules import GameRules
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, new_sheet
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules.copies import COPIES
from cybersheet.games.sevenstats.rules.form_boxes import FORM
from cybersheet.games.sevenstats.wording.glance import glance
from cybersheet.games.sevenstats.wording.milestones import LIFE
from cybersheet.games.sevenstats.wording.replays import REPLAYS
from cybersheet.games.sevenstats.wording.screen import screen

RULES = GameRules(
    SevenStatsSheet,
    SevenStatsSquad,
    new_sheet,
    FORM,
    COPIES,
    sample="Mara",
    sample_squad="Tollbridge",
    blurb="Opposed rolls, stun and wounds, with no hit points.",
    life=LIFE,
    glance=glance,
    replays=REPLAYS,
    screen=screen,
)
