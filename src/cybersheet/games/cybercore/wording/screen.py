"""What the players' screen shows of a Cybercore squad."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.state import State, state
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad, Foe
from cybersheet.games.cybercore.model.words import hit_boxes
from cybersheet.games.cybercore.rules import foes
from cybersheet.games.cybercore.rules.foes import SquadResult, Turn
from cybersheet.games.cybercore.wording.receipts import Result, effects_on
from cybersheet.games.cybercore.wording.state_words import STATE_NEWS
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.squad import squad_round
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
    ShownTrack,
    result_of,
)

Members = dict[str, Seated[CybercoreSheet]]


def screen(squad: CybercoreSquad, members: Members, acts: Iterable[ActOutcomes]) -> Screen:
    """Turns pass over a hidden foe, so that nothing tells the players of it."""
    shown = {index: foe for index, foe in enumerate(squad.foes) if not foe.hidden}
    names: dict[Turn, str] = {path: each.name for path, each in members.items()}
    names.update((index, foe.title) for index, foe in shown.items())
    sheets = {path: each.sheet for path, each in members.items()}
    waiting = (turn for turn in foes.yet_to_act(squad, sheets) if turn in names and shown)
    now, following = next(waiting, None), next(waiting, None)

    results = (_result(squad, members, act) for act in takewhile(_leaves_foes, acts))
    return Screen(
        round=squad_round(sheets.values()),
        turn="" if now is None else names[now],
        next="" if following is None else names[following],
        members=tuple(
            _member(each, has_turn=path == now, has_acted=bool(shown) and path in squad.acted)
            for path, each in members.items()
        ),
        foes=tuple(ShownFoe(f.title, health_of(f), index == now) for index, f in shown.items()),
        result=next(filter(None, results), None),
    )


def health_of(foe: Foe) -> Health:
    """By thirds of its track."""
    if not foe.is_standing:
        return Health.OUT
    if foe.max_hits is None:
        return Health.STANDING
    if not foe.hits_marked:
        return Health.UNHURT
    return (Health.SCRATCHED, Health.HURT, Health.BADLY_HURT)[3 * foe.hits_marked // foe.max_hits]


def _member(member: Seated[CybercoreSheet], *, has_turn: bool, has_acted: bool) -> ShownMember:
    status = status_of(member.sheet)
    hits = status.hits.total
    named = dict.fromkeys((*status.own_conditions, *(each.name for each in status.effects)))
    badges = (
        *[ShownBadge(status.alarm, Tone.BAD, "fallen", is_loud=True)] * bool(status.alarm),
        *[TURN] * has_turn,
        *[ShownBadge(State.REVIVED.label, Tone.WARN, "warning")] * (status.state is State.REVIVED),
        *[ShownBadge(f"Bother {status.bother}", Tone.WARN, "warning")] * bool(status.bother),
        *[ShownBadge("Prone", Tone.WARN, "prone")] * status.prone,
        *[ACTED] * has_acted,
        *map(ShownBadge, named),
    )
    return ShownMember(
        member.name,
        member.sheet.portrait,
        badges,
        ShownFigure("HITS left", str(status.hits_left), f"of {hits}"),
        ShownTrack("HITS", hits - status.hits_left, hits),
        ShownTrack("Wounds", status.wounds, status.max_wounds.total),
        has_fallen=not status.state.is_active,
    )


def _leaves_foes(act: ActOutcomes) -> bool:
    """False for the end of a fight, which takes its last result with it."""
    return None not in act or bool(act[None].sheet.foes or not act[None].source.foes)


def _result(squad: CybercoreSquad, members: Members, act: ActOutcomes) -> ShownResult | None:
    then = act[None].sheet.foes if None in act else ()
    names = {
        name: SOMEONE if foe.hidden else foe.title
        for group in (then, squad.foes)
        for foe in sorted(group, key=lambda foe: foe.hidden)  # a hidden namesake has the last word
        for name in (foe.name, foe.title)
    }
    parts = [_members_part(each.name, act[path]) for path, each in members.items() if path in act]
    return result_of([*parts, *(_foes_parts(act[None], names) if None in act else ())], names)


def _members_part(name: str, outcome: Result) -> FighterPart:
    before, after, seen = outcome.source, outcome.sheet, outcome.receipt.seen
    is_harm = (before.hits_marked, before.wounds) != (after.hits_marked, after.wounds)
    lost, effects = health.hits_left(before) - health.hits_left(after), []
    if is_harm and lost > 0:
        effects.append(f"{hit_boxes(lost)} lost")
    if is_harm or seen:
        effects += effects_on(before, after)
    news = STATE_NEWS[state(after)] if state(after) is not state(before) else ""
    return FighterPart(name, seen, outcome.receipt.tone, effects, news)


def _foes_parts(outcome: SquadResult, names: dict[str, str]) -> Iterator[FighterPart]:
    """Those who look otherwise than they did. Newcomers are at the end, and have no part."""
    for old, new in zip(outcome.source.foes, outcome.sheet.foes, strict=False):
        is_same = (old.id, old.max_hits) == (new.id, new.max_hits)
        if is_same and names[new.title] != SOMEONE and health_of(old) is not health_of(new):
            yield FighterPart(new.title, news=health_of(new).news)
