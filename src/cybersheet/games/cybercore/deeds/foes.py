"""Attacks by the foes on a board, and on them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self, cast

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.deeds.defences import Defend, Volley
from cybersheet.games.cybercore.formulas.defence_tables import D100
from cybersheet.games.cybercore.model.squad import CybercoreSquad, Foe, FoeKey
from cybersheet.games.cybercore.rules import checks, foes
from cybersheet.games.cybercore.rules.strike import Strike, strike_foe, use_weapon, verdict_by_total
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.model.editing import without
from cybersheet.games.rules.deeds import Deed
from cybersheet.games.rules.row_index import indexed
from cybersheet.games.rules.steps import Ask, AskChoice, AskDie, AskFlag, AskNumber, AskText
from cybersheet.games.rules.table import Played, Table, Who


def _standing(squad: CybercoreSquad, key: FoeKey) -> Foe:
    if not (foe := squad.foes[squad.index_of(key)]).is_standing:
        raise Refusal(f"{foe.title} is DOWN by then.")
    return foe


@dataclass(frozen=True)
class FoesAttack(Volley):
    """`makers` has the foe that made each part."""

    makers: tuple[FoeKey, ...]
    unmet: tuple[FoeKey, ...] = ()  # those with a blast that reached nobody

    def play(self, table: Table) -> Played:
        squad: CybercoreSquad = table.sheet(self.who)
        there = {squad.key_of(index) for index in range(len(squad.foes))}
        attackers = *self.makers, *(key for key in self.unmet if key in there)
        return {**super().play(table), self.who: foes.foes_have_attacked(squad, attackers)}

    def play_part(self, index: int, table: Table) -> Played:
        _standing(table.sheet(self.who), self.makers[index])
        return super().play_part(index, table)

    def without(self, index: int) -> Self:
        return replace(super().without(index), makers=without(self.makers, index))

    def sharing(self, index: int, key: str) -> list[int]:
        """Those whom one blast caught."""
        attacks = [cast(Defend, each).attack for each in self.parts]
        return [
            other
            for other in super().sharing(index, key)
            if attacks[index].area
            and self.makers[other] == self.makers[index]
            and attacks[other].has_figures_of(attacks[index])
        ]


@dataclass(frozen=True)
class StrikeFoe(Deed):
    squad: Who
    foe: FoeKey | None  # None for someone who is not on the board
    strike: Strike  # with its Hits, whether or not it landed
    landed: bool | None  # None where the table rule decides by the total

    def play(self, table: Table) -> Played:
        sheet, squad = table.sheet(self.who), table.sheet(self.squad)
        if self.foe is None:
            return {self.who: use_weapon(sheet, self.strike)}
        foe, landed = _standing(squad, self.foe), self.landed
        if landed is None:
            if (verdict := verdict_by_total(sheet, foe, self.strike)) is None:
                raise Refusal("Say whether it hits.")
            landed = verdict[0]
        path = next(path for path, who in table.members(self.squad).items() if who == self.who)
        own, squads = strike_foe(
            squad,
            table.seated(self.squad),
            path,
            table.names[self.who],
            squad.index_of(self.foe),
            self.strike if landed else self.strike._replace(hits=None),
        )
        return {self.who: own, self.squad: squads}

    def asks(self, table: Table) -> Sequence[Ask]:
        sheet, squad, strike = table.sheet(self.who), table.sheet(self.squad), self.strike
        weapons = *((each.title, i) for i, each in indexed(sheet, "weapons")), ("No weapon", None)
        standing = ((f.title, squad.key_of(i)) for i, f in enumerate(squad.foes) if f.is_standing)
        verdicts = [
            ("Hit", True),
            ("Miss", False),
            *[("By the total", None)] * (self.landed is None),
        ]
        on_a_foe: tuple[Ask, ...] = (
            AskNumber("strike.hits", "Hits", 0, MOST_COUNT),
            AskChoice("landed", "Result", tuple(verdicts)),
            *[AskText("strike.damage_type", "Damage type")] * (strike.damage_type is not None),
        )
        is_rolled = strike.die is not None
        return [
            *[AskDie("strike.die", D100)] * is_rolled,
            *(on_a_foe if self.foe else ()),
            AskChoice("foe", "Foe", (*standing, ("None of these", None))),
            AskChoice("strike.weapon", "Weapon", weapons),
            *[AskNumber("strike.modifier", "Modifier", -999, 999)] * is_rolled,
            *[AskFlag("strike.burn_grind", "Burn 1 Grind")] * bool(checks.grind_to_burn(sheet)),
        ]
