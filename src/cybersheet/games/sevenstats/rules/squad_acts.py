"""What a whole squad does at once: a check, the end of a fight, and the passing of time."""

from collections.abc import Mapping

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import number, sentence
from cybersheet.games.rules.receipt import Outcome, Receipt
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules import checks, passing_time, turns
from cybersheet.games.sevenstats.rules.turn_order import Members, SquadAct, at_peace


def group_check(
    squad: SevenStatsSquad,
    members: Members,
    check: checks.Check,
    totals: Mapping[int, Total],
    difficulty: int | None,
) -> SquadAct:
    """Each succeeds or fails alone. The GM calls for it, so it is nobody's action."""
    against = None if difficulty is None else Total(difficulty)
    rolled = {
        index: checks.roll(members[index].sheet, check, total, against)
        for index, total in totals.items()
    }
    lists: dict[str, list[str]] = {"succeeded: ": [], "failed: ": [], "": []}
    for index, total in sorted(totals.items(), key=lambda pair: -pair[1].value):
        verdict = ""
        if difficulty is not None:
            verdict = "succeeded: " if checks.is_met(total, difficulty) else "failed: "
        lists[verdict].append(f"{members[index].name} ({number(total.value)})")
    headline = f"The group rolls {check.label}"
    if difficulty is not None:
        passed = len(lists["succeeded: "])
        headline = (
            f"{check.label} against {number(difficulty)}: {passed} of {len(totals)} succeeded"
        )
    summary = " ".join(sentence(lead + ", ".join(names)) for lead, names in lists.items() if names)
    sums = tuple(f"{members[i].name}: {total}" for i, total in totals.items() if total.working)
    receipt = Receipt(f"{check.label} roll", headline, summary, notes=sums, round=squad.round)
    return SquadAct(Outcome(squad, squad, receipt), rolled)


def end_fight(squad: SevenStatsSquad, members: Members) -> SquadAct:
    receipt = Receipt("End the fight", "The fight ends", round=squad.round)
    if not squad.round and not any(member.sheet.in_combat for member in members.values()):
        raise Refusal("Nobody is in a fight.")
    ended = {index: turns.end_fight(member.sheet) for index, member in members.items()}
    return SquadAct(Outcome(squad, at_peace(squad), receipt), ended)


def pass_minute(squad: SevenStatsSquad, members: Members) -> SquadAct:
    bleeding = {
        i: each.sheet for i, each in members.items() if passing_time.is_bleeding(each.sheet)
    }
    if not bleeding:
        raise Refusal("Nobody has a bleeding clock running.")
    receipt = Receipt("A minute passes", "", worth_logging=False)
    bled = {index: passing_time.pass_minute(sheet) for index, sheet in bleeding.items()}
    return SquadAct(Outcome(squad, squad, receipt), bled)


def pass_days(squad: SevenStatsSquad, members: Members, days: int) -> SquadAct:
    """No fight lasts that long."""
    receipt = Receipt(title := passing_time.days_pass(days), title)
    aged = {index: passing_time.pass_days(member.sheet, days) for index, member in members.items()}
    return SquadAct(Outcome(squad, at_peace(squad), receipt), aged)
