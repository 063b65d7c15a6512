from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextEdit

from cybersheet.games.model.sheet import Game
from cybersheet.games.model.squad import Squad
from cybersheet.storage.app_data import settings
from cybersheet.ui.cybercore import acts as cybercore_acts
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.parts.board.member_row import MemberRow
from cybersheet.ui.sevenstats import acts as sevenstats_acts
from cybersheet.ui.shell import window
from cybersheet.ui.shell.find.box import FindBox
from cybersheet.ui.shell.find.results import Match
from cybersheet.ui.shell.games import ui_of
from cybersheet.ui.widgets.controls.search_lines import Section
from tests.characters import written
from tests.squads import written_squad
from tests.ui import hands
from tests.ui.player import name_of, seated_sheets
from tests.ui.tour import FILES

ON_A_ROW = {Game.CYBERCORE: cybercore_acts.ON_A_ROW, Game.SEVENSTATS: sevenstats_acts.ON_A_ROW}


def box_of(player):
    return next((each for each in player.window.findChildren(FindBox) if each.isVisible()), None)


def find(player, text):
    """What is listed, once the pages have been read."""
    if not box_of(player):
        player.press("Ctrl+F")
    QApplication.focusWidget().selectAll()
    hands.paste(player, text)
    player.press("Down", "Up")
    return listed(player)


def listed(player):
    items = box_of(player).search.matches.items
    return [each.line for each in items if isinstance(each, Match)]


def take(player, text):
    find(player, text)
    player.press("Return")


def focused():
    return name_of(QApplication.focusWidget())


def with_acts(monkeypatch, game, is_squad, change):
    """The window gets these acts in place of the game's own."""
    ui = ui_of(game, is_squad)
    changed = replace(ui, menu=(tuple(change(ui.acts)),))
    monkeypatch.setattr(window, "ui_for", lambda _: changed)
    return changed.acts


@pytest.mark.parametrize("kind", FILES)
def test_every_act_of_both_games_is_run_by_its_name_and_enter(start, tmp_path, monkeypatch, kind):
    ran, game, is_squad = [], Game(kind.split()[0]), kind.endswith("board")

    def watched(act):
        return replace(act, run=lambda *_: ran.append(act.menu), applies=None)

    acts = with_acts(monkeypatch, game, is_squad, lambda acts: map(watched, acts))
    player = start(FILES[kind](tmp_path))
    assert isinstance(player.sheet, Squad) == is_squad
    for act in acts:
        first = find(player, act.menu.replace("&", "").rstrip("…"))[0]
        assert first.keys == act.shortcut
        player.press("Return")
    assert ran == [act.menu for act in acts] != []


@pytest.mark.parametrize("kind", ["cybercore board", "sevenstats board"])
def test_every_act_of_a_boards_rows_is_found_for_each_member(start, tmp_path, kind):
    player = start(FILES[kind](tmp_path))
    members = player.window.workspace.seatings[player.document].labels
    for document, label in members.items():
        found = {(line.title, line.kind) for line in find(player, label)}
        acts = ON_A_ROW[player.sheet.game]
        wanted = {(a.label, label) for a in acts if not a.applies or a.applies(document.sheet)}
        assert wanted <= found
    assert len(members) > 2


def test_a_rows_act_is_for_that_member(start, tmp_path):
    player = start(FILES["cybercore board"](tmp_path))
    take(player, "koda prone")
    rows = player.window.findChildren(MemberRow)
    assert [row.editor.name for row in rows if row.editor.sheet.prone] == ["Koda"]


def test_so_is_that_of_a_row_far_out_of_view(start, tmp_path):
    player = start(written_squad(tmp_path, {f"guard{n}": {} for n in range(20)}))
    take(player, "guard19 prone")
    assert [name for name, sheet in seated_sheets(player).items() if sheet.prone] == ["Guard19"]


def test_a_members_name_alone_goes_to_their_sheet(start, tmp_path):
    player = start(FILES["cybercore board"](tmp_path))
    take(player, "koda")
    assert player.sheet.name == "Koda"


def test_what_was_typed_comes_before_a_guess_at_it(play):
    player = play(equipment=[{"name": "Combat knife"}])
    assert [line.title for line in find(player, "combat")][:1] == ["Combat knife"]
    assert "End fight" in [line.title for line in listed(player)]


@pytest.mark.parametrize("word", ["update", "updates", "sync"])
def test_a_packs_changes_are_found_as_updates(play, word):
    assert "Packs: Review Changes from Packs…" in [line.title for line in find(play(), word)][:2]


def test_a_new_act_is_found_with_no_new_code_and_only_while_it_applies(play, monkeypatch):
    juggle = Act("&Juggle", "", lambda editor, _: editor.say("Juggled."), applies=lambda s: s.notes)
    with_acts(monkeypatch, Game.CYBERCORE, False, lambda acts: (*acts, juggle))
    player = play(notes="")
    assert find(player, "juggle") == []
    player.editor.change("Edit", lambda sheet: sheet.but(notes="Three knives"))
    take(player, "juggle")
    assert hands.toast(player) == "Juggled."


