"""A fight on the board, run by a GM in a hurry."""

import pytest

from tests.ui import hands
from tests.ui.cybercore.fights import ARMED, HUSK, on, written_fight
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
