"""The Play page: harm, conditions and recovery."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from cybersheet.ui.shell.sheet_tabs import SheetTabs
from tests.characters import griffin, modifier, suit
from tests.ui import hands
from tests.ui.cybercore.reading import titles, told
from tests.ui.hands import enter, toast

DOWN = {"hits_marked": 15, "wounds": 1, "prone": True}
GRIND = {"name": "Grind", "current": 2, "max": 3}


def test_from_full_health_to_death_and_back(play):
    player = play()
    player.press("Ctrl+1")
    player.fill({"Threat Level": 90, "Hits": 9, "d100": 10})
    player.click("Failed", "Apply to sheet")
    assert all(map(player.sees, ("DOWN", "Bane(1)", "Prone: stand up")))

    player.click("Medic: 4 HITS", "Prone: stand up")
    assert ("4 left" in player.text, player.sees("UP"), player.sheet.prone) == (True, True, False)

    player.click_box("Wounds", 4)
    player.click_box("HITS marked", 15)
    assert (player.sees("COMA"), player.sees("Medic: 4 HITS")) == (True, False)
    player.press("Ctrl+R", "Ctrl+R", "Ctrl+R")
    player.click("Confirm death", "Ending…")
    player.choose("Ending", "Heroic")
    player.fill({"Epitaph": "He held the door."})
    player.press("Return")
    player.click("Back to play")
    assert player.sees("CLINICALLY DEAD")
    assert "Heroic ending. He held the door." in player.text

    player.click("Advanced AED: 4 HITS")
    assert player.sees("REVIVED")
    player.click("Treat a Wound")
    assert (player.sees("UP"), player.sheet.wounds, player.sheet.hits_marked) == (True, 4, 11)

    player.press(*["Ctrl+Z"] * len(player.sheet.log.root))
    assert (player.sheet, player.window.isWindowModified()) == (griffin(), False)


def test_boxes_wrap_and_take_the_keyboard_and_clearing_one_leaves_the_wound(play):
    player = play(rank=10)
    track = player.find("HITS marked")
    cells = track.cells(track.width())
    assert (len(cells), len({cell.y() for cell in cells}) > 1) == (42, True)
    assert all(track.rect().contains(cell.toRect()) for cell in cells)
    track.setFocus()
    player.press("Right", "Right", "Left")
    assert player.sheet.hits_marked == 1
    player.click_box("HITS marked", 42)
    assert player.sheet.wounds == 1
    player.click_box("HITS marked", 42)
    assert (player.sheet.hits_marked, player.sheet.wounds, player.sheet.prone) == (41, 1, True)


def test_a_refused_remedy_says_why_and_spends_nothing(play):
    player = play(hits_marked=15, wounds=5, consumables=[{"name": "Patch", "heals": 1}])
    player.click("Use Patch")
    assert "No HITS are recovered while Wounds are at Max" in player.text
    assert not player.document.modified


def test_a_check_hits_with_no_roll_and_conditions_by_hand(play):
    player = play(wounds=1, pools=[{"name": "Grind", "current": 2, "max": 2}])
    player.press("Ctrl+4")
    player.fill({"What it is for": "Hack", "Modifier": 5, "d100": 40})
    player.click("Burn 1 Grind to ignore a Wound (2 left)", "Apply to sheet", "Take Hits…")
    player.type(4)
    player.click("DR applies", "Apply to sheet", "Conditions")
    player.fill({"Bother": 2, "Add a condition": "Dazzled"})
    player.press("Return")
    sheet = player.sheet
    assert titles(sheet) == [
        "Griffin rolls 45 for Hack",
        "Griffin is hit, with no roll",
        "Set by hand",
    ]
    assert (sheet.pools[0].current, sheet.hits_marked, sheet.bother) == (1, 4, 2)
    player.click("Dazzled", "Start a fight", "End fight")
    assert (player.sheet.conditions, player.sheet.bother) == ((), 0)


def test_repairing_and_changing_suits(play):
    player = play("vex")
    player.click("Repair…")
    player.fill({"Repair Blunt DR (2/4) by": 1})
    player.press("Return")
    rig = player.sheet.suit
    assert (rig.dr["blunt"].current, rig.quality.current) == (3, 6)
    player.choose("Worn suit", "No armour")
    assert "Unarmoured 10" in player.text


def test_the_focus_stays_on_the_page_when_its_button_goes(play):
    player = play(armour=[suit(keys={"owed_checks": ["slash"]})])
    player.click("Failed")
    player.press("Tab")
    assert QApplication.focusWidget() is player.find("All…")
    player.press("Alt+2", "Tab")
    assert QApplication.focusWidget() is player.find("What if…")


def test_clearing_the_last_box_leaves_the_wound_and_prone_and_undo_does_not(play):
    player = play(hits_marked=14)
    player.click_box("HITS marked", 15)
    player.click_box("HITS marked", 15)
    assert (player.sheet.hits_marked, player.sheet.wounds, player.sheet.prone) == (14, 1, True)
    player.press("Ctrl+Z", "Ctrl+Z")
    assert (player.sheet.wounds, player.sheet.prone) == (0, False)


@pytest.mark.parametrize(
    ("keys", "prone"),
    [({"hits_marked": 14}, False), ({}, True), ({"wounds": 5}, True), ({"wounds": 6}, True)],
)
def test_ending_the_fight_stands_up_only_those_who_can(play, keys, prone):
    player = play(**DOWN | keys, fight={"round": 3})
    player.click("End fight")
    assert (player.sees("Prone: stand up"), player.sheet.fight.round) == (prone, 0)


def test_a_box_is_cleared_at_max_wounds_with_a_warning(play):
    player = play(**DOWN | {"wounds": 5})
    player.click_box("HITS marked", 15)
    assert (player.sheet.hits_marked, "Wounds are at Max" in toast(player)) == (14, True)


def test_healing_by_an_amount(play):
    player = play(**DOWN)
    player.press("Ctrl+H")
    enter(player, 6)
    assert told(player) == ["Griffin is back up. Healed: 6 HITS back."]
    assert (player.sheet.hits_marked, player.sheet.wounds, player.sheet.prone) == (9, 1, True)


def test_downtime_is_entered_once_previewed_and_one_undo_step(play):
    player = play("vex", pools=[GRIND | {"current": 0}])
    player.menu("Downtime", "Stim Break")
    player.fill({"HITS": 3, "DR of each type, by an Engineer": 1, "Grind": 1})
    assert ("HITS left 12 → 15" in player.text, player.document.modified) == (True, False)
    player.press("Return")
    once = player.sheet
    player.menu("Downtime", "Stim Break")
    player.press("Return")
    sheet = player.sheet
    assert (sheet.hits_marked, sheet.suit.dr["blunt"].current, sheet.pools[0].current) == (1, 4, 2)
    player.press("Ctrl+Z", "Alt+5")
    assert player.sheet == once
    assert "Stim Break 3 HITS, 1 DR, 1 Grind Lockdown nothing" in player.text


def test_a_lockdown_treats_wounds_and_a_new_mission_brings_back_the_aed(play):
    player = play(wounds=3, aed_used=True)
    player.menu("Downtime", "Lockdown")
    player.fill({"Wounds, by a Trauma Surgeon": 2})
    player.press("Return")
    assert (player.sheet.wounds, player.sheet.aed_used) == (1, True)
    player.menu("Downtime", "New mission")
    player.press("Return")
    assert (player.sheet.wounds, player.sheet.aed_used) == (1, False)


def test_a_consumable_can_treat_a_wound(play):
    player = play(wounds=2, consumables=[{"name": "Applicator"}])
    player.press("Alt+2")
    player.click("Applicator", "Treats a Wound")
    player.press("Alt+1")
    player.click("Use Applicator")
    assert (player.sheet.wounds, player.sheet.consumables[0].count) == (1, 0)


def test_a_modifier_switched_from_play_says_that_it_puts_you_down(play):
    player = play(hits_marked=16, modifiers=[modifier("hits", 3, source="Stim")])
    player.click("Stim")
    assert (toast(player), player.sheet.wounds) == ("With Stim off, Griffin is DOWN.", 0)
    player.click("Stim")
    assert player.sees("UP")


def test_the_fights_buttons_step_back_until_there_is_a_fight(play):
    def shown():
        return [name for name in ("Start a fight", "Next round", "End fight") if player.sees(name)]

    player = play()
    assert shown() == ["Start a fight"]
    player.click("Start a fight")
    assert (shown(), player.sheet.fight.round) == (["Next round", "End fight"], 1)


def test_a_feat_is_on_play_with_its_text(play):
    player = play(feats=[{"name": "Jury Rig", "note": "Give an ally 1 Quality back."}])
    assert "Jury Rig Feat Give an ally 1 Quality back." in player.text


def test_a_drop_down_reads_as_text_again_once_the_pointer_has_chosen_from_it(play):
    player = play()
    (core := player.find("Core")).setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    QCursor.setPos(hands.place_of(player, "Mass"))
    player.choose("Core", "SysOps")
    assert not core.underMouse()


def test_a_tab_shows_down_coma_and_death(play):
    player = play()
    [tabs], shown = player.widgets(SheetTabs), []
    for track, box in ("HITS marked", 14), ("HITS marked", 15), ("Wounds", 5), ("Wounds", 6):
        player.click_box(track, box)
        shown.append(tabs.badge(0))
    assert shown == ["", "DOWN", "COMA", "DEAD"]


def test_every_ability_is_on_play_however_many_there_are(play):
    player = play(feats=[{"name": f"Feat {n}", "bonus": n} for n in range(1, 19)])
    player.find("Feat 1").setFocus()
    player.press(*["Tab"] * 16, "Space")
    hands.enter(player, 30)
    assert "47" in player.sheet.log.root[-1].title + player.sheet.log.root[-1].summary


def test_the_large_figure_is_the_one_that_is_rolled_and_its_sum_adds_up(play):
    player = play(bother=1, fight={"round": 2, "deflect_bonus": True})
    assert "ARMOUR · AF 19" in player.text
    assert "DODGE · DF 11" in player.text
    assert "− Bother 1 × 5" in player.text
    assert "+ Critical Deflect 5" in player.text
