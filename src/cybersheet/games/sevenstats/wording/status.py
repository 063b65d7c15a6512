"""How a character stands, as data. The window, speech, paper and the terminal all draw on it."""

from typing import NamedTuple

from cybersheet.common.tone import Tone
from cybersheet.common.words import number, plural
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.rules.sheet_cache import remembered
from cybersheet.games.rules.steps import Prompt, owed_in_brief, owed_lines
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.movement import Movement, movement
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.formulas.state import State, state
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Weapon
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.rules import passing_time
from cybersheet.games.sevenstats.wording import offers
from cybersheet.games.sevenstats.wording.state_words import STATE_NEWS

IN_AN_EXCHANGE = Rating.ATTACK, Rating.PARRY, Rating.BLOCK, Rating.DODGE


class Status(NamedTuple):
    state: State
    scores: dict[Stat, Derived]
    ratings: dict[Rating, Derived]  # always those of a fight
    in_combat: bool
    penalty_in_combat: Derived
    penalty_out_of_combat: Derived
    movement: Movement
    weapon: Weapon | None
    wound_count: int
    minutes_left: int | None  # until they bleed out
    state_prompts: tuple[Prompt, ...]
    wounds: tuple[Prompt, ...]  # and maimings
    owed: tuple[Prompt, ...]
    asked_now: tuple[Prompt, ...]  # the same, less what waits for the fight's end

    @property
    def penalty(self) -> Derived:
        return self.penalty_in_combat if self.in_combat else self.penalty_out_of_combat

    @property
    def penalty_text(self) -> str:
        return f"{number(self.penalty.total)} {'in' if self.in_combat else 'out of'} combat"

    @property
    def alarm(self) -> str:
        """The name of a state in which they cannot act."""
        return self.state.label if self.state.tone is Tone.BAD else ""

    def rating_text(self, rating: Rating) -> str:
        return f"{rating.label} {number(self.ratings[rating].total)}"

    @property
    def troubles(self) -> list[str]:
        return [*map(str, (*self.state_prompts, *self.wounds)), *owed_lines(self.owed)]

    def in_full(self, name: str) -> list[str]:
        """In words that read as well aloud."""
        return [
            self._health(name),
            " · ".join(map(self.rating_text, IN_AN_EXCHANGE)),
            f"In hand: {self.weapon.title}" if self.weapon else "Unarmed",
            *self.troubles,
        ]

    def in_brief(self, name: str) -> str:
        parts = (
            self._health(name),
            f"bleeds out in {plural(self.minutes_left, 'minute')}" if self.minutes_left else "",
            owed_in_brief(self.owed),
        )
        return " · ".join(filter(None, parts))

    def _health(self, name: str) -> str:
        parts = (
            f"{name} {'is up' if self.state is State.UP else STATE_NEWS[self.state]}",
            plural(self.wound_count, "wound") if self.wound_count else "no wounds",
            f"penalty {self.penalty_text}" if self.penalty.total else "",
        )
        return " · ".join(filter(None, parts))


@remembered
def status_of(sheet: SevenStatsSheet) -> Status:
    return Status(
        state=state(sheet),
        scores={stat: ratings.score(sheet, stat) for stat in Stat},
        ratings={each: each.of(sheet) for each in Rating},
        in_combat=sheet.in_combat,
        penalty_in_combat=ratings.penalty(ratings.fighting(sheet)),
        penalty_out_of_combat=ratings.penalty(sheet.but(in_combat=False)),
        movement=movement(sheet),
        weapon=sheet.weapon,
        wound_count=len(sheet.wounds),
        minutes_left=passing_time.minutes_left(sheet) if passing_time.is_bleeding(sheet) else None,
        state_prompts=offers.state_prompts(sheet),
        wounds=offers.wounds(sheet),
        owed=(owed := offers.owed(sheet)),
        asked_now=offers.asked_now(sheet, owed),
    )
