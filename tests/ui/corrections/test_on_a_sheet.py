"""Correcting a Cybercore character's own rolls, with real keys."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from cybersheet.games.model.chronicle import EntryKind
from tests.characters import suit
from tests.ui import hands

ARMOUR, DODGE = "Ctrl+1", "Ctrl+2"
PATCHES = [{"name": "Hot Patch", "count": 2, "heals": 4}]


@pytest.fixture
def vex(play):
    """AF 14 and DF 34, with 19 HITS and none marked."""
    return lambda **keys: play("vex", **{"hits_marked": 0, "wounds": 0, "log": []} | keys)


def meet(player, keys, die, attack=None):
    player.press(keys)
    if attack:
        player.press("N")
        player.fill(dict(zip(("Threat Level", "Hits", "Damage type"), attack, strict=True)))
    player.fill({"d100": die})
    player.press("Return")


def correct(player, die, back=0):
    player.press("Ctrl+B", *["Down"] * back)
    hands.write(player, die)


def titles(player):
    return [each.title for each in player.sheet.log.root]


def test_the_armour_that_a_hit_never_wore_stops_the_next_one(vex):
    player = vex(armour=[suit("medium", slash=2)])
    meet(player, ARMOUR, 60, (62, 2, "Slash"))
    meet(player, ARMOUR, 60)
    assert (titles(player), player.sheet.hits_marked) == (["Vex: Solid Hit"] * 2, 1)
    correct(player, 90, back=1)
    player.press("Return")
    assert (titles(player)[1], player.sheet.hits_marked) == ("Vex: Solid Hit", 0)


@pytest.fixture
def slip(vex):
    """A 44 was typed as 4. A graze and a Hot Patch followed."""
    player = vex(consumables=PATCHES)
    meet(player, DODGE, 4, (62, 4, "Blunt"))
    meet(player, DODGE, 30)
    player.menu("Heal", "Hot Patch")
    assert titles(player) == ["Vex: Punishing", "Vex: Grazed", "Vex uses Hot Patch"]
    return player


def test_the_preview_shows_all_that_follows_and_changes_nothing(slip):
    before = slip.sheet
    correct(slip, 44, back=2)
    for words in (
        "4 + DF 34 = 38 against TL 62",
        "44 + DF 34 = 78 against TL 62",
        "30 + DF 34 = 64 against TL 62",
        "Drops out Vex has no HITS marked.",
        "HOW VEX ENDS UP",
        "Hot Patch 1 left 2 left",
    ):
        assert words in slip.text
    slip.press("Escape")
    assert slip.sheet is before


def test_it_is_one_undo_step_and_the_log_says_what_each_entry_was(slip):
    before = slip.sheet
    correct(slip, 44, back=2)
    slip.press("Return")
    after = slip.sheet
    assert (after.hits_marked, after.bother, after.prone) == (0, 0, False)
    assert (after.consumables[0].count, after.suit.quality.current) == (
        2,
        before.suit.quality.current + 1,
    )
    assert titles(slip) == ["Vex: Dodge"] * 2
    assert [each.was[0].split(".")[0] for each in after.log.root] == [
        "Before this was corrected: Punishing",
        "Before an earlier act was corrected: Grazed",
    ]
    assert [each.time for each in after.log.root] == [each.time for each in before.log.root[:2]]
    assert "Before this was corrected: Punishing" in slip.text
    assert hands.toast(slip).startswith(
        "Corrected: Dodge. 1 later act comes out differently. 1 later act drops out."
    )
    slip.press("Ctrl+Z")
    assert slip.sheet is before
    slip.press("Ctrl+Y")
    assert slip.sheet is after


def test_an_entry_whose_result_stands_says_so_and_which_act_was_corrected(vex):
    player = vex()
    meet(player, ARMOUR, 30, (62, 4, "Acid"))
    meet(player, ARMOUR, 30)
    correct(player, 31, back=1)
    player.press("Return")
    assert player.sheet.log.root[0].correction == (
        "Before this was corrected: the same result, but with 30 + AF 14 = 44 against TL 62."
    )
    player.press("Ctrl+B", "Down")
    player.click("Take it back", "Apply")
    assert (
        "Before an earlier act was taken back: the same result, but with HITS left 15 → 11."
    ) in player.text


def test_a_second_correction_starts_from_the_first_and_saving_ends_neither(slip):
    correct(slip, 44, back=2)
    slip.press("Return", "Ctrl+S")
    correct(slip, 2, back=1)
    slip.press("Return")
    first, second = slip.sheet.log.root
    assert (first.title, second.title, len(first.was)) == ("Vex: Punishing", "Vex: Grazed", 2)
    assert len(slip.sheet.withdrawn) == len(set(slip.sheet.withdrawn)) == 5


def test_a_correction_that_changes_no_sheet_still_counts_in_the_next(vex):
    player = vex()
    meet(player, DODGE, 90, (62, 1, "Acid"))
    for tl in range(10, 15):  # which push it out of the recent attacks
        meet(player, ARMOUR, 90, (tl, 0, "Acid"))
    for field in {"Hits": 3}, {"d100": 2}:
        player.press("Ctrl+B", *["Down"] * 5)
        player.fill(field)
        assert ("Everyone ends up the same either way." in player.text) == ("Hits" in field)
        player.press("Return")
    assert player.sheet.hits_marked == 6


def test_a_change_that_has_no_line_of_its_own_is_still_told(vex):
    player = vex()
    meet(player, DODGE, 90, (62, 1, "Acid"))
    player.press("Ctrl+B")
    player.fill({"Hits": 3})
    assert "For Vex, only this changes:" in player.text


def test_take_it_back_previews_and_then_removes_the_act(slip):
    correct(slip, 444, back=2)
    slip.press("Alt+T")
    assert "As if it had never been done." in slip.text
    slip.press("Return")
    assert (titles(slip), slip.sheet.fight.dodges_used) == (["Vex: Dodge"], 1)


@pytest.mark.parametrize(
    ("fields", "title", "marked"),
    [
        ({"Threat Level": 90}, "Vex: Grazed", 1),
        ({"Modifier": -25}, "Vex: Grazed", 1),
        ({"Threat Level": 90, "Hits": 9, "Damage type": "Acid"}, "Vex: Grazed", 9),
    ],
)
def test_everything_that_was_given_can_be_changed(vex, fields, title, marked):
    player = vex(armour=[suit("medium", blunt=3)])
    meet(player, DODGE, 50, (62, 4, "Blunt"))
    player.press("Ctrl+B")
    player.fill(fields)
    player.press("Return")
    assert (titles(player), player.sheet.hits_marked) == ([title], marked)


def test_a_check_that_is_newly_due_is_owed_and_its_answer_can_be_changed(vex):
    player = vex()
    meet(player, DODGE, 30, (62, 4, "Blunt"))
    player.press("Ctrl+B")
    player.choose("Defence", "Armour")
    player.press("Return")
    assert player.sheet.suit.owed_checks == ("blunt",)
    quality = player.sheet.suit.quality.current
    player.click("Failed")
    player.press("Ctrl+B")
    player.choose("Answer", "Passed")
    player.press("Return")
    assert (player.sheet.suit.owed_checks, player.sheet.suit.quality.current) == ((), quality)
    correct(player, 99, back=1)
    assert "“Glitch Check” no longer applies to Vex." in player.text


def test_a_fall_that_never_happened_leaves_the_chronicle(vex):
    player = vex(hits_marked=15)
    meet(player, DODGE, 4, (62, 4, "Blunt"))
    assert [each.kind for each in player.sheet.chronicle.root] == [EntryKind.FALL]
    player.click("Medic: 5 HITS")
    correct(player, 44, back=1)
    player.press("Return")
    sheet = player.sheet
    assert (sheet.chronicle.root, sheet.wounds, sheet.hits_marked) == ((), 0, 15)


def test_a_box_that_was_marked_by_hand_stays_one_box(vex):
    player = vex()
    meet(player, DODGE, 4, (62, 4, "Blunt"))
    player.click_box("HITS marked", 9)
    correct(player, 44, back=1)
    player.press("Return")
    assert player.sheet.hits_marked == 1


def test_an_edit_by_hand_is_kept_and_one_that_collides_is_asked_about(slip):
    slip.editor.change("Notes", lambda sheet: sheet.but(notes="Kept"))
    five = slip.sheet.consumables[0].but(count=5)
    slip.editor.change("Restock", lambda sheet: sheet.but(consumables=[five]))
    correct(slip, 44, back=2)
    slip.press("Return")
    assert "The correction changes this, and so did “Restock”" in slip.text
    slip.choose("Vex: Hot Patch", "Both: 6")
    slip.press("Return")
    assert (slip.sheet.notes, slip.sheet.consumables[0].count) == ("Kept", 6)


@pytest.mark.parametrize("typed", ["", "4", "101", "x"])
def test_enter_applies_nothing_until_something_sound_is_changed(slip, typed):
    before = slip.sheet
    slip.press("Ctrl+B", "Down", "Down", "Backspace")
    hands.write(slip, typed)
    slip.press("Return", "Return")
    assert slip.sheet is before
    assert slip.top is not slip.window
    assert ("A d100 shows 1 to 100" in slip.text) == (typed != "4")


def test_choosing_another_act_forgets_what_was_typed(slip):
    before = slip.sheet
    correct(slip, 44, back=2)
    slip.press("Up", "Down", "Return")
    assert (slip.sheet, slip.find("d100").text()) == (before, "4")


def test_a_log_entry_leads_to_its_own_act(slip):
    hands.click(slip, "Vex: Grazed")
    slip.click("Correct…")
    assert slip.find("d100").text() == "30"
    assert slip.find("d100").hasFocus()


def test_what_came_before_the_sheet_was_opened_is_only_put_right_by_hand(play):
    player = play("vex", log=[{"title": "Vex: Grazed", "summary": "1 Hit."}])
    player.press("Ctrl+B")
    assert hands.toast(player).endswith("Anything earlier can only be put right by hand.")
    entry = player.find("Vex: Grazed")
    place = QPoint(5, 5)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, entry.mapToGlobal(place))
    QApplication.sendEvent(entry, event)
    hands.click(player, hands.item_of_menu("Correct"))
    assert hands.toast(player) == (
        "This entry is from before the sheet was opened, so it can only be put right by hand."
    )


def test_same_again_is_the_attack_as_it_was_corrected(vex):
    player = vex()
    meet(player, DODGE, 50, (26, 4, "Blunt"))
    player.press("Ctrl+B")
    player.fill({"Threat Level": 62})
    player.press("Return", DODGE)
    assert "Same attack again · TL 62" in player.text
