"""The table rules: where the book is silent or disagrees with itself."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from cybersheet.common.keywords import Keyword
from cybersheet.common.words import plural
from cybersheet.games.cybercore.model.words import hit_boxes
from cybersheet.games.model.base import MOST_FUNDS, Amount, Funds, Model, Name, rekeyed
from cybersheet.games.rules.steps import Setting


class Rounding(Keyword):
    DOWN = "down"
    UP = "up"


class DrSource(Keyword):
    MAX = "max"
    CURRENT = "current"


class DodgeLimit(Keyword):
    ARC = "arc"
    REFLEX = "reflex"


class Verdict(Keyword):
    """Who says whether a member's attack landed."""

    TABLE = "table"
    TOTAL = "total"


class Downtime(Keyword):
    STIM_BREAK = "stim_break"
    LOCKDOWN = "lockdown"
    NEW_MISSION = "new_mission"

    @property
    def label(self) -> str:
        return "Stim Break" if self is Downtime.STIM_BREAK else super().label


# The highest amounts that a file can hold, which stand for all that there is to restore.
ALL, ALL_OF_A_POOL = 999, MOST_FUNDS


class Restores(Model):
    """What one kind of downtime gives back. The book has no figures, so it starts as nothing."""

    hits: Amount = 0
    wounds: Amount = 0
    dr: Amount = 0
    quality: Amount = 0
    uses: Amount = 0
    pools: Annotated[dict[Name, Funds], Field(max_length=200), BeforeValidator(rekeyed)] = {}

    def __str__(self) -> str:
        figures = (
            (self.hits, hit_boxes(self.hits), "all HITS"),
            (self.wounds, plural(self.wounds, "Wound"), "all Wounds"),
            (self.dr, f"{self.dr} DR", "all DR"),
            (self.quality, f"{self.quality} Quality", "all Quality"),
            (self.uses, plural(self.uses, "use"), "all uses"),
        )
        parts = [whole if amount == ALL else part for amount, part, whole in figures if amount]
        parts += [
            f"{'all' if amount == ALL_OF_A_POOL else format(amount, ',')} {name.capitalize()}"
            for name, amount in self.pools.items()
            if amount
        ]
        return ", ".join(parts) or "nothing"


class CybercoreTable(Model):
    armour_af_rounding: Rounding = Rounding.DOWN
    armour_af_from: DrSource = DrSource.MAX
    dodges: DodgeLimit = DodgeLimit.ARC
    bother_penalty: Amount = 5
    wound_while_down: bool = False
    bane_penalty: Amount = 0
    hit_or_miss: Verdict = Verdict.TABLE
    stim_break: Restores = Field(default_factory=Restores)
    lockdown: Restores = Field(default_factory=Restores)
    new_mission: Restores = Field(default_factory=Restores)

    def restores(self, downtime: Downtime) -> Restores:
        found: Restores = getattr(self, downtime)
        return found


SETTINGS = (
    Setting(
        "armour_af_rounding",
        "Rounding Armour AF",
        "The book’s rule halves the DR sum and rounds down, but its example turns 19 into 10. "
        "The book’s Griffin has AF 14 by the rule and 15 by the example.",
        (("Down, as the rule says", Rounding.DOWN), ("Up, as the example does", Rounding.UP)),
    ),
    Setting(
        "armour_af_from",
        "DR that counts toward Armour AF",
        "The book does not list a falling AF among the effects of wear, nor does it say which "
        "DR to add up.",
        (("Max DR", DrSource.MAX), ("Current DR", DrSource.CURRENT)),
    ),
    Setting(
        "dodges",
        "Dodges a round",
        "The book’s section on dodging limits them by ARC alone; its introduction gives Reflex, "
        "capped by ARC.",
        (("ARC", DodgeLimit.ARC), ("Reflex, capped by ARC", DodgeLimit.REFLEX)),
    ),
    Setting(
        "bother_penalty",
        "Penalty for each Bother",
        "The book says that Bother stacks and makes dodging harder, but gives no size. Each "
        "stack takes this much off a dodge roll.",
    ),
    Setting(
        "wound_while_down",
        "Hits on a full track",
        "The book gives a Wound when the last box is marked, and is silent on Hits that land "
        "afterwards. Armour wears either way.",
        (("Give no further Wound", False), ("Give another Wound", True)),
    ),
    Setting(
        "bane_penalty",
        "Penalty for each Bane",
        "Each Bane takes this much off the total of an attack or a skill check. Cybersheet has "
        "no rule for it, so ask your GM. At 0, Bane is shown and changes no roll.",
    ),
    Setting(
        "hit_or_miss",
        "Whether an attack on a foe hits",
        "Cybersheet has no rule for this, so you can say Hit or Miss each time. “By the total” "
        "makes an attack hit if its total meets the foe’s Threat Level, where a die of 1–5 always "
        "misses and 96–100 always hits. You can still overrule it.",
        (("You say Hit or Miss", Verdict.TABLE), ("By the total", Verdict.TOTAL)),
    ),
)
