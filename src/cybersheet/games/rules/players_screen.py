"""All that the players' screen may show. Each game fills it in, piece by piece.

Nothing here is made by taking something out of a sheet, a log or a receipt's words, so a new
field or a new rule cannot reach the screen unasked.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import Any, Generic, NamedTuple

from cybersheet.common.tone import Tone, gravest
from cybersheet.common.words import capitalised, listed, sentence
from cybersheet.games.model.sheet import C, Portrait
from cybersheet.games.rules.receipt import Outcome, Seen

SOMEONE, NO_WOUNDS, NOBODY = "Someone", "No wounds", "Waiting for the squad"
_MOST_NAMED = 3  # attackers in a headline


class ShownBadge(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    symbol: str = ""  # a key of `symbols.ON_SCREEN`
    is_loud: bool = False


TURN, ACTED = (
    ShownBadge("TURN", Tone.BEST, "turn", is_loud=True),
    ShownBadge("Acted", symbol="acted"),
)


class Health(Enum):
    """How a foe looks to those who fight it."""

    STANDING = ShownBadge("Standing")  # it has no track
    UNHURT = ShownBadge("Unhurt")
    SCRATCHED = ShownBadge("Scratched")
    HURT = ShownBadge("Hurt", Tone.WARN)
    BADLY_HURT = ShownBadge("Badly hurt", Tone.WARN, is_loud=True)
    OUT = ShownBadge("Out")
    FLED = ShownBadge("Fled")

    @property
    def news(self) -> str:
        return "has fled" if self is Health.FLED else f"is {self.value.text.lower()}"


class ShownTrack(NamedTuple):
    label: str
    marked: int
    length: int


class ShownFigure(NamedTuple):
    label: str
    value: str
    out_of: str = ""


class ShownMember(NamedTuple):
    name: str
    portrait: Portrait | None
    badges: tuple[ShownBadge, ...]
    figure: ShownFigure
    harm: ShownTrack | tuple[ShownBadge, ...]  # boxes, or else each wound by its name
    wounds: ShownTrack | None = None
    has_fallen: bool = False


class ShownFoe(NamedTuple):
    name: str
    health: Health
    has_turn: bool = False

    @property
    def is_standing(self) -> bool:
        return self.health not in (Health.OUT, Health.FLED)


class ShownResult(NamedTuple):
    headline: tuple[str, str, str]  # the verdict, between what leads to it and what follows it
    tone: Tone
    detail: str
    roll: str
    symbol: str


class Screen(NamedTuple):
    round: int = 0
    turn: str = ""  # whose it is
    next: str = ""
    members: tuple[ShownMember, ...] = ()
    foes: tuple[ShownFoe, ...] = ()
    result: ShownResult | None = None

    @property
    def turn_heading(self) -> str:
        return self.turn and f"{self.turn}’s turn"

    @property
    def standing(self) -> str:
        return f"{sum(foe.is_standing for foe in self.foes)} of {len(self.foes)} standing"

    def in_words(self) -> list[str]:
        """The same for a screen reader, a line for each thing."""
        result = self.result
        lines = (
            f"Round {self.round}" if self.round else "",
            self.turn_heading,
            self.next and f"Next: {self.next}",
            *(list(map(_member_in_words, self.members)) or [NOBODY]),
            f"Foes: {self.standing}" if self.foes else "",
            *(f"{foe.name}: {foe.health.value.text}" for foe in self.foes),
            *((f"Last result: {''.join(result.headline)}", result.detail) if result else ()),
            result.roll if result else "",
        )
        return list(filter(None, lines))


def _member_in_words(member: ShownMember) -> str:
    wounds, harm = member.wounds, member.harm
    parts = (
        *(each.text for each in member.badges),
        " ".join(filter(None, member.figure)),
        *(() if isinstance(harm, ShownTrack) else [each.text for each in harm] or [NO_WOUNDS]),
        *([f"{wounds.label} {wounds.marked} of {wounds.length}"] if wounds else []),
    )
    return f"{member.name}: {', '.join(parts)}"


class Seated(NamedTuple, Generic[C]):
    """A member whose file could be read."""

    name: str
    sheet: C


# What one act did to the squad, under None, and to its members, by their paths.
ActOutcomes = dict[str | None, Outcome[Any]]
# From a squad, its members by their paths, and its acts with the newest first.
ScreenRule = Callable[[Any, dict[str, Seated[Any]], Iterable[ActOutcomes]], Screen]


class FighterPart(NamedTuple):
    """One fighter's part in an act."""

    name: str
    seen: Sequence[Seen] = ()
    tone: Tone | None = None  # None for a foe, whose good luck is not the players'
    effects: Sequence[str] = ()
    news: str = ""  # such as "is DOWN"


