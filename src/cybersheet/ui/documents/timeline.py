"""What has been done to the open sheets, as one list, and how a correction rewrites it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cybersheet.games.corrections.events import Event
from cybersheet.games.rules.table import Who
from cybersheet.ui.documents import undo_steps
from cybersheet.ui.documents.document import AnyDocument


def events_of(documents: Sequence[AnyDocument]) -> list[Event]:
    """Oldest first, and each as the corrections since have left it."""
    steps, done = {}, defaultdict[int, set[Who]](set)
    for document in documents:
        for step in undo_steps.done(document):
            steps[step.event.number] = step
            done[step.event.number].add(document.key)
    events: dict[int, Event] = {}
    for number, step in sorted(steps.items()):
        if step.revises:
            events |= {each.number: each for each in step.revises if each.number in events}
        else:
            events[number] = step.event
    loaded = {each.key for each in documents}
    for number, event in events.items():
        first = steps[number].event
        changed = {who for who, sheet in first.after.items() if sheet is not first.before[who]}
        if undone := (changed & loaded) - done[number]:
            events[number] = _without_shares(event, undone)
    return list(events.values())


def _without_shares(event: Event, undone: set[Who]) -> Event:
    """What is left of an act that was undone on only some of its sheets cannot be played again."""
    return replace(
        event,
        before={who: each for who, each in event.before.items() if who not in undone},
        after={who: each for who, each in event.after.items() if who not in undone},
        played={who: each for who, each in event.played.items() if who not in undone},
        deed=None,
        seating=event.seating._replace(board=None)
        if event.seating.board in undone
        else event.seating,
    )
