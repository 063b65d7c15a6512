"""A Cybercore character in a few words."""

from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.state import state
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.rules.glance import Glance


def glance(sheet: CybercoreSheet) -> Glance:
    hits = f"{health.hits_left(sheet)} of {health.hits(sheet).total} HITS"
    if sheet.ending:
        return Glance(sheet.identity, hits, sheet.ending.label, Tone.PLAIN)
    return Glance(sheet.identity, hits, state(sheet).label, state(sheet).tone)
