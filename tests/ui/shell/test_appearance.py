"""Fit, contrast, and text and repaints that are whole."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QScrollArea

from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.style import theme
from tests.characters import written


@pytest.mark.parametrize(("character", "keys"), [("vex", {}), ("vex", {"rank": 10}), ("mara", {})])
def test_the_play_page_fits_1280_by_700(start, tmp_path, character, keys):
    player = start(written(tmp_path, character, **keys))
    assert player.window.size().toTuple() == (1280, 700)
    for area in player.widgets(QScrollArea):
        assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0)


@pytest.mark.parametrize("colours", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
def test_every_text_colour_has_enough_contrast(colours):
    def brightness(name):
        rgb = QColor(getattr(colours, name)).getRgbF()[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
        return 0.05 + sum(c * k for c, k in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    tones = ("muted", "accent", "good", "warn", "bad")
    grounds = ("window", "card", "field", "button")
    pairs = [(ink, ground) for ink in ("text", *tones) for ground in grounds]
    for pair in (*pairs, *(("on_tone", tone) for tone in tones)):
        dark, light = sorted(map(brightness, pair))
        assert light / dark >= 4.5, pair


def test_the_notes_look_like_a_field_on_their_card(play):
    player = play("vex")
    player.menu("View", "Theme", "Dark")
    player.press("Alt+3")
    notes, window = player.find("Notes"), player.window
    seen = window.grab().toImage().pixelColor(notes.mapTo(window, notes.rect().center()))
    assert seen == QColor(theme.DARK.field)


@pytest.mark.parametrize(("name", "colours"), [("Dark", theme.DARK), ("Light", theme.LIGHT)])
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
