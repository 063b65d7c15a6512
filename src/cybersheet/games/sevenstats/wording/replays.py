"""What Seven Stats gives a correction: its prompts, and how everyone stands."""

from collections.abc import Iterator, Mapping

from cybersheet.common.tone import Tone
from cybersheet.common.words import signed
from cybersheet.games.model.log import fight_clock
from cybersheet.games.rules.replay_rules import Reading, ReplayRules
from cybersheet.games.rules.steps import Prompt
from cybersheet.games.sevenstats.formulas.state import State
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules import turn_order
from cybersheet.games.sevenstats.wording.status import status_of


def _prompts(sheet: SevenStatsSheet) -> tuple[Prompt, ...]:
    now = status_of(sheet)
    return *now.owed, *now.state_prompts, *now.wounds


def _character(sheet: SevenStatsSheet) -> Iterator[Reading]:
    now = status_of(sheet)
    is_up = now.state is State.UP
    yield Reading(
        "State",
        "Up" * is_up,
        chips=((now.state.label, now.state.tone),) * (not is_up),
        kind="conditions",
    )
    tended = [", tended" * each.tended for each in sheet.wounds] + [""] * len(sheet.maimings)
    harm = zip(now.wounds, tended, strict=True)
    yield Reading("Wounds", chips=tuple((x.title + how, x.tone) for x, how in harm), kind="wounds")
    yield Reading("Wound penalty", now.penalty_text if now.penalty.total else "", kind="penalty")
    yield Reading("Owed", chips=tuple((each.title, Tone.WARN) for each in now.owed), kind="owed")
    yield Reading("Aim", "" if sheet.aim is None else signed(sheet.aim), kind="aim")
    yield from (
        Reading(stat.label, str(score.total), kind=stat) for stat, score in now.scores.items()
    )


def _squad(squad: SevenStatsSquad, names: Mapping[str, str]) -> Iterator[Reading]:
    called = [names.get(each.path, "") for each in squad.members]
    acting = turn_order.whose_turn(squad)
    order = (called[place] for place in turn_order.order(squad) if squad.round)
    yield Reading("Round", fight_clock(squad.round), kind="round")
    yield Reading("Whose turn", "" if acting is None else called[acting], kind="turn")
    yield Reading("Order", ", ".join(filter(None, order)), kind="order")


REPLAYS = ReplayRules(_prompts, _character, _squad)
