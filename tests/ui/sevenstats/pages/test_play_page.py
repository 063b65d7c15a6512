"""Playing Seven Stats through the real widgets."""

import re

import pytest
from PySide6.QtTest import QTest

from tests.characters import mara, written
from tests.games.sevenstats.fights import owed
from tests.ui import hands
from tests.ui.hands import enter, toast
from tests.ui.player import LEFT


@pytest.fixture
def play(start, tmp_path):
    return lambda **keys: start(written(tmp_path, "mara", **keys))


def test_mara_from_a_graze_to_a_triple_and_back_by_undo(play):
    player = play()
    player.press("Ctrl+1")
    assert not player.sees("Stun: their total")
    enter(player, 14, 14, 13, 10, 13)
    player.type(10)
    assert "Graze" in player.text
    assert "Flesh wound (margin 0)" in player.text
    player.press("Return")
    assert (player.sheet.stun.level, player.sheet.wounds[-1].severity) == ("tie", "flesh")

    player.press("Ctrl+3")
    player.click("Margins only: the GM hides totals")
    enter(player, 8, 1, 4)
    assert "Critical wound This result needs the attacker’s stun score" in player.text
    enter(player, 11)
    player.type(14)
    assert "Medically dead: difficulty 29 + dice to revive" in player.text
    player.press("Return")
    assert player.sees("MEDICALLY DEAD")

    player.click("Revive…")
    enter(player, 40, 39)
    assert "Another body part may be lost Critical wound: STR 10 + dice against 17" in player.text
    player.click("Coma length…")
    enter(player, 30)
    assert "Difficulty 17 + dice to treat; wakes after 330 days" in player.text
    player.click("A minute passes")
    assert "bleeds out in 2 min" in player.text

    player.press(*["Ctrl+Z"] * 5)
    assert (player.sheet, player.sees("UP")) == (mara(), True)


def test_a_miss_says_what_it_allows_and_asks_no_more(play):
    player = play()
    player.press("Ctrl+1")
    player.fill({"Attack: their total": 10, "Attack: your total": 15})
    assert "Mara may counter attack" in player.text
    assert not player.sees("Stun: their total")


def test_an_aimed_unskilled_shot_harms_only_the_target(play):
    player = play(weapons=[{"name": "Bow", "kind": "missile", "wound": 2, "in_hand": True}])
    before = player.sheet
    player.press("Ctrl+4")
    player.click("Aimed")
    player.fill({"Aim bonus": 2})
    assert "attack 5 AWA 9 − wounds 3 − unskilled 3 + aim 2" in player.text
    player.press("Return")
    enter(player, 12, 10, 9, 10, 15, 10)
    assert player.sheet.log.root[0].summary == "Normal hit: the target takes a deep wound."
    assert player.sheet.but(log=before.log) == before


def test_the_combat_switch_changes_the_penalty(play):
    player = play()
    player.click("In combat")
    assert player.sees("Wound penalty −6")


def test_the_app_rolls_and_gives_odds_only_once_the_dice_are_named(play):
    player = play()
    player.press("Ctrl+5")
    assert "Set your dice" in player.text
    player.press("Escape", "Alt+6")
    player.fill({"Dice": "9999d6"})
    player.press("Return")
    assert ("too large" in player.text, player.sheet.table.dice) == (True, None)
    player.fill({"Dice": "D20"})
    player.press("Return")
    assert "too large" not in player.text
    player.press("Ctrl+5")
    player.choose("Stat", "Prowess: sword")
    player.fill({"Difficulty or their total": 28})
    assert "Success 25%" in player.find("Odds").accessibleDescription()
    player.press("Return", "Return")
    assert "+ Sword 15 − wounds 3" in player.sheet.log.root[0].lines[0]

    player.press("Ctrl+1")
    player.fill({"Attack: their rating": 10})
    assert "Graze 5%" in player.find("Attack odds").accessibleDescription()
    player.click("Attack: roll")
    assert all(11 <= player.find(f"Attack: {n} total").number() <= 30 for n in ("their", "your"))


def test_a_new_character_with_a_substat_and_a_weapon(start):
    player = start()
    player.press("Ctrl+N", "Right", "Return", "Alt+2")
    player.fill({"New PRO substat": "Axe"})
    player.press("Return")
    player.type(14)
    player.press("Alt+3")
    hands.add(player, "Add weapon")
    player.type("Axe")
    player.fill({"Weapon wound bonus": 4})
    player.press("Alt+1")
    assert "ATTACK 14 Axe 14" in player.text
    assert player.sees("Wound damage 13 = STR 9 + Axe 4")
    player.choose("Weapon in hand", "Unarmed")
    assert "ATTACK 9 PRO 9" in player.text


