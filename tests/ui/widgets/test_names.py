"""Names that are long, or that run from the right."""

import pytest
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QLabel

from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.quiet import quiet
from tests.characters import save_sheet, sheet
from tests.ui.cybercore.fights import written_fight

SARAH, OMAR = "שרה", "عمر"


def test_two_drones_are_told_apart_in_the_attack_dialog(start, tmp_path):
    squad = written_fight(tmp_path, {"koda": {}, "doc": {}})
    for name in "koda", "doc":
        save_sheet(tmp_path / f"{name}.json", sheet("griffin", name="Maintenance drone"))
    player = start(squad)
    player.press("Ctrl+1")
    names = [each for each in player.widgets(QLabel) if each.text().startswith("Mainten")]
    assert [each.text()[-2:] == " 2" for each in names] == [False, True]
    assert all(each.width() >= each.sizeHint().width() for each in names)


def quiet_line(text):
    (line := quiet(LineField("Name"))).setText(text)
    line.home(False)
    return line


@pytest.mark.parametrize("make", [Button, quiet_line, lambda text: Choice("Foe", [(text, 0)])])
def test_a_control_that_is_too_narrow_still_shows_its_number(qapp, make):
    def picture(number):
        control = make(f"Maintenance drone {number}")
        control.resize(90, control.sizeHint().height())
        return control.grab().toImage()

    assert picture(2) != picture(3)


def test_a_long_origin_shows_its_start(play):
    origin = "Vat-grown courier of the outer ring, twice deserted"
    player = play("vex", origin=origin)
    line = player.find("Origin").line
    assert line.cursorPositionAt(line.rect().topLeft()) == 0
    player.fill({"Origin": f"{origin} and caught"})
    player.press("Tab")
    line.repaint()
    assert line.cursorPositionAt(line.rect().topLeft()) == 0


def test_a_name_from_the_right_leaves_the_sentence_in_its_order(qapp):
    text = Label(f"{SARAH}, {OMAR}: 3 Hits").text()
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(1000)
    layout.endLayout()
    places = [line.cursorToX(text.index(word) + 1)[0] for word in (SARAH, OMAR, ": 3", "Hits")]
    assert places == sorted(places)


def test_nor_in_a_title_or_a_question(play):
    player, marked = play(name=SARAH), f"\N{LEFT-TO-RIGHT MARK}{SARAH}\N{LEFT-TO-RIGHT MARK}"
    assert player.window.windowTitle().startswith(marked)
    player.press("Ctrl+R", "Ctrl+7")
    assert player.top.windowTitle() == f"{marked}: What if"
    player.press("Escape")
    with player.answering("Cancel") as asked:
        player.press("Ctrl+W")
    assert marked in asked[0]
