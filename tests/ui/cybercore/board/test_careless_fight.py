"""A fight on the board, run by a GM in a hurry."""

import pytest
from PySide6.QtWidgets import QLabel

from cybersheet.common.tone import Tone
from cybersheet.ui.cybercore.board.danger import DangerHeading
from cybersheet.ui.widgets.style import theme
from tests.characters import written
from tests.squads import GRENADE
from tests.ui import hands
from tests.ui.cybercore.fights import ARMED, HUSK, STIM, on, written_fight
from tests.ui.player import seated_sheets

SPITTER = {"name": "Spitter", "tl": 50, "hits": 2, "type": "thermal"}
DRONE = HUSK | {"name": "Drone Mk 2"}


@pytest.fixture
def board(start, tmp_path):
    return lambda members=ARMED, **keys: start(written_fight(tmp_path, members, **keys))


def names(foes):
    return [foe.name for foe in foes]


def test_a_fall_is_put_down_to_the_foe_that_caused_it_and_not_the_last_to_attack(board):
    attackers = [on("griffin", name="Husk 2"), on("griffin", SPITTER, name="Spitter 2")]
    player = board({"griffin": {"hits_marked": 14}}, foes=attackers)
    player.press("Ctrl+3")
    hands.enter(player, 2, 99)
    [fall] = seated_sheets(player)["Griffin"].chronicle.root
    assert fall.title == "Went DOWN to Husk 2; first Wound"


def test_a_threats_name_stays_whole_and_its_foes_follow_it_after_their_encounter_changes(board):
    player = board(threats=[DRONE], encounters=[])
    player.menu("Add foes", "Prepare")
    hands.enter(player, "Hangar", 2)
    player.menu("Edit Hangar", "Change")
    player.fill({"Drone Mk 2 (TL 62)": 3})
    player.press("Return")
    player.menu("Edit the threat", "Change")
    player.fill({"Threat Level": 70})
    player.press("Return")
    assert "3 × Drone Mk 2" in player.text
    player.click("Start Hangar")
    player.menu("Add foes", "Drone Mk 2", "Add 1")
    assert names(player.sheet.foes) == [f"Drone Mk 2 ({n})" for n in (1, 2, 3, 4)]
    assert {foe.tl for foe in player.sheet.foes} == {70}
    player.menu("Add foes", "Prepare")
    assert player.find("Drone Mk 2 (TL 70)").value() == 4


def dice_rolled(player):
    """By each member, as their logs give them."""
    return [
        int(line.split(" + ")[0].split()[-1])
        for sheet in seated_sheets(player).values()
        for entry in sheet.log.root
        for line in entry.lines
        if " against TL " in line
    ]


def rounds(player):
    return [sheet.own_round for sheet in seated_sheets(player).values()]


def test_six_dice_called_in_a_row_land_as_dice_though_two_are_for_blasts(board):
    attackers = [
        on("vex", GRENADE),
        on("vex"),
        on("koda"),
        on("doc", GRENADE),
        *[on("griffin")] * 2,
    ]
    player = board(foes=attackers)
    player.press("Ctrl+3")
    hands.enter(player, 71, 62, 53, 44, 85, 96)
    assert (player.top, dice_rolled(player)) == (player.window, [71, 62, 53, 44, 85, 96])


def test_the_dice_against_one_blast_land_as_dice_too(board):
    player = board(threats=[GRENADE])
    player.press("Ctrl+1")
    hands.enter(player, 71, 62, 53, 44)
    assert dice_rolled(player) == [71, 62, 53, 44]


def test_distances_are_typed_in_a_row_and_a_blast_that_falls_short_is_its_foes_turn(board):
    player = board(foes=[on("vex", GRENADE), on("koda"), on("doc", GRENADE)])
    player.press("Ctrl+3", "Alt+D")
    hands.enter(player, 5, 0, 62, 44)
    assert (dice_rolled(player), seated_sheets(player)["Vex"].log.root) == ([62, 44], ())
    assert all(foe.acted for foe in player.sheet.foes)


def test_a_spare_enter_after_start_brings_no_more_foes(board):
    player = board()
    player.find("Start Pump room").setFocus()
    player.press("Return", "Return")
    assert len(player.sheet.foes) == 4
    hands.click(player, "Start Pump room")  # which is meant
    player.press("Return")
    assert len(player.sheet.foes) == 8


def test_foes_who_have_acted_attack_again_only_if_the_gm_asks(board):
    player = board(foes=[on("vex", name="Husk 1", acted=True), on("koda", name="Husk 2")])
    player.press("Ctrl+3")
    assert "Left out, as they have acted: Husk 1." in player.text
    hands.enter(player, 90)
    player.press("Ctrl+3")
    assert (player.top, dice_rolled(player)) == (player.window, [90])
    assert hands.toast(player).startswith("Every foe has acted. Ctrl+R starts the next round")
    player.menu("More for Husk 1", "Attack with this one")
    assert "Attacking again: Husk 1." in player.text


