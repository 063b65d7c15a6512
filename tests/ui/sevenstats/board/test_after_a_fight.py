"""Held turns and surprise on the board, and the steps that follow a fight."""

from PySide6.QtWidgets import QLabel, QScrollArea

from cybersheet.ui.sevenstats.board.row import SevenStatsRow
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from tests.ui.hands import enter, overwrite, toast
from tests.ui.player import seated_sheets

MARKS = "ACTING", "NEXT", "HOLDING", "SURPRISED", "ACTED"
DEEP = {"severity": "deep", "infection_roll": 10, "bone_roll": 9}


def marks(player):
    return {
        row.seat.label: label.text()
        for row in player.widgets(SevenStatsRow)
        for label in row.findChildren(Label)
        if label.isVisible() and label.text() in MARKS
    }


def chips(player, name):
    [row] = (each for each in player.widgets(SevenStatsRow) if each.seat.label == name)
    return [each.label for each in row.findChildren(SmallChip) if each.isVisible()]


def with_foes(player):
    player.menu("More for Bandit", "Move every")
    return player


def begun(player):
    player.press("Ctrl+6")
    enter(player, 5, 4, 3, 2, 1)
    return player


def test_the_board_shows_who_has_acted_who_is_next_and_each_move(board):
    (player := begun(board())).press("Ctrl+R")
    assert marks(player) == {"Mara": "ACTED", "Ilse": "ACTING", "Doc": "NEXT"}
    assert "Bow · Attack 14 · Move 35 ft Doc is next." in player.text
    assert player.text.count("30 ft") == 2
    player.press("Ctrl+R", "Ctrl+R", "Ctrl+R")
    assert "Mara is next, in round 2." in player.text


def test_a_turn_is_held_and_taken_later(board):
    (player := begun(board())).click("Hold")
    player.press("Ctrl+R")
    assert marks(player) == {"Mara": "HOLDING", "Ilse": "ACTED", "Doc": "ACTING", "Bandit": "NEXT"}
    player.click("End turn: Mara acts")
    assert (marks(player)["Mara"], player.sees("Hold")) == ("ACTING", False)
    player.press("Ctrl+R", "Ctrl+H", "Ctrl+R")
    assert "Bandit’s turn" in player.text
    assert "This is the held turn" in player.text


def test_the_surprised_are_ticked_as_initiative_is_rolled(board):
    (player := board()).press("Ctrl+6")
    player.click("Mara is surprised", "Doc is surprised")
    enter(player, 5, 4, 3, 2, 1)
    assert marks(player) == {
        **dict.fromkeys(("Mara", "Doc"), "SURPRISED"),
        "Ilse": "ACTING",
        "Bandit": "NEXT",
    }
    player.menu("More for Doc", "Not surprised")
    assert marks(player)["Doc"] == "NEXT"


def test_a_foes_rolls_do_not_count_as_owed(board):
    player = with_foes(board(wounds=[DEEP]))
    assert "6 ROLLS OWED" in player.text
    for _ in "Mara", "Ilse", "Doc":
        player.menu("Deep: heals in a month", "Healed")
    player.press("Ctrl+G")
    assert toast(player) == "Nothing is owed just now."
    assert chips(player, "Bandit") == ["Foe", "Deep: heals in a month", "2 rolls"]


def test_three_steps_see_to_the_aftermath(board):
    player = begun(with_foes(board(wounds=[{"severity": "deep"}])))
    assert (chips(player, "Mara"), player.sees("Tend everyone")) == (["Deep wound"], False)
    player.click("End fight", "Clear the foes away", "Tend everyone")
    assert (list(seated_sheets(player)), len(player.window.workspace.tabs)) == (
        ["Mara", "Ilse", "Doc"],
        1,
    )
    player.click("Days pass…")
    enter(player, 7)
    assert chips(player, "Mara") == ["Deep: has had time to heal"]
    player.click("Accept all that has healed")
    assert not any(sheet.wounds for sheet in seated_sheets(player).values())
    assert "BETWEEN FIGHTS" not in player.text
    player.press(*["Ctrl+Z"] * 4)
    assert len(seated_sheets(player)["Bandit 2"].wounds) == 1


