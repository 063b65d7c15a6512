"""A defence roll, alone or as one of several."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas.damage import GLITCH_DIE
from cybersheet.games.cybercore.formulas.defence_tables import D100, TABLES, Blast, Defence, Row
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.rules.attack import (
    DefenceRoll,
    askable,
    damage_types,
    defend,
    one_after_another,
)
from cybersheet.games.cybercore.wording.effect_offers import ask_ticks
from cybersheet.games.cybercore.wording.receipts import Result
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.rules.deeds import Deed, Several, ask_whom
from cybersheet.games.rules.steps import Ask, AskChoice, AskDie, AskFlag, AskNumber, AskText
from cybersheet.games.rules.table import Played, Table, Who

_GLITCH_ANSWERS = ("Still owed", None), ("Passed", True), ("Failed", False)
_ANNOUNCED = "attack.tl", "attack.hits", "attack.type"  # by the GM, once for all whom it reaches


@dataclass(frozen=True)
class Defend(Deed):
    defence: Defence
    attack: Attack
    die: int
    glitch_passed: bool | None = None
    glitch_die: int | None = None
    blast: Blast | bool = False
    override: Row | None = None
    asked: tuple[str, ...] = ()  # the effects that were ticked, by their keys

    def roll(self, sheet: CybercoreSheet) -> DefenceRoll:
        return defend(
            sheet,
            self.defence,
            self.attack,
            self.die,
            glitch_passed=self.glitch_passed,
            glitch_die=self.glitch_die,
            blast=self.blast if self.defence is Defence.EVADE else False,
            override=self.override if self.override in TABLES[self.defence] else None,
            asked=self.asked,
        )

    def play(self, table: Table) -> Played:
        return {self.who: self.roll(table.sheet(self.who)).outcome}

    def asks(self, table: Table) -> Sequence[Ask]:
        sheet, defences = table.sheet(self.who), tuple((each.label, each) for each in Defence)
        types = tuple(name.capitalize() for name in damage_types(sheet))
        rows = ("None", None), *((row.name, row) for row in TABLES[self.defence])
        return [
            AskDie("die", D100),
            AskChoice("defence", "Defence", defences),
            AskNumber("attack.tl", "Threat Level", 1, max(MOST_COUNT, self.attack.tl)),
            AskNumber("attack.hits", "Hits", 0, MOST_COUNT),
            AskText("attack.type", "Damage type", suggestions=types),
            AskNumber("attack.modifier", "Modifier", -999, 999),
            *ask_ticks(askable(sheet, [self.defence], self.attack.type), self.asked),
            *self._blast_asks(),
            *self._glitch_asks(sheet),
            *ask_whom("who", "Target", table, table.peers(self.who)),
            AskChoice("override", "GM override", rows),
        ]

    def _blast_asks(self) -> Iterator[Ask]:
        if isinstance(self.blast, Blast):
            yield AskNumber("blast.distance", "Distance", 0, 99)
            yield AskNumber("blast.move", "Move", 0, 99)
        elif self.defence is Defence.EVADE:
            yield AskFlag("blast", "Out of it, if the roll allows a move")

    def _glitch_asks(self, sheet: CybercoreSheet) -> list[Ask]:
        with suppress(Refusal):
            if self.roll(sheet).blow.glitch_check:
                if self.glitch_die is None:
                    return [AskChoice("glitch_passed", "Glitch Check", _GLITCH_ANSWERS)]
                return [AskNumber("glitch_die", f"Glitch Check d{GLITCH_DIE}", 1, GLITCH_DIE)]
        return []


@dataclass(frozen=True)
class Volley(Several):
    """Attacks that are met in one act on a board. `who` is the squad."""

    def play(self, table: Table) -> Played:
        met = defaultdict[Who, list[Result]](list)
        for _, played in self.each_played(table):
            for who, outcome in played.items():
                met[who].append(outcome)
        return {who: one_after_another(outcomes) for who, outcomes in met.items()}

    def sharing(self, index: int, key: str) -> list[int]:
        if key not in _ANNOUNCED:
            return []
        return [other for other in range(len(self.parts)) if other != index]
