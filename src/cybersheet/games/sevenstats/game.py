"""Seven Stats' entry in the catalogue."""

from cybersheet.games.game_rules import GameRules
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, new_sheet
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules.copies import COPIES
from cybersheet.games.sevenstats.rules.form_boxes import FORM
from cybersheet.games.sevenstats.wording.glance import glance
from cybersheet.games.sevenstats.wording.milestones import LIFE
from cybersheet.games.sevenstats.wording.replays import REPLAYS

RULES = GameRules(
    SevenStatsSheet,
    SevenStatsSquad,
    new_sheet,
    FORM,
    COPIES,
    life=LIFE,
    glance=glance,
    replays=REPLAYS,
)
