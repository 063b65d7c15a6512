"""No bonus is added in the head: the roll dialog and the board count every effect."""

from tests.games.cybercore.kit import KIT, effect, thing
from tests.ui import hands
from tests.ui.cybercore.fights import on, written_fight
from tests.ui.player import seated_sheets

SLASH = {"tl": 62, "hits": 3, "type": "slash"}


def sums(sheet):
    return [line for entry in sheet.log.root for line in entry.lines if " against TL " in line]


def test_the_figures_follow_the_damage_type_as_it_is_typed(play):
    player = play("vex", **KIT)
    player.press("Ctrl+2")
    hands.enter(player, 62, 3)
    assert (player.sees("Dodge 35"), player.sees("Shield: AF +15")) == (True, False)
    player.type("th")
    assert player.sees("Dodge 45")
    assert "Thermal DR is 4, with Heat Sink 1." in player.text
    hands.enter(player, "", 17)
    assert sums(player.sheet) == ["17 + DF 35 + Heat Sink 10 = 62 against TL 62"]


def test_a_tick_is_set_by_a_key_and_is_clear_for_the_next_roll(play):
    player = play("vex", **KIT, recent_attacks=[SLASH])
    player.press("Ctrl+1")
    plain = player.top.odds.in_words()[0]
    player.press("Ctrl+4")
    assert (player.sees("Armour 29"), player.top.odds.in_words()[0] == plain) == (True, False)
    hands.enter(player, 63)
    player.press("Ctrl+1")
    hands.enter(player, 80)
    assert sums(player.sheet) == [
        "63 + AF 14 + Shield 15 = 92 against TL 62",
        "80 + AF 14 = 94 against TL 62",
    ]


def test_a_tick_that_was_forgotten_is_put_right_afterwards(play):
    player = play("vex", **KIT, recent_attacks=[SLASH])
    player.press("Ctrl+1")
    hands.enter(player, 63)
    player.press("Ctrl+B")
    player.choose("With the effect of", "Shield")
    player.click("Apply")
    assert sums(player.sheet) == ["63 + AF 14 + Shield 15 = 92 against TL 62"]


def test_taking_back_a_stim_takes_it_out_of_the_rolls_that_followed(play):
    player = play("vex", **KIT, recent_attacks=[SLASH])
    player.click("Use Combat Stim")
    player.press("Ctrl+2")
    hands.enter(player, 50)
    player.press("Ctrl+B", "Down", "Alt+T")
    player.click("Apply")
    assert sums(player.sheet) == ["50 + DF 35 = 85 against TL 62"]
    assert player.sheet.consumables[0].count == 2


def test_hits_with_no_roll_meet_extra_dr_that_is_asked_for(play):
    player = play("vex", armour=[], tricks=[thing("Ward", effect("dr", 2, when="asked"))])
    player.press("Ctrl+T")
    player.fill({"Hits": 3})
    player.choose("With the effect of", "Ward")
    player.click("Apply to sheet")
    assert player.sheet.log.root[-1].summary == "1 Hit through, 2 absorbed."


def test_each_line_of_a_boards_attack_has_its_own_ticks_and_type(start, tmp_path):
    foes = [on("vex", name="Husk"), on("vex", name="Torch", type="thermal")]
    player = start(written_fight(tmp_path, {"vex": KIT}, foes=foes))
    player.press("Ctrl+3")
    player.choose("Defence of Vex against Husk", "Armour")
    player.choose("Defence of Vex against Torch", "Dodge 45")
    player.find("d100 of Vex against Husk").setFocus()
    player.press("Ctrl+4")
    hands.enter(player, 63, 50)
    first, second = sums(seated_sheets(player)["Vex"])
    assert ("63 + AF 14 + Shield 15" in first, "50 + DF 35 + Heat Sink 10" in second) == (True,) * 2


def test_a_stim_is_used_and_ended_from_its_row(start, tmp_path):
    player = start(written_fight(tmp_path, {"vex": KIT}))
    player.menu("More for Vex", "Use Combat Stim")
    assert player.sees("Combat Stim 3")
    player.menu("More for Vex", "End Combat Stim (DF +10, 3 rounds left)")
    assert not player.sees("Combat Stim 3")


def test_what_if_tries_a_stim_and_taking_it_spends_one(play, qtbot):
    player = play("vex", **KIT, recent_attacks=[SLASH | {"type": "thermal", "hits": 5}])
    player.press("Ctrl+7")
    qtbot.waitUntil(lambda: player.top.is_complete, timeout=30_000)
    player.settle()
    assert "Without Heat Sink DF −10 against Thermal, DR −1 against Thermal" in player.text
    player.click("Take: With Combat Stim running")
    assert (player.sheet.consumables[0].count, player.sheet.modifiers[-1].countdown) == (1, 3)


def test_what_if_says_when_there_are_too_many_things_to_try(play):
    things = [thing(f"Charm {n}", effect("ef", 1)) for n in range(41)]
    player = play("vex", equipment=things, recent_attacks=[SLASH])
    player.press("Ctrl+7")
    assert "Only your first 40 things are tried." in player.text
