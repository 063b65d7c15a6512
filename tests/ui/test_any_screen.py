"""Every page, board and dialog, on half of a laptop's screen, on a large one, and in large text."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QComboBox, QLabel, QScrollArea, QWidget

from cybersheet.storage.app_data import settings
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.style.theme import em
from cybersheet.ui.widgets.windows.dialog import Dialog
from tests.characters import values
from tests.frozen import NEWEST
from tests.squads import squad_of
from tests.ui.cybercore.fights import written_fight
from tests.ui.player import name_of, settle
from tests.ui.tour import FILES, FOES, stops, way_in

SIZES = {100: [(683, 700), (960, 700), (1280, 700), (1920, 1040)], 200: [(1366, 768)]}


@pytest.fixture(autouse=True)
def _large_monitor(monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1920, 1040))


def each_size(player, sizes):
    """From the narrowest. A dialog follows as it would have opened, until it has all it wants."""
    window, top = player.window, player.top
    window.centralWidget().setVisible(
        top is window
    )  # which spares laying out the page behind a dialog
    for size in sizes:
        window.resize(*size)
        if top is not window:
            top.resize(top.sizeHint())
        settle()
        settle()
        yield size[0]
        if top.width() < window.width():
            break
    window.centralWidget().show()


def faults(player):
    if player.top.width() > player.window.width():
        yield "wider than the window"
    for widget in player.widgets():
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            yield f"scrolls sideways by {widget.horizontalScrollBar().maximum()}"
        if isinstance(widget, QLabel) and _is_cut_short(widget):
            yield f"cut short: {widget.text()}"
        if isinstance(widget, QComboBox) and not widget.isEditable():
            text = widget.currentText()
            if widget.fontMetrics().horizontalAdvance(text) > widget.width() - em(2):
                yield f"cut short: {text}"
        if isinstance(widget, QLabel) or widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            if _sticks_out(widget):
                yield f"sticks out: {name_of(widget) or widget}"
            if widget.width() < min(
                widget.minimumSizeHint().width(), widget.maximumWidth()
            ) and not isinstance(widget, QLabel):
                yield f"squeezed: {name_of(widget) or widget}"


def all_faults(player, tour, text_size):
    return [
        f"{stop} at {width}: {fault}"
        for stop in tour
        for width in each_size(player, SIZES[text_size])
        for fault in faults(player)
    ]


def _is_cut_short(label):
    if label.wordWrap():
        return label.height() < label.heightForWidth(label.width())
    return label.width() < label.sizeHint().width()


def _sticks_out(widget: QWidget):
    while not widget.isWindow() and not isinstance(widget.parent().parent(), QScrollArea):
        if not widget.parentWidget().rect().contains(widget.geometry()):
            return not widget.size().isEmpty()
        widget = widget.parentWidget()
    return False


@pytest.mark.parametrize("text_size", SIZES)
@pytest.mark.parametrize("subject", FILES)
def test_nothing_is_clipped_or_scrolls_sideways(start, tmp_path, subject, text_size):
    settings.update(text_size=text_size)
    player = start(FILES[subject](tmp_path))
    assert all_faults(player, stops(player), text_size) == []


@pytest.mark.parametrize("text_size", SIZES)
def test_nor_on_the_way_in_or_in_meeting_a_copy(start, tmp_path, text_size):
    settings.update(text_size=text_size)
    player = start()
    assert all_faults(player, way_in(player, tmp_path), text_size) == []
    assert player.top.windowTitle() == "Another copy of Vex"


def in_view(player, name):
    widget = player.find(name)
    return widget.visibleRegion().boundingRect() == widget.rect()


def says(player, words):
    return any(
        words in each.text() and not each.visibleRegion().isEmpty()
        for each in player.widgets(QLabel)
    )


def at(player, width, height=700):
    player.window.resize(width, height)
    player.settle()
    return player


def test_on_half_a_screen_the_fight_comes_first(start):
    player = at(start(NEWEST / "cybercore.json"), 683)
    player.click("Back to play")
    assert all(in_view(player, name) for name in ("Roll dodge", "HITS marked", "Wounds", "Roll d6"))
    assert not in_view(player, "Mass")


def test_on_half_a_screen_the_newest_entry_is_in_view_with_the_armour(play):
    log = [{"title": "Grazed"}, {"title": "Dodge", "summary": "No Hits from the drone."}]
    player = at(play("vex", log=log), 683)
    assert (says(player, "No Hits from the drone."), says(player, "Grazed")) == (True, False)
    assert in_view(player, "Quality")
    assert says(at(player, 1280), "Grazed")


def test_in_large_text_the_hits_are_in_view(play):
    settings.update(text_size=200)
    assert in_view(at(play("vex"), 1366, 768), "HITS marked")


def test_a_track_narrows_its_boxes_before_it_wraps(play):
    track = at(play("vex", rank=4), 683).find("HITS marked")
    cells = track.cells(track.width())
    assert (len(cells), len({each.top() for each in cells})) == (21, 1)
    assert cells[-1].right() <= track.width()


def test_on_half_a_screen_the_rank_is_a_click_away_but_for_a_new_character(play):
    player = at(play("vex", origin="Cyborg"), 683)
    assert not player.sees("Rank")
    player.click("Cyborg · Engineering Core · Rank 3")
    player.fill({"Rank": 4})
    assert player.sees("Cyborg · Engineering Core · Rank 4")
    assert at(at(player, 1280), 683).find("Rank").hasFocus()
    player.window.files.new(player.sheet.game)
    assert at(player, 683).sees("Rank")


def test_a_narrow_boards_rows_name_their_own_figures(start, tmp_path):
    player = start(written_fight(tmp_path, foes=FOES))
    assert player.text.count("DOWN IN 3 ROUNDS") == 1
    assert at(player, 683, 1000).text.count("DOWN IN 3 ROUNDS") == 4


def test_on_a_large_screen_the_foes_stand_right_under_the_members(start, tmp_path):
    player = at(start(written_fight(tmp_path, foes=FOES)), 1920, 1040)
    last, foes = (player.find(name) for name in ("Griffin has acted", "Foes attack…"))
    assert in_view(player, "Griffin has acted")
    assert 0 < foes.mapToGlobal(QPoint()).y() - last.mapToGlobal(QPoint()).y() < 100


def test_on_half_a_screen_a_sum_is_a_click_away(play):
    player = at(play("vex"), 683)
    assert not says(player, "Perception\N{NO-BREAK SPACE}")
    player.click("Sum of Dodge · DF")
    assert says(player, "Perception\N{NO-BREAK SPACE}")


def test_a_board_opens_at_its_first_member_in_large_text(start, tmp_path):
    settings.update(text_size=200)
    assert in_view(at(start(written_fight(tmp_path, foes=FOES)), 1366, 768), "Open Vex")


def test_the_focus_and_the_fields_outlast_every_arrangement(play):
    player = play("vex")
    (mass := player.find("Mass")).setFocus()
    before = player.sheet.stats.mass
    for width in 683, 1920, 960, 1280:
        at(player, width).press("Up")
        assert mass.hasFocus()
    assert player.sheet.stats.mass == before + 4


@pytest.mark.parametrize("subject", FILES)
def test_a_large_screen_adds_the_notes_and_the_chronicle(start, tmp_path, subject):
    player = at(start(FILES[subject](tmp_path)), 1920, 1040)
    player.press("Alt+1")
    assert in_view(player, "Write an entry")
    player.fill({"Notes": "Loot"})
    assert not at(player, 1280).sees("Write an entry")
    assert player.sheet.notes == "Loot"
    player.press("Ctrl+Z")
    assert player.sheet.notes != "Loot"


def test_a_dialog_on_half_a_screen_opens_tall_enough_for_its_one_column(start):
    player = at(start(NEWEST / "cybercore.json"), 683)
    player.press("Ctrl+2")
    assert player.top.width() == 683
    assert [area.verticalScrollBar().maximum() for area in player.widgets(QScrollArea)] == [0]


@pytest.mark.parametrize("was_resized", [False, True])
def test_it_grows_for_what_comes_late_unless_the_player_has_sized_it(start, was_resized):
    dialog, text = Dialog(start().window, "Late", "Close", width=20), Label("One", wrap=True)
    dialog.set_content(column(text))
    dialog.open()
    settle()
    dialog.resize(dialog.size() + QSize(10, 0) * was_resized)
    text.setText("\n".join("Line" * 5))
    for _ in range(3):
        settle()
    assert bool(dialog.findChild(QScrollArea).verticalScrollBar().maximum()) == was_resized


def test_it_grows_for_the_results(start, tmp_path):
    player = at(start(written_fight(tmp_path, foes=FOES)), 683)
    player.menu("Play", "Foes Attack")
    player.click("Roll the rest")
    assert [area.verticalScrollBar().maximum() for area in player.widgets(QScrollArea)] == [0]


def test_a_dialog_widens_for_what_would_be_cut_off(start):
    dialog = Dialog((player := start()).window, "Wide", "Close", width=10)
    dialog.set_content(column(label := Label("Short")))
    dialog.open()
    label.setText("A line that is far longer than the dialog was at first")
    dialog.grow_to_fit()
    player.settle()
    assert list(faults(player)) == []


def test_a_dialog_stays_as_narrow_as_the_player_makes_it(start):
    player = start(NEWEST / "cybercore.json")
    player.press("Ctrl+2")
    player.top.resize(660, player.top.height())
    player.type(50)
    assert player.top.width() == 660


def test_a_large_squad_has_all_the_height_of_a_large_screen(start, tmp_path):
    player = at(start(squad_of(tmp_path, *[values("griffin")] * 12)), 1920, 1040)
    assert (player.sees("Write an entry"), in_view(player, "Open Griffin 10")) == (False, True)


def test_the_field_in_hand_stays_in_view_as_the_window_narrows(play):
    (player := play("vex")).find("Foresight").setFocus()
    assert in_view(at(player, 683), "Foresight")


@pytest.mark.parametrize("keys", ["F1", "Ctrl+L"])
def test_a_long_text_has_the_only_scroll_bar_in_its_dialog(play, monkeypatch, keys):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1366, 768))
    settings.update(text_size=200)
    (player := play("vex")).press(keys)
    assert [area.verticalScrollBar().maximum() for area in player.widgets(QScrollArea)] == [0]
