"""Cybercore's entry in the catalogue."""

from cybersheet.games.cybercore.model.sheet import CybercoreSheet, new_sheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.rules.copies import COPIES
from cybersheet.games.cybercore.rules.form_boxes import FORM
from cybersheet.games.cybercore.wording.glance import glance
from cybersheet.games.cybercore.wording.milestones import LIFE
from cybersheet.games.cybercore.wording.replays import REPLAYS
from cybersheet.games.game_rules import GameRules

RULES = GameRules(
    CybercoreSheet,
    CybercoreSquad,
    new_sheet,
    FORM,
    COPIES,
    life=LIFE,
    glance=glance,
    replays=REPLAYS,
)
