"""A correction on a Cybercore board reaches the squad and every member."""

import pytest

from tests.squads import written_squad
from tests.ui import hands
from tests.ui.cybercore.fights import on, written_fight
from tests.ui.player import seated_sheets

KODA = {"consumables": [{"name": "Hot Patch", "count": 2, "heals": 1}]}


def marked(player):
    return {name: sheet.hits_marked for name, sheet in seated_sheets(player).items()}


@pytest.fixture
def grenade(start, tmp_path):
    """All four are caught by a Direct Hit, and Griffin goes DOWN."""
    player = start(written_squad(tmp_path))
    player.unhurt = seated_sheets(player)
    player.click("Grenade", "Attack")
    hands.enter(player, 1, 2, 3, 4)
    assert "Griffin is DOWN" in [each.title for each in player.sheet.log.root]
    return player


def test_a_grenade_on_four_is_corrected_for_one(grenade):
    before, log = seated_sheets(grenade), grenade.sheet.log.root
    hands.click(grenade, log[2].title)
    grenade.click("Correct…")
    assert grenade.find("d100").text() == "3"
    hands.enter(grenade, 99)
    after = seated_sheets(grenade)
    assert [name for name in after if after[name] is not before[name]] == ["Doc"]
    assert after["Doc"].log.root[-1].title == "Doc: Clear"
    assert [new is old for new, old in zip(grenade.sheet.log.root, log, strict=True)] == [
        True,
        True,
        False,
        True,
    ]
    grenade.press("Ctrl+Z")
    assert seated_sheets(grenade) == before


def test_a_blast_may_have_been_met_with_another_defence(grenade):
    hands.click(grenade, grenade.sheet.log.root[2].title)
    grenade.click("Correct…")
    grenade.choose("Defence", "Armour")
    grenade.press("Return")
    assert " + AF " in seated_sheets(grenade)["Doc"].log.root[-1].lines[0]


@pytest.mark.parametrize(("clicks", "changed"), [([], 4), (["Also for the other 3 attacked"], 1)])
def test_the_gms_figures_change_for_all_unless_the_tick_is_cleared(grenade, clicks, changed):
    before = marked(grenade)
    grenade.press("Ctrl+B")
    grenade.fill({"Hits": 0})
    grenade.click(*clicks, "Apply")
    assert sum(boxes != before[name] for name, boxes in marked(grenade).items()) == changed


@pytest.mark.parametrize(("button", "left"), [("Take it back", 3), ("Take back all 4", 0)])
def test_one_roll_or_all_of_them_are_taken_back(grenade, button, left):
    grenade.press("Ctrl+B")
    grenade.click(button, "Apply")
    assert len(grenade.sheet.log.root) == left
    assert marked(grenade)["Griffin"] == grenade.unhurt["Griffin"].hits_marked
    assert grenade.sheet.chronicle.root == ()


def test_a_friend_keeps_the_patch_that_was_not_needed(start, tmp_path):
    player = start(written_squad(tmp_path, {"vex": {"hits_marked": 0}, "koda": KODA}))
    player.click("Full Husk", "Attack")
    hands.enter(player, 2, 99)
    player.menu("Help Vex", "Hot Patch from Koda")
    assert seated_sheets(player)["Koda"].consumables[0].count == 1
    player.click("Open Vex")
    player.press("Ctrl+B", "Down")
    hands.write(player, 98)
    assert "HOW KODA ENDS UP" in player.text
    player.press("Return", "Ctrl+Tab")
    assert seated_sheets(player)["Koda"].consumables[0].count == 2
    assert not any("Hot Patch" in each.title for each in player.sheet.log.root)


def test_a_foe_that_would_have_fallen_never_makes_its_attack(start, tmp_path):
    foes = [on("vex"), on("koda", name="Other")]
    player = start(written_fight(tmp_path, foes=foes))
    before = marked(player)
    player.press("Ctrl+2")
    hands.write(player, "70h")
    player.press("Ctrl+3")
    hands.enter(player, 1, 2)
    player.press("Ctrl+B", "Down", "Down")
    player.fill({"Hits": 8})
    assert "Husk is DOWN by then." in player.text
    player.press("Return")
    assert [(each.is_standing, each.acted) for each in player.sheet.foes] == [
        (False, False),
        (True, True),
    ]
    assert [name for name, boxes in marked(player).items() if boxes != before[name]] == ["Koda"]


def test_a_roll_moves_to_the_member_whom_it_was_meant_for(start, tmp_path):
    player = start(written_fight(tmp_path, foes=[on("vex")]))
    before = marked(player)
    player.press("Ctrl+3")
    hands.enter(player, 1)
    player.press("Ctrl+B")
    player.choose("Target", "Doc")
    player.press("Return")
    assert [name for name, boxes in marked(player).items() if boxes != before[name]] == ["Doc"]
    assert [each.title for each in player.sheet.log.root] == ["Doc: Punishing"]
    assert seated_sheets(player)["Doc"].log.root[-1].correction == (
        "Before this was corrected: it was entered for Vex."
    )


def test_a_round_that_is_taken_back_gives_a_timed_effect_its_round_again(start, tmp_path):
    player = start(written_fight(tmp_path, foes=[on("vex")]))
    player.press("Ctrl+R")
    player.menu("More for Vex", "Switch on Stim")
    player.press("Ctrl+R", "Ctrl+R")
    assert not seated_sheets(player)["Vex"].modifiers[0].active
    player.press("Ctrl+B", "Down", "Alt+T", "Return")
    vex = seated_sheets(player)["Vex"]
    assert (vex.fight.round, vex.modifiers[0].countdown) == (2, 1)


def test_a_sheet_that_has_closed_is_named_and_the_rest_are_corrected(start, tmp_path):
    written_squad(tmp_path, {"vex": {"hits_marked": 0}, "koda": KODA})
    player = start(tmp_path / "koda.json", tmp_path / "vex.json")
    workspace = player.window.workspace
    koda, vex = workspace.tabs
    workspace.show(vex)
    player.settle()
    player.click_box("HITS marked", 3)
    player.menu("Heal", "Hot Patch from Koda")
    workspace.close(koda)
    player.press("Ctrl+B", "Down", "Alt+T")
    assert "Koda is no longer open, and can only be put right by hand." in player.text
    player.press("Return")
    assert (vex.sheet.hits_marked, vex.sheet.log.root) == (0, ())
