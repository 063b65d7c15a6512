"""What a Cybercore roster says of each member, and of the threats."""

from cybersheet.artwork import symbols
from cybersheet.common.words import number
from cybersheet.games.cybercore.formulas.state import State
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.rules import form_boxes
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.squad import Member
from cybersheet.printing.drawing.strips import Tick
from cybersheet.printing.roster import Summary


def summary(sheet: CybercoreSheet, _member: Member) -> Summary:
    hits, wounds = form_boxes.harm(sheet)
    now = status_of(sheet)
    figures = (
        *(f"{d.factor_name} {number(each.factor.total)}" for d, each in now.defences.items()),
        *(f"{d.label}s {left}/{allowed.total}" for d, (left, allowed) in now.limited.items()),
    )
    others = (
        *now.beyond_the_figures,
        *now.conditions,
        *(f"Owed: {prompt.title}" for prompt in now.owed),
        "" if now.suit else "No armour",
        *(f"{pool.name} {pool.current:,}/{pool.max:,}" for pool in sheet.pools if pool.max),
        *(f"{item.title} × {item.count}" for item in sheet.consumables if item.count),
    )
    gauges = zip(now.suit.gauges if now.suit else (), form_boxes.armour(sheet), strict=True)
    return Summary(
        "" if now.state is State.UP else now.state.label,
        " · ".join(figures),
        [
            Tick(f"HITS {now.hits_left} of {hits.size} left", hits, symbols.HITS),
            Tick(f"Wounds {sheet.wounds} of {wounds.size}", wounds, symbols.WOUNDS),
        ],
        " · ".join(filter(None, others)),
        wear=[
            Tick(f"{name.capitalize()} {g.current}/{g.max}", track, symbols.gauge_icon(name))
            for (name, g), track in gauges
        ],
    )


def squad_news(squad: CybercoreSquad) -> str:
    """A threat's note is left out, as every note is from a roster."""
    return "; ".join(
        " · ".join((f"{each.title}: {each.figures}", *each.but(note="").details))
        for each in squad.threats
    )
