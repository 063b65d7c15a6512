"""How a character stands, as data. The window, speech, paper and the terminal all draw on it."""

from typing import NamedTuple

from cybersheet.common.words import number, signed
from cybersheet.games.cybercore.formulas import attempts, health
from cybersheet.games.cybercore.formulas.arc import arc
from cybersheet.games.cybercore.formulas.defence_tables import Defence, factor, roll_bonus
from cybersheet.games.cybercore.formulas.effects import Carried, Running, running, sometimes
from cybersheet.games.cybercore.formulas.state import State, is_wounded, state
from cybersheet.games.cybercore.formulas.terms import extra_dr, stat
from cybersheet.games.cybercore.model.gear import Suit
from cybersheet.games.cybercore.model.modifiers import Target
from cybersheet.games.cybercore.model.sheet import STATS, CybercoreSheet
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.cybercore.wording.state_words import STATE_NEWS, state_explained
from cybersheet.games.model.log import fight_clock
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.rules.sheet_cache import remembered
from cybersheet.games.rules.steps import Prompt, owed_in_brief, owed_lines


class DefenceStatus(NamedTuple):
    defence: Defence
    factor: Derived
    bonus: Derived  # as it will be rolled, with Bother or a Critical Deflect
    sometimes: tuple[Carried, ...]  # what it gains against one type, or when asked
    allowed: Derived | None  # each round; None where there is no limit
    left: int

    @property
    def with_bonus(self) -> str:
        """`Dodge 11`."""
        return f"{self.defence.label} {number(self.bonus.total)}"

    @property
    def attempts(self) -> str:
        return f"{self.left} of {self.allowed.total} left" if self.allowed else "No limit"

    def __str__(self) -> str:
        return f"{self.with_bonus}, {self.attempts}" if self.allowed else self.with_bonus


class Status(NamedTuple):
    state: State
    explained: str
    hits: Derived
    hits_left: int
    max_wounds: Derived
    wounds: int
    bane: Derived
    bother: int
    prone: bool
    wounded: bool
    own_conditions: tuple[str, ...]
    effects: tuple[Running, ...]
    stats: dict[str, Derived]
    extra_dr: Derived  # against every type
    dr_sometimes: tuple[Carried, ...]
    arc: Derived
    defences: dict[Defence, DefenceStatus]
    suit: Suit | None
    owed: tuple[Prompt, ...]
    round: int

    @property
    def limited(self) -> dict[Defence, tuple[int, Derived]]:
        """The attempts that are left, and those that a round allows."""
        return {d: (each.left, each.allowed) for d, each in self.defences.items() if each.allowed}

    @property
    def alarm(self) -> str:
        """Its shortest name, for a state in which they cannot act."""
        return (
            "" if self.state.is_active else "Dead" if self.state is State.DEAD else self.state.label
        )

    @property
    def conditions(self) -> list[str]:
        return [
            *[f"Bother {self.bother}"] * bool(self.bother),
            *["Prone"] * self.prone,
            *self.own_conditions,
            *(f"{e.name} ({e.duration})" if e.duration else e.name for e in self.effects),
        ]

    @property
    def extra_dr_words(self) -> list[str]:
        """`+1`, `+3 against Thermal`."""
        general = [signed(self.extra_dr.total)] if self.extra_dr.total else []
        return [*general, *(each.sometimes for each in self.dr_sometimes)]

    @property
    def beyond_the_figures(self) -> list[str]:
        """`DF +10 against Thermal`, `DR +1`: all that a fight needs and no plain figure holds."""
        return [
            *(
                f"{defence.factor_name} {each.sometimes}"
                for defence, now in self.defences.items()
                for each in now.sometimes
            ),
            *(f"DR {words}" for words in self.extra_dr_words),
        ]

    def in_full(self, name: str) -> list[str]:
        """In words that read as well aloud."""
        suit = self.suit
        wear = (f"{kind.capitalize()} {each.current}" for kind, each in suit.gauges) if suit else ()
        return [
            self._health(name),
            "" if self.state is State.UP else self.explained,
            " · ".join(map(str, self.defences.values())),
            f"{suit.title}{', broken' * suit.broken}: {', '.join(wear)}" if suit else "No armour",
            " · ".join(self.beyond_the_figures),
            *owed_lines(self.owed),
            fight_clock(self.round),
        ]

    def in_brief(self, name: str) -> str:
        return " · ".join(filter(None, (self._health(name), owed_in_brief(self.owed))))

    def _health(self, name: str) -> str:
        parts = (
            f"{name} {'is up' if self.state is State.UP else STATE_NEWS[self.state]}",
            f"{self.hits_left} of {self.hits.total} HITS left",
            f"Wounds {self.wounds} of {self.max_wounds.total}",
            f"Bane({self.bane.total})" if self.bane.total else "",
            *self.conditions,
        )
        return " · ".join(filter(None, parts))


@remembered
def status_of(sheet: CybercoreSheet) -> Status:
    return Status(
        state=state(sheet),
        explained=state_explained(sheet),
        hits=health.hits(sheet),
        hits_left=health.hits_left(sheet),
        max_wounds=health.max_wounds(sheet),
        wounds=sheet.wounds,
        bane=health.bane(sheet),
        bother=sheet.bother,
        prone=sheet.prone,
        wounded=is_wounded(sheet),
        own_conditions=sheet.conditions,
        effects=running(sheet),
        stats={name: stat(sheet, name) for name in STATS},
        extra_dr=extra_dr(sheet),
        dr_sometimes=tuple(sometimes(sheet, Target.DR)),
        arc=arc(sheet),
        defences={each: _defence_status(sheet, each) for each in Defence},
        suit=sheet.suit,
        owed=offers.owed(sheet),
        round=sheet.fight.round,
    )


def _defence_status(sheet: CybercoreSheet, defence: Defence) -> DefenceStatus:
    situational = tuple(sometimes(sheet, defence.target))
    figures = defence, factor(sheet, defence), roll_bonus(sheet, defence), situational
    if defence not in attempts.LIMITED:
        return DefenceStatus(*figures, None, 0)
    return DefenceStatus(*figures, attempts.allowed(sheet, defence), attempts.left(sheet, defence))
