"""What each kind of part gives, by example."""

from datetime import datetime

import pytest

from cybersheet.games.catalogue import new_squad
from cybersheet.games.chronicle.milestones import chronicled
from cybersheet.games.copies.merge import merge
from cybersheet.games.copies.parts import Pick
from cybersheet.games.forms.left_out import as_shown
from cybersheet.games.model.editing import put
from cybersheet.games.model.log import LOG_LENGTH
from cybersheet.games.model.sheet import Game
from tests.characters import griffin, mara, stats, suit

ROPE, TORCH = {"name": "Rope", "note": "20 m"}, {"name": "Torch", "note": "wind-up"}


def merged(base, ours, theirs, side=None):
    ours, theirs = (base.but(**each) if isinstance(each, dict) else each for each in (ours, theirs))
    found = merge(ours, theirs, [base], {})
    return merge(ours, theirs, [base], {c.key: side for c in found.conflicts}) if side else found


def asked(found):
    return {each.part: tuple(each.options.values()) for each in found.conflicts}


def entry(minute, title="Tick"):
    return {"time": f"2026-12-05T20:{minute:02}:00+00:00", "title": title}


def test_each_sides_changes_come_together_in_a_players_words():
    base = griffin(armour=[suit(slash=3)], pools=[{"name": "Grind", "current": 3, "max": 3}])
    theirs = put(put(base, ("armour", 0, "dr", "slash", "current"), 1), ("pools", 0, "current"), 2)
    theirs = theirs.but(equipment=[ROPE], log=[entry(1), entry(2)], bother=1, hits_marked=4)
    found = merged(base, {"rank": 4, "stats": stats("griffin", mass=5), "notes": "a\nb"}, theirs)
    assert [each.text for each in found.changes] == [
        "26 of 26 HITS left → 22 of 26 HITS left",
        "Suit: Slash DR 3 → 1",
        "Equipment: Rope added",
        "Grind 3 → 2",
        "How the fight stands (Bother)",
        "2 log entries",
    ]
    assert [each.brief for each in found.kept] == ["Notes", "Rank 4", "Mass 5"]
    assert found.sheet == theirs.but(rank=4, stats=stats("griffin", mass=5), notes="a\nb")


@pytest.mark.parametrize(("answer", "left"), [(Pick.OURS, 2), (Pick.THEIRS, 2), (Pick.BOTH, 1)])
def test_supplies_that_both_used_alike_are_one_question(answer, left):
    def supplies(count):
        return {
            "consumables": [{"name": "Hot Patch", "count": count}],
            "pools": [{"name": "Grind", "current": count, "max": 3}],
            "weapons": [{"name": "Pistol", "uses": {"current": count, "max": 3}}],
            "further_stats": [{"name": "Credits", "value": count}],
        }

    found = merged(griffin(**supplies(3)), supplies(2) | {"rank": 2}, supplies(2), answer)
    [question] = found.conflicts
    assert [*question.labels.values()] == ["It happened once", "It happened twice"]
    assert "Hot Patch 2" in question.options[Pick.OURS]
    assert "Hot Patch 1" in question.options[Pick.BOTH]
    assert found.sheet == griffin(**supplies(left), rank=2)


def test_harm_and_wear_that_are_alike_count_once_and_it_is_said():
    base = griffin(armour=[suit(slash=3)])
    hit = put(base, ("armour", 0, "dr", "slash", "current"), 1).but(hits_marked=4)
    found = merged(base, hit.but(rank=2), hit)
    assert (found.sheet, found.conflicts) == (hit.but(rank=2), [])
    assert (
        found.remark == "Changed alike in both copies, and counted once: Harm and Suit: Slash DR."
    )


def test_two_changes_to_a_count_can_be_added_up():
    def credits(value):
        return {"further_stats": [{"name": "Credits", "value": value}]}

    found = merged(griffin(**credits(500)), credits(300), credits(650), Pick.BOTH)
    assert asked(found) == {"Credits": ("300", "650", "450")}
    assert (found.conflicts[0].was, found.sheet.further_stats[0].value) == ("500", 450)


def test_both_is_not_offered_where_it_would_be_no_count_or_have_no_meaning():
    def patches(count, rank):
        return {"consumables": [{"name": "Patch", "count": count}], "rank": rank}

    found = merged(griffin(**patches(3, 1)), patches(1, 2), patches(0, 3))
    assert asked(found) == {"Rank": ("2", "3"), "Patch": ("1", "0")}


def test_both_texts_keep_what_they_share_once():
    sides = {"notes": "Owes Doc.\n\nMet Kai."}, {"notes": "Owes Doc.\n\nLost the key."}
    found = merged(griffin(notes="Owes Doc."), *sides, Pick.BOTH)
    assert found.sheet.notes == "Owes Doc.\n\nMet Kai.\n\nLost the key."


