"""Fit, contrast, and text and repaints that are whole."""

from itertools import product

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QColor, QPalette, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QScrollArea

from cybersheet.ui.widgets.controls.choice import OpenChoice
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.colours import CYAN, DARK, INDIGO, LIGHT, contrast, with_accent
from tests.characters import written


@pytest.mark.parametrize(("character", "keys"), [("vex", {}), ("vex", {"rank": 10}), ("mara", {})])
def test_the_play_page_fits_1280_by_700(start, tmp_path, character, keys):
    player = start(written(tmp_path, character, **keys))
    assert player.window.size().toTuple() == (1280, 700)
    for area in player.widgets(QScrollArea):
        assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0)


each_theme = pytest.mark.parametrize(
    "colours", [with_accent(each, accent) for each in (DARK, LIGHT) for accent in (CYAN, INDIGO)]
)


def test_contrast_is_reckoned_as_wcag_does():
    assert (contrast("#000000", "#ffffff"), round(contrast("#ffffff", "#767676"), 2)) == (21, 4.54)


@each_theme
def test_text_has_a_contrast_of_four_and_a_half_on_every_ground(colours):
    tones = colours.muted, colours.accent, colours.effect, colours.good, colours.warn, colours.bad
    grounds = colours.window, colours.card, colours.field, colours.button, colours.band
    toned_cards = [colours.tint(tone, 0.55) for tone in tones]
    pairs = [
        *product((colours.text, *tones), (*grounds, *toned_cards)),
        *((colours.on_tone, tone) for tone in tones),
        *(
            (ink, colours.tint(tone))
            for tone in tones
            for ink in (tone, colours.text, colours.muted)
        ),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@each_theme
def test_outlines_have_a_contrast_of_three(colours):
    grounds = colours.window, colours.card, colours.field, colours.button, colours.band
    assert [each for each in grounds if contrast(colours.outline, each) < 3] == []


def test_a_contrast_theme_gives_the_window_its_colours(play, monkeypatch):
    system = QPalette(QColor("#202020"), QColor("#202020"))
    system.setColor(QPalette.ColorRole.WindowText, QColor("#ffff00"))
    system.setColor(QPalette.ColorRole.Highlight, QColor("#00ff00"))
    monkeypatch.setattr(theme, "wants_contrast", lambda: True)
    monkeypatch.setattr(theme, "system_palette", lambda: system)
    player = play("vex")
    assert set(theme.colours()[:-1]) == {"#202020", "#ffff00", "#00ff00"}
    assert colour_at(player, "Roll armour", QPoint(8, 8)) == "#00ff00"


def colour_at(player, name, point):
    window = player.window
    return window.grab().toImage().pixelColor(player.find(name).mapTo(window, point)).name()


@pytest.mark.parametrize("name", ["Notes", "Player", "Move"])
def test_a_value_reads_as_text_until_it_has_the_focus(play, name):
    player, within = play("vex"), QPoint(4, 4)
    player.menu("View", "Theme", "Dark")
    player.press("Alt+3")
    assert colour_at(player, name, within) == DARK.card
    player.find(name).setFocus()
    assert colour_at(player, name, within) == DARK.field


@pytest.mark.parametrize(("name", "colours"), [("Dark", DARK), ("Light", LIGHT)])
def test_what_qt_draws_by_itself_has_the_themes_colours(start, name, colours):
    (player := start()).menu("View", "Theme", name)
    now = player.window.palette()
    seen = now.base(), now.text(), now.window(), now.highlight(), now.highlightedText()
    wanted = colours.field, colours.text, colours.window, colours.accent, colours.on_tone
    assert [each.color() for each in seen] == list(map(QColor, wanted))


def test_a_players_text_stays_text(start, tmp_path, character):
    text = "<b>R&D</b>[*]"
    keys = {
        "griffin": {
            "conditions": [text],
            "modifiers": [{"source": text, "target": "af", "value": 1}],
        },
        "mara": {"armour": [{"name": text, "stun": 1}]},
    }[character]
    player = start(written(tmp_path, character, name=text, log=[{"title": text}], **keys))
    assert player.window.windowHandle().title() == f"{text} – Cybersheet"
    assert player.window.tabs.tabText(0) == "<b>R&&D</b>[*]"
    labels = [label for label in player.widgets(QLabel) if text in label.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    tips = [widget.toolTip() for widget in player.widgets() if "R&" in widget.toolTip()]
    assert {text in QTextDocumentFragment.fromHtml(tip).toPlainText() for tip in tips} == {True}


def test_the_message_of_a_new_text_size_is_whole(start):
    player = start()
    player.menu("View", "Text Size", "200%")
    label = player.window.toast.label
    assert label.text() == "Text size 200%"
    assert label.height() >= label.heightForWidth(label.width())


@pytest.mark.parametrize(
    "change",
    [
        lambda label: label.setText(label.text() * 3),
        lambda label: label.setFont(theme.font(2)),
        lambda label: label.setContentsMargins(0, 20, 0, 0),
    ],
    ids=["text", "font", "margins"],
)
def test_a_wrapped_labels_height_follows_a_change(qapp, change):
    label = Label("Bleeding from a deep wound in the leg. ", wrap=True)
    before = label.heightForWidth(120)
    change(label)
    assert label.heightForWidth(120) == QLabel.heightForWidth(label, 120) > before


def test_the_roll_dialog_opens_at_the_size_that_it_keeps(play):
    player = play("vex")
    sizes = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if isinstance(watched, QDialog) and event.type() == QEvent.Type.Show:
                sizes.append(watched.size())
            return False

    QApplication.instance().installEventFilter(watcher := Watcher())
    player.press("Ctrl+1")
    QApplication.instance().removeEventFilter(watcher)
    assert sizes == [player.top.size()]


def test_partial_repaints_leave_nothing_stale(start, tmp_path):
    player = start(written(tmp_path, "vex"))
    for field, keys in (
        ("Mass", ["Up", "Up", "Down"]),
        ("HITS marked", ["Right", "Home", "End"]),
        ("Blunt DR", ["Up"]),
        ("Blunt DR max", ["Up"] * 30),
    ):
        player.find(field).setFocus()
        player.press(*keys)
        player.window.view.setFocus()  # away from a blinking cursor
        player.settle()
        on_screen = player.window.backingStore().paintDevice().copy()
        player.window.repaint()
        assert on_screen == player.window.backingStore().paintDevice(), field


def test_each_games_fields_keep_its_accent_from_tab_to_tab(start, tmp_path):
    player = start(written(tmp_path, "vex"), written(tmp_path, "mara"))
    seen = []
    for name in "Dark", None, None, "Light", None:
        player.menu("View", "Theme", name) if name else player.press("Ctrl+Tab")
        player.find("Name").setFocus()
        seen.append(colour_at(player, "Name", QPoint(10, 0)))
    wanted = INDIGO.dark, CYAN.dark, INDIGO.dark, INDIGO.light, CYAN.light
    assert seen == [accent for accent, _band in wanted]


@pytest.mark.parametrize(("name", "colours"), [("Dark", DARK), ("Light", LIGHT)])
def test_a_buttons_edge_has_a_contrast_of_three(play, name, colours):
    (player := play("vex")).menu("View", "Theme", name)
    assert contrast(colour_at(player, "Take Hits…", QPoint(20, 0)), colours.card) >= 3


def test_a_drop_down_that_takes_typing_dims_its_text_while_it_is_disabled(play):
    player, choice = play(), OpenChoice("Type", width=8)
    choice.setParent(player.window)
    choice.show()
    choice.setEnabled(False)
    assert choice.line.palette().text().color().name() == theme.colours().outline