def test_a_roll_keeps_a_typed_total_and_a_score_is_asked_once(play):
    player = play(table={"dice": "1d2"})
    player.press("Ctrl+1")
    player.fill({"Attack: their total": 19, "Attack: their rating": 3})
    player.click("Attack: roll")
    player.fill({"Stun: their rating": 12, "Wound: their rating": 12})
    player.click("Stun: roll", "Wound: roll")
    player.press("Return")
    assert player.sheet.coma.difficulty == 18
    assert re.search(r"19 against 1[12] \(1d2 rolled", player.sheet.log.root[0].lines[0])


class TestFinerPointsOfTheRules:
    @pytest.mark.parametrize(
        ("keys", "rating", "totals"),
        [
            ("Ctrl+1", "parry 10", (5, 9)),
            ("Ctrl+3", "dodge 8", (5, 9)),
            ("Ctrl+6", "Initiative 6 AWA 9 − wounds 3", (9,)),
        ],
    )
    def test_the_first_roll_of_a_fight_takes_the_in_combat_penalty(
        self, play, keys, rating, totals
    ):
        player = play(in_combat=False)
        assert "PARRY 10" in player.text
        player.press(keys)
        assert rating in player.text
        enter(player, *totals)
        assert player.sheet.in_combat

    @pytest.mark.parametrize(("rule", "chances"), [("rolled", (55, 36)), ("fixed", (100, 100))])
    def test_a_difficulty_gets_the_dice_too(self, play, rule, chances):
        wound = {"severity": "deep", "infection_roll": 10, "bone_roll": 12}
        player = play(wounds=[wound], in_combat=False, table={"dice": "3d6", "difficulties": rule})
        dice = " + 3d6" * (rule == "rolled")
        for difficulty, chance in zip((10, 12), chances, strict=True):
            assert f"STR 10{dice} against {difficulty}{dice}, {chance}% to pass" in player.text

    def test_a_coma_that_never_ends_outlasts_a_lighter_one(self, play):
        player = play(coma={"difficulty": 22, "stun_score": 10})
        player.press("Ctrl+1")
        enter(player, 17, 10, 11, 10, 0, 20, 16)
        assert len(player.sheet.log.root) == 1
        assert "Difficulty 22 + dice to treat; never wakes untreated" in player.text

    def test_the_longer_of_two_comas_stays(self, play):
        player = play(coma={"difficulty": 18, "stun_score": 9, "die": 1000, "days": 9000})
        player.press("Ctrl+1")
        enter(player, 17, 10, 11, 10, 0, 20, 13)
        player.click("Coma length…")
        enter(player, 2)
        assert "Difficulty 19 + dice to treat; wakes after 9,000 days." in player.text

    @pytest.mark.parametrize("keys", ["Ctrl+K", "Ctrl+Shift+K"])
    def test_a_critical_stun_set_by_hand_damages_the_brain(self, play, keys):
        player = play()
        player.press(keys)
        player.choose("Stun", "Critical")
        player.click("Apply to sheet")
        assert "Awareness Now 8" in player.text
        assert "Willpower Now 8" in player.text

    @pytest.mark.parametrize(
        ("wound", "severity", "rolls"),
        [
            (
                {"severity": "normal", "infection_roll": 4},
                "Deep",
                [("Resist infection", "10"), ("Bone may break", "7")],
            ),
            ({"severity": "critical", "broken_bone": True, "part_roll": 15}, "Flesh", []),
        ],
    )
    def test_an_edited_wound_owes_its_new_rows_rolls(self, play, wound, severity, rolls):
        player = play(wounds=[wound])
        player.click("Edit wound…")
        player.choose("Severity", severity)
        player.click("Apply to sheet")
        assert (owed(player.sheet), player.sheet.wounds[0].broken_bone) == (rolls, False)

    def test_a_further_stun_wakes_nobody_and_a_correction_does(self, play):
        player = play(stun={"level": "exceptional"})
        for keys, state in ("Ctrl+K", "KNOCKED OUT"), ("Ctrl+Shift+K", "UP"):
            player.press(keys)
            player.choose("Stun", "Tied")
            player.click("Apply to sheet")
            assert player.sees(state)

    def test_one_turn_spends_a_lost_action(self, play):
        player = play(stun={"level": "normal"})
        for warned in True, False:
            player.press("Ctrl+4")
            assert ("This action was lost to a stun" in player.text) is warned
            enter(player, 5, 9)
        player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+7")
        assert "Mara loses this turn to the stun" in player.text
        assert owed(player.sheet) == []

    def test_initiative_leaves_a_tied_stun_for_the_next_action(self, play):
        player = play(stun={"level": "tie"})
        player.press("Ctrl+5")
        player.choose("Stat", "Initiative")
        assert "Initiative 6 AWA 9 − wounds 3" in player.text
        player.fill({"Your total": 12})
        player.press("Return")
        assert (len(player.sheet.log.root), player.sheet.stun.level) == (1, "tie")

    def test_rolled_dice_stay_while_the_rating_changes(self, play):
        weapons = [{"name": "Sword", "in_hand": True}, {"name": "Bow", "kind": "missile"}]
        player = play(table={"dice": "3d6"}, weapons=weapons)

        def total():
            return player.find("Attack: your total").number()

        player.press("Ctrl+1")
        player.click("Attack: roll")
        dice = total() - 10
        player.click("Dodge 8")
        assert total() == dice + 8
        player.press("Escape", "Ctrl+4", "Return")
        dice = total() - 12
        player.choose("Weapon", "Bow")
        assert total() == dice + 3
        player.click("Aimed")
        player.fill({"Aim bonus": 4})
        assert total() == dice + 7
        player.fill({"Attack: your total": 30})
        player.choose("Weapon", "Sword")
        assert total() == 30

    def test_healed_names_a_roll_that_was_still_owed(self, play):
        player = play(wounds=[{"severity": "deep", "bone_roll": 13}])
        player.click("Healed")
        assert "still owed its bone roll against 13" in toast(player)


