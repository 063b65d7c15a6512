from threading import Event

import pytest

from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents import recent_files
from tests.characters import written
from tests.ui.ambush import written_ambush
from tests.ui.player import seated_sheets


def test_recent_sheets_are_cards_that_say_who_and_how_and_open(start, tmp_path, qtbot):
    (tmp_path / "board").mkdir()
    path = written(tmp_path, "griffin", name="<i>Wrench</i>", hits_marked=15, wounds=1)
    settings.add_recent(written_ambush(tmp_path / "board"), path)
    player = start()
    qtbot.waitUntil(lambda: player.sees("<i>Wrench</i>") and "Seven Stats squad" in player.text)
    said = player.find("<i>Wrench</i>").accessibleDescription()
    assert said == (f"Cybercore · Rank 1, Human, Combat, 0 of 15 HITS, DOWN, Today, {path}")
    player.click("<i>Wrench</i>")
    assert player.document.path == path


@pytest.mark.parametrize(("content", "problem"), [(None, "Not found"), ("{", "Cannot be read")])
def test_a_file_that_is_gone_or_spoilt_says_so_and_can_be_taken_off(
    start, tmp_path, qtbot, content, problem
):
    if content:
        (tmp_path / "old.json").write_text(content)
    settings.add_recent(tmp_path / "old.json", kept := written(tmp_path, "vex"))
    player = start()
    qtbot.waitUntil(lambda: player.sees(problem))
    player.click("Take old off this list")
    assert (settings.load().recent, player.sees("old")) == ((str(kept),), False)


def test_a_drive_that_does_not_answer_holds_up_nothing_else(start, tmp_path, qtbot, monkeypatch):
    woken, read = Event(), recent_files.read_bytes

    def read_slowly(path):
        if path.stem == "far":
            woken.wait(30)
        return read(path)

    monkeypatch.setattr(recent_files, "read_bytes", read_slowly)
    settings.add_recent(written(tmp_path, "vex"), tmp_path / "far.json")
    player = start()
    qtbot.waitUntil(lambda: player.sees("Vex"))
    assert (player.sees("far"), player.sees("Not found")) == (True, False)
    player.click("New Cybercore character")
    woken.set()
    assert player.sheet.game is Game.CYBERCORE


@pytest.mark.parametrize("size", [(1280, 700), (683, 500)])
def test_making_a_character_is_in_view_however_many_are_recent(start, tmp_path, size):
    settings.add_recent(*(tmp_path / f"{number}.json" for number in range(10)))
    player = start()
    player.window.resize(*size)
    player.settle()
    for game in Game:
        button = player.find(f"New {game.label} character")
        assert button.visibleRegion().boundingRect() == button.rect()


def test_seven_stats_has_a_sample_squad_with_both_sides(start):
    player = start()
    player.click("Sample squad: Tollbridge")
    assert list(seated_sheets(player)) == ["Mara", "Osric", "Ilse", "Harrow", "Cutpurse"]
    assert [member.is_foe for member in player.sheet.members] == [False] * 3 + [True] * 2
    assert (player.sees("Start a fight…"), player.sees("End fight")) == (True, False)
