"""Whatever was typed or clicked, Undo can bring back, a step at a time."""

from types import SimpleNamespace

import pytest

from cybersheet.storage.app_data import folders
from cybersheet.ui.widgets.controls import typing_runs
from tests.characters import written
from tests.ui.hands import click, compose, overwrite, paste, write

# The key of its page, and where it is on the sheet.
FIELDS = {
    "Name": ("Alt+1", lambda sheet: sheet.name),
    "Origin": ("Alt+1", lambda sheet: sheet.origin),
    "Notes": ("Alt+3", lambda sheet: sheet.notes),
    "item note": ("Alt+2", lambda sheet: sheet.equipment[0].note),
}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It stands still, so a slow machine makes no pause."""
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(typing_runs, "time", clock)
    return clock


@pytest.fixture(params=FIELDS)
def field(request):
    return request.param


@pytest.fixture
def typist(start, tmp_path, field):
    """Someone who has just typed "one two" into an empty field."""
    empty = {"name": "", "origin": "", "notes": "", "equipment": [{"name": "Rope"}]}
    player = start(written(tmp_path, "vex", **empty))
    player.press(FIELDS[field][0])
    if field == "item note":
        player.click("Rope")
    click(player, field)
    write(player, "one two")
    return player


def history(player, field):
    """The text now, and after each Undo."""
    texts = [FIELDS[field][1](player.sheet)]
    while player.document.undo_stack.canUndo():
        player.press("Ctrl+Z")
        texts.append(FIELDS[field][1](player.sheet))
    return texts


def test_a_replaced_selection_is_a_step(typist, field):
    typist.press("Ctrl+A")
    write(typist, "xy")
    typist.press("Shift+Home")
    paste(typist, "z")
    assert history(typist, field) == ["z", "xy", "one two", ""]


def test_a_switch_between_typing_and_deleting_is_a_step(typist, field):
    typist.press(*["Backspace"] * 7)
    write(typist, "three")
    assert history(typist, field) == ["three", "", "one two", ""]


def test_a_pause_and_a_loss_of_focus_are_steps(typist, field, clock):
    clock.now += 5
    write(typist, " 3")
    typist.press("Tab", "Shift+Tab", "End")
    write(typist, " 4")
    assert history(typist, field) == ["one two 3 4", "one two 3", "one two", ""]


def test_an_input_method_types_like_a_keyboard(typist, field):
    typist.press(*["Backspace"] * 7)
    compose(typist, "刀")
    typist.press("Backspace")
    assert history(typist, field) == ["", "刀", "", "one two", ""]


def test_wiped_notes_come_back_and_so_does_their_recovery_copy(start, tmp_path, character):
    player = start(written(tmp_path, character, notes=""))
    player.press("Alt+3" if character == "griffin" else "Alt+4")
    overwrite(player, "Notes", "Owes Vex 300")
    player.press("Ctrl+A", "Backspace")
    player.window.workspace.autosave.flush()
    assert (player.sheet.notes, len(list(folders.recovery_folder().glob("*/*.json")))) == ("", 1)
    player.press("Ctrl+Z")
    assert player.sheet.notes == player.find("Notes").text() == "Owes Vex 300"


@pytest.mark.parametrize(
    "edits",
    [{"Name": "A", "Origin": "B"}, {"Mass": 7, "Agility": 8}, {"Name": "A", "Mass": 7}],
    ids=["texts", "numbers", "one of each"],
)
def test_edits_to_different_fields_undo_apart(start, tmp_path, edits):
    player, states = start(written(tmp_path, "griffin")), []
    for name, value in edits.items():
        states.append(player.sheet)
        player.fill({name: value})
    for state in reversed(states):
        player.press("Ctrl+Z")
        assert player.sheet == state


def test_two_clicks_on_one_control_undo_apart(start, tmp_path):
    player = start(written(tmp_path, "griffin"))
    player.click_box("HITS marked", 2)
    player.click_box("HITS marked", 5)
    player.press("Ctrl+Z")
    assert player.sheet.hits_marked == 2
