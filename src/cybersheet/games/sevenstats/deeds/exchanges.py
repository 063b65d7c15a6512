"""An attack or a defence, with the rolls of its three contests."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from cybersheet.common.refusal import Unanswered
from cybersheet.games.rules.deeds import Replay
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.rules.steps import Ask, AskChoice, AskFlag, AskOptionalNumber
from cybersheet.games.rules.table import Played, Table, Who
from cybersheet.games.sevenstats.deeds.throws import Rated, Rolled, Throw, rating_of, whose
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.model.attack_table import HIT_ROWS, AttackRow, Guard
from cybersheet.games.sevenstats.model.contest import (
    RATINGS,
    TOTALS,
    Contest,
    Exchange,
    Scores,
)
from cybersheet.games.sevenstats.model.sheet import Weapon, WeaponKind
from cybersheet.games.sevenstats.rules import combat, duel, turns
from cybersheet.games.sevenstats.rules.duel import Named

_CONTESTS = "attack", "stun", "wound"


class ContestRolls(NamedTuple):
    """What was given for one contest."""

    attacker: Throw = Throw()
    defender: Throw = Throw()
    margin: int | None = None  # where the GM hides the totals
    score: int | None = None  # of the side that has no sheet


class _Side(NamedTuple):
    name: str
    ratings: Sequence[Derived | None]


def exchange_of(picked: AttackRow | None, results: Sequence[Contest | int | None]) -> Exchange:
    """From each contest, or only its margin. A picked hit stands for the first."""
    attack, stun, wound = (x.margin if isinstance(x, Contest) else x for x in results)
    contests = tuple(each for each in results[bool(picked) :] if isinstance(each, Contest))
    return Exchange((picked.lowest if picked else attack) or 0, stun, wound, contests, bool(picked))


@dataclass(frozen=True)
class _Exchanged(Rolled):
    guard: Guard
    contests: tuple[ContestRolls, ...]
    picked: AttackRow | None  # the hit, where there is no defence
    by_margin: bool

    def sides(self, table: Table) -> tuple[_Side, _Side]:
        """The attacker, and the defender."""
        raise NotImplementedError

    def rolls(self, table: Table) -> Sequence[Rated]:
        if self.by_margin:
            return ()
        pairs = self._pairs(table)
        return [roll for place in self._fought(table) for roll in pairs[place]]

    def choices(self, table: Table) -> Sequence[Ask]:
        margins = [
            AskOptionalNumber(
                f"contests.{place}.margin", f"Margin of the {name}", *TOTALS, empty=""
            )
            for place, name in enumerate(_CONTESTS)
            if self.by_margin and place in self._fought(table)
        ]
        guards = tuple((each.label, each) for each in Guard)
        hits = ("As rolled", None), *((f"{each.name}, undefended", each) for each in HIT_ROWS)
        defence = [] if self.picked else [AskChoice("guard", "Defence", guards)]
        return [*margins, *defence, AskChoice("picked", "The hit", hits)]

    def exchange(self, table: Table) -> Exchange:
        """As far as it has been rolled."""
        return exchange_of(self.picked, self._results(table))

    def _whole_exchange(self, table: Table) -> Exchange:
        results = self._results(table)
        if self.picked is None and results[0] is None:
            raise Unanswered("Type the rolls of the attack.")
        return exchange_of(self.picked, results)

    def _score_asks(self, needed: set[str]) -> Iterator[Ask]:
        for place, name in enumerate(_CONTESTS):
            if name in needed or self.contests[place].score is not None:
                key = f"contests.{place}.score"
                yield AskOptionalNumber(key, f"Their {name} score", *RATINGS, empty="")

    def _unseen(self) -> _Side:
        return _Side("The foe", [rating_of(each.score) for each in self.contests])

    def _fought(self, table: Table) -> range:
        """The contests that count: stun and wound only on a hit."""
        first = self._results(table)[0]
        is_hit = self.picked or (first is not None and self.exchange(table).is_hit)
        return range(bool(self.picked), len(_CONTESTS) if is_hit else 1)

    def _pairs(self, table: Table) -> list[tuple[Rated, Rated]]:
        attacker, defender = self.sides(table)
        words = (
            ("attack", self.guard.value),
            ("stun damage", "stun toughness"),
            ("wound damage", "wound toughness"),
        )
        return [
            (
                Rated(f"contests.{i}.attacker", whose(attacker.name, deals), attacker.ratings[i]),
                Rated(f"contests.{i}.defender", whose(defender.name, meets), defender.ratings[i]),
            )
            for i, (deals, meets) in enumerate(words)
        ]

    def _results(self, table: Table) -> list[Contest | int | None]:
        if self.by_margin:
            return [each.margin for each in self.contests]
        totals = ((self.total(one), self.total(other)) for one, other in self._pairs(table))
        return [Contest(one, other) if one and other else None for one, other in totals]


@dataclass(frozen=True)
class Attack(_Exchanged):
    target: Who | None  # None for someone with no sheet
    weapon: Weapon | None
    skill: str | None
    aim: int | None
    is_counter: bool

    def sides(self, table: Table) -> tuple[_Side, _Side]:
        own = duel.attacking(table.sheet(self.who), self.weapon, self.skill, self.aim)
        attacker = _Side(table.names[self.who], own)
        if self.target is None:
            return attacker, self._unseen()
        defence = duel.defending(table.sheet(self.target), self.guard)
        return attacker, _Side(table.names[self.target], defence)

    def settled(self, table: Table) -> Played:
        exchange, guard, counter = self._whole_exchange(table), self.guard, self.is_counter
        attacker = Named(table.sheet(self.who), table.names[self.who])
        if self.target is None:
            sheet, aim = attacker.sheet, self.aim
            alone = combat.attack(sheet, self.weapon, guard, exchange, aim=aim, is_counter=counter)
            return {self.who: alone}
        defender = Named(table.sheet(self.target), table.names[self.target])
        made, met = duel.strike(
            attacker, self.weapon, defender, guard, exchange, self.aim, is_counter=counter
        )
        return {self.who: made, self.target: met}

    def choices(self, table: Table) -> Sequence[Ask]:
        sheet, others = table.sheet(self.who), [x for x in table.peers(self.who) if x != self.who]
        weapons = {each.title: each for each in (*sheet.weapons, self.weapon) if each}
        kind = self.weapon.kind if self.weapon else WeaponKind.MELEE
        skills = [(name.capitalize(), name) for name in ratings.weapon_skills(sheet, kind)]
        targets: list[tuple[str, Who | None]] = [(table.names[each], each) for each in others]
        targets += [("Someone with no sheet", None)] * (self.target is None)
        asks: list[Ask] = [
            *super().choices(table),
            *[AskChoice("target", "Target", tuple(targets))] * (len(targets) > 1),
            AskChoice("weapon", "Weapon", (("Unarmed", None), *weapons.items())),
        ]
        if skills:
            asks.append(AskChoice("skill", "Rolled with", (("No skill", None), *skills)))
        if not combat.is_melee(self.weapon):
            asks.append(AskOptionalNumber("aim", "Aim bonus", -999, 999))
        if self.is_counter or turns.has_lost_action(sheet):
            asks.append(AskFlag("is_counter", "Counter attack"))
        return asks if self.target else [*asks, *self._score_asks(set())]

    def answered(self, answers: Mapping[str, object]) -> Self:
        """Another weapon brings its own skill, and a melee weapon is not aimed."""
        new = super().answered(answers)
        if new.weapon != self.weapon and "skill" not in answers:
            new = replace(new, skill=new.weapon.skill_name if new.weapon else None)
        return replace(new, aim=None) if combat.is_melee(new.weapon) else new

    def moved(self, replay: Replay) -> Self:
        """An aim that came from the sheet follows it."""
        then, now = (table.sheet(self.who).aim for table in replay[:2])
        follows = self.aim == then and not combat.is_melee(self.weapon)
        return replace(self, aim=now) if follows else self


@dataclass(frozen=True)
class Defend(_Exchanged):
    """Against someone with no sheet."""

    is_ranged: bool

    def sides(self, table: Table) -> tuple[_Side, _Side]:
        own = duel.defending(table.sheet(self.who), self.guard)
        return self._unseen(), _Side(table.names[self.who], own)

    def settled(self, table: Table) -> Played:
        outcome = combat.defend(
            table.sheet(self.who),
            self.guard,
            self._whole_exchange(table),
            Scores(*(each.score for each in self.contests[1:])),
            name=table.names[self.who],
            melee=not self.is_ranged,
        )
        return {self.who: outcome}

    def choices(self, table: Table) -> Sequence[Ask]:
        needed = set[str](self.exchange(table).scores_needed)
        ranged = AskFlag("is_ranged", "Shot or thrown")
        return [*super().choices(table), *self._score_asks(needed), ranged]
