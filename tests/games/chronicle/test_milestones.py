"""What the chronicle writes by itself, and how two copies' accounts of one day combine."""

from datetime import datetime

from hypothesis import given
from hypothesis import strategies as st

from cybersheet.games.chronicle.milestones import chronicled, recorded, with_members_milestones
from cybersheet.games.chronicle.reading import story
from cybersheet.games.chronicle.wording import words_of
from cybersheet.games.cybercore.model.sheet import Ending, new_sheet
from cybersheet.games.cybercore.rules.recovery import give_ending
from cybersheet.games.model.editing import put
from cybersheet.games.sevenstats.model.stun_table import Stun
from cybersheet.games.sevenstats.rules.harm_by_hand import add_stun, correct_stun
from tests.characters import griffin, mara, sheet

DAY, NEXT_DAY, NOON = datetime(2026, 5, 1, 9), datetime(2026, 5, 2, 9), datetime(2026, 5, 1, 12)
RANK, CORE, MASS, FEATS = ("rank",), ("core",), ("stats", "mass"), ("feats",)

EDITS = st.lists(
    st.one_of(
        st.tuples(st.sampled_from([RANK, MASS, ("stats", "reflex")]), st.integers(1, 7)),
        st.tuples(st.just(CORE), st.sampled_from(["combat", "sysops", "engineering"])),
        st.tuples(st.just(FEATS), st.lists(st.sampled_from([{"name": "A"}, {"name": "B"}]))),
    ),
    max_size=5,
)


def edited(start, *edits, day=DAY):
    for path, value in edits:
        start = chronicled(start, put(start, path, value), day)
    return start


def told(character):
    return [(each.title, each.text) for each in story(character)]


def advance(character):
    return next(iter(character.chronicle.root), None)


@given(EDITS)
def test_a_days_entry_depends_only_on_where_the_day_began_and_ended(edits):
    by_steps = edited(start := griffin(), *edits)
    assert by_steps == chronicled(start, by_steps.but(chronicle=()), DAY)


def test_each_day_has_its_own_entry_and_a_corrected_typo_leaves_none():
    after = edited(griffin(), (FEATS, [{"name": "Irn"}]), (FEATS, [{"name": "Iron", "bonus": 1}]))
    after = edited(after, (MASS, 30), (MASS, griffin().stats.mass), day=NEXT_DAY)
    after = edited(after, (("feats", 0, "bonus"), 2), (("armour",), ()), day=NEXT_DAY)
    assert [title for title, _ in told(after)] == [
        "Gained Feat Iron +1",
        f"Feat Iron +1 → +2; lost suit {griffin().suit.name}",
    ]


def test_making_a_character_is_one_entry_until_the_next_day():
    made = edited(new_sheet(), (("name",), "Wren"), (MASS, 3), (FEATS, [{"name": "Iron"}]))
    [(title, text)] = told(made)
    assert (title, "Mass 3" in text, text.endswith("\nFeat: Iron")) == (
        "The story begins",
        True,
        True,
    )
    assert told(edited(made, (MASS, 4), day=NEXT_DAY))[1][0] == "Mass 3 → 4"


def test_stats_are_told_in_the_sheets_order():
    [(_, text)] = told(edited(new_sheet(), (("name",), "Wren")))
    assert text == (
        "Rank 1, Core Combat, Fortitude 1, Mass 1, Agility 1, Perception 1, Reflex 1, "
        "Foresight 1, Willpower 1, Move 2"
    )
    edits = (("stats", "awareness"), 20), (("stats", "prowess"), 20)
    substats = (("substats", "athleticism"), {"sports": 9}), (("substats", "prowess", "axe"), 9)
    [(title, _)] = told(edited(mara(), *edits, *substats))
    assert [each.split()[each.startswith("gained")] for each in title.split("; ")] == [
        "Prowess",
        "Awareness",
        "Prowess",
        "Athleticism",
    ]


def test_what_a_merge_changes_between_two_edits_is_not_counted_in():
    merged = put(edited(griffin(), (RANK, 2)), MASS, griffin().stats.mass + 4)
    assert told(edited(merged, (RANK, 3))) == [
        ("Rank 1 → 3", told(edited(merged.but(rank=1, chronicle=()), (RANK, 3)))[0][1])
    ]
    assert told(edited(merged, (RANK, 1))) == []
    assert told(edited(merged.but(rank=5), (RANK, 6)))[0][0] == "Rank 5 → 6"


def test_seven_stats_tells_substats_and_what_they_did_whatever_the_wounds():
    armed = mara(weapons=[{"name": "Sword", "in_hand": True}])
    after = edited(armed, (("substats", "prowess", "sword"), 16), (("skills",), {"medicine": 11}))
    [(title, text)] = told(after)
    assert title.startswith("Prowess substat sword 15 → 16; gained skill medicine 11")
    assert text == "Attack 15 → 16"


def test_a_knock_out_is_a_fall_unless_it_was_a_slip():
    out = recorded(add_stun(mara(), Stun.EXCEPTIONAL, 10), NOON)
    assert told(out) == [("Knocked out", "")]
    assert told(recorded(correct_stun(out, Stun.NONE, 10), NOON)) == []
    assert told(recorded(correct_stun(out, Stun.NONE, 10), NOON.replace(day=2))) == told(out)


def test_a_life_has_one_ending_which_its_squad_hears_of_once():
    dead = griffin(wounds=6)
    ended = recorded(give_ending(dead, Ending.EPIC, "Gone."), NOON)
    mended = recorded(give_ending(ended, Ending.HEROIC, "Missed."), NOON.replace(day=9))
    assert (told(mended), advance(mended).date) == ([("Heroic ending", "Missed.")], DAY.date())
    assert told(recorded(give_ending(mended, None, ""), NOON)) == []
    squad = with_members_milestones(
        sheet("squad"), [("Griffin 2", dead, ended), ("Griffin 2", ended, mended)], NOON
    )
    assert told(squad) == [("Griffin 2: Heroic ending", "Missed.")]


def test_two_copies_advances_of_one_day_add_up_with_each_change_once():
    common = edited(griffin(), (FEATS, [{"name": "Iron"}]))
    mass = (MASS, common.stats.mass + 1)
    ours, theirs = edited(common, (RANK, 2)), edited(common, mass)
    assert advance(ours).id == advance(theirs).id
    for base in advance(common), None:
        both = advance(ours).combined(advance(theirs), base)
        assert words_of(both, ours.game) == told(edited(ours, mass))[0]


def test_a_change_that_one_copy_took_back_stays_taken_back():
    common = edited(griffin(), (RANK, 2), (FEATS, [{"name": "Iron"}]))
    ours, theirs = edited(common, (RANK, 1)), edited(common, (MASS, 9))
    both = advance(ours).combined(advance(theirs), advance(common))
    assert words_of(both, ours.game) == told(edited(ours, (MASS, 9)))[0]


@given(EDITS, EDITS, EDITS, st.lists(st.text("ab", max_size=2), min_size=2, max_size=2))
def test_combining_is_the_same_in_either_order_and_a_second_time(shared, our, their, texts):
    common = edited(griffin(), *shared)
    ours, theirs = (advance(edited(common, *edits)) for edits in (our, their))
    if ours and theirs:
        ours, theirs, base = ours.but(text=texts[0]), theirs.but(text=texts[1]), advance(common)
        both = ours.combined(theirs, base)
        assert both == theirs.combined(ours, base)
        assert both == both.combined(ours, base) == both.combined(theirs, base)
