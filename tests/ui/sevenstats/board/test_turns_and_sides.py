"""Whose turn it is as a fight changes, and who is on which side."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QLabel

from cybersheet.storage.sheets.sheet_format import decode
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from tests.characters import values
from tests.squads import squad_of
from tests.ui.hands import enter, toast
from tests.ui.player import seated_sheets


def turn(player):
    [name] = (name for name in seated_sheets(player) if f"{name}’s turn" in player.text)
    return f"{name}{player.sheet.round}"


def turns(player, count):
    return [player.press("Ctrl+R") or turn(player) for _ in range(count)]


def log(player):
    return [entry.title for entry in player.sheet.log.root]


def targets(player, name):
    (menu := player.find(f"Attack by {name}").menu()).aboutToShow.emit()
    return [action.text() for action in menu.actions() if action.text()]


def change_initiative(player, name, total):
    player.press("Ctrl+6")
    player.fill({f"Initiative of {name}": total})
    player.press("Return")


@pytest.fixture(params=["played", "saved by format 2"])
def three(request, start, tmp_path):
    """A, B and C at 30, 20 and 10, on the turn of the one at this place."""

    def three(acting):
        sheets = [values("mara", name=name) for name in "ABC"]
        if request.param == "played":
            player = start(squad_of(tmp_path, *sheets))
            player.press("Ctrl+6")
            enter(player, 30, 20, 10)
            turns(player, acting)
            return player
        members = [
            {"path": f"{n}.json", "initiative": {"total": 30 - 10 * n}, "has_turn": n == acting}
            for n in range(3)
        ]
        return start(squad_of(tmp_path, *sheets, format=2, round=1, members=members))

    return three


def test_when_the_one_who_is_acting_leaves_the_next_one_acts(three):
    player = three(1)
    player.menu("More for B", "Remove")
    assert [turn(player), *turns(player, 2)] == ["C1", "A2", "C2"]
    player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert turn(player) == "B1"


def test_a_lower_initiative_costs_nobody_their_turn(three):
    change_initiative(player := three(0), "A", 5)
    assert turns(player, 5) == ["B1", "C1", "B2", "C2", "A2"]


def test_a_higher_initiative_gives_nobody_a_second_turn(three):
    change_initiative(player := three(1), "B", 40)
    assert turns(player, 3) == ["C1", "B2", "A2"]


def test_one_who_flees_has_no_turn_until_they_return(three):
    player = three(1)
    player.menu("More for B", "Flee")
    assert (turn(player), targets(player, "A")[:2]) == ("C1", ["C", "B (fled)"])
    assert turns(player, 2) == ["A2", "C2"]
    player.click("Bring back B")
    assert turns(player, 2) == ["B2", "A3"]
    assert log(player)[-2:] == ["B flees", "B returns to the fight"]


def test_the_key_for_the_next_turn_means_the_same_on_a_members_tab(three):
    player = three(0)
    player.click("Open C")
    player.press("Ctrl+R")
    assert toast(player) == "Round 1: B’s turn."


def test_aim_lasts_to_the_end_of_the_aimers_next_turn(board):
    player = board()
    player.press("Ctrl+6")
    enter(player, 4, 5, 3, 2, 1)
    player.press("Ctrl+7")
    enter(player, 14, 2)
    player.press(*["Ctrl+R"] * 5)
    assert (turn(player), player.sees("Aimed +2")) == ("Ilse2", True)
    player.press("Ctrl+R")
    assert (seated_sheets(player)["Ilse"].aim, "The aim lapses" in player.text) == (None, True)


def test_foes_are_offered_first_and_a_copy_of_one_is_a_foe(board, tmp_path):
    player = board()
    assert not player.sees("Foe")
    player.menu("More for Bandit", "Move every Bandit to the foes")
    player.press("Ctrl+S")
    saved = decode((tmp_path / "ambush.json").read_bytes())
    assert [each.side for each in saved.members] == ["party"] * 3 + ["foes"] * 2
    player.menu("Add a member", "A copy of", "Bandit")
    assert targets(player, "Doc")[:5] == ["Bandit", "Bandit 2", "Bandit 3", "Mara", "Ilse"]
    assert targets(player, "Bandit 3")[:4] == ["Mara", "Ilse", "Doc", "Bandit"]


def test_a_dead_foe_is_not_offered_again_and_an_attack_is_one_entry(board):
    player = board()
    player.menu("More for Bandit", "Move every")
    player.press("Ctrl+6")
    enter(player, 5, 4, 3, 2, 1)
    player.menu("Attack", "Bandit")
    enter(player, 30, 10, 30, 10, 30, 10)
    assert log(player) == ["The fight begins", "Bandit is dead"]
    player.press("Ctrl+4")
    assert player.find("Target").currentText() == "Bandit 2"
    assert player.find("Target").hasFocus()
    enter(player, 12, 13)
    assert log(player)[-1] == "Bandit 2 parries Mara’s attack"


def test_a_namesake_goes_by_their_label(board):
    player = board()
    player.menu("Attack by Mara", "Bandit 2")
    enter(player, 10, 15)
    assert player.sheet.log.root[-1].summary == "Bandit 2 may counter attack."
    player.press("Escape")
    player.menu("More for Bandit 2", "Add a wound")
    assert "Bandit 2 takes a normal wound" in player.text


def test_a_row_changes_weapon(board):
    player = board(weapons=[{"name": "Axe", "in_hand": True}, {"name": "Bow", "kind": "missile"}])
    player.menu("Weapon of Ilse", "Bow")
    assert (
        seated_sheets(player)["Ilse"].weapon.name == player.find("Weapon of Ilse").text() == "Bow"
    )


def test_a_row_says_knocked_out_once(start, tmp_path):
    player = start(squad_of(tmp_path, values("mara", stun={"level": "exceptional"})))
    assert [each.text().lower() for each in player.widgets(Button)].count("knocked out") == 1


def test_one_check_for_the_party(board):
    player = board(stun={"level": "normal"})
    player.menu("More for Bandit", "Move every")
    player.press("Ctrl+5", "Ctrl+D")
    player.choose("Stat", "Prowess: sword")
    player.fill({"Difficulty": 22})
    player.press("Return")
    assert not player.sees("Roll of Bandit")
    enter(player, 7, 6, 9)
    [entry] = player.sheet.log.root
    assert entry.title == "Prowess: sword against 22: 2 of 3 succeeded"
    assert entry.summary == "Succeeded: Doc (24), Mara (22). Failed: Ilse (21)."
    mara = seated_sheets(player)["Mara"]
    assert (mara.log.root[0].title, mara.stun.level) == (
        "Mara rolls 22 for Prowess: sword",
        "normal",
    )


def test_infection_waits_for_the_end_of_the_fight_in_the_rows_and_in_their_total(board):
    player = board(
        wounds=[{"severity": "deep", "infection_roll": 10, "bone_roll": 9}], in_combat=True
    )
    seen = ("2 rolls owed", "Bone may break")
    assert ([*map(player.sees, seen)], "5 ROLLS OWED" in player.text) == ([False, True], True)
    player.click("End fight")
    assert ([*map(player.sees, seen)], "10 ROLLS OWED" in player.text) == ([True, False], True)
    [total] = (each for each in player.widgets(QLabel) if "OWED" in each.text())
    assert total.accessibleDescription().startswith("Mara owes 2, Ilse owes 2")
    player.menu("2 rolls owed", "Resist infection", "Failed")
    assert seated_sheets(player)["Mara"].wounds[0].infected


@pytest.mark.parametrize(("cause", "shown"), [("R&D", "R&&D"), (" ", "Lasting loss")])
@pytest.mark.parametrize("count", [1, 2])
def test_the_cause_of_a_loss_is_shown_as_it_was_typed(board, cause, shown, count):
    chip = board(losses=[{"cause": cause}] * count).widgets(SmallChip)[0]
    assert chip.text() == "2 × " * (count - 1) + shown
    assert [each.text() for each in chip.menu().actions() if each.menu()] == [shown] * 2 * (
        count - 1
    )


def test_the_warnings_of_days_that_pass_cover_no_button(board):
    player = board(wounds=[{"severity": "deep", "infection_roll": 10}])
    player.press("Ctrl+8")
    enter(player, 30)
    assert toast(player).count("still owes") == 5
    window = player.window
    areas = {x: QRect(x.mapTo(window, QPoint()), x.size()) for x in player.widgets(Button)}
    assert [x.text() for x, area in areas.items() if area.intersects(window.toast.geometry())] == []


def test_the_count_of_rolls_includes_a_stuns(board):
    assert "5 ROLLS OWED IN ALL" in board(stun={"level": "special", "score": 9}).text


def test_changing_initiative_shows_what_each_has_now(three):
    (player := three(0)).press("Ctrl+6")
    assert all(f"now at {total}" in player.text for total in (30, 20, 10))


def test_the_medically_dead_have_one_chip_and_owe_nothing(board):
    player = board()
    player.menu("Attack by Mara", "Bandit")
    enter(player, 20, 13, 14, 13, 14, 13)
    chips = [each.accessibleName() for each in player.widgets(SmallChip)]
    assert (chips, "ROLLS OWED" in player.text) == (["Medically dead"], False)
    assert "bleeding" not in player.sheet.log.root[-1].summary
    player.press("Ctrl+9")
    assert "Nobody has a bleeding clock running" in player.text
