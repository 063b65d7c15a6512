"""Effects in a merge, an export and the chronicle."""

from datetime import datetime

from cybersheet.games.chronicle.milestones import chronicled
from cybersheet.games.chronicle.reading import story
from cybersheet.games.copies.merge import merge
from cybersheet.games.cybercore.odds.plan import figures
from cybersheet.games.cybercore.rules import fight, recovery
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.forms.left_out import as_shown
from cybersheet.games.model.editing import put
from tests.characters import vex
from tests.games.cybercore.kit import BOOSTER, HEAT_SINK, effect, kitted, thing

SINK = "feats", 0, "modifiers"


def merged(base, ours, theirs):
    return merge(ours, theirs, [base], {})


def test_edits_to_different_effects_of_one_thing_come_together():
    base = kitted()
    ours, theirs = put(base, (*SINK, 0, "every"), 3), put(base, (*SINK, 1, "value"), 12)
    found = merged(base, ours, theirs)
    assert (found.sheet, found.conflicts) == (put(ours, (*SINK, 1, "value"), 12), [])
    assert [each.text for each in found.changes] == ["Heat Sink: DF against Thermal 10 → 12"]


def test_removing_one_effect_leaves_the_other_sides_edit_on_the_next():
    base = kitted()
    ours, theirs = put(base, SINK, base.feats[0].modifiers[1:]), put(base, (*SINK, 1, "value"), 12)
    found = merged(base, ours, theirs)
    assert ([m.words for m in found.sheet.feats[0].modifiers], found.conflicts) == (
        ["DF +12 against Thermal"],
        [],
    )


def test_an_edit_to_an_effect_that_was_removed_never_lands_on_its_neighbour():
    base = kitted()
    ours = put(base, SINK, [base.feats[0].modifiers[1].but(rounds=2)])
    found = merged(base, ours, put(base, (*SINK, 0, "value"), 2))
    assert (len(found.conflicts), found.sheet.feats[0].modifiers[-1].value) == (1, 10)


def test_each_side_may_add_an_effect_to_one_thing():
    base = kitted(equipment=[thing("Deck")])
    ours, theirs = (kitted(equipment=[thing("Deck", effect(each, 1))]) for each in ("af", "ef"))
    found = merged(base, ours, theirs)
    assert {m.words for m in found.sheet.equipment[0].modifiers} == {"AF +1", "EF +1"}


def test_edits_that_make_no_sense_together_are_a_question():
    base, place = (
        kitted(equipment=[thing("Deck", effect("af", 1))]),
        ("equipment", 0, "modifiers", 0),
    )
    ours, theirs = put(base, (*place, "target"), "hits"), put(base, (*place, "against"), "grav")
    assert len(merged(base, ours, theirs).conflicts) == 1


def test_a_stim_that_ran_out_in_one_copy_and_down_in_the_other_is_no_question():
    base = recovery.use_consumable(kitted(fight={"round": 1}), 0).sheet
    found = merged(base, fight.next_round(base).sheet, fight.end_fight(base).sheet)
    assert (found.conflicts, status_of(found.sheet).effects) == ([], ())


def test_a_roster_carries_what_its_figures_come_from_and_no_more():
    sheet = kitted(skills=[{"name": "Hack", "bonus": 5}], tricks=[BOOSTER | {"bonus": 9}])
    shown = as_shown(sheet, clear=False, log=False, notes=False, roster=True)
    assert figures(shown) == figures(sheet)
    assert status_of(shown).beyond_the_figures == status_of(sheet).beyond_the_figures
    assert [each.name for each in shown.feats] == ["Heat Sink", "Light Feet"]
    assert (shown.skills, shown.tricks[0].bonus) == ((), None)


def test_the_chronicle_says_what_a_gained_or_lost_thing_did():
    start = vex(equipment=[BOOSTER])
    after = start.but(equipment=[{"name": "Rope"}], feats=[HEAT_SINK])
    [entry] = story(chronicled(start, after, datetime(2026, 5, 1)))
    assert entry.title == (
        "Gained Feat Heat Sink (DR +1 per 2 Rank against Thermal; DF +10 against Thermal); "
        "lost gear Reflex Booster (Agility +1)"
    )
