"""Two copies that were each told of the same life."""

from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cybersheet.games.chronicle.milestones import chronicled
from cybersheet.games.chronicle.reading import story
from cybersheet.games.copies.merge import merge
from cybersheet.games.model.chronicle import JournalEntry, order_at
from cybersheet.games.rules.receipt import Receipt
from tests.characters import griffin

DAY = 24
IRON = [{"name": "Iron"}]


def lived(sheet, *events):
    """Each is an hour, and a Rank, other fields, `mission Name` or a journal entry's title."""
    for hour, event in events:
        time = datetime(2026, 5, 1) + timedelta(hours=hour)
        if not isinstance(event, str):
            fields = event if isinstance(event, dict) else {"rank": event}
            sheet = chronicled(sheet, sheet.but(**fields), time)
        elif event.startswith("mission"):
            sheet = chronicled(sheet, sheet, time, Receipt("", "", mission=event[8:]))
        else:
            entry = JournalEntry(date=time.date(), order=order_at(time), title=event)
            sheet = sheet.but(journal=[*sheet.journal.root, entry])
    return sheet


def titles(sheet):
    return [each.title for each in story(sheet)]


def together(ours, theirs, base=None):
    """Which is the same whichever side merges, and stays so however often."""
    base = base or griffin()
    sides = [merge(one, other, [base], {}) for one, other in ((ours, theirs), (theirs, ours))]
    assert {each.part for side in sides for each in side.conflicts} <= {"Rank"}
    both = sides[0].sheet
    again = [
        merge(*pair, [copy], {}).sheet
        for copy in (ours, theirs)
        for pair in ((both, copy), (copy, both))
    ]
    for sheet in sides[1].sheet, merge(both, sides[1].sheet, [ours, theirs], {}).sheet, *again:
        assert (sheet.chronicle, sheet.journal) == (both.chronicle, both.journal)
    return both


@pytest.mark.parametrize(
    ("ours", "theirs", "told"),
    [
        ([(9, 2)], [(DAY, 2)], ["Rank 1 → 2"]),
        ([(9, 2)], [(DAY, 2), (DAY, {"feats": IRON})], ["Rank 1 → 2", "Gained Feat Iron"]),
        ([(9, {"feats": IRON})], [(DAY, {"feats": IRON})], ["Gained Feat Iron"]),
        ([(9, 2), (3 * DAY, 3)], [(DAY, 2), (2 * DAY, 3)], ["Rank 1 → 2", "Rank 2 → 3"]),
        ([(9, 2), (DAY, 3)], [(2 * DAY, 2), (3 * DAY, 3)], ["Rank 1 → 2", "Rank 2 → 3"]),
        ([(9, 3)], [(DAY, 2), (2 * DAY, 3)], ["Rank 1 → 3"]),
        ([(9, 2)], [(DAY, 3)], ["Rank 1 → 2", "Rank 2 → 3"]),
        ([(9, 2), (DAY, 1)], [(2 * DAY, 2)], ["Rank 1 → 2", "Rank 2 → 1", "Rank 1 → 2"]),
        ([(9, 2)], [(10, "mission"), (11, 2)], ["Rank 1 → 2", "Mission 1"]),
        ([(9, "mission Tide")], [(DAY, "mission Tide")], ["Mission 1: Tide"]),
        ([(9, "mission")], [(DAY, "mission")], ["Mission 1", "Mission 2"]),
    ],
)
def test_what_both_copies_entered_is_told_once(ours, theirs, told):
    assert titles(together(lived(griffin(), *ours), lived(griffin(), *theirs))) == told


def test_the_later_copy_can_still_add_to_an_advance_that_was_told_already():
    ours, theirs = lived(griffin(), (9, 2)), lived(griffin(), (DAY, 2))
    later = lived(theirs, (DAY + 1, {"feats": IRON}))
    both = together(together(ours, theirs), later, theirs)
    assert titles(both) == ["Rank 1 → 2", "Gained Feat Iron"]


def test_what_one_copy_itself_tells_twice_stays():
    restored = lived(griffin(), (9, 2)).but(rank=1)
    both = together(lived(restored, (DAY, 2)), lived(griffin(), (2 * DAY, "Note")))
    assert titles(both) == ["Rank 1 → 2", "Rank 1 → 2", "Note"]


def test_the_entries_of_one_day_fall_into_the_order_in_which_they_happened():
    ours = lived(griffin(), (9, "Debrief"), (11, "mission Tide"), (13, "Landing"))
    theirs = lived(griffin(), (10, 2), (12, "Briefing"))
    told = ["Debrief", "Rank 1 → 2", "Mission 1: Tide", "Briefing", "Landing"]
    assert titles(together(ours, theirs)) == told


def test_a_mission_that_both_started_keeps_what_each_had_before_and_after_it():
    ours = lived(griffin(), (9, "mission Tide"), (10, "Landing"))
    theirs = lived(griffin(), (11, "Debrief"), (12, 2), (13, "mission Tide"), (14, "Ashore"))
    told = ["Debrief", "Rank 1 → 2", "Mission 1: Tide", "Landing", "Ashore"]
    assert titles(together(ours, theirs)) == told


EVENTS = st.one_of(st.integers(1, 4), st.sampled_from(["mission", "mission Tide", "Note"]))
LIVES = st.lists(st.tuples(st.integers(0, 3 * DAY), EVENTS), max_size=5).map(
    lambda events: [
        (hour, f"Note {hour}.{n}" if event == "Note" else event)
        for n, (hour, event) in enumerate(sorted(events, key=lambda each: each[0]))
    ]
)


@given(LIVES, LIVES)
def test_any_two_lives_agree_and_lose_no_note(ours, theirs):
    both = together(lived(griffin(), *ours), lived(griffin(), *theirs))
    notes = {event for _, event in (*ours, *theirs) if str(event).startswith("Note")}
    assert notes <= set(titles(both))
