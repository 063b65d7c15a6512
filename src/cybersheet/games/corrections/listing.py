"""The acts that can be corrected, as a list to choose from."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone, gravest
from cybersheet.games.corrections.events import Event, EventOrigin
from cybersheet.games.corrections.fold import table_before
from cybersheet.games.corrections.marks import entries_added
from cybersheet.games.model.log import LogEntry
from cybersheet.games.model.sheet import Character, Sheet
from cybersheet.games.rules.deeds import Deed, Several
from cybersheet.games.rules.table import Played, Table, Who

_BY_HAND = "so it can only be put right by hand."


class Told(NamedTuple):
    """An act's result, in brief."""

    headline: str
    summary: str = ""
    tone: Tone = Tone.PLAIN
    arithmetic: str = ""
    warnings: tuple[str, ...] = ()
    kind: str = ""  # of roll, such as "dodge"


def told_of(who: Who, played: Played, names: Mapping[Who, str], owner: Who | None) -> Told:
    """What an act did to one sheet. The `owner`, whose tab it is shown on, goes unnamed."""
    outcome = played[who]
    is_character = isinstance(outcome.sheet, Character)
    receipt = outcome.told_of(names[who]) if is_character else outcome.receipt
    headline = receipt.headline or receipt.title
    if is_character and who == owner:
        headline = LogEntry(title=headline[:1000], summary="").title_in_log_of(names[who])
    return Told(
        headline,
        receipt.summary,
        receipt.tone,
        receipt.arithmetic,
        receipt.warnings,
        receipt.symbol,
    )


@dataclass(frozen=True)
class Listed:
    """An act, or one roll of an act that has several."""

    event: Event
    part: int | None = None

    @property
    def deed(self) -> Deed | None:
        whole = self.event.deed
        return (
            whole.parts[self.part]
            if isinstance(whole, Several) and self.part is not None
            else whole
        )

    @property
    def parts(self) -> int:
        return len(self.event.deed.parts) if isinstance(self.event.deed, Several) else 0

    def table(self, events: Sequence[Event], sheets: Mapping[Who, Sheet]) -> Table:
        """As it was found. `events` are all that are done, and `sheets` are as they are now."""
        table = table_before(since(self.event, events), sheets)
        if isinstance(whole := self.event.deed, Several) and self.part:
            with suppress(Refusal):  # an Undo on another sheet may have changed what it read
                table, _ = next(islice(whole.each_played(table), self.part, None))
        return table

    def told(self, events: Sequence[Event], sheets: Mapping[Who, Sheet], owner: Who) -> Told:
        event, played = self.event, self.event.played
        if self.parts > 1 and self.deed:
            with suppress(Refusal):
                played = self.deed.play(self.table(events, sheets))
        if not played:
            entry = next(iter(_entries(event)), LogEntry(title=event.label))
            return Told(entry.title, entry.summary or "", entry.tone)
        whose = [who for who, each in played.items() if each.receipt.worth_logging]
        whose = [owner] if owner in whose else [w for w in whose if played[w].receipt.for_squad]
        each = [told_of(who, played, event.seating.names, owner) for who in whose]
        if len(each) == 1:
            return each[0]
        summary = " ".join(f"{one.headline}." for one in each)
        return Told(event.label, summary, gravest(one.tone for one in each) if each else Tone.PLAIN)

    def sharing(self, keys: Collection[str]) -> list[int]:
        """The other parts that were given any of these inputs together with this one."""
        whole = self.event.deed
        if not isinstance(whole, Several) or self.part is None:
            return []
        return sorted({other for key in keys for other in whole.sharing(self.part, key)})

    def answered(self, answers: Mapping[str, object], *, for_all: bool = False) -> Deed | None:
        """The whole act with these inputs. `for_all` also gives them to parts that share them."""
        whole = self.event.deed
        if not isinstance(whole, Several) or self.part is None:
            return whole.answered(answers) if whole and answers else whole
        parts = list(whole.parts)
        for key, value in answers.items():
            for index in self.part, *(self.sharing([key]) if for_all else ()):
                parts[index] = parts[index].answered({key: value})
        return replace(whole, parts=tuple(parts))

    def taken_back(self) -> Deed | None:
        """What is left of the whole act without it."""
        whole = self.event.deed
        if isinstance(whole, Several) and whole.parts[1:] and self.part is not None:
            return whole.without(self.part)
        return None


def since(first: Event, events: Sequence[Event]) -> list[Event]:
    return [each for each in events if each.number >= first.number]


def listed(events: Sequence[Event], scope: Collection[Who]) -> list[Listed]:
    """The acts on these sheets, newest first. An edit is among them only if it was logged."""
    found: list[Listed] = []
    for event in events:
        if isinstance(deed := event.deed, Several) and deed.parts:
            own = (i for i, part in enumerate(deed.parts) if part.who in scope or deed.who in scope)
            found += (Listed(event, index) for index in own)
        elif any(who in scope for who in event.before) and (deed or any(_entries(event))):
            found.append(Listed(event))
    return found[::-1]


def act_behind(
    entry: LogEntry, owner: Who, events: Sequence[Event], acts: Sequence[Listed]
) -> Listed:
    """The act that wrote an entry in the owner's log. A Refusal says why there is none."""
    for event in (each for each in reversed(events) if owner in each.before):
        if entry not in entries_added(event.before[owner], event.after[owner]):
            continue
        if not (own := [each for each in reversed(acts) if each.event is event]):
            raise Refusal(f"This entry came in with another copy of the sheet, {_BY_HAND}")
        # In a squad's log, the entry for one of several rolls opens with the member's name.
        names = {each: event.seating.names[each.deed.who] for each in own if each.deed}
        named = [each for each, name in names.items() if entry.title.startswith(name)]
        return max(named, key=lambda each: len(names[each]), default=own[0])
    raise Refusal(f"This entry is from before the sheet was opened, {_BY_HAND}")


def _entries(event: Event) -> Iterator[LogEntry]:
    for who in event.before if event.origin is not EventOrigin.COPY else ():
        yield from entries_added(event.before[who], event.after[who])
