"""After a fight, for the whole squad at once: clearing the foes, tending, and healing."""

from collections.abc import Mapping

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import listed_briefly
from cybersheet.games.rules.receipt import Outcome, Receipt
from cybersheet.games.sevenstats.formulas.state import State, state
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules import follow_ups
from cybersheet.games.sevenstats.rules.turn_order import Members, SquadAct
from cybersheet.games.sevenstats.wording.receipts import Result


def clear_foes(squad: SevenStatsSquad, members: Members) -> SquadAct:
    if not (foes := [index for index, each in enumerate(squad.members) if each.is_foe]):
        raise Refusal("The squad has no foes to clear away.")
    if squad.round:
        raise Refusal("End the fight before you clear the foes away.")
    names = listed_briefly([members[index].name for index in foes if index in members])
    receipt = Receipt("Clear the foes away", "The foes are cleared away", names and f"{names}.")
    after = squad.but(members=tuple(each for each in squad.members if not each.is_foe))
    return SquadAct(Outcome(squad, after, receipt), {})


def needs_tending(sheet: SevenStatsSheet) -> bool:
    """The medically dead may, as they would bleed again once revived."""
    return state(sheet) is not State.DEAD and any(not wound.tended for wound in sheet.wounds)


def tend_everyone(squad: SevenStatsSquad, members: Members, foes: bool = False) -> SquadAct:
    """Every untended wound of the party, and with `foes` those of the other side too."""
    tended = {
        index: follow_ups.tend_all(member.sheet)
        for index, member in members.items()
        if needs_tending(member.sheet) and (foes or not squad.members[index].is_foe)
    }
    if not tended:
        raise Refusal(f"Nobody {'' if foes else 'in the party '}has a wound to tend.")
    return _for_each(squad, "Tend everyone", tended)


def has_recovered(sheet: SevenStatsSheet) -> bool:
    """Whether a wound or a coma has run its course."""
    is_awake = sheet.coma is not None and sheet.coma.is_over
    return not sheet.death and (is_awake or any(each.days_left == 0 for each in sheet.wounds))


def accept_healing(squad: SevenStatsSquad, members: Members) -> SquadAct:
    healed = {i: _recovered(each.sheet) for i, each in members.items() if has_recovered(each.sheet)}
    if not healed:
        raise Refusal("No wound has had time to heal yet.")
    return _for_each(squad, "Accept all that has healed", healed)


def _recovered(sheet: SevenStatsSheet) -> Result:
    due = [index for index, wound in enumerate(sheet.wounds) if wound.days_left == 0]
    if not (sheet.coma and sheet.coma.is_over):
        return follow_ups.heal(sheet, *due)
    woken = follow_ups.end_coma(sheet)
    if not due:
        return woken
    healed = follow_ups.heal(woken.sheet, *due)
    summary = f"The coma is over. {healed.receipt.summary}"
    return Outcome(sheet, healed.sheet, healed.receipt._replace(summary=summary))


def _for_each(squad: SevenStatsSquad, title: str, results: Mapping[int, Result]) -> SquadAct:
    return SquadAct(Outcome(squad, squad, Receipt(title, "", worth_logging=False)), dict(results))
