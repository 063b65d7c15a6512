"""The rules of a board that reach the squad and its members in one act."""

from collections.abc import Callable
from typing import Any

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad, Encounter
from cybersheet.games.cybercore.rules import fight, foes
from cybersheet.games.cybercore.rules.foes import SquadResult
from cybersheet.games.model.squad import squad_round
from cybersheet.games.rules.steps import Step, TableStep
from cybersheet.games.rules.table import Played, Table, Who


def on_the_board(step: Step[Any]) -> TableStep[CybercoreSquad]:
    """For a step whose rule is `rule(squad, seated, *given, **answers)`."""
    return step.on_the_table(_with_seated, step.rule, *step.given)


def _with_seated(
    table: Table, squad: Who, rule: Callable[..., SquadResult], /, *given: object, **answers: object
) -> Played:
    return {squad: rule(table.sheet(squad), table.seated(squad), *given, **answers)}


def next_round(table: Table, squad: Who) -> Played:
    members = _members(table, squad)
    number = squad_round(members.values()) + 1
    played = {who: fight.next_round(sheet, number) for who, sheet in members.items()}
    return {**played, squad: foes.next_round(table.sheet(squad), number)}


def end_fight(table: Table, squad: Who) -> Played:
    played = {who: fight.end_fight(sheet) for who, sheet in _members(table, squad).items()}
    return {**played, squad: foes.end_fight(table.sheet(squad))}


def start_encounter(
    table: Table, squad: Who, batch: str, encounter: Encounter, hidden: bool = False
) -> Played:
    """Outside a fight it also starts round 1."""
    started = foes.start_encounter(
        table.sheet(squad), table.seated(squad), batch, encounter, hidden
    )
    members = _members(table, squad)
    idle = {} if squad_round(members.values()) else members
    return {squad: started, **{who: fight.next_round(sheet) for who, sheet in idle.items()}}


def on_those_ticked(
    table: Table, _squad: Who, step: Step[CybercoreSheet], /, **answers: object
) -> Played:
    """Beside the step's own answers, each member's key says whether it is on them."""
    own = {ask.key: answers.pop(ask.key) for ask in step.asks}
    if not (those := [who for who, is_ticked in answers.items() if is_ticked]):
        raise Refusal("Tick each member who has the effect.")
    return {who: step.take(table.sheet(who), **own) for who in those}


def _members(table: Table, squad: Who) -> dict[Who, CybercoreSheet]:
    return {who: table.sheet(who) for who in table.members(squad).values()}
