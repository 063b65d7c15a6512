"""Giving things their effects, and using them, in the window."""

from cybersheet.games.cybercore.model.modifiers import in_words
from cybersheet.ui.widgets.controls.buttons import Button
from tests.characters import written
from tests.games.cybercore.kit import KIT, effect, thing
from tests.ui import hands
from tests.ui.player import name_of


def offered(player, button):
    menu = player.find(button).menu()
    menu.aboutToShow.emit()
    return [action.text() for action in menu.actions()]


def test_an_implant_is_made_of_pickers_and_says_what_it_does(play):
    player = play("vex")
    player.press("Alt+2")
    hands.add(player, "Add item")
    player.type("Reflex Booster")
    player.click("Add an effect")
    player.type("Ag")
    assert "Agility 3 → 4" in player.text
    player.press("Alt+1")
    assert "3 + Reflex Booster 1" in player.text
    player.fill({"Agility": 5})
    assert (player.sheet.stats.agility, "Agility 6 + Perception" in player.text) == (5, True)


def test_a_raised_stat_shows_its_score_at_rest_and_its_base_in_the_hand(play):
    def pictures(**keys):
        player = play("vex", **keys)
        resting = player.find("Agility").grab().toImage()
        player.find("Agility").setFocus()
        return resting, player.find("Agility").grab().toImage()

    plain, raised = pictures(), pictures(**KIT)
    assert (plain[0] == raised[0], plain[1] == raised[1]) == (False, True)


def test_each_clause_is_added_changed_and_taken_away(play):
    player = play("vex", consumables=[thing("Stim", effect("dr", 1))], modifiers=[])
    player.press("Alt+2")
    player.click("Stim")
    assert not any(map(player.sees, ("Effect lasts", "Effect against", "Effect grows", "On")))
    player.menu("when or how", "Against")
    player.type("Thermal")
    player.menu("when or how", "Per Rank")
    player.choose("Effect grows", "per 2")
    player.menu("when or how", "For some rounds")
    player.type("3")
    words = in_words(player.sheet.consumables[0].modifiers)
    assert words == "DR +1 per 2 Rank against Thermal for 3 rounds"
    assert "On use: Thermal DR 3 → 4" in player.text
    player.choose("Effect grows with", "Remove")
    player.choose("Effect lasts", "Remove")
    player.fill({"Effect against": ""})
    player.press("Delete", "Tab")
    assert in_words(player.sheet.consumables[0].modifiers) == "DR +1"
    assert not player.sees("Effect against")


def test_the_pickers_cannot_make_an_effect_that_makes_no_sense(play):
    player = play("vex", equipment=[thing("Ward", effect("af", 5, against="slash", when="asked"))])
    player.press("Alt+2")
    player.click("Ward")
    assert "If ticked: AF 14 → 19 against Slash" in player.text
    player.choose("Effect changes", "HITS")
    assert in_words(player.sheet.equipment[0].modifiers) == "HITS +5"
    assert not any("Against" in each or "asked" in each for each in offered(player, "when or how"))
    player.menu("when or how", "In one class")
    assert player.find("Effect counts").findText("when asked") == -1


def test_an_effect_that_is_not_counting_says_why(play):
    slow = thing("Slow", effect("af", 1, per="rank", every=4))
    player = play("vex", **KIT | {"equipment": [slow], "modifiers": []})
    assert "in Light armour. Not counting: you are in Medium armour" in player.text
    assert "Not counting: Rank is below 4" in player.text
    player.press("Alt+2")
    player.click("Slow")
    player.choose("Effect grows", "per 3")
    assert "AF 14 → 15" in player.text
    player.click("On")
    assert "Not counting: switched off" in player.text


def test_play_shows_what_counts_only_sometimes_under_its_figure(play):
    text = play("vex", **KIT).text
    for words in "+15 with Shield", "+10 against Thermal", "Extra DR +1 against Thermal":
        assert words in text


def test_a_feat_that_only_stands_has_nothing_to_press(play):
    player = play("vex", **KIT)
    assert [each.label for each in player.widgets(Button) if name_of(each) == "Heat Sink"] == []
    assert player.find("Surge").label == "Use"


def test_a_new_consumable_opens_on_its_name(play):
    player = play("vex")
    player.press("Alt+2")
    hands.add(player, "Add consumable")
    player.type("Combat Stim")
    assert player.sheet.consumables[0].name == "Combat Stim"


