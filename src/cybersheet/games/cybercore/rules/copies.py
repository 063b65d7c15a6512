"""A merge's words for Cybercore."""

from cybersheet.common.words import plural
from cybersheet.games.copies.parts import CopyRules
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.state import State, state
from cybersheet.games.cybercore.model.sheet import CybercoreSheet


def harm_in_words(sheet: CybercoreSheet) -> str:
    now = state(sheet)
    parts = (
        now.label * (now is not State.UP),
        f"{health.hits_left(sheet)} of {health.hits(sheet).total} HITS left" * now.is_active,
        plural(sheet.wounds, "Wound") if sheet.wounds else "no Wounds",
        {True: "Wounded", False: "not Wounded", None: ""}[sheet.wounded],
        f"{plural(sheet.coma.rounds_ended, 'round')} on the clock" * bool(sheet.coma.rounds_ended),
        "clock stopped" * sheet.coma.stopped,
        "AED used" * sheet.aed_used,
        f"{sheet.ending.label} ending" if sheet.ending else "",
    )
    return ", ".join(filter(None, parts))


COPIES = CopyRules(
    harm_in_words=harm_in_words,
    labels={
        "acted": "Who has acted",
        "armour_class": "Class",
        "count": "",
        "dr": "{} DR",
        "extra_bane": "Extra Bane",
        "fight": "The round",
        "max_hits": "HITS",
        "owed_checks": "Glitch Checks owed",
        "roles": "{}",
        "advanced_aed": "Advanced AED",
        "tl": "TL",
        "value": "",
    },
    rank=lambda sheet: sheet.rank,
)
