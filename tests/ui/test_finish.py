"""What holds on every page and in every dialog."""

from locale import LC_ALL, setlocale
from locale import Error as LocaleError

import hypothesis
import pytest
from hypothesis import strategies as st
from PySide6.QtCore import QLocale, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAccessible, QColor, QFileOpenEvent, QTextDocumentFragment, QWheelEvent
from PySide6.QtPrintSupport import QPrintPreviewWidget
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QTextBrowser

from cybersheet.games.catalogue import rules_of
from cybersheet.games.sheet import Game
from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import render_pdf
from cybersheet.storage import settings
from cybersheet.storage.sheet_files import open_file
from cybersheet.storage.sheet_format import encode
from cybersheet.ui.app import FileOpenEvents
from cybersheet.ui.shell.games import ui_of
from cybersheet.ui.widgets import theme
from tests.characters import FROZEN, written
from tests.pdfs import Pdf
from tests.strategies import sheets
from tests.ui.player import name_of

each_game = pytest.mark.parametrize("game", Game)
DIALOGS = ("Ctrl+1", "Ctrl+3", "Ctrl+4", "Ctrl+T", "Ctrl+K", "Ctrl+E", "Ctrl+N", "Ctrl+L", "F1")


def tour(player):
    """Stops at each page and dialog."""
    for number in range(len(ui_of(player.sheet.game).pages)):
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
    player = start(FROZEN / f"{game}.json")
    for stop in tour(player):
        assert [each for each in controls(player) if not name_of(each)] == [], stop
        reached = set()
        for _ in controls(player):
            player.press("Tab")
            reached.add(QApplication.focusWidget())
        # The arrow keys move within a set of choices.
        missed = [
            w for w in controls(player) if w not in reached and not getattr(w, "group", list)()
        ]
        assert list(map(name_of, missed)) == [], stop


@each_game
def test_the_wheel_changes_no_unfocused_field(start, game):
    player = start(FROZEN / f"{game}.json")
    at, none = QPointF(5, 5), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    for _ in zip(ui_of(game).pages, tour(player), strict=False):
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


@pytest.mark.parametrize(("character", "keys"), [("vex", {}), ("vex", {"rank": 10}), ("mara", {})])
def test_the_play_page_fits_1280_by_700(start, tmp_path, character, keys):
    player = start(written(tmp_path, character, **keys))
    assert player.window.size().toTuple() == (1280, 700)
    for area in player.widgets(QScrollArea):
        assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0)


@each_game
@pytest.mark.parametrize("size", [80, 100, 200])
def test_nothing_is_clipped_or_out_of_reach_at_1024_by_600(start, game, size):
    settings.update(text_size=size)
    player = start(FROZEN / f"{game}.json")
    player.window.resize(1024, 600)
    for stop in tour(player):
        for widget in (*controls(player), *player.widgets(QLabel)):
            where = stop, name_of(widget) or widget.text()
            assert widget.parentWidget().rect().contains(widget.geometry()), where
            if isinstance(widget, QLabel) and widget.wordWrap():
                assert widget.height() >= widget.heightForWidth(widget.width()), where
            elif isinstance(widget, QLabel):
                assert widget.width() >= widget.sizeHint().width(), where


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


@pytest.mark.parametrize("locale", ["de_DE", "tr_TR", "ar_EG"])
def test_the_locale_changes_no_number(start, tmp_path, locale):
    QLocale.setDefault(QLocale(locale))
    try:
        player = start(written(tmp_path, "griffin"))
        player.press("Ctrl+1")
        player.fill({"Threat Level": 1200, "d100": 50})
        assert player.find("Threat Level").text() == "1200"
        assert "50 + AF 14 = 64 against TL 1200" in player.text
    finally:
        QLocale.setDefault(QLocale.system())


def test_the_window_edits_and_saves_where_a_capital_i_has_a_dot(start, path):
    before = setlocale(LC_ALL)
    try:
        setlocale(LC_ALL, "tr_TR.UTF-8")  # as Qt does when it starts on a Turkish system
    except LocaleError:
        pytest.skip("the system has no Turkish locale")
    try:
        player = start(path)
        player.fill({"Name": "Iris"})
        player.press("Ctrl+S")
    finally:
        setlocale(LC_ALL, before)
    assert open_file(path).sheets[0].name == "Iris"


def test_size_tabs_pages_theme_and_text_size_come_back(start, tmp_path):
    first = start(written(tmp_path, "vex"), written(tmp_path, "mara"))
    first.press("Ctrl+Tab", "Alt+2", "Ctrl+=")
    first.menu("View", "Theme", "Light")
    first.window.resize(700, 500)
    first.press("Ctrl+Q")
    theme.set_theme("dark")
    again = start()
    assert [each.sheet.name for each in again.window.workspace.documents] == ["Vex", "Mara"]
    assert (again.sheet.name, again.sees("Suit name"), again.window.appearance.text_size) == (
        "Vex",
        True,
        110,
    )
    assert again.window.size().toTuple() == (700, 500)
    assert again.window.palette().window().color().name() == theme.LIGHT.window


@pytest.mark.parametrize(
    ("item", "words"),
    [
        ("Keyboard Shortcuts", "Roll Dodge"),
        ("Cybercore Rules", "Glitch Check"),
        ("Seven Stats Rules", "Maimed"),
        ("About", "unofficial"),
    ],
)
def test_help(start, item, words):
    player = start()
    player.menu("Help", item)
    assert words in player.text + "".join(b.toPlainText() for b in player.widgets(QTextBrowser))


def test_print_previews_the_chosen_sheets(start, tmp_path):
    player, pages = start(written(tmp_path, "vex"), written(tmp_path, "mara")), []
    player.press("Ctrl+P")
    player.click("All 2 open sheets")

    def look():
        preview = QApplication.activeModalWidget()
        pages.append(preview.findChild(QPrintPreviewWidget).pageCount())
        preview.reject()

    QTimer.singleShot(0, look)
    player.click("Preview…")
    assert pages == [2]


def test_the_message_of_a_new_text_size_is_whole(start):
    player = start()
    player.menu("View", "Text Size", "200%")
    label = player.window.toast.label
    assert label.text() == "Text size 200%"
    assert label.height() >= label.heightForWidth(label.width())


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


@each_game
@hypothesis.settings(max_examples=5)
@hypothesis.given(data=st.data())
def test_any_sheet_that_opens_can_be_shown_and_printed(start, game, data):
    player, sheet = start(), data.draw(sheets(rules_of(game).model))
    player.window.files.add(sheet)
    assert len(list(tour(player))) > len(DIALOGS)
    assert (player.sheet, player.document.modified) == (sheet, False)
    assert Pdf(render_pdf([sheet], PrintOptions(log=True))[0]).attachments == [encode(sheet)]
    player.window.files.close(player.document)


def test_a_file_open_event_opens_the_sheet(start, path):
    player = start()
    player.window.installEventFilter(FileOpenEvents(player.window))
    QApplication.sendEvent(player.window, QFileOpenEvent(str(path)))
    assert player.document.path == path