def test_one_press_spends_a_stim_and_starts_its_clock_and_another_ends_it(play):
    player = play("vex", **KIT, fight={"round": 1})
    hands.click(player, "Use Combat Stim")
    player.press("Return", "Ctrl+R")
    assert player.sheet.consumables[0].count == 1
    assert (player.sees("2 rounds left"), "+ Combat Stim 10" in player.text) == (True, True)
    player.click("End Combat Stim")
    assert (player.sees("End Combat Stim"), "Combat Stim 10" in player.text) == (False, False)


def test_an_open_effect_can_go_from_under_the_hand_and_come_back(play):
    player = play("vex", **KIT, modifiers=[])
    player.click("Use Combat Stim")
    player.press("Alt+2")
    player.click("Reflex Booster", "Add an effect", "Remove item")
    player.press("Ctrl+Z", "Ctrl+Z")
    player.click("On")  # of the stim's copy, which then goes
    assert (player.sheet.modifiers, in_words(player.sheet.equipment[0].modifiers)) == (
        (),
        "Agility +1",
    )
    player.press("Ctrl+Z")
    assert player.sees("3 rounds left")


def test_a_stim_is_given_to_a_friend_in_one_step(start, tmp_path):
    player = start(written(tmp_path, "griffin"), written(tmp_path, "vex", **KIT))
    player.menu("Give Combat Stim to a friend", "Give to Griffin")
    assert (player.sheet.consumables[0].count, player.sees("End Combat Stim")) == (1, False)
    player.press("Ctrl+Tab")
    assert player.sees("End Combat Stim")
    player.press("Ctrl+Z")
    assert not player.sees("End Combat Stim")


def test_a_skill_adds_scores_to_its_bonus_and_follows_them(play):
    player = play("vex", **KIT, skills=[{"name": "Climb"}], wounds=0)
    player.press("Alt+3")
    player.click("Climb")
    player.menu("Skill adds", "Rank")
    player.menu("Skill adds", "Agility")
    assert "+7 on a d100" in player.text
    player.press("Alt+1")
    player.fill({"Agility": 4})
    assert player.find("Climb").label == "+8"
    player.click("Climb")
    hands.enter(player, 40)
    assert player.sheet.log.root[-1].title == "Vex rolls 48 for Climb"


def test_a_long_note_keeps_its_line_breaks(play):
    player = play("vex", **KIT)
    player.press("Alt+2")
    player.click("Combat Stim")
    player.find("Consumable note").setFocus()
    hands.paste(player, "Tastes of copper.\nHands shake afterwards.")
    assert player.sheet.consumables[0].note == "Tastes of copper.\nHands shake afterwards."


def test_a_player_with_no_effects_meets_no_word_about_them_in_play(play):
    player = play("griffin")
    for keys in "Alt+1", "Ctrl+1":
        player.press(keys)
        said = " ".join((player.text, *map(name_of, player.widgets()))).lower()
        assert not any(word in said for word in ("extra dr", "asked", "give ", "modifiers"))


def test_the_start_of_a_damage_type_gives_the_type_in_one_undo_step(play):
    player = play("vex", equipment=[thing("Ward", effect("df", 5))])
    player.press("Alt+2")
    player.click("Ward")
    player.menu("when or how", "Against")
    hands.write(player, "th")
    player.press("Tab")
    assert player.sheet.equipment[0].modifiers[0].against == "thermal"
    player.press("Ctrl+Z")
    assert player.sheet.equipment[0].modifiers[0].against == "blunt"
    hands.overwrite(player, "Effect against", "Thorn")
    assert player.sheet.equipment[0].modifiers[0].against == "thorn"


def test_the_start_of_a_weapons_damage_type_gives_the_type(play):
    player = play("vex", weapons=[{"name": "Awl"}])
    player.press("Alt+2")
    player.click("Awl")
    hands.overwrite(player, "Weapon damage type", "pi")
    assert player.sheet.weapons[0].type == "pierce"


def test_enter_goes_on_from_a_new_things_name(play):
    player = play()
    player.press("Alt+3")
    hands.add(player, "Add Skill")
    hands.enter(player, "Climbing", 15)
    assert (player.sheet.skills[-1].name, player.sheet.skills[-1].bonus) == ("Climbing", 15)


def test_a_new_thing_is_scrolled_wholly_into_view(play):
    player = play(weapons=[{"name": f"Knife {n}"} for n in range(30)])
    player.press("Alt+2")
    hands.add(player, "Add consumable")
    [remove] = (each for each in player.widgets(Button) if name_of(each) == "Remove consumable")
    assert remove.visibleRegion().boundingRect() == remove.rect()