def test_long_texts_are_shown_from_where_they_differ():
    start = "The same old story. " * 100
    found = merged(griffin(notes=start), {"notes": f"{start}Met Kai."}, {"notes": f"{start}Fled."})
    ours, theirs, _ = asked(found)["Notes"]
    assert (ours[-9:], theirs[-6:], ours[:2]) == ("Met Kai.”", "Fled.”", "“…")


def test_a_new_max_keeps_what_the_other_side_has_spent():
    def pool(current, most):
        return {"pools": [{"name": "Grind", "current": current, "max": most}]}

    found = merged(griffin(**pool(21, 21)), pool(20, 20), pool(15, 21))
    assert (found.sheet.pools[0].current, found.sheet.pools[0].max, found.conflicts) == (14, 20, [])


def test_a_row_that_one_changed_and_one_removed_is_a_question():
    found = merged(
        griffin(equipment=[ROPE]), {"equipment": []}, {"equipment": [ROPE | {"note": "cut"}]}
    )
    assert asked(found) == {"Equipment: Rope": ("not there", "Rope (note “cut”)")}


def test_rows_match_by_name_through_a_reorder():
    theirs = {"equipment": [ROPE | {"note": "cut"}, TORCH]}
    found = merged(griffin(equipment=[ROPE, TORCH]), {"equipment": [TORCH, ROPE]}, theirs)
    assert list(map(str, found.sheet.equipment)) == ["Torch: wind-up", "Rope: cut"]


def test_rows_that_each_side_added_end_in_one_order_whichever_is_ours():
    sides = {"equipment": [ROPE]}, {"equipment": [TORCH]}
    assert merged(griffin(), *sides).sheet == merged(griffin(), *reversed(sides)).sheet


def test_an_edit_stays_with_its_namesake_when_the_other_one_goes():
    short, long = ROPE, ROPE | {"note": "50 m"}
    theirs = {"equipment": [short, long | {"note": "45 m"}]}
    found = merged(griffin(equipment=[short, long]), {"equipment": [long]}, theirs)
    assert (list(map(str, found.sheet.equipment)), found.conflicts) == (["Rope: 45 m"], [])


def test_a_rename_comes_in_unless_the_other_side_edited_the_row():
    base, cord = griffin(equipment=[ROPE]), {"equipment": [ROPE | {"name": "Cord"}]}
    assert [c.text for c in merged(base, {}, cord).changes] == ["Equipment: Rope is now Cord"]
    found = merged(base, {"equipment": [ROPE | {"note": "cut"}]}, cord, Pick.BOTH)
    assert (len(found.conflicts), list(map(str, found.sheet.equipment))) == (1, ["Cord: cut"])


def test_two_suits_worn_is_a_question_that_loses_neither():
    def wearing(name):
        return {"armour": [suit(keys={"name": name})]}

    found = merged(griffin(armour=[]), wearing("Vest"), wearing("Rig"), Pick.THEIRS)
    assert asked(found) == {"Armour worn": ("Vest", "Rig")}
    assert {each.name: each.worn for each in found.sheet.armour} == {"Vest": False, "Rig": True}


def test_a_list_that_would_pass_its_limit_is_a_question():
    base = griffin(conditions=[f"c{n}" for n in range(49)])
    sides = ({"conditions": [*base.conditions, own]} for own in ("Dazed", "Blind"))
    found = merged(base, *sides, Pick.THEIRS)
    assert (list(asked(found)), found.changes, found.sheet.conditions[-1]) == (
        ["Conditions"],
        [],
        "Blind",
    )


@pytest.mark.parametrize(("side", "wanted"), [(Pick.OURS, (3, 0, 1)), (Pick.THEIRS, (0, 2, 3))])
def test_harm_is_one_part_and_the_fight_follows_it(side, wanted):
    found = merged(griffin(), {"hits_marked": 3, "bother": 1}, {"wounds": 2, "bother": 3}, side)
    assert asked(found) == {
        "Harm": ("12 of 15 HITS left, no Wounds", "15 of 15 HITS left, 2 Wounds")
    }
    assert (found.sheet.hits_marked, found.sheet.wounds, found.sheet.bother) == wanted


def test_seven_stats_harm_is_one_part_too():
    base = mara(wounds=[])
    found = merged(base, {"stun": {"level": "normal"}}, {"wounds": [{"severity": "flesh"}]})
    [(ours, theirs)] = asked(found).values()
    assert (ours, theirs[:11]) == ("Normal stun", "Flesh wound")


def test_two_new_substats_of_one_stat_both_stay():
    sides = ({"substats": {"stealth": {name: 12}}} for name in ("hide", "sneak"))
    assert merged(mara(substats={}), *sides).sheet.substats == {
        "stealth": {"hide": 12, "sneak": 12}
    }


def test_a_turn_is_never_a_question_and_one_sides_fight_counts_whole():
    def turn_of(name):
        return {"members": [{"path": each, "has_turn": each == name} for each in "abc"]}

    found = merged(new_squad(Game.SEVENSTATS).but(**turn_of("a")), turn_of("b"), turn_of("c"))
    assert ([each.has_turn for each in found.sheet.members], found.conflicts) == (
        [False, True, False],
        [],
    )


