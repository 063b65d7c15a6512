"""A Seven Stats squad's board, played with real keys and clicks."""

import pytest
from PySide6.QtWidgets import QScrollArea

from cybersheet.games.sevenstats.formulas.state import state
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.wording import offers
from cybersheet.storage.sheets.sheet_format import decode
from cybersheet.ui.sevenstats.board.row import SevenStatsRow
from tests.characters import values
from tests.squads import squad_of
from tests.ui import hands
from tests.ui.ambush import written_ambush
from tests.ui.counting import Counting
from tests.ui.player import seated_sheets


def rows(player):
    return [row.seat.label for row in sorted(player.widgets(SevenStatsRow), key=lambda r: r.y())]


def attack(gm, target, *totals):
    gm.click("Attack")
    gm.pick(target)
    gm.enter(*totals)


def answer(gm, chip, step):
    gm.click(chip)
    gm.pick(step)


def test_three_against_two_from_initiative_to_a_month_later_and_back(board):
    player = board()
    gm, before, squad = Counting(player), seated_sheets(player), player.sheet
    gm.click("Start a fight…")
    gm.enter(15, 12, 9, 14, 8)
    assert rows(player) == ["Mara", "Bandit", "Ilse", "Doc", "Bandit 2"]

    assert "Mara’s turn" in player.text
    gm.inputs = 0
    attack(gm, "Bandit", 15, 13, 12, 10, 14, 10)  # a deep wound, and a lost action
    assert gm.inputs == 14
    answer(gm, "Bone may break", "Passed")
    gm.click("Next turn")
    assert "Ilse’s turn" in player.text
    assert "Bandit loses this turn to the stun" in player.text
    gm.click("Aim…")
    gm.enter(14, 2)
    gm.click("Next turn", "Next turn")
    attack(gm, "Mara", 15, 13, 14, 10, 17, 10)  # stunned, with a mortal wound
    assert all(map(player.sees, ("Stunned", "Mortal wound: bleeds out in 5 min")))

    gm.click("Next turn")
    assert "Round 2" in player.text
    gm.click("Shake off the stun…")
    gm.enter(22, 21)
    gm.click("Next turn")
    attack(gm, "Doc", 20, 13, 11, 10, 0, 20)  # a coma
    gm.click("Next turn")
    assert player.sees("Aimed +2")
    attack(gm, "Bandit 2", 25, 10, 12, 10, 12, 10)  # a triple critical
    gm.click("Next turn")
    assert ("Round 3" in player.text, "Mara’s turn" in player.text) == (True, True)
    attack(gm, "Bandit", 15, 13, 17, 10, 0, 20)  # knocked out
    states = [state(sheet) for sheet in seated_sheets(player).values()]
    assert states == ["up", "up", "coma", "knocked_out", "dead"]
    assert {entry.round for entry in player.sheet.log.root} == {1, 2, 3}
    assert not any(area.verticalScrollBar().maximum() for area in player.widgets(QScrollArea)[:1])

    gm.click("End fight")
    assert rows(player) == list(before)
    answer(gm, "Time", "A minute passes")
    answer(gm, "Mortal: bleeds out in 4 min", "Tend")
    answer(gm, "Bone may break", "Passed")
    answer(gm, "Coma: wakes after 13 × d100 days", "Coma length")
    gm.enter(2)
    answer(gm, "Knocked out", "Woken")
    answer(gm, "Time", "Days pass")
    hands.write(player, 30)
    assert "The deep wound still owes its infection roll" in player.text
    gm.press("Return")
    answer(gm, "Resist infection", "Passed")
    answer(gm, "Coma: ready to wake", "Wakes up")
    gm.click("Accept all that has healed")
    *living, dead = seated_sheets(player).values()
    assert [(state(s), s.wounds, offers.owed(s)) for s in living] == [("up", (), ())] * 4
    assert state(dead) == "dead"

    player.press(*["Ctrl+Z"] * player.document.undo_stack.count())
    assert (seated_sheets(player), player.sheet) == (before, squad)


def test_dice_are_named_once_and_roll_initiative_for_all(board, monkeypatch):
    player = board()
    sums = [3, 18, 10, 10, 11]
    monkeypatch.setattr(Dice, "roll", lambda _: sums.pop(0))
    player.click("Dice and table rules…")
    player.type("3d")
    assert "is not dice" in player.text
    Counting(player).enter(6)
    assert {sheet.table.dice for sheet in seated_sheets(player).values()} == {"3d6"}
    player.press("Ctrl+6", "Return", "Return")
    assert rows(player) == ["Ilse", "Bandit 2", "Doc", "Bandit", "Mara"]
    assert [entry.title for entry in player.sheet.log.root] == ["The fight begins"]
    assert "Ilse rolls 27 for initiative" in seated_sheets(player)["Ilse"].log.root[0].title


def test_the_order_and_the_turn_are_saved_and_follow_a_member_through_changes(board, tmp_path):
    player = board()
    gm = Counting(player)
    player.press("Ctrl+6")
    gm.enter(1, 2, 3, 4, 5)
    player.press("Ctrl+R", "Ctrl+R")
    answer(gm, "More for Mara", "Remove")
    answer(gm, "More for Doc", "Move up")
    assert "follows initiative" in hands.toast(player)
    answer(gm, "Time", "Change initiative")
    player.fill({"Initiative of Ilse": 9})
    player.press("Return", "Ctrl+S")
    assert (rows(player), "Doc’s turn" in player.text) == (
        ["Ilse", "Bandit 2", "Bandit", "Doc"],
        True,
    )
    saved = decode((tmp_path / "ambush.json").read_bytes())
    assert [(each.initiative.total, each.has_turn) for each in saved.members] == [
        (9, False),
        (3, True),
        (4, False),
        (5, False),
    ]


def test_an_extra_is_an_unhurt_copy_who_goes_last(board):
    player = board(wounds=[{"severity": "deep"}])
    player.press("Ctrl+6")
    Counting(player).enter(1, 2, 3, 4, 5)
    player.menu("Add a member", "A copy of", "Bandit")
    extra, original = (seated_sheets(player)[name] for name in ("Bandit 3", "Bandit"))
    assert (extra.wounds, extra.weapons, rows(player)[-1]) == ((), original.weapons, "Bandit 3")


def test_a_missing_member_is_passed_over(start, tmp_path):
    path = written_ambush(tmp_path)
    (tmp_path / "ilse.json").unlink()
    player = start(path)
    player.press("Ctrl+6")
    Counting(player).enter(4, 3, 2, 1)
    player.press(*["Ctrl+R"] * 4)
    assert ("Round 2" in player.text, "Mara’s turn" in player.text) == (True, True)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("Ctrl+R", "Roll initiative"),
        ("Ctrl+4", "nobody’s turn"),
        ("Ctrl+9", "Nobody has a bleeding clock"),
        ("Ctrl+Shift+R", "Nobody is in a fight"),
    ],
)
def test_a_command_that_has_nothing_to_do_says_why(board, keys, reason):
    player = board()
    player.press(keys)
    assert reason in hands.toast(player)


def test_the_board_scrolls_to_whoever_has_the_turn(start, tmp_path):
    members = [{"path": f"{n}.json", "initiative": {"total": 20 - n}} for n in range(14)]
    members[0]["has_turn"] = True
    fighters = (values("mara", name=f"M{n}") for n in range(14))
    player = start(squad_of(tmp_path, *fighters, round=1, members=members))
    for number in *range(1, 14), 0:
        player.press("Ctrl+R")
        assert not player.find(f"Open M{number}").visibleRegion().isEmpty()
