"""What the players' screen shows of a Seven Stats squad."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, takewhile

from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.rules.players_screen import (
    ACTED,
    SOMEONE,
    TURN,
    ActOutcomes,
    FighterPart,
    Health,
    Screen,
    Seated,
    ShownBadge,
    ShownFigure,
    ShownFoe,
    ShownMember,
    ShownResult,
    result_of,
)
from cybersheet.games.rules.receipt import Seen
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.state import State, is_conscious, state
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import Fighter, SevenStatsSquad
from cybersheet.games.sevenstats.model.stun_table import Stun
from cybersheet.games.sevenstats.model.wound_table import WOUND_ROWS, Severity
from cybersheet.games.sevenstats.rules import turn_order
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.rules.passing_time import minutes_left
from cybersheet.games.sevenstats.wording.receipts import Result
from cybersheet.games.sevenstats.wording.state_words import STATE_NEWS

Members = dict[str, Seated[SevenStatsSheet]]
# Worst first.
_BY_WORST_WOUND = {
    Severity.CRITICAL: Health.BADLY_HURT,
    Severity.MORTAL: Health.BADLY_HURT,
    Severity.DEEP: Health.BADLY_HURT,
    Severity.NORMAL: Health.HURT,
    Severity.FLESH: Health.SCRATCHED,
}


def screen(squad: SevenStatsSquad, members: Members, acts: Iterable[ActOutcomes]) -> Screen:
    """Turns pass over anyone who is hidden, so that nothing tells the players of them."""
    fighters = turn_order.with_turns_counted(squad).members
    named = {
        place: Named(members[each.path].sheet, members[each.path].name)
        for place, each in enumerate(fighters)
        if each.path in members
    }
    shown = [i for i in turn_order.order(squad) if i in named and not fighters[i].hidden]
    later = (each.place for each in turn_order.upcoming(squad, named)) if squad.round else ()
    turns = (place for place in chain([turn_order.whose_turn(squad)], later) if place in shown)
    now, following = next(turns, None), next(turns, None)
    results = (_result(squad, members, act) for act in takewhile(_ends_no_fight, acts))
    return Screen(
        round=squad.round,
        turn="" if now is None else named[now].name,
        next="" if following is None else named[following].name,
        members=tuple(
            _member(named[i], fighters[i], i == now) for i in shown if not fighters[i].is_foe
        ),
        foes=tuple(
            ShownFoe(named[i].name, health_of(named[i].sheet, fighters[i]), i == now)
            for i in shown
            if fighters[i].is_foe
        ),
        result=next(filter(None, results), None),
    )


def health_of(sheet: SevenStatsSheet, foe: Fighter) -> Health:
    """By their worst wound."""
    if not is_conscious(sheet):
        return Health.OUT
    if foe.fled:
        return Health.FLED
    had = {wound.severity for wound in sheet.wounds}
    return next((looks for each, looks in _BY_WORST_WOUND.items() if each in had), Health.UNHURT)


def _member(member: Named, fighter: Fighter, has_turn: bool) -> ShownMember:
    sheet, now, is_up = member.sheet, state(member.sheet), is_conscious(member.sheet)
    badges = {
        ShownBadge(now.label, Tone.BAD, "fallen", is_loud=True): not is_up,
        TURN: has_turn,
        ShownBadge("Bleeding", Tone.BAD, "bleeding"): minutes_left(sheet) is not None,
        ShownBadge("Stunned", Tone.WARN, "stunned"): now is State.STUNNED,
        ShownBadge("Loses next action", Tone.WARN, "stunned"): is_up
        and sheet.stun.level is Stun.NORMAL,
        ShownBadge("Fled"): fighter.fled,
        ShownBadge("Surprised", Tone.WARN, "warning"): is_up and fighter.surprised,
        ShownBadge("Holding", symbol="holding"): is_up and fighter.is_holding and not has_turn,
        ACTED: is_up and fighter.had_turn and not (has_turn or fighter.is_holding),
    }
    counts = Counter(wound.severity for wound in sheet.wounds)
    wounds = tuple(_wound(each, counts[each]) for each in _BY_WORST_WOUND if counts[each])
    return ShownMember(
        member.name,
        sheet.portrait,
        tuple(badge for badge, applies in badges.items() if applies),
        ShownFigure("Penalty", number(ratings.penalty(sheet).total)),
        wounds,
        has_fallen=not is_up,
    )


def _wound(severity: Severity, count: int) -> ShownBadge:
    is_grave = _BY_WORST_WOUND[severity] is Health.BADLY_HURT
    name = WOUND_ROWS[severity].name
    text = f"{count} × {name}" if count > 1 else name
    tone = Tone.BAD if is_grave else Tone.PLAIN if severity is Severity.FLESH else Tone.WARN
    return ShownBadge(text, tone, "wound")


def _ends_no_fight(act: ActOutcomes) -> bool:
    """The end of a fight takes its last result with it."""
    return None not in act or bool(act[None].sheet.round or not act[None].source.round)


def _result(squad: SevenStatsSquad, members: Members, act: ActOutcomes) -> ShownResult | None:
    fighters = [(each, members[each.path].name) for each in squad.members if each.path in members]
    names = {name: SOMEONE if each.hidden else name for each, name in fighters}
    parts = []
    for fighter, name in (each for each in fighters if each[0].path in act):
        outcome = act[fighter.path]
        if fighter.hidden:
            blows = [s for s in _blows(outcome) if names.get(s.target, SOMEONE) != SOMEONE]
            parts.append(FighterPart(SOMEONE, blows))
        elif fighter.is_foe:
            was, now = health_of(outcome.source, fighter), health_of(outcome.sheet, fighter)
            parts.append(FighterPart(name, _blows(outcome), news=now.news * (now is not was)))
        else:
            parts.append(_members_part(name, outcome))
    return result_of(parts, names)


def _blows(outcome: Result) -> list[Seen]:
    """All that the players see of a foe's rolls: whom it hits or misses."""
    attacks = (each for each in outcome.receipt.seen if each.target)
    return [Seen(each.verdict, each.symbol, target=each.target) for each in attacks]


def _members_part(name: str, outcome: Result) -> FighterPart:
    before, after = outcome.source, outcome.sheet
    effects = [each.row.name.lower() for each in after.wounds[len(before.wounds) :]]
    if after.stun.level is Stun.NORMAL is not before.stun.level:
        effects.append("loses the next action")
    news = STATE_NEWS[state(after)] if state(after) is not state(before) else ""
    return FighterPart(name, outcome.receipt.seen, outcome.receipt.tone, effects, news)
