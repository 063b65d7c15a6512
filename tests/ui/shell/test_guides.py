"""The manual, read in Help."""

import re

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QScreen, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from cybersheet import bundled
from cybersheet.ui.shell.guides.pages import guides, place_of, section_of, text_of
from cybersheet.ui.shell.menus.help import show_guide
from cybersheet.ui.widgets.controls.markdown_view import MarkdownView
from cybersheet.ui.widgets.style import theme
from tests.ui.player import LEFT

FILLER = "Words.\n\n" * 100
PAGES = {
    "guide": f"# Start\n\n{FILLER}See [the foes](foes.md#whos-a-foe), [the web](https://a.invalid) "
    f"and [the source](../README.md).\n\n{FILLER}",
    "foes": f"# Foes\n\n{FILLER}## Who's a foe?\n\n{FILLER}",
    "squads": "# Squads\n\n[Gone](gone.md)",
    "printing": "# Paper & ink",
    "command-line": "# Commands\n\n| Flag |\n|---|\n| `a4\\|letter` |",
}


@pytest.fixture
def reader(start, tmp_path, monkeypatch):
    """At the first page of a made-up manual."""
    player = start()
    (docs := tmp_path / "_bundled/docs").mkdir(parents=True)
    for name, text in PAGES.items():
        (docs / f"{name}.md").write_text(text)
    monkeypatch.setattr(bundled, "_PACKAGE", tmp_path)
    player.menu("Help", "Player’s Guide")
    return player


def view_of(player):
    [view] = player.widgets(MarkdownView)
    return view


def go_to(player, words):
    """Puts the cursor before them, and gives a point on them."""
    view = view_of(player)
    cursor = view.document().find(words)
    cursor.setPosition(cursor.selectionStart())
    view.setTextCursor(cursor)
    return view.cursorRect().center() + QPoint(8, 0)


def click_on(player, words):
    QTest.mouseClick(view_of(player).viewport(), LEFT, pos=go_to(player, words))
    player.settle()


def test_a_link_leads_to_its_section_and_back_returns_to_the_place(reader):
    view, bar = view_of(reader), view_of(reader).verticalScrollBar()
    go_to(reader, "the foes")
    scrolled = bar.value()
    click_on(reader, "the foes")
    assert (reader.top.windowTitle(), view.textCursor().block().text()) == ("Foes", "Who's a foe?")
    assert 0 <= view.cursorRect().top() < 40
    reader.click("Back")
    assert (reader.top.windowTitle(), bar.value()) == ("Start", scrolled)


def test_links_by_keys(reader):
    go_to(reader, "the foes")
    reader.press("Return")
    assert reader.top.windowTitle() == "Foes"
    reader.press("Alt+Left", "Alt+Left")
    assert reader.top.windowTitle() == "Start"


@pytest.mark.parametrize("words", ["the web", "the source"])
def test_what_does_not_ship_is_no_link(reader, words):
    look = view_of(reader).document().find(words).charFormat()
    assert (look.anchorHref(), look.fontUnderline()) == ("", False)


def test_the_menu_lists_each_page_that_a_guide_links_to(reader):
    assert guides() == ["guide.md", "foes.md", "squads.md", "printing.md", "command-line.md"]
    reader.press("Escape")
    reader.menu("Help", "More Guides", "Foes")
    assert reader.top.windowTitle() == "Foes"


def test_a_bar_in_a_table_has_no_backslash(reader):
    reader.press("Escape")
    reader.menu("Help", "More Guides", "Commands")
    assert "a4|letter" in view_of(reader).toPlainText()


@pytest.mark.parametrize("page", guides())
def test_each_guide_fits_a_narrow_window_with_its_pictures(start, page, qtbot):
    player = start()
    show_guide(player.window, page)
    player.top.resize(640, 400)
    player.settle()
    view = view_of(player)
    qtbot.waitUntil(lambda: view.horizontalScrollBar().maximum() == 0)  # it is laid out in parts
    for name in re.findall(r"!\[.*?\]\((.*?)\)", text_of(page)):
        picture = view.document().resource(QTextDocument.ResourceType.ImageResource, name)
        assert 100 < picture.width() < view.viewport().width(), name


@pytest.mark.parametrize("page", guides())
def test_each_link_between_guides_leads_somewhere(qapp, page):
    for link in re.findall(r"\]\(([\w-]+\.md[^)]*|#[^)]*)\)", text_of(page)):
        place = place_of(link, page)
        assert place, link
        (view := MarkdownView("")).setMarkdown(text_of(place.page))
        assert place.section in ("", *(section_of(each.text()) for each in view.headings())), link


def test_the_sheet_can_be_played_beside_one_guide_at_a_time(play):
    player = play()
    player.menu("Help", "Player’s Guide")
    assert QApplication.activeModalWidget() is None
    show_guide(player.window, "squads.md")
    player.settle()
    assert [each.windowTitle() for each in player.window.findChildren(QDialog)] == ["GM’s guide"]


def test_it_opens_beside_a_window_on_half_of_the_screen(play, monkeypatch):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(0, 0, 1366, 768))
    (player := play()).window.setGeometry(0, 20, 683, 700)
    player.menu("Help", "Player’s Guide")
    assert 683 <= player.top.geometry().left() < player.top.geometry().right() < 1366


def test_its_links_follow_the_theme(reader):
    for name, colours in ("light", theme.LIGHT), ("dark", theme.DARK):
        reader.window.appearance.set_theme(name)
        link = view_of(reader).document().find("the foes")
        assert link.charFormat().foreground().color().name() == colours.accent