def test_tending_asks_about_the_foes_only_if_one_needs_it(board):
    (player := with_foes(board(wounds=[{"severity": "mortal"}]))).click("Tend everyone")
    assert ("Doc is tended" in player.text, "Bandit is tended" in player.text) == (True, False)
    player.click("Tend the foes too", "Apply")
    assert all(sheet.wounds[0].tended for sheet in seated_sheets(player).values())


def test_closing_asks_about_a_cleared_foe_only_if_its_file_is_behind(board):
    player = with_foes(board())
    player.menu("Add a member", "A copy of", "Bandit")
    for name in "Bandit 2", "Bandit 3":
        player.menu(f"More for {name}", "Add a wound")
        player.press("Return")
    player.click("Clear the foes away")
    with player.answering("Don’t save") as asked:
        player.press("Ctrl+W")
    assert "these 2 sheets?\n\nAmbush, Bandit (bandit-2.json)\n" in asked[0]
    assert player.window.workspace.documents == []


def test_closing_asks_about_a_cleared_foe_who_was_made_by_hand(board):
    player = with_foes(board())
    player.menu("Add a member", "A copy of", "Bandit")
    player.click("Open Bandit 3")
    overwrite(player, "Name", "Ogre")
    player.press("Ctrl+W")
    player.menu("Play", "Clear the Foes")
    with player.answering("Cancel") as asked:
        player.press("Ctrl+W")
    assert "Ogre" in asked[0]


def test_days_pass_lists_only_those_whom_it_changes(board):
    player = board(in_combat=True)
    player.press("Ctrl+8")
    assert ("Nobody has anything left" in player.text, "Mara" in player.text) == (True, False)
    player.press("Escape")
    player.menu("More for Doc", "Add a wound")
    player.press("Return", "Ctrl+8")
    assert ("Doc: 1 day passes" in player.text, "Mara" in player.text) == (True, False)


def test_a_member_is_hidden_from_the_players_and_shown_again(board):
    (player := board()).menu("More for Bandit 2", "Hide")
    assert (player.sheet.members[4].hidden, chips(player, "Bandit 2")) == (True, ["Hidden"])
    player.click("Hidden")
    assert not player.sheet.members[4].hidden


def test_the_total_of_rolls_is_whole_at_any_width(board):
    player = begun(board(wounds=[DEEP, DEEP]))
    [total] = (each for each in player.widgets(QLabel) if "OWED IN ALL" in each.text())
    for width in range(700, 1400, 50):
        player.window.resize(width, 700)
        player.settle()
        assert total.isVisible()
        assert total.width() >= total.sizeHint().width(), width


def test_a_narrow_board_never_scrolls_sideways_in_a_fight_or_after_it(board):
    (player := begun(with_foes(board(wounds=[DEEP, DEEP])))).window.resize(
        640, 700
    )  # as 1280 is at 200%
    player.settle()
    for step, owed in ("Hold", 6), ("End fight", 12):
        player.click(step)
        assert f"{owed} ROLLS OWED IN ALL" in player.text
        assert not any(x.horizontalScrollBar().maximum() for x in player.widgets(QScrollArea))


def test_the_turn_says_when_no_foe_is_left(board):
    player = begun(with_foes(board()))
    player.menu("More for Bandit", "Flee")
    assert "No foe" not in player.text
    player.menu("More for Bandit 2", "Flee")
    assert "No foe can fight on." in player.text


def test_redo_opens_no_tabs_but_a_foe_who_is_removed_alone_still_gets_one(board):
    (player := with_foes(board(wounds=[DEEP]))).menu("Add a member", "A copy of", "Bandit")
    player.click("Clear the foes away")
    player.press("Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Z")
    assert len(player.window.workspace.tabs) == 1
    player.menu("More for Bandit 3", "Remove")
    assert len(player.window.workspace.tabs) == 2


def test_a_fight_that_is_on_is_not_offered_a_start(board):
    player, offered = board(in_combat=True), ("Start a fight…", "Roll initiative…", "End fight")
    assert [*map(player.sees, offered)] == [False, True, True]
    player.click("End fight")
    assert [*map(player.sees, offered)] == [True, False, False]


def test_foes_who_were_never_hurt_can_be_cleared_away_once_there_has_been_a_fight(board):
    player = with_foes(board(wounds=[]))
    assert not player.sees("Clear the foes away")
    begun(player).click("End fight", "Clear the foes away")
    assert list(seated_sheets(player)) == ["Mara", "Ilse", "Doc"]
