"""A double-click acts once, and its second half lands on nothing else."""

from itertools import count
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from cybersheet.ui.widgets.platform import double_clicks
from tests.characters import written
from tests.ui.hands import (
    HURRIED,
    box_of,
    click,
    double_click,
    hold,
    item_of_menu,
    let_go,
    place_of,
    plus_of,
)

PATCHES = [{"name": "Hot Patch", "count": 3, "heals": 1}]
WOUNDS = [{"severity": "flesh", "note": note, "tended": True} for note in "abc"]


@pytest.fixture
def vex(start, tmp_path):
    return start(written(tmp_path, "vex", consumables=PATCHES, conditions=["Dazed", "Dozed"]))


@pytest.fixture
def mara(start, tmp_path):
    return start(written(tmp_path, "mara", wounds=WOUNDS))


def steps(player):
    return player.document.undo_stack.count()


def put_over(window, point, place):
    """Moves the window so that this point of it, given on the screen, comes to that place."""
    window.move(window.pos() + place - point)


@pytest.mark.parametrize(
    ("who", "name", "read", "value"),
    [
        ("vex", "Use Hot Patch", lambda sheet: sheet.consumables[0].count, 2),
        ("vex", "Start a fight", lambda sheet: sheet.fight.round, 1),
        ("vex", "Prone", lambda sheet: sheet.prone, True),
        ("vex", "Dozed", lambda sheet: sheet.conditions, ("Dazed",)),
        ("mara", "Healed", lambda sheet: [wound.note for wound in sheet.wounds], ["b", "c"]),
        ("mara", "In combat", lambda sheet: sheet.in_combat, False),
    ],
)
def test_a_double_click_acts_once(request, who, name, read, value):
    player = request.getfixturevalue(who)
    double_click(player, name)
    assert (read(player.sheet), steps(player)) == (value, 1)


def test_a_double_click_marks_a_box_and_leaves_it_marked(vex):
    double_click(vex, box_of(vex, "HITS marked", 9))
    assert vex.sheet.hits_marked == 9


def test_two_clicks_act_twice(vex):
    click(vex, "Use Hot Patch")
    click(vex, "Use Hot Patch")
    assert vex.sheet.consumables[0].count == 1


def test_quick_clicks_on_two_boxes_both_count(vex):
    click(vex, box_of(vex, "HITS marked", 8))
    hold(vex, place := box_of(vex, "HITS marked", 9), HURRIED)
    let_go(vex, place)
    assert vex.sheet.hits_marked == 9


def test_a_stepper_counts_every_click(mara):
    click(mara, plus_of(mara, "Prowess"), times=5)
    assert mara.sheet.stats.prowess == 18
    double_click(mara, place_of(mara, "Prowess", QPoint(5, 10)))
    assert mara.sheet.stats.prowess == 16


@pytest.mark.parametrize(("who", "below"), [("vex", "Mass"), ("mara", "Prowess")])
def test_the_second_click_on_apply_does_not_reach_the_sheet(request, who, below):
    player = request.getfixturevalue(who)
    plus, stats = plus_of(player, below), player.sheet.stats
    player.press("Ctrl+T")
    put_over(player.top, place_of(player, "Apply to sheet"), plus)
    double_click(player, plus)
    assert (player.top, player.sheet.stats, steps(player)) == (player.window, stats, 1)


def test_the_second_click_does_not_answer_the_dialog_that_the_first_opened(vex):
    click(vex, place := place_of(vex, "Take Hits…"))
    put_over(vex.top, place_of(vex, "Apply to sheet"), place)
    hold(vex, place, HURRIED)
    let_go(vex, place)
    assert (vex.sees("Apply to sheet"), steps(vex)) == (True, 0)


def test_the_second_click_on_a_menu_item_does_not_reach_the_sheet(vex):
    plus = plus_of(vex, "Mass")
    click(vex, "Heal")
    put_over(QApplication.activePopupWidget(), item_of_menu("Hot Patch"), plus)
    double_click(vex, plus)
    assert (vex.sheet.consumables[0].count, vex.sheet.stats.mass) == (2, 3)


def test_the_second_click_on_a_choice_does_not_reach_the_sheet(vex):
    plus = plus_of(vex, "Mass")
    click(vex, choice := vex.find("Worn suit"))
    view = choice.view()
    unarmoured = view.viewport().mapToGlobal(view.visualRect(view.model().index(0, 0)).center())
    put_over(view.window(), unarmoured, plus)
    double_click(vex, plus)
    assert (vex.sheet.suit, vex.sheet.stats.mass) == (None, 3)


def test_the_second_click_on_a_message_does_not_reach_the_sheet(vex, tmp_path):
    plus = plus_of(vex, "Mass")
    vex.window.files.open([tmp_path / "gone.json"])
    vex.settle()
    put_over(vex.top, place_of(vex, vex.top.confirm), plus)
    double_click(vex, plus)
    assert (vex.top, vex.sheet.stats.mass) == (vex.window, 3)


def test_the_second_click_on_a_file_dialog_does_not_reach_the_sheet(vex, monkeypatch):
    monkeypatch.setattr(double_clicks, "time", SimpleNamespace(monotonic=count(0, 0.1).__next__))
    QCursor.setPos(place := place_of(vex, "Start a fight"))
    with vex.answering(vex.document.path.with_name("copy.json")):
        vex.press("Ctrl+Shift+S")
    click(vex, place)
    assert vex.sheet.fight.round == 0
    click(vex, place)
    assert vex.sheet.fight.round == 1
