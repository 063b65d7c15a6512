"""What a correction changes, in words: each act that comes out differently, and the end of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cybersheet.common.tone import Tone
from cybersheet.common.words import listed, plural
from cybersheet.games.catalogue import rules_of
from cybersheet.games.copies.merge import merge
from cybersheet.games.corrections.events import Event
from cybersheet.games.corrections.fold import Replayed, Revision
from cybersheet.games.corrections.listing import Listed, Told, told_of
from cybersheet.games.corrections.marks import entries_added
from cybersheet.games.model.sheet import PAST, Sheet, plays_alike
from cybersheet.games.model.squad import Squad
from cybersheet.games.rules.replay_rules import Reading
from cybersheet.games.rules.table import Table, Who

_NOTHING = Told("Nothing to tell")
_TAKEN_BACK = Told("Taken back", "As if it had never been done.")


class Consequence(NamedTuple):
    """One act on one sheet, as it was and as it becomes."""

    number: int  # of its event
    is_first: bool
    round: int
    before: Told
    after: Told
    drops_out: bool = False
    who: Who | None = None  # None for the act as a whole

    def is_of(self, act: Listed) -> bool:
        is_anothers = act.parts > 1 and act.deed and self.who not in (None, act.deed.who)
        return self.number == act.event.number and not is_anothers


class EndState(NamedTuple):
    """How one sheet ends up."""

    name: str
    is_squad: bool
    lines: tuple[tuple[Reading, Reading], ...]  # only those that differ: before and after


def consequences(revision: Revision, act: Listed, owner: Who) -> list[Consequence]:
    """That of the corrected `act` first. The `owner` is the sheet whose tab they are shown on."""
    found = [
        each
        for step in revision.steps
        for each in _consequences(step, owner, is_first=step is revision.steps[0])
    ]
    return sorted(found, key=lambda each: not each.is_of(act))


def _consequences(step: Replayed, owner: Who, *, is_first: bool) -> Iterator[Consequence]:
    old, new = _told(step.old, owner), _told(step.new, owner)
    why = " ".join(dict.fromkeys(step.dropped))

    def line(before: Told, after: Told, *, drops_out: bool = False) -> Consequence:
        return Consequence(step.old.number, is_first, step.old.round, before, after, drops_out)

    if step.waiting:
        before = _main(old, step.old)
        yield line(before, Told("It needs more numbers", step.waiting, Tone.WARN))
    elif step.new.is_withdrawn and not step.old.is_withdrawn:
        after = _TAKEN_BACK if is_first else Told("Drops out", why)
        yield line(_main(old, step.old), after, drops_out=True)
    else:
        gone = _TAKEN_BACK if is_first else Told("Drops out", why) if why else _NOTHING
        differing = [who for who in old | new if old.get(who) != new.get(who)]
        if is_first and not (old or new):
            yield line(Told(step.old.label), Told(step.old.label))
        for who in differing or (list(old) if is_first else ()):
            is_gone = who not in new and gone is not _NOTHING
            one = line(old.get(who, _NOTHING), new.get(who, gone), drops_out=is_gone)
            yield one._replace(who=who)
        if why and old.keys() <= new.keys():
            yield line(Told(step.old.label), Told("Part of it drops out", why), drops_out=True)


def _told(event: Event, owner: Who) -> dict[Who, Told]:
    """Each logged side of an act. Where another side tells all of it, only the owner's stays."""
    return {
        who: told_of(who, event.played, event.seating.names, owner)
        for who, outcome in event.played.items()
        if outcome.receipt.worth_logging and (outcome.receipt.for_squad or who == owner)
    }


def _main(told: Mapping[Who, Told], event: Event) -> Told:
    if len(told) == 1:
        return next(iter(told.values()))
    entries = (
        e for who in event.before for e in entries_added(event.before[who], event.after[who])
    )
    titles = [each.headline for each in told.values()] or [each.title for each in entries]
    return Told(event.label, " ".join(f"{each}." for each in titles))


def endings(revision: Revision, table: Table) -> list[EndState]:
    """For each open sheet that plays differently afterwards. `table` is as it is now."""
    found = []
    for who, sheet in table.sheets.items():
        if who in revision.sheets and not plays_alike(sheet, after := revision.sheets[who]):
            was, now = (_readings(each, who, table) for each in (sheet, after))
            pairs = [(was.get(key, Reading(key)), now.get(key, Reading(key))) for key in was | now]
            lines = tuple((old, new) for old, new in pairs if _shown(old) != _shown(new))
            if lines:
                found.append(EndState(table.names[who], isinstance(sheet, Squad), lines))
    return sorted(found, key=lambda each: each.is_squad)


def remarks(revision: Revision, table: Table, ends: Sequence[EndState]) -> Iterator[str]:
    """What the endings leave unsaid: a closed sheet, a small change, or that there is none."""
    names = {who: name for step in revision.steps for who, name in step.old.seating.names.items()}
    if closed := [names[who] for who in revision.sheets if who in names.keys() - table.sheets]:
        verb = "are" if closed[1:] else "is"
        yield f"{listed(closed)} {verb} no longer open, and can only be put right by hand."
    told, untold = {each.name for each in ends}, []
    for who, sheet in table.sheets.items():
        after = revision.sheets.get(who, sheet)
        if table.names[who] not in told and not plays_alike(sheet, after):
            changes = merge(sheet, after, [sheet], {}).changes
            texts = [each.text for each in changes if each.key[0] not in PAST]
            if texts:
                untold.append(f"For {table.names[who]}, only this changes: {'; '.join(texts)}.")
    yield from untold
    if not (ends or closed or untold or revision.waiting):
        yield "Everyone ends up the same either way."


def in_brief(lines: Sequence[Consequence]) -> str:
    """What it does to later acts, in a sentence or two."""
    dropped = {each.number for each in lines if each.drops_out and not each.is_first}
    changed = {each.number for each in lines if not each.is_first} - dropped
    counts = (len(changed), "come", "out differently"), (len(dropped), "drop", "out")
    return " ".join(
        f"{plural(count, 'later act')} {verb}{'s' * (count == 1)} {rest}."
        for count, verb, rest in counts
        if count
    )


def in_words(lines: Sequence[Consequence], ends: Sequence[EndState], *, in_full: bool) -> list[str]:
    """For a screen reader. Unless it is `in_full`, later acts are only counted."""
    said = ["If applied:"]
    for line in lines:
        if line.is_first or in_full:
            said += f"{line.before.headline} becomes {line.after.headline}", line.after.summary
    said.append("" if in_full else in_brief(lines))
    for name, _, readings in ends:
        said += (f"{name}: {new.label} {old}, and now {new}" for old, new in readings)
    return said


def _readings(sheet: Sheet, who: Who, table: Table) -> dict[str, Reading]:
    rules = rules_of(sheet.game).replays
    if isinstance(sheet, Squad):
        names = {path: table.names[each] for path, each in table.members(who).items()}
        return {each.label: each for each in rules.squad(sheet, names)}
    return {each.label: each for each in rules.character(sheet)}


def _shown(reading: Reading) -> tuple[object, ...]:
    return reading.text, reading.track, reading.chips
