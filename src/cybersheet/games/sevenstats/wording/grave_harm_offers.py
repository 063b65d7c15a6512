"""A coma, a maiming or a death that the GM rules, on the rows of the doubles and triples."""

from collections.abc import Callable, Iterable

from cybersheet.games.rules.steps import Ask, AskChoice, AskNumber, AskText, Step
from cybersheet.games.sevenstats.model.contest import COMA_DIE, TRIPLE_BONUS_AND_FLOOR
from cybersheet.games.sevenstats.model.stats import HIGHEST_SCORE
from cybersheet.games.sevenstats.rules import harm_by_hand
from cybersheet.games.sevenstats.wording.offers import USUAL_SCORE, SheetStep
from cybersheet.games.sevenstats.wording.receipts import Result


def _grave(
    label: str, rule: Callable[..., Result], rows: Iterable[str], score: str, *more: Ask
) -> SheetStep:
    """`rows` go by the number of criticals."""
    asks = (
        AskChoice("criticals", "How bad", tuple((row, n) for n, row in enumerate(rows)), 0),
        AskNumber("score", score, 1, HIGHEST_SCORE, USUAL_SCORE),
    )
    note = "The score is the attacker’s damage, with no dice. It sets a healer’s difficulty."
    return Step(label, rule, asks=(*asks, *more), note=note, symbol="harm")


ADD_COMA = _grave(
    "Add a coma",
    harm_by_hand.add_coma,
    (f"Lasts score × d{die} days" if die else "Never wakes untreated" for die in COMA_DIE),
    "Stun score",
)
ADD_MAIMING = _grave(
    "Add a maiming",
    harm_by_hand.add_maiming,
    (
        "A minor part or a major bone",
        "A minor part or a major bone, harder to treat",
        "A major part",
    ),
    "Wound score",
    AskText("part", "Part"),
)
ADD_DEATH = _grave(
    "Mark as dead",
    harm_by_hand.add_death,
    (
        f"Difficulty to revive: score + {terms[0]}, at least {terms[1]}"
        if terms
        else "Final: no recovery"
        for terms in TRIPLE_BONUS_AND_FLOOR
    ),
    "Stun or wound score",
)