def test_a_format_1_sheet_opens_with_the_wounds_that_it_had(play):
    player = play()
    assert [wound.severity for wound in player.sheet.wounds] == ["deep", "normal"]
    assert (owed(player.sheet), player.window.isWindowModified()) == ([], False)


def test_a_lone_sheets_turn_takes_aim_for_the_next_attack(play):
    player = play(weapons=[{"name": "Bow", "kind": "missile", "in_hand": True}])
    player.press("Ctrl+7")
    enter(player, 14, 2)
    assert "ATTACK 5" in player.text
    player.press("Ctrl+4")
    assert "attack 5" in player.text
    enter(player, 5, 9)
    assert "ATTACK 3" in player.text


def test_a_lone_sheets_turn_offers_the_stunned_their_will_roll(play):
    player = play(stun={"level": "special", "score": 11})
    for total, state in (19, "STUNNED"), (20, "UP"):
        player.press("Ctrl+7")
        enter(player, total, 20)
        assert player.sees(state)


def test_an_owed_roll_takes_a_typed_total_alone_where_difficulties_are_fixed(play):
    player = play(wounds=[{"severity": "deep", "bone_roll": 13}], table={"difficulties": "fixed"})
    player.click("Type the roll…")
    assert "against 13" in player.top.focusWidget().accessibleDescription()
    enter(player, 12)
    assert "Mara breaks a bone" in player.text


def test_days_pass_and_what_is_due_is_offered(play):
    player = play(coma={"difficulty": 17, "stun_score": 11, "die": 100, "days": 22})
    player.click("Days pass…")
    enter(player, 7)
    assert ("wakes after 15 days" in player.text, player.sees("Wakes up")) == (True, False)
    assert owed(player.sheet) == [("Time to heal", "wound.")]
    player.press("Ctrl+8")
    enter(player, 23)
    player.click("Wakes up")
    QTest.mouseClick(player.find("Healed", -1), LEFT)
    assert (player.sheet.wounds, player.sheet.coma) == ((), None)


def test_a_skill_is_added_and_rolled_and_a_maiming_names_its_part(play):
    player = play(maimings=[{"difficulty": 18}])
    player.press("Alt+2")
    player.fill({"New skill": "Medicine"})
    player.press("Return")
    player.type(15)
    player.press("Alt+1")
    player.click("Name the part…")
    enter(player, "left ear")
    assert "Left ear; difficulty 18 + dice to treat" in player.text
    player.click("Treat…")
    assert "Medicine 15 − wounds 3 + dice against 18 + dice" in player.text
    enter(player, 28, 28)
    assert player.sheet.maimings == ()


def test_a_counter_attack_is_offered_in_melee_only(play):
    player = play()
    player.press("Ctrl+1")
    player.fill({"Attack: their total": 10, "Attack: your total": 15})
    player.click("Shot or thrown")
    assert not player.sees("Apply and counter attack")
    player.click("Shot or thrown", "Apply and counter attack")
    assert (player.top.windowTitle(), len(player.sheet.log.root)) == ("Mara: Counter attack", 1)


def test_the_page_holds_still_when_a_bow_brings_the_aim_button(play):
    weapons = [{"name": "Sword", "in_hand": True}, {"name": "Bow", "kind": "missile"}]
    player = play(weapons=weapons)
    tile = player.find("Parry…")
    top = tile.mapTo(player.window, tile.rect().topLeft()).y()
    player.choose("Weapon in hand", "Bow")
    assert (player.sees("Aim…"), tile.mapTo(player.window, tile.rect().topLeft()).y()) == (
        True,
        top,
    )


def test_dice_that_are_mistyped_are_refused_without_a_files_key(play):
    player = play()
    player.click("Set the dice…")
    player.type("2d")
    assert '"2d" is not dice' in player.text
    assert "dice: " not in player.text.replace("Set the dice", "")
