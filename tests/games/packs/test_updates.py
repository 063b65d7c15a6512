import json

import pytest

from cybersheet.games.catalogue import new_pack, pack_rules_of
from cybersheet.games.copies.lineage import Head, as_written, supersedes, with_id
from cybersheet.games.copies.merge import merge
from cybersheet.games.model.editing import put
from cybersheet.games.model.sheet import Game
from cybersheet.games.packs.on_sheets import gathered
from cybersheet.games.packs.sharing import for_players
from cybersheet.games.packs.taking import with_entry
from cybersheet.games.packs.updates import Entries, Take, updated
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.storage.sheets.sheet_format import encode
from tests.characters import griffin, vex
from tests.frozen import NEWEST
from tests.packs import SUITS, WEAPONS, pack_of, with_things

RULES = pack_rules_of(Game.CYBERCORE)
FIRST = pack_of(suits=SUITS, weapons=WEAPONS)
OWNER = with_things(griffin(armour=[], weapons=[]), FIRST, "Riot Shell", "Arc Pistol")


def changes(sheet, pack):
    found = Entries([pack]).updates_for(sheet)
    return [(part.text, part.is_conflict) for update in found for part in update.changes]


def taking(sheet, pack, takes=lambda _, part: Take.OURS if part.is_conflict else Take.THEIRS):
    return updated(sheet, Entries([pack]).updates_for(sheet), takes).sheet


def test_wear_uses_and_the_players_own_changes_are_kept():
    sheet = put(OWNER, ("armour", 0, "dr", "blunt", "current"), 2)
    for path, value in {
        ("armour", 0, "worn"): True,
        ("armour", 0, "note"): "Mine",
        ("armour", 0, "dr", "slash", "max"): 9,
        ("armour", 0, "modifiers", 0, "active"): False,
        ("weapons", 0, "uses", "current"): 4,
        ("weapons", 0, "name"): "Sparky",
    }.items():
        sheet = put(sheet, path, value)
    suits = SUITS.replace("7,6,5,2,", "7,8,5,,").replace("EF -5", "EF -2")
    pack = pack_of(FIRST, suits=suits, weapons=WEAPONS.replace("+15,6", "+15,8"))
    assert changes(sheet, pack) == [
        ("Acid DR 2 → none", False),
        ("Blunt DR 6 → 8", False),
        ("Effects EF −5 → EF −2", False),
        ("Uses 6 → 8", False),
    ]
    after = taking(sheet, pack)
    suit, gun = after.armour[0], after.weapons[0]
    assert suit.figures == "Blunt 4/8, Slash 5/9, Quality 7/7"
    assert (suit.worn, suit.note, [each.active for each in suit.modifiers]) == (
        True,
        "Mine",
        [False, True],
    )
    assert (gun.name, gun.uses.current, gun.uses.max) == ("Sparky", 6, 8)
    assert changes(after, pack) == []


def test_where_both_changed_one_field_it_is_a_question_and_a_no_is_for_good():
    sheet = put(OWNER, ("weapons", 0, "bonus"), 17)
    second = pack_of(FIRST, weapons=WEAPONS.replace("+15", "+20"))
    assert changes(sheet, second) == [("Bonus +17 → +20", True)]
    assert taking(sheet, second, lambda *_: Take.THEIRS).weapons[0].bonus == 20
    kept = taking(sheet, second)
    third = pack_of(second, weapons=WEAPONS.replace("+15", "+20").replace("2 Th", "3 Th"))
    assert (kept.weapons[0].bonus, changes(kept, third)) == (17, [("Hits 2 → 3", False)])


def test_only_a_higher_revision_is_an_update_and_what_has_left_the_pack_stays():
    second = pack_of(FIRST, weapons=WEAPONS.replace("+15", "+20"))
    assert changes(taking(OWNER, second), FIRST) == []
    assert taking(OWNER, second.but(weapons=())) == OWNER


def test_a_record_holds_none_of_the_entrys_text():
    record = OWNER.armour[0].from_pack.model_dump_json().lower()
    assert not [word for word in ("riot", "dented", "acid", "heavy") if word in record]


def test_undo_after_a_save_never_lowers_a_revision():
    second = pack_of(FIRST, weapons=WEAPONS.replace("+15", "+20"))
    undone = Head(as_written(second), second).traced(FIRST)
    assert [each.revision for each in undone.weapons] == [3, 1]


def test_two_copies_of_a_sheet_that_took_different_revisions_merge_with_no_question_of_records():
    second = pack_of(FIRST, weapons=WEAPONS.replace("+15", "+20"))
    third = pack_of(second, weapons=WEAPONS.replace("+15,6", "+20,9"))
    merged = merge(taking(OWNER, second), taking(OWNER, third), [OWNER], {})
    assert (merged.conflicts, merged.sheet.weapons) == ([], taking(OWNER, third).weapons)


def test_gathering_takes_each_thing_once_as_new_and_names_those_that_differ():
    other = put(OWNER, ("weapons", 0, "bonus"), 1)
    pack, differing = gathered(new_pack(Game.CYBERCORE), [vex(), vex(), OWNER, other])
    assert [each.name for each in pack.suits] == [vex().suit.name, "Riot Shell"]
    assert pack.suits[0].figures == vex().suit.as_new().figures != vex().suit.figures
    assert (pack.suits[0].worn, pack.suits[1].from_pack, differing) == (False, None, ["Arc Pistol"])


@pytest.mark.parametrize("game", Game)
def test_the_players_copy_has_none_of_the_gms_and_follows_on_from_the_last(game):
    [pack] = open_file(NEWEST / f"{game}-pack.json").sheets
    shared, gms = for_players(pack), [s.key for s in pack_rules_of(game).shelves if s.is_gms]
    assert all(pack.shelf(key) and not shared.shelf(key) for key in gms)
    assert (shared.notes, shared.weapons, shared.table) == ("", pack.weapons, pack.table)
    assert shared.id != pack.id
    later = for_players(as_written(pack.but(weapons=())))
    assert later.id == shared.id
    assert supersedes(later, shared)
    assert not supersedes(shared, later)


def test_a_ready_character_has_no_player_and_no_past():
    lived = with_id(open_file(NEWEST / "lived-cybercore.json").sheets[0]).but(player="Sam")
    assert lived.log.root or lived.journal.root
    pack = with_entry(FIRST, RULES.shelf("characters"), lived)
    [ready] = json.loads(encode(pack))["characters"]
    assert not any(ready[key] for key in ("player", "log", "journal", "chronicle", "ancestry"))
    assert ready["id"] != lived.id


def test_both_notes_keeps_what_the_player_added_and_no_note_reaches_the_log():
    sheet = put(OWNER, ("weapons", 0, "note"), "Range: 20 m. Won from Doc")
    pack = pack_of(FIRST, weapons=WEAPONS.replace("20 m", "25 m"))
    outcome = updated(sheet, Entries([pack]).updates_for(sheet), lambda *_: Take.BOTH)
    assert outcome.sheet.weapons[0].note == "Range: 25 m. Won from Doc"
    assert outcome.receipt.details == ("Arc Pistol: Note changed",)
