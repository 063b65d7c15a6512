"""Weapons and armour on Gear, and what Play then offers."""

from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import stats
from tests.ui import hands

BOW = {"name": "Longbow", "kind": "missile", "in_hand": True}


def test_a_new_longbow_attacks_with_archery_16(play):
    player = play("mara", stats=stats("mara", awareness=14), weapons=[], wounds=[])
    player.menu("View", "Skills")
    player.fill({"New missile skill": "Archery"})
    player.press("Return")
    hands.write(player, 16)
    player.menu("View", "Gear")
    hands.add(player, "Add weapon")
    hands.write(player, "Longbow")
    player.choose("Weapon kind", "Missile")
    assert (Rating.ATTACK.of(player.sheet).total, "16 attack" in player.text) == (16, True)


def test_the_skill_is_a_choice_and_the_line_follows_it(play):
    skills = {"archery": 16, "firearms": 12}
    player = play("mara", weapons=[BOW | {"skill": "archry"}], missile_skills=skills, wounds=[])
    player.menu("View", "Gear")
    assert "6 unskilled" in player.text
    player.click("Longbow")
    choice = player.find("Weapon skill")
    options = [*map(choice.itemText, range(choice.count()))]
    assert options == ["No skill (AWA)", "Archery 16", "Firearms 12"]
    player.choose("Weapon skill", "Archery")
    player.menu("View", "Skills")
    player.fill({"Archery": 17})
    player.menu("View", "Gear")
    assert ("17 attack" in player.text, choice.currentText()) == (True, "Archery 17")


def test_a_weapon_can_roll_prowess_though_a_substat_has_its_name(play):
    player = play("mara", weapons=[{"name": "Sword", "in_hand": True}], wounds=[])
    player.menu("View", "Gear")
    player.click("Sword")
    assert player.find("Weapon skill").currentText() == "Sword 15"
    player.choose("Weapon skill", "Prowess")
    assert Rating.ATTACK.of(player.sheet).total == 13


def test_the_notes_of_a_weapon_and_of_armour_are_kept_and_shown(play):
    player = play("mara", weapons=[BOW], armour=[{"name": "Mail"}])
    player.menu("View", "Gear")
    for name, noun, note in ("Longbow", "Weapon", "Yew, 20 arrows"), ("Mail", "Armour", "Rusty"):
        player.click(name)
        hands.click(player, f"{noun} note")
        hands.write(player, note)
    player.press("Ctrl+S", "Alt+1")
    [saved] = open_file(player.document.path).sheets
    assert (saved.weapons[0].note, saved.armour[0].note) == ("Yew, 20 arrows", "Rusty")
    assert "Yew, 20 arrows" in player.text


def test_play_attacks_with_the_weapon_that_is_clicked_and_rolls_a_skill(play):
    weapons = [{"name": "Sword", "in_hand": True}, BOW | {"in_hand": False}]
    player = play("mara", weapons=weapons, skills={"medicine": 12}, wounds=[])
    player.click("Attack with Longbow")
    hands.enter(player, 9, 10)
    player.click("Roll Medicine")
    hands.enter(player, 19)
    titles = [entry.title for entry in player.sheet.log.root]
    assert titles == ["Mara misses with Longbow", "Mara rolls 19 for Medicine"]


def test_new_armour_takes_its_figures_straight_after_its_name(play):
    player = play("mara", armour=[])
    player.press("Alt+3")
    player.click("Add armour")
    for text, key in ("Mail", "Return"), (3, "Tab"), (4, "Tab"):
        player.type(text)
        player.press(key)
    [mail] = player.sheet.armour
    assert (mail.name, mail.stun, mail.wound, mail.worn) == ("Mail", 3, 4, True)


def test_word_of_a_dropped_number_outlasts_the_next_edit(play):
    player = play("mara", armour=[{"name": "Leather coat", "stun": 1}])
    player.press("Alt+3")
    player.click("Leather coat")
    player.find("Armour stun bonus").setFocus()
    player.press("Ctrl+A")
    player.type("2d6")
    player.press("Tab")
    player.type(5)
    assert player.sheet.armour[0].wound == 5
    assert "It stays 1." in player.text
