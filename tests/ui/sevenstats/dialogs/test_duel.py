"""Two Seven Stats sheets fight and treat each other, with real keys and clicks."""

import pytest
from PySide6.QtWidgets import QLabel, QScrollArea

from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Exchange, Scores
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.rules import combat
from tests.ui.ambush import written_sheets
from tests.ui.counting import Counting

DICE = {"table": {"dice": "3d6"}}


@pytest.fixture
def meet(start, tmp_path):
    """The last to be named is in front."""

    def meet(*names, **keys):
        player = start(*written_sheets(tmp_path, *names, **keys))
        player.window.workspace.show(player.window.workspace.tabs[-1])
        player.settle()
        return player

    return meet


@pytest.fixture
def throw(monkeypatch):
    def throw(*sums):
        waiting = list(sums)
        monkeypatch.setattr(Dice, "roll", lambda _: waiting.pop(0))

    return throw


def sheets(player):
    return [document.sheet for document in player.window.workspace.tabs]


def test_typed_totals_take_16_inputs_reach_both_logs_and_are_one_undo_step(meet):
    player = meet("bandit", "mara")
    gm, before = Counting(player), sheets(player)
    gm.press("Ctrl+4")
    gm.choose("Target", "Bandit")
    gm.click("Dodge 9")
    gm.enter(21, 13, 14, 16, 9, 11)
    assert gm.inputs == 16

    bandit, mara = sheets(player)
    alone = combat.defend(before[0], Guard.DODGE, Exchange(8, -2, -2), Scores(11, 14))
    assert bandit.but(log=()) == alone.sheet
    assert [each.log.root[0].title for each in (mara, bandit)] == [
        "Mara hits Bandit with Sword",
        "Bandit is stunned",
    ]
    hit = "+ exceptional hit 6) against"
    pairs = "21 against 13", f"20 (14 {hit} 16", f"15 (9 {hit} 11"
    for sheet in mara, bandit:
        lines = " ".join(sheet.log.root[0].lines)
        assert all(pair in lines for pair in pairs)
    player.press("Ctrl+Z")
    assert sheets(player) == before


def test_named_dice_take_8_inputs_and_5_against_the_same_opponent(meet, throw):
    player = meet("bandit", "mara", **DICE)
    gm = Counting(player)
    throw(*[10, 15, 3, 18, 10, 10] * 2)
    gm.press("Ctrl+4")
    gm.choose("Target", "Bandit")
    gm.click("Dodge 9")
    gm.press(*["Return"] * 4)
    assert gm.inputs == 8
    gm.press("Ctrl+4", *["Return"] * 4)
    assert [wound.severity for wound in sheets(player)[0].wounds] == ["deep", "deep"]
    assert "25 (3d6 rolled 10 + Sword 15)" in player.sheet.log.root[0].lines[0]


def test_one_side_may_type_while_the_other_is_rolled(meet, throw):
    player = meet("bandit", "mara", **DICE)
    throw(12)
    player.press("Ctrl+4")
    player.choose("Target", "Bandit")
    player.type(20)
    player.press("Return", "Return")
    assert "20 against 22 (3d6 rolled 12 + PRO 10)" in player.text
    player.press("Ctrl+3")
    assert "20 against 21 (3d6 rolled 12 + ATH 9)" in player.text


def test_the_odds_of_each_defence_are_shown_before_the_roll_and_follow_the_weapon(meet):
    def chances_to_hit():
        cells = {each.accessibleDescription(): each.text() for each in player.widgets(QLabel)}
        return [cells.get(f"{guard.label}: Hit") for guard in Guard]

    player = meet("bandit", "mara", table={"dice": "1d20"})
    player.press("Ctrl+4")
    assert chances_to_hit() == [None] * 3
    player.choose("Target", "Bandit")
    assert "If Bandit parries: 74% to hit, 36% to knock out" in player.text
    assert chances_to_hit() == [None] * 3
    player.click("All the odds")
    assert chances_to_hit() == ["74%", "74%", "77%"]
    player.choose("Weapon", "Unarmed")
    assert chances_to_hit() == ["66%", "66%", "70%"]


def test_a_whole_exchange_fits_a_laptop_without_scrolling(meet, throw):
    player = meet("bandit", "mara", **DICE)
    throw(*[18, 3] * 3)
    player.press("Ctrl+4")
    player.choose("Target", "Bandit")
    player.press(*["Return"] * 3)
    assert "Bandit is dead" in player.text
    dialog = player.top
    dialog.resize(1100, 660)
    player.settle()
    area = dialog.findChild(QScrollArea)
    assert (area.verticalScrollBar().maximum(), area.horizontalScrollBar().maximum()) == (0, 0)


def test_a_counter_attack_turns_the_dialog_round(meet):
    player = meet("bandit", "mara")
    player.press("Ctrl+4")
    player.choose("Target", "Bandit")
    player.fill({"Attack: your total": 10, "Attack: their total": 13})
    assert not player.sees("Apply and counter attack")
    player.fill({"Attack: their total": 14})
    player.click("Apply and counter attack")
    assert player.top.windowTitle() == "Bandit: Counter attack"
    Counting(player).enter(15, 14, 1, 9, 12, 11)
    assert [entry.title for entry in player.sheet.log.root] == [
        "Mara misses Bandit with Sword",
        "Mara takes a normal wound",
    ]


def test_there_is_no_counter_attack_against_a_bow(meet):
    player = meet("bandit", "ilse")
    player.press("Ctrl+4")
    player.choose("Target", "Bandit")
    player.fill({"Attack: your total": 10, "Attack: their total": 17})
    assert "Bandit parries Ilse’s attack No harm." in player.text
    assert not player.sees("Apply and counter attack")


def test_someone_with_no_sheet_can_still_be_attacked(meet):
    player = meet("bandit", "mara")
    bandit = sheets(player)[0]
    player.press("Ctrl+4")
    Counting(player).enter(12, 10, 9, 10, 15, 10)
    assert (sheets(player)[0], player.sheet.log.root[0].title) == (bandit, "Mara hits with Sword")


def test_a_healer_on_another_sheet_rolls_their_skill_to_revive(meet, throw):
    player = meet("doc", "mara", **DICE)
    player.editor.change("Kill", lambda sheet: sheet.but(death={"difficulty": 19}))
    player.settle()
    throw(12, 10, 13, 10)
    for state in "MEDICALLY DEAD", "UP":
        player.click("Revive…")
        assert "Medicine 16 + 3d6 against 19 + 3d6: 28% to pass" in player.text
        player.press("Return", "Return")
        assert player.sees(state)
    doc, mara = sheets(player)
    assert [entry.title for entry in doc.log.root] == ["Doc fails to treat Mara", "Doc treats Mara"]
    assert mara.log.root[-1].summary == "Revived by Doc."
    player.press("Ctrl+Z")
    assert [len(sheet.log.root) for sheet in sheets(player)] == [1, 1]


def test_a_warning_says_whose_it_is(meet):
    player = meet("bandit", "mara", stun={"level": "exceptional"})
    player.press("Ctrl+4")
    player.choose("Target", "Bandit")
    player.click("Parry 10")
    player.fill({"Attack: your total": 1, "Attack: their total": 9})
    assert "may counter" not in player.text
    assert all(
        f"{name}: This roll is made while knocked out" in player.text for name in ("Mara", "Bandit")
    )
    assert not player.sees("Apply and counter attack")