def result_of(everyone: Iterable[FighterPart], names: dict[str, str]) -> ShownResult | None:
    """An attacker leads it, or else whoever fared worst. None if the table saw nothing.

    `names` leads from a fighter's name to what the screen calls them. Any other is not named.
    """
    if not (parts := [each for each in everyone if each.seen or each.effects or each.news]):
        return None
    tone = gravest(each.tone for each in parts if each.tone)
    if len(parts) > 1 and all(any(s.attacker is not None for s in each.seen) for each in parts):
        return _volley(parts, names, tone)
    lead = max(
        parts,
        key=lambda p: (any(s.target for s in p.seen), bool(p.news and p.tone), p.tone is tone),
    )
    verdicts, effects = ", ".join(each.verdict for each in lead.seen), ", ".join(lead.effects)
    news = lead.news and f"{lead.name} {lead.news}"
    if target := next((each.target for each in lead.seen if each.target), ""):
        called = names.get(target, SOMEONE)
        headline = f"{lead.name} ", verdicts, f" {called.lower() if called == SOMEONE else called}"
    elif verdicts:
        headline = f"{lead.name}: ", verdicts, ""
    elif news:
        headline, news = (f"{lead.name} ", lead.news, ""), ""
    else:
        headline, effects = (f"{lead.name}: ", capitalised(effects), ""), ""
    attackers = _attackers(lead.seen, names)
    attack = f"{listed(attackers)} {'attack' if attackers[1:] else 'attacks'}" if attackers else ""
    if attack and not (effects or news):
        effects = "no harm done"
    sentences = (
        *(each.about for each in lead.seen),
        ": ".join(filter(None, (attack, effects))),
        news,
        *(_in_brief(each, with_verdict=not target) for each in parts if each is not lead),
    )
    rolls = [each.roll for part in (parts if target else [lead]) for each in part.seen if each.roll]
    return ShownResult(
        headline,
        tone,
        _in_sentences(sentences),
        rolls[0] if len(rolls) == 1 else "",
        lead.seen[0].symbol if lead.seen else "harm",
    )


def _volley(parts: Sequence[FighterPart], names: dict[str, str], tone: Tone) -> ShownResult:
    """Attacks on several members: those who fell, those who were hurt, and then the rest."""
    attackers = _attackers([seen for part in parts for seen in part.seen], names)
    if len(attackers) > _MOST_NAMED:
        headline = "The foes ", "attack", ""
    elif attackers:
        headline = f"{listed(attackers)} ", "attack" if attackers[1:] else "attacks", ""
    else:
        headline = "The squad is ", "attacked", ""
    unhurt = [each.name for each in parts if not (each.news or each.effects)]
    sentences = (
        *(f"{each.name} {each.news}" for each in parts if each.news),
        *(f"{each.name}: {each.effects[0]}" for each in parts if each.effects and not each.news),
        f"{listed(unhurt)} {'come' if unhurt[1:] else 'comes'} off no worse" if unhurt else "",
    )
    return ShownResult(headline, tone, _in_sentences(sentences), "", "foes")


def _attackers(seen: Iterable[Seen], names: dict[str, str]) -> list[str]:
    return list(
        dict.fromkeys(
            names[each.attacker] for each in seen if each.attacker and each.attacker in names
        )
    )


def _in_sentences(texts: Iterable[str]) -> str:
    return " ".join(sentence(each) for each in texts if each)


def _in_brief(part: FighterPart, *, with_verdict: bool) -> str:
    verdicts = [each.verdict for each in part.seen] * (with_verdict and not part.news)
    told = ", ".join((*verdicts, *part.effects))
    opening = f"{part.name} {part.news}".strip()
    return f"{opening}: {told}" if told else opening if part.news else ""
