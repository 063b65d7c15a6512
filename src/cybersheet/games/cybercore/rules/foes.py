"""Foes and turns. The book has no rule for either, so these only count."""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from cybersheet.common.refusal import Refusal
from cybersheet.common.text import split_number
from cybersheet.common.tone import Tone
from cybersheet.common.words import listed_briefly, plural, sentence
from cybersheet.games.cybercore.formulas.state import State, state
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import MOST_FOES, CybercoreSquad, Encounter, Foe, Threat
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


def add_foes(squad: CybercoreSquad, seated: Seated, threat: Threat, number: int) -> SquadResult:
    after = _with_foes_added(squad, seated, [threat.as_foe()] * number)
    names = listed_briefly([foe.title for foe in after.foes[-number:]])
    headline = f"{names} {'joins' if number == 1 else 'join'} the fight"
    receipt = Receipt(f"Add {names}", headline, threat.figures, round=squad_round(seated.values()))
    return Outcome(squad, after, receipt)


def start_encounter(squad: CybercoreSquad, seated: Seated, encounter: Encounter) -> SquadResult:
    """Any foes that are in the fight stay."""
    if not encounter.foes:
        raise Refusal(f"{encounter.title} has no foes.")
    receipt = Receipt(
        f"Start {encounter.title}",
        f"{encounter.title} begins",
        sentence(encounter.figures),
        round=max(1, squad_round(seated.values())),
    )
    return Outcome(squad, _with_foes_added(squad, seated, encounter.foes), receipt)


def _with_foes_added(squad: CybercoreSquad, seated: Seated, new: Sequence[Foe]) -> CybercoreSquad:
    if len(squad.foes) + len(new) > MOST_FOES:
        raise Refusal(f"A fight has room for {MOST_FOES} foes, and has {len(squad.foes)}.")
    made = [foe.but(id=secrets.token_hex(8)) for foe in new]
    return squad.but(foes=joined(squad.foes, made, seated))


def mark_foe(squad: CybercoreSquad, seated: Seated, index: int, marked: int) -> SquadResult:
    foe = squad.foes[index]
    more = marked - min(foe.hits_marked, foe.max_hits or 0)
    does, effect = ("is hit", plural(more, "Hit")) if more > 0 else ("recovers", "")
    return foe_changed(squad, seated, index, foe.but(hits_marked=marked), does, effect)


def put_down(squad: CybercoreSquad, seated: Seated, index: int, down: bool) -> SquadResult:
    """One with a full track gets up with a single box clear."""
    foe = squad.foes[index].but(down=down)
    if not down and foe.max_hits and not foe.hits_left:
        foe = foe.but(hits_marked=foe.max_hits - 1)
    return foe_changed(squad, seated, index, foe, "is back up")


def foe_changed(
    squad: CybercoreSquad, seated: Seated, index: int, foe: Foe, does: str, effect: str = ""
) -> SquadResult:
    """Falling and getting up are told in place of what it `does`."""
    tone = Tone.PLAIN
    if foe.is_standing != squad.foes[index].is_standing:
        does, tone = ("is back up", Tone.WARN) if foe.is_standing else ("is DOWN", Tone.BEST)
    told = ", ".join(filter(None, (effect, track_text(foe) if foe.is_standing else "")))
    headline, now = f"{foe.title} {does}", squad_round(seated.values())
    receipt = Receipt(headline, headline, told and sentence(told), tone, round=now)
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


def foes_have_attacked(squad: CybercoreSquad, indexes: Iterable[int]) -> SquadResult:
    after = squad
    for index in indexes:
        after = with_acted(after, index)
    return unlogged(squad, after, "Foes attack")


def next_round(squad: CybercoreSquad) -> SquadResult:
    after = squad.but(acted=(), foes=[foe.but(acted=False) for foe in squad.foes])
    return unlogged(squad, after, "Next round")


def end_fight(squad: CybercoreSquad) -> SquadResult:
    return unlogged(squad, squad.but(acted=(), foes=()), "End fight")


def unlogged(squad: CybercoreSquad, after: CybercoreSquad, title: str) -> SquadResult:
    """The squad's share of an act that its members' receipts tell of."""
    return Outcome(squad, after, Receipt(title, title, worth_logging=False))
