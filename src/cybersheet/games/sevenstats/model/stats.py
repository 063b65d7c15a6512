"""The seven stats, their bands and the book's common substats."""

from typing import Annotated

from pydantic import Field

from cybersheet.common.keywords import Keyword
from cybersheet.games.model.base import WHOLE, Model

LOWEST_SCORE, HIGHEST_SCORE = 1, 999
Score = Annotated[int, Field(ge=LOWEST_SCORE, le=HIGHEST_SCORE), WHOLE]


class Stat(Keyword):
    PROWESS = "prowess"
    ATHLETICISM = "athleticism"
    STRENGTH = "strength"
    AWARENESS = "awareness"
    WILLPOWER = "willpower"
    PRESENCE = "presence"
    STEALTH = "stealth"

    @property
    def short(self) -> str:
        return {Stat.PRESENCE: "PRS", Stat.STEALTH: "STH"}.get(self, self.value[:3].upper())


class SevenStats(Model):
    prowess: Score
    athleticism: Score
    strength: Score
    awareness: Score
    willpower: Score
    presence: Score
    stealth: Score


# Each band's lowest score, highest band first.
_BANDS = (
    (90, "Divine"),
    (43, "Inmortal"),
    (23, "Beyond mortal"),
    (20, "Record-breaking"),
    (17, "Superlative"),
    (14, "Elite"),
    (11, "Professional"),
    (8, "Average"),
    (5, "Below average"),
    (2, "Childlike"),
)


def band(score: int) -> str:
    return next((name for lowest, name in _BANDS if score >= lowest), "Infantile")


COMMON_SUBSTATS = {
    stat: tuple(names.split(", "))
    for stat, names in {
        Stat.PROWESS: "parry, block, dexterity, wrestling, martial arts, fine motor control",
        Stat.ATHLETICISM: "dodge, speed, agility, acrobatics, endurance, climbing, swimming, "
        "jumping, sports, flight, balance",
        Stat.STRENGTH: "damage, toughness, constitution, disease, poison, heat, cold",
        Stat.AWARENESS: "reaction, perception, vision, hearing, smell, taste, tactile, memory, "
        "insight, reason, understanding",
        Stat.WILLPOWER: "discipline, mental resistances, faith",
        Stat.PRESENCE: "persuasion, deception, intimidation, read people",
        Stat.STEALTH: "sneak, hide, sleight-of-hand",
    }.items()
}
