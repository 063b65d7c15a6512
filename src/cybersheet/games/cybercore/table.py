"""The five table rules: where the book is silent or disagrees with itself."""

from cybersheet.games.model import Amount, Keyword, Model
from cybersheet.games.steps import Setting


class Rounding(Keyword):
    DOWN = "down"
    UP = "up"


class DrSource(Keyword):
    MAX = "max"
    CURRENT = "current"


class DodgeLimit(Keyword):
    ARC = "arc"
    REFLEX = "reflex"


class CybercoreTable(Model):
    armour_af_rounding: Rounding = Rounding.DOWN
    armour_af_from: DrSource = DrSource.MAX
    dodges: DodgeLimit = DodgeLimit.ARC
    bother_penalty: Amount = 5
    wound_while_down: bool = False


SETTINGS = (
    Setting(
        "armour_af_rounding",
        "Rounding Armour AF",
        "The book’s rule halves the DR sum and rounds down, but its example turns 19 into 10. "
        "Griffin has AF 14 by the rule and 15 by the example.",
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
)
