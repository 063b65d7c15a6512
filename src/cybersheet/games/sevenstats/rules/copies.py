"""A merge's words for Seven Stats."""

from cybersheet.games.copies.parts import CopyRules
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.model.stun_table import STUN_ROWS, Stun


def harm_in_words(sheet: SevenStatsSheet) -> str:
    parts = (
        f"dead ({sheet.death})" if sheet.death else "",
        f"in a coma ({sheet.coma})" if sheet.coma else "",
        STUN_ROWS[sheet.stun.level].name.lower() * (sheet.stun.level is not Stun.NONE),
        *(f"{wound.phrase} ({wound.condition})" for wound in sheet.wounds),
        *(f"maimed: {each.what}" for each in sheet.maimings),
    )
    text = ", ".join(filter(None, parts)) or "unhurt"
    return text[0].upper() + text[1:]


COPIES = CopyRules(
    harm_in_words=harm_in_words,
    labels={
        **{stat.value: stat.label for stat in Stat},
        **dict.fromkeys(("has_turn", "had_turn"), "Turns"),
        "aim_expiring": "Aim",
        "fled": "Who has fled",
        "in_combat": "Being in combat",
        "missile_skills": "{}",
        "round": "The round",
        "skills": "{}",
        "substats": "{}",
    },
)
