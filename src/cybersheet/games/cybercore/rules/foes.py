"""Foes and turns. The book has no rule for either, so these only count."""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from cybersheet.common.keywords import folded
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import split_number
from cybersheet.common.tone import Tone
from cybersheet.common.words import listed_briefly, plural, sentence
from cybersheet.games.cybercore.formulas.state import State, state
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import (
    MOST_FOES,
    Condition,
    CybercoreSquad,
    Encounter,
    Foe,
    FoeKey,
    Threat,
)
from cybersheet.games.model.base import LONGEST_NAME
from cybersheet.games.model.editing import put
from cybersheet.games.model.squad import squad_round
from cybersheet.games.rules.receipt import Outcome, Receipt

SquadResult = Outcome[CybercoreSquad]
# Each member's sheet by their path in the squad, in order.
Seated = Mapping[str, CybercoreSheet]
# Whose turn it is: a member's path, or a foe's index.
Turn = str | int


def foes_on(foes: Iterable[Foe], path: str) -> list[Foe]:
    return [foe for foe in foes if foe.target == path and foe.is_standing]


def joined(foes: Sequence[Foe], newcomers: Sequence[Foe], seated: Seated) -> list[Foe]:
    """Each newcomer gets a name of its own, and goes for whoever is up and has the fewest foes."""
    up = [path for path, sheet in seated.items() if state(sheet).is_active]
    load = {path: len(foes_on(foes, path)) for path in up or seated}
    taken = {foe.title for foe in foes}
    alike = Counter([*(foe.title for foe in newcomers), *(split_number(t)[0] for t in taken)])
    result = list(foes)
    for foe in newcomers:
        name, target = foe.title, min(load, key=load.__getitem__, default=None)
        if name in taken or alike[name] > 1:
            numbered = (_numbered(foe.title, n) for n in count(1 + (name in taken)))
            name = next(each for each in numbered if each not in taken)
        if target is not None:
            load[target] += 1
        taken.add(name)
        result.append(foe.but(name=name, target=target, acted=False))
    return result


def _numbered(name: str, number: int) -> str:
    """`Husk 2`, but `Drone Mk 2 (1)`."""
    suffix = f" ({number})" if name[-1].isdigit() else f" {number}"
    return name[: LONGEST_NAME - len(suffix)] + suffix


def unnumbered(foe: Foe, kinds: Iterable[Threat]) -> Foe:
    """The foe unhurt, and without the number that told it from others of one of these kinds."""
    names = {kind.title: kind.name for kind in kinds}
    title = foe.title if foe.title in names else split_number(foe.title)[0]
    return foe.as_foe().but(name=names.get(title, foe.name))


def new_batch() -> str:
    """What the ids of foes who come in together start with. It is drawn before a rule runs."""
    return secrets.token_hex(7)


def add_foes(
    squad: CybercoreSquad,
    seated: Seated,
    batch: str,
    threat: Threat,
    number: int,
    hidden: bool = False,
) -> SquadResult:
    after = _with_foes_added(squad, seated, batch, [threat.as_foe()] * number, hidden)
    names = listed_briefly([foe.title for foe in after.foes[-number:]])
    headline = f"{names} {'joins' if number == 1 else 'join'} the fight{', hidden' * hidden}"
    receipt = Receipt(f"Add {names}", headline, threat.figures, round=squad_round(seated.values()))
    return Outcome(squad, after, receipt)


def start_encounter(
    squad: CybercoreSquad, seated: Seated, batch: str, encounter: Encounter, hidden: bool = False
) -> SquadResult:
    """Any foes that are in the fight stay."""
    if not encounter.foes:
        raise Refusal(f"{encounter.title} has no foes.")
    receipt = Receipt(
        f"Start {encounter.title}",
        f"{encounter.title} begins{', with its foes hidden' * hidden}",
        sentence(encounter.figures),
        round=max(1, squad_round(seated.values())),
    )
    return Outcome(squad, _with_foes_added(squad, seated, batch, encounter.foes, hidden), receipt)


def _with_foes_added(
    squad: CybercoreSquad, seated: Seated, batch: str, new: Sequence[Foe], hidden: bool
) -> CybercoreSquad:
    if len(squad.foes) + len(new) > MOST_FOES:
        raise Refusal(f"A fight has room for {MOST_FOES} foes, and has {len(squad.foes)}.")
    made = [foe.but(id=f"{batch}{n:02x}", hidden=hidden or foe.hidden) for n, foe in enumerate(new)]
    return squad.but(foes=joined(squad.foes, made, seated))


def mark_foe(squad: CybercoreSquad, seated: Seated, key: FoeKey, marked: int) -> SquadResult:
    foe = squad.foes[index := squad.index_of(key)]
    more = marked - min(foe.hits_marked, foe.max_hits or 0)
    does, effect = ("is hit", plural(more, "Hit")) if more > 0 else ("recovers", "")
    return foe_changed(squad, seated, index, foe.but(hits_marked=marked), does, effect)


def mark_foe_by(squad: CybercoreSquad, seated: Seated, key: FoeKey, more: int) -> SquadResult:
    """So many more boxes, or fewer, as far as its track goes."""
    foe = squad.foes[squad.index_of(key)]
    had = min(foe.hits_marked, length := foe.max_hits or 0)
    if (marked := max(0, min(had + more, length))) == had:
        raise Refusal(f"{foe.title} has no box left to {'mark' if more > 0 else 'clear'}.")
    return mark_foe(squad, seated, key, marked)


