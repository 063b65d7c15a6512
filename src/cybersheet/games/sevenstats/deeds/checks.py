"""Rolls outside an exchange: a stat, an aim, and a roll against a stored difficulty."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self, cast

from cybersheet.common.refusal import Refusal
from cybersheet.games.rules.deeds import Replay, ask_whom
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.rules.steps import Ask, AskChoice, AskNumber, AskOptionalNumber
from cybersheet.games.rules.table import Played, Table, Who
from cybersheet.games.sevenstats.deeds.throws import Rated, Rolled, Throw, rating_of, whose
from cybersheet.games.sevenstats.formulas.state import is_conscious
from cybersheet.games.sevenstats.model.contest import RATINGS
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.rules import checks, rolls, treatment, turns
from cybersheet.games.sevenstats.rules.checks import Check, Contender
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.rules.rolls import RollStep


def named(table: Table, who: Who) -> Named:
    return Named(table.sheet(who), table.names[who])


def own_checks(sheet: SevenStatsSheet) -> list[Check]:
    moves = (checks.to_move(sheet, move) for move in checks.MOVES)
    return [*checks.actions(sheet), *moves, checks.initiative(sheet)]


def _called(label: str, among: Iterable[Check]) -> Check:
    if check := next((each for each in among if each.label == label), None):
        return check
    raise Refusal(f"There is no {label} to roll.")


def _ask_for_check(key: str, label: str, among: Iterable[Check]) -> AskChoice:
    return AskChoice(key, label, tuple((each.label, each.label) for each in among))


@dataclass(frozen=True)
class RollCheck(Rolled):
    """Alone, against a difficulty or a score, or against a rival's own check."""

    check: str  # its label
    own: Throw
    against: Throw
    score: int | None = None
    rival: Who | None = None
    their_check: str = ""

    def rolls(self, table: Table) -> Sequence[Rated]:
        check = self._check(table)
        own = Rated("own", whose(table.names[self.who], check.label), check.rating)
        if check.is_initiative:
            return [own]
        if self.rival is None:
            return [own, Rated("against", "The difficulty", rating_of(self.score))]
        name = whose(table.names[self.rival], self.their_check)
        return [own, Rated("against", name, self._their_check(table, self.rival).rating)]

    def settled(self, table: Table) -> Played:
        own, *theirs = self.rolls(table)
        check, total = self._check(table), self.required(own)
        if self.rival is None or not theirs:
            against = self.total(theirs[0]) if theirs else None
            return {self.who: checks.roll(table.sheet(self.who), check, total, against)}
        rival = named(table, self.rival), self._their_check(table, self.rival)
        first, second = checks.opposed(
            Contender(named(table, self.who), check, total),
            Contender(*rival, self.required(theirs[0])),
        )
        return {self.who: first, self.rival: second}

    def choices(self, table: Table) -> Sequence[Ask]:
        asks: list[Ask] = [_ask_for_check("check", "Stat", own_checks(table.sheet(self.who)))]
        if self.rival is not None:
            others = [each for each in table.peers(self.who) if each != self.who]
            theirs = checks.every_check(table.sheet(self.rival))
            asks += ask_whom("rival", "Against", table, others)
            asks.append(_ask_for_check("their_check", "Their stat", theirs))
        elif self.score is not None:
            asks.append(AskNumber("score", "Their rating", *RATINGS))
        return asks

    def _check(self, table: Table) -> Check:
        return _called(self.check, own_checks(table.sheet(self.who)))

    def _their_check(self, table: Table, rival: Who) -> Check:
        return _called(self.their_check, checks.every_check(table.sheet(rival)))


@dataclass(frozen=True)
class TakeAim(Rolled):
    own: Throw
    bonus: int

    def rolls(self, table: Table) -> Sequence[Rated]:
        return [Rated("own", "Awareness", turns.aim_rating(table.sheet(self.who)))]

    def settled(self, table: Table) -> Played:
        [own] = self.rolls(table)
        return {self.who: turns.take_aim(table.sheet(self.who), self.bonus, self.total(own))}

    def choices(self, table: Table) -> Sequence[Ask]:
        return [AskNumber("bonus", "Aim bonus", -99, 99)]


@dataclass(frozen=True)
class MeetDifficulty(Rolled):
    """By the character, by a healer who has a sheet, or by one who has only a score."""

    step: RollStep
    own: Throw
    against: Throw
    rated_by: str  # the healer's check, or the first term of the character's own rating
    healer: Who | None = None
    score: int | None = None

    def rolls(self, table: Table) -> Sequence[Rated]:
        roll, roller = self.step.roll, self.healer or (self.step.roll.rating and self.who)
        name = whose(table.names[roller] if roller else "The healer", "roll")
        found = [Rated("own", name, self._rating(table), ", rated ")]
        if rolls.is_difficulty_rolled(table.sheet(self.who)):
            found.append(Rated("against", "The difficulty", roll.opposition))
        return found

    def settled(self, table: Table) -> Played:
        total, *others = map(self.required, self.rolls(table))
        patient, roll, against = named(table, self.who), self.step.roll, next(iter(others), None)
        if against and not self.against.is_dice:
            roll.require_whole(self.against.number or 0, self.against.dice)
        if self.healer is None:
            return {self.who: roll.settle(patient.sheet, total, against)}
        healer = named(table, self.healer)
        if not is_conscious(healer.sheet):
            raise Refusal(f"{healer.name} is in no state to treat anyone.")
        if self.healer == self.who:
            return {self.who: treatment.attend_self(patient.sheet, roll, total, against)}
        check = _called(self.rated_by, checks.actions(healer.sheet))
        own, treated = treatment.attend(healer, check, patient, roll, total, against)
        return {self.healer: own, self.who: treated}

    def choices(self, table: Table) -> Sequence[Ask]:
        if self.healer:
            able = [each for each in table.peers(self.who) if is_conscious(table.sheet(each))]
            theirs = checks.actions(table.sheet(self.healer))
            whom = ask_whom("healer", "Healer", table, able)
            return [*whom, _ask_for_check("rated_by", "Rolled with", theirs)]
        if (ratings := self._own_ratings())[1:]:
            names = tuple((each.terms[0].text, each.terms[0].label) for each in ratings)
            return [AskChoice("rated_by", "Resisted with", names)]
        return [] if ratings else [AskOptionalNumber("score", "Healer’s rating", *RATINGS)]

    def moved(self, replay: Replay) -> Self:
        return replace(self, step=cast(RollStep, replay.step_now(self.step, self.who)))

    def _own_ratings(self) -> list[Derived]:
        return list(filter(None, (self.step.roll.rating, *self.step.roll.other_ratings)))

    def _rating(self, table: Table) -> Derived | None:
        if self.healer:
            return _called(self.rated_by, checks.actions(table.sheet(self.healer))).rating
        chosen = (each for each in self._own_ratings() if each.terms[0].label == self.rated_by)
        return next(chosen, self.step.roll.rating or rating_of(self.score))
