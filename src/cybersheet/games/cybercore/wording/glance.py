"""A Cybercore character in a few words."""

from cybersheet.common.keywords import one_line
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.state import state
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.wording.milestones import LIFE
from cybersheet.games.rules.glance import Glance


def glance(sheet: CybercoreSheet) -> Glance:
    hits = f"{health.hits_left(sheet)} of {health.hits(sheet).total} HITS"
    about = ", ".join(filter(None, (one_line(sheet.origin), sheet.core.label)))
    now, rank = state(sheet), f"Rank {sheet.rank}"
    if ending := LIFE.ending(sheet):
        return Glance(about, hits, ending[0], Tone.PLAIN, rank)
    return Glance(about, hits, now.label, now.tone, rank)
