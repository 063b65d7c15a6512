"""What holds on every page and in every dialog."""

import hypothesis
import pytest
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.sheet import Game
from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import render_pdf
from cybersheet.storage.app_data import settings
from cybersheet.storage.sheets.sheet_format import encode
from cybersheet.ui.shell.games import ui_for, ui_of
from tests.characters import written
from tests.frozen import NEWEST
from tests.pdfs import Pdf
from tests.strategies import sheets
from tests.ui.player import name_of
from tests.ui.tour import FILES

each_game = pytest.mark.parametrize("game", Game)
DIALOGS = ("Ctrl+1", "Ctrl+3", "Ctrl+4", "Ctrl+T", "Ctrl+K", "Ctrl+E", "Ctrl+N", "Ctrl+L", "F1")


def tour(player):
    """Stops at each page and dialog."""
    for number in range(len(ui_for(player.sheet).pages)):
        player.press(f"Alt+{number + 1}")
        yield f"page {number + 1}"
    for keys in DIALOGS:
        player.press(keys)
        assert player.top is not player.window, keys
        while "Working out the forecast" in player.text:
            player.settle()
        player.settle()
        yield keys
        player.press("Escape")


def controls(player):
    return [
        widget
        for widget in player.widgets()
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and widget.isEnabled()
        and not widget.focusProxy()
    ]


@each_game
def test_every_control_has_a_name_and_is_reached_by_tab(start, game):
    player = start(NEWEST / f"{game}.json")
    for stop in tour(player):
        assert [each for each in controls(player) if not name_of(each)] == [], stop
        reached = set()
        player.press("Tab")
        while QApplication.focusWidget() not in reached:  # Tab builds rows that were out of view
            reached.add(QApplication.focusWidget())
            player.press("Tab")
        # The arrow keys move within a set of choices.
        missed = [
            w for w in controls(player) if w not in reached and not getattr(w, "group", list)()
        ]
        assert list(map(name_of, missed)) == [], stop


@each_game
def test_every_control_on_play_shows_when_it_has_the_focus(start, game):
    player = start(NEWEST / f"{game}.json")
    for control in {type(each): each for each in controls(player)}.values():
        player.window.view.setFocus()
        before = control.grab().toImage()
        control.setFocus(Qt.FocusReason.TabFocusReason)
        assert control.grab().toImage() != before, name_of(control)


@each_game
def test_every_drop_down_on_a_page_opens(start, game):
    player = start(NEWEST / f"{game}.json")
    for _ in zip(ui_of(game, False).pages, tour(player), strict=False):
        for choice in {type(each): each for each in player.widgets(QComboBox)}.values():
            QTest.keyClick(choice, Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier)
            assert choice.view().isVisible(), name_of(choice)
            choice.hidePopup()


@each_game
def test_the_wheel_changes_no_unfocused_field(start, game):
    player = start(NEWEST / f"{game}.json")
    at, none = QPointF(5, 5), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    for _ in zip(ui_of(game, False).pages, tour(player), strict=False):
        player.window.view.tabs.setFocus()
        for control in controls(player):
            for turn in 120, -120:
                wheel = QPoint(), QPoint(0, turn), *none, Qt.ScrollPhase.NoScrollPhase, False
                if not control.hasFocus():
                    QApplication.sendEvent(control, QWheelEvent(at, at, *wheel))
    assert player.document.undo_stack.count() == 0


def test_a_box_track_exposes_its_value(start, tmp_path):
    track = start(written(tmp_path, "vex")).find("HITS marked")
    value = QAccessible.queryAccessibleInterface(track).valueInterface()
    assert (value.currentValue(), value.maximumValue()) == (7, 19)


@each_game
@pytest.mark.parametrize("size", [80, 100, 200])
def test_nothing_is_clipped_or_out_of_reach_at_1024_by_600(start, game, size):
    settings.update(text_size=size)
    player = start(NEWEST / f"{game}.json")
    player.window.resize(1024, 600)
    for stop in tour(player):
        for widget in (*controls(player), *player.widgets(QLabel)):
            where = stop, name_of(widget) or widget.text()
            assert widget.parentWidget().rect().contains(widget.geometry()), where
            if isinstance(widget, QLabel) and widget.wordWrap():
                assert widget.height() >= widget.heightForWidth(widget.width()), where
            elif isinstance(widget, QLabel):
                assert widget.width() >= widget.sizeHint().width(), where


@each_game
@hypothesis.settings(max_examples=5)
@hypothesis.given(data=st.data())
def test_any_sheet_that_opens_can_be_shown_and_printed(start, game, data):
    player, sheet = start(), data.draw(sheets(rules_of(game).model))
    player.window.files.add(sheet)
    assert len(list(tour(player))) > len(DIALOGS)
    assert (player.sheet, player.document.modified) == (sheet, False)
    [inside] = Pdf(render_pdf([sheet], PrintOptions(log=True, backup=True))[0]).attachments
    assert inside == encode(sheet.but(portrait=None))  # a generated one is no picture
    player.window.files.close(player.document)


@pytest.mark.parametrize(
    ("subject", "words"),
    [
        ("cybercore", ("Armour Factor", "Dodge Factor", "Evade Factor", "Cap", "Damage Reduction")),
        ("cybercore board", ("Armour Factor", "Damage Reduction", "TL is Threat Level")),
        ("sevenstats", ("PRO is short for Prowess", "PRS is short for Presence")),
    ],
)
def test_the_first_page_spells_out_its_abbreviations(start, tmp_path, subject, words):
    (player := start(FILES[subject](tmp_path))).press("Alt+1")
    tips = " ".join(each.toolTip() for each in player.widgets(QLabel))
    assert [each for each in words if each not in tips] == []