def put_down(squad: CybercoreSquad, seated: Seated, key: FoeKey, down: bool) -> SquadResult:
    """One with a full track gets up with a single box clear."""
    foe = squad.foes[index := squad.index_of(key)].but(down=down)
    if squad.foes[index].is_standing != down:
        raise Refusal(f"{foe.title} is {'DOWN' if down else 'standing'} already.")
    if not down and foe.max_hits and not foe.hits_left:
        foe = foe.but(hits_marked=foe.max_hits - 1)
    return foe_changed(squad, seated, index, foe, "is back up")


def put_on_condition(
    squad: CybercoreSquad, seated: Seated, key: FoeKey, *, name: str, rounds: int | None
) -> SquadResult:
    """One that the foe has already starts again."""
    if not folded(name):
        raise Refusal("Name the condition, such as Stunned.")
    foe = squad.foes[index := squad.index_of(key)]
    new = Condition.checked(name=name.strip(), rounds_left=rounds)
    after = foe.but(conditions=(*_conditions_but(foe, name), new))
    lasting = f"for {plural(rounds, 'round')}" if rounds else "until it is ended"
    return _told(squad, seated, index, after, f"{foe.title}: {new.title}", sentence(lasting))


def end_condition(squad: CybercoreSquad, seated: Seated, key: FoeKey, name: str) -> SquadResult:
    foe = squad.foes[index := squad.index_of(key)]
    if len(others := _conditions_but(foe, name)) == len(foe.conditions):
        raise Refusal(f"{foe.title} does not have {name}.")
    return _told(squad, seated, index, foe.but(conditions=others), f"{foe.title}: {name} ends")


def _conditions_but(foe: Foe, name: str) -> list[Condition]:
    return [each for each in foe.conditions if folded(each.title) != folded(name)]


def foe_changed(
    squad: CybercoreSquad, seated: Seated, index: int, foe: Foe, does: str, effect: str = ""
) -> SquadResult:
    """Falling and getting up are told in place of what it `does`."""
    tone = Tone.PLAIN
    if foe.is_standing != squad.foes[index].is_standing:
        does, tone = ("is back up", Tone.WARN) if foe.is_standing else ("is DOWN", Tone.BEST)
    told = ", ".join(filter(None, (effect, track_text(foe) if foe.is_standing else "")))
    return _told(squad, seated, index, foe, f"{foe.title} {does}", told and sentence(told), tone)


def _told(
    squad: CybercoreSquad,
    seated: Seated,
    index: int,
    foe: Foe,
    headline: str,
    summary: str = "",
    tone: Tone = Tone.PLAIN,
) -> SquadResult:
    receipt = Receipt(headline, headline, summary, tone, round=squad_round(seated.values()))
    return Outcome(squad, put(squad, ("foes", index), foe), receipt)


def track_text(foe: Foe) -> str:
    return "" if foe.max_hits is None else f"{foe.hits_left} of {foe.max_hits} left"


def has_acted(squad: CybercoreSquad, turn: Turn) -> bool:
    return squad.foes[turn].acted if isinstance(turn, int) else turn in squad.acted


def with_acted(squad: CybercoreSquad, turn: Turn, acted: bool = True) -> CybercoreSquad:
    if isinstance(turn, int):
        return put(squad, ("foes", turn, "acted"), acted)
    ticked = {*squad.acted, turn} if acted else set(squad.acted) - {turn}
    return squad.but(acted=[each.path for each in squad.members if each.path in ticked])


def yet_to_act(squad: CybercoreSquad, seated: Seated, after: Turn | None = None) -> Iterator[Turn]:
    """Members and then foes, as listed, going round from that turn. A DOWN member still acts."""
    turns: list[Turn] = [*seated, *range(len(squad.foes))]
    start = turns.index(after) + 1 if after in turns else 0
    for turn in (*turns[start:], *turns[:start]):
        if isinstance(turn, int):
            can_act = squad.foes[turn].is_standing
        else:
            can_act = state(seated[turn]) not in (State.COMA, State.DEAD)
        if can_act and not has_acted(squad, turn):
            yield turn


def foes_have_attacked(squad: CybercoreSquad, keys: Iterable[FoeKey]) -> SquadResult:
    after = squad
    for key in keys:
        after = with_acted(after, squad.index_of(key))
    return unlogged(squad, after, "Foes attack")


def next_round(squad: CybercoreSquad, number: int) -> SquadResult:
    """Round `number` begins. The step that starts a fight ends no round, so no condition either."""
    later = [_a_round_later(foe) if number > 1 else foe for foe in squad.foes]
    after = squad.but(acted=(), foes=[foe.but(acted=False) for foe in later])
    ended = [
        f"{each.title} has ended on {foe.title}."
        for foe in squad.foes
        for each in foe.conditions
        if number > 1 and each.rounds_left == 1
    ]
    if not ended:
        return unlogged(squad, after, "Next round")
    headline = "Foes’ conditions end" if ended[1:] else ended[0].removesuffix(".")
    summary = " ".join(ended) if ended[1:] else ""
    receipt = Receipt("Next round", headline, summary, warnings=tuple(ended[:5]), round=number)
    return Outcome(squad, after, receipt)


def _a_round_later(foe: Foe) -> Foe:
    lasting = (each for each in foe.conditions if each.rounds_left != 1)
    counted = [each.but(rounds_left=each.rounds_left and each.rounds_left - 1) for each in lasting]
    return foe.but(conditions=counted) if foe.conditions else foe


def end_fight(squad: CybercoreSquad) -> SquadResult:
    return unlogged(squad, squad.but(acted=(), foes=()), "End fight")


def unlogged(squad: CybercoreSquad, after: CybercoreSquad, title: str) -> SquadResult:
    """The squad's share of an act that its members' receipts tell of."""
    return Outcome(squad, after, Receipt(title, title, worth_logging=False))