def test_a_long_name_keeps_its_number_among_a_foes_several_attacks(board):
    name = "Corporate Security Enforcement Android 3"
    player = board(foes=[on("vex", name=name, attacks=2)])
    player.press("Ctrl+3")
    assert "from Corporate Security Enforcem… 3, 1 of 2" in player.text


def test_foes_and_targets_whose_long_names_differ_by_a_number_look_different(board):
    long = "Corporate Security Enforcement Android"
    members = {f"{long} {n}": {} for n in (8, 9)}
    player = board(
        members, foes=[on(each, name=f"{long} {n}") for n, each in enumerate(members, 1)]
    )
    for field in "Name", "Target":
        one, other = (player.find(f"{field} of {long} {n}").grab().toImage() for n in (1, 2))
        assert (one.size() == other.size(), one == other) == (True, False)


def test_next_round_and_end_fight_on_a_members_tab_move_the_whole_squad(board):
    player = board()
    player.click("Start Pump room", "Koda has acted", "Open Vex")
    player.press("Ctrl+R")
    assert hands.toast(player) == "Round 2 for all of Nightjar."
    player.press("Ctrl+W")
    assert (rounds(player), player.sheet.acted) == ([2] * 4, ())
    player.press("Ctrl+R")
    assert rounds(player) == [3] * 4
    player.click("Open Koda", "End fight")
    player.press("Ctrl+W")
    assert (rounds(player), player.sheet.foes) == ([0] * 4, ())
    player.press("Ctrl+Z")
    assert (rounds(player), len(player.sheet.foes)) == ([3] * 4, 4)


def test_a_round_that_is_set_by_hand_is_the_whole_squads(board):
    player = board()
    player.press(*["Ctrl+R"] * 3)
    player.menu("More for Doc", "Conditions")
    player.fill({"Round (0 if there is no fight)": 2})
    player.press("Return")
    assert (rounds(player), "Round 2" in player.text) == ([2] * 4, True)


@pytest.mark.parametrize(
    ("squads", "theirs", "told"),
    [(4, 0, " in round 4"), (1, 4, " in round 1"), (0, 4, ", which is not in a fight"), (2, 2, "")],
)
def test_one_who_arrives_takes_up_the_squads_round(board, tmp_path, squads, theirs, told):
    player = board({"vex": {"fight": {"round": squads}}})
    running = STIM | {"active": True, "rounds_left": 2}
    late = written(tmp_path, "griffin", fight={"round": theirs}, modifiers=[running])
    hands.drop(player, late)
    assert rounds(player) == [squads] * 2
    assert seated_sheets(player)["Griffin"].modifiers[0].countdown == 2
    assert hands.toast(player).startswith(f"Griffin joined the squad{told}. Click")
    player.press("Ctrl+Z")
    assert (rounds(player), player.window.isWindowModified()) == ([squads], False)


def test_the_chance_for_anyone_says_who_has_fallen_and_is_then_never_green(board, qtbot):
    def heading():
        qtbot.waitUntil(lambda: "…" not in player.text.split(), timeout=20_000)
        [danger] = player.widgets(DangerHeading)
        roles = {label.foregroundRole() for label in danger.findChildren(QLabel)}
        return danger.in_words().split(". The odds")[0], theme.TONE_ROLES[Tone.GOOD] in roles

    members = {"griffin": {"hits_marked": 14}, "koda": {}}
    player = board(members, foes=[on("griffin"), on("koda", hits=0)])
    assert heading()[0].startswith("Anyone DOWN within 3 rounds: ")
    player.click_box("HITS marked on Griffin", 15)
    assert heading() == ("Griffin has fallen. Anyone else DOWN within 3 rounds: 0%", False)
    assert "anyone else DOWN within 3 rounds" in player.text  # of the encounter
    player.click_box("HITS marked on Koda", 15)
    assert heading() == ("Nobody is up.", False)


def test_a_members_attack_is_neither_a_hit_nor_a_miss_until_the_table_says(board):
    player = board({"vex": ARMED["vex"]}, foes=[on("vex")])
    player.press("Ctrl+2")
    hands.enter(player, 2, "", "")
    assert "Carbine: 12 Does it hit Husk? Press H if so, or M for a miss." in player.text
    assert ("hits" in player.text, player.sheet.log.root) == (False, ())
    player.press("M")
    assert [entry.title for entry in player.sheet.log.root] == ["Vex misses Husk"]
    player.press("Ctrl+2")
    assert "Vex attacks again" in player.text


def test_a_spare_enter_does_not_press_the_button_that_was_last_clicked(board):
    player = board(foes=[on("vex")])
    hands.click(player, "Start a fight")
    player.press("Return", "Ctrl+3")
    hands.enter(player, 90, "")
    assert (rounds(player), player.sheet.foes[0].acted) == ([1] * 4, True)
    player.press("Tab", "Shift+Tab", "Return")
    assert rounds(player) == [2] * 4