@pytest.mark.parametrize(
    ("kind", "typed", "title"),
    [
        ("cybercore", "armor", "Roll armour…"),
        ("cybercore", "HP", "Take hits…"),
        ("cybercore", "level up", "Rank up…"),
        ("cybercore", "lev", "Rank up…"),
        ("cybercore", "damage", "Take hits…"),
        ("cybercore", "DÓDGE  roll", "Roll dodge…"),
        ("sevenstats", "damage", "Add a wound…"),
        ("sevenstats", "hp", "Add a wound…"),
        ("sevenstats", "parrying", "Parry…"),
    ],
)
def test_it_knows_a_players_words(start, kind, typed, title):
    player = start()
    player.window.files.open_sample(Game(kind))
    player.settle()
    assert find(player, typed)[0].title == title


def test_a_thing_on_a_page_that_was_never_shown_is_opened(play):
    items = [{"name": f"Crate {n}"} for n in range(60)] + [{"name": "Épée", "note": "A gift"}]
    player = play(equipment=items)
    assert str(find(player, "epee")[0]) == "Épée, Item, Gear"
    take(player, "a gift")
    assert focused() == "Épée"
    assert player.find("item name").text() == "Épée"
    assert not QApplication.focusWidget().visibleRegion().isEmpty()


def test_a_quick_typist_lands_in_a_field_ready_to_type_over_it(play):
    player = play()
    player.window.open_find()
    QTest.keyClicks(QApplication.focusWidget(), "penalty for each bane\r")
    player.settle()
    player.type(7)
    assert player.sheet.table.bane_penalty == 7


def test_a_field_that_a_narrow_window_has_folded_away_is_unfolded(play):
    player = play()
    player.window.resize(683, 700)
    player.settle()
    assert not player.sees("Core")
    take(player, "core")
    assert (focused(), player.sees("Core")) == ("Core", True)


def test_a_pages_button_is_pressed(play):
    player = play()
    take(player, "add pool")
    assert (len(player.sheet.pools), focused()) == (len(play().sheet.pools) + 1, "Pool name")


def test_open_and_recent_sheets_are_found(start, tmp_path):
    settings.update(recent=[str(written(tmp_path, "vex"))])
    player = start(written(tmp_path, "griffin"))
    assert find(player, "vex")[0].place == "Recent"
    player.press("Return")
    assert player.sheet.name == "Vex"
    assert [line.place for line in find(player, "griffin")][:1] == ["Open"]
    player.press("Return")
    assert player.sheet.name == "Griffin"


def test_the_manual_opens_at_the_words_that_were_found(start):
    player = start()
    player.click("Find")
    [line] = find(player, "power cut")
    assert (line.title, line.place) == ("When something goes wrong", "Player’s guide")
    player.press("Return")
    text = player.top.findChild(QTextEdit)
    assert [mark.cursor.selectedText() for mark in text.extraSelections()] == ["power cut"]
    assert text.viewport().rect().contains(text.cursorRect())


def test_the_arrows_pass_over_headings_and_go_round(play):
    player = play()
    lines = find(player, "dodge")
    matches = box_of(player).search.matches
    assert sum(isinstance(each, Section) for each in matches.items) > 2
    seen = []
    for _ in range(len(lines) + 1):
        seen.append(matches.items[matches.currentIndex().row()].line)
        player.press("Down")
    assert seen == [*lines, lines[0]]


@pytest.mark.parametrize("way", ["Esc", "a click", "a shortcut"])
def test_leaving_it_changes_nothing_and_gives_the_focus_back(play, way):
    player = play()
    player.find("Mass").setFocus()
    before = player.sheet
    find(player, "next round")
    if way == "a click":
        QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(9, 99))
    else:
        player.press("Esc" if way == "Esc" else "Ctrl+I")
    player.settle()
    assert (box_of(player), focused(), player.sheet) == (None, "Mass", before)


def test_enter_does_nothing_when_nothing_is_found(play):
    player = play()
    before = player.sheet
    take(player, "xyzzy (")
    assert (listed(player), player.sheet) == ([], before)


def test_on_the_chronicle_the_key_searches_that_first(play):
    player = play()
    player.menu("View", "Chronicle")
    player.press("Ctrl+F")
    assert (box_of(player), focused()) == (None, "Search")
    player.press("Ctrl+F")
    assert focused() == "Find"


@pytest.mark.parametrize("page", ["Player’s Guide", "Keyboard Shortcuts"])
def test_in_help_the_key_searches_the_page(play, page):
    player = play()
    player.menu("Help", page)
    player.press("Ctrl+F")
    player.type("DODGE")
    text = player.top.findChild(QTextEdit)
    count = text.toPlainText().lower().count("dodge")
    assert {mark.cursor.selectedText().lower() for mark in text.extraSelections()} == {"dodge"}
    assert f"1 of {count}" in player.text
    player.press("Shift+Return")
    assert f"{count} of {count}" in player.text
    assert text.viewport().rect().contains(text.cursorRect())
    player.press("Return")
    assert f"1 of {count}" in player.text
    player.type("x")
    assert "Not on this page" in player.text
