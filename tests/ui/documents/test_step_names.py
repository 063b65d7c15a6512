"""The Edit menu names the step that Undo or Redo would take."""

from tests.characters import written


def offered(player):
    [edit] = (each.menu() for each in player.window.menuBar().actions() if each.text() == "&Edit")
    edit.aboutToShow.emit()
    texts = [each.text().replace("&", "") for each in edit.actions()[:2] if each.isEnabled()]
    edit.aboutToHide.emit()
    return texts


def test_a_reload_is_named_for_its_character(play, qtbot):
    player = play("vex")
    written(player.document.path.parent, "vex", rank=4)
    qtbot.waitUntil(lambda: player.sheet.rank == 4)
    assert offered(player) == ["Undo Reload Vex from disk"]
    player.press("Ctrl+Z")
    assert offered(player) == ["Redo Reload Vex from disk"]


def test_an_edit_and_an_act_are_each_named(play):
    player = play("mara")
    assert offered(player) == []
    player.menu("View", "Skills")
    player.fill({"New skill": "Juggling"})
    player.click("Add skill")
    player.press("Ctrl+T")
    player.click("Apply to sheet")
    player.press("Ctrl+Z")
    assert offered(player) == ["Undo Add skill", "Redo Add a wound"]