def test_logs_join_in_time_order_and_what_was_moved_out_stays_out():
    base = griffin(log=[entry(1), entry(2)])
    ours = {"log": [entry(2), entry(5), entry(5)]}
    theirs = {"log": [entry(1), entry(2), {"time": "2026-12-05T21:03:00+01:00"}, entry(7)]}
    minutes = [each.time[14:16] for each in merged(base, ours, theirs).sheet.log.root]
    assert minutes == ["02", "03", "05", "05", "07"]


def test_two_logs_too_long_to_join_are_a_question():
    base = griffin(log=[entry(0, str(n)) for n in range(LOG_LENGTH - 1)])
    found = merged(base, *({"log": [*base.log.root, entry(minute)]} for minute in (1, 2)))
    assert (list(asked(found)), found.changes) == (["Log"], [])


def test_a_journal_entry_keeps_both_sides_edits_and_a_removed_one_stays_removed():
    one, two = ({"id": key, "date": "2026-12-05", "title": key} for key in "ab")
    sides = (
        {"journal": [one | {"title": "Relay"}]},
        {"journal": [two, one | {"date": "2026-12-09"}]},
    )
    [kept] = merged(griffin(journal=[one, two]), *sides).sheet.journal.root
    assert (kept.title, kept.date.day) == ("Relay", 9)


def test_two_advances_of_one_day_combine_and_two_falls_are_both_told():
    def lived(fall, **keys):
        sheet = chronicled(griffin(), griffin(**keys), datetime(2026, 12, 5, 20))
        told = {"id": "fall-2026-12-05-1", "date": "2026-12-05", "kind": "fall", "title": fall}
        return sheet.but(chronicle=[*sheet.chronicle.root, told])

    found = merged(
        griffin(), lived("Went DOWN", rank=2), lived("Died", feats=[{"name": "Iron Skin"}])
    )
    advance, fall = sorted(found.sheet.chronicle.root, key=lambda each: each.kind)
    assert {each.name for each in advance.changes} == {"Rank", "Iron Skin"}
    assert (fall.title, found.conflicts) == ("Went DOWN / Died", [])


def test_log_entries_that_were_moved_out_stay_out_after_crossed_merges():
    one, two = griffin(log=[entry(1)]), griffin(log=[entry(2)])
    found = merge(two, griffin(log=[entry(1), entry(2)]), [one, two], {})
    assert found.sheet.log == two.log
    assert len(merge(one, two, [], {}).sheet.log.root) == 2


@pytest.mark.parametrize("was_on_it", [True, False])
def test_a_roster_that_shows_only_a_things_effects_takes_nothing_else_from_it(was_on_it):
    def feats(is_on, value):
        effect = {"target": "df", "value": value, "active": is_on}
        other = {"name": "Wary", "modifiers": [{"target": "af", "value": 1}]}
        return [{"name": "Tough", "bonus": 10, "modifiers": [effect]}, other]

    base = griffin(feats=feats(was_on_it, 5))
    theirs = base.but(feats=feats(True, 7))
    roster = as_shown(theirs, clear=False, log=False, notes=False, roster=True)
    assert merged(base, {}, roster, Pick.THEIRS).sheet.feats == theirs.feats


def test_where_the_common_versions_disagree_nothing_is_guessed():
    hurt, healed = griffin(wounds=2), griffin()
    found = merge(healed.but(player="Ana"), hurt, [hurt, healed], {})
    assert (list(asked(found)), found.sheet.player) == (["Harm"], "Ana")


@pytest.mark.parametrize("has_base", [True, False])
@pytest.mark.parametrize("roster", [True, False])
def test_what_an_export_left_out_is_not_deleted_and_what_is_typed_there_is_added(has_base, roster):
    whole = griffin(notes="Secret.", equipment=[ROPE], log=[entry(1)], player="Ana")
    bare = as_shown(whole, clear=False, log=False, notes=False, roster=roster)
    typed = bare.but(notes="Met Kai.", equipment=[*bare.equipment, TORCH])
    for ours, theirs in (whole, typed), (typed, whole):
        found = merge(
            ours,
            theirs,
            [whole] * has_base,
            {},
            unpicked=Pick.THEIRS if ours is whole else Pick.OURS,
        )
        wanted = whole.but(notes="Secret.\n\nMet Kai.", equipment=[ROPE, TORCH])
        assert found.sheet.but(left_out=()) == wanted
        assert list(asked(found)) == ["Equipment: Torch"] * (not has_base and not roster)


def test_a_wound_keeps_its_note_when_a_copy_without_notes_adds_another():
    whole = mara(wounds=[{"severity": "deep", "note": "left arm"}])
    bare = as_shown(whole, clear=False, log=False, notes=False, roster=False)
    found = merged(whole, {}, bare.but(wounds=[*bare.wounds, {"severity": "flesh"}]))
    assert ([each.note for each in found.sheet.wounds], found.conflicts) == (["left arm", ""], [])
