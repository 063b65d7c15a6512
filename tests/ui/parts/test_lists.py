"""Removing and reordering rows, and rows that show all of their text."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import modifier, suit, written
from tests.ui.hands import CTRL, click, double_click, drag, paste, place_of, strike, toast, write

NAMES = ["Aa", "Bb", "Cc"]
NAMED = [{"name": name} for name in NAMES]
SCORES = dict.fromkeys(map(str.lower, NAMES), 9)
POOLS = [each | {"current": 1, "max": 2} for each in NAMED]
MODIFIERS = [modifier("af", 1, source=name) for name in NAMES]
LOSSES = [{"cause": name, "stat": "prowess", "amount": -1} for name in NAMES]
SUITS = [suit(keys=each | {"worn": False}) for each in NAMED]
LONG_NOTE = "Borrowed from a fixer in the lower city, who wants it back by the new moon. " * 4

# Whose list it is, its page, the keys that fill it, and the way to its items.
LISTS = {
    "item": ("mara", 3, {"equipment": NAMED}, lambda s: s.equipment),
    "weapon": ("mara", 3, {"weapons": NAMED}, lambda s: s.weapons),
    "loss": ("mara", 4, {"losses": LOSSES}, lambda s: s.losses),
    "substat": ("mara", 2, {"substats": {"prowess": SCORES}}, lambda s: s.substats["prowess"]),
    "missile skill": ("mara", 2, {"missile_skills": SCORES}, lambda s: s.missile_skills),
    "pool": ("vex", 3, {"pools": POOLS}, lambda s: s.pools),
    "consumable": ("vex", 2, {"consumables": NAMED}, lambda s: s.consumables),
    "modifier": ("vex", 2, {"modifiers": MODIFIERS}, lambda s: s.modifiers),
    "suit": ("vex", 2, {"armour": SUITS}, lambda s: s.armour),
    "damage type": ("vex", 2, {"armour": [suit(**SCORES)]}, lambda s: s.armour[0].dr),
}


@pytest.fixture(params=LISTS)
def noun(request):
    return request.param


@pytest.fixture
def player(start, tmp_path, noun):
    character, page, keys, _ = LISTS[noun]
    player = start(written(tmp_path, character, **keys))
    player.press(f"Alt+{page}")
    if noun == "damage type":
        player.click(player.sheet.suit.title)
    elif not player.sees(f"Remove {noun}"):
        player.click("Aa")
    return player


def order(sheet, noun):
    """Such as "abc"."""
    items = LISTS[noun][3](sheet)
    key = {"loss": "cause", "modifier": "source"}.get(noun, "name")
    names = items if isinstance(items, dict) else (getattr(item, key) for item in items)
    return "".join(name[0].lower() for name in names)


def row_widget(player, name, index):
    """Counted from the top, as rows are not made in the order that they stand in."""
    found = [each for each in player.widgets() if each.accessibleName() == name]
    return sorted(found, key=lambda each: each.mapToGlobal(each.rect().center()).y())[index]


def test_a_double_click_removes_one_row_and_says_which(player, noun):
    double_click(player, row_widget(player, f"Remove {noun}", 0))
    assert (order(player.sheet, noun), "Removed Aa" in toast(player)) == ("bc", True)
    player.press("Ctrl+Z")
    assert order(player.sheet, noun) == "abc"


def test_a_dragged_row_is_saved_in_its_place_and_undo_puts_it_back(player, noun):
    drag(player, row_widget(player, f"Move {noun}", 2), row_widget(player, f"Move {noun}", 0))
    assert order(player.sheet, noun) == "cab"
    player.press("Ctrl+S")
    assert order(open_file(player.document.path).sheets[0], noun) == "cab"
    player.press("Ctrl+Z")
    assert order(player.sheet, noun) == "abc"


def test_the_focus_goes_with_a_row_however_fast_the_keys_come(player, noun):
    row_widget(player, f"Remove {noun}", 0).setFocus()
    for _ in range(3):  # one more than there is room for
        strike(player, Qt.Key.Key_Down, CTRL)
    player.settle()
    assert (order(player.sheet, noun), player.document.undo_stack.count()) == ("bca", 2)
    player.press("Ctrl+Up")
    assert order(player.sheet, noun) == "bac"
    focused, grip = QApplication.focusWidget(), row_widget(player, f"Move {noun}", 1)
    assert focused.accessibleName() == f"Remove {noun}"
    assert grip.parentWidget().isAncestorOf(focused)


def test_a_row_that_is_moved_stays_in_view_and_typing_goes_on(start, tmp_path):
    items = [{"name": "Rope"}, {"note": LONG_NOTE * 15}]
    player = start(written(tmp_path, "mara", equipment=items))
    player.press("Alt+3")
    player.click("Rope")
    click(player, "item name")
    player.press("End")
    player.press("Ctrl+Down")
    assert not QApplication.focusWidget().visibleRegion().isEmpty()
    write(player, "s")
    assert [item.name for item in player.sheet.equipment] == ["", "Ropes"]


def test_removing_a_damage_type_leaves_no_row_to_move(start, tmp_path):
    player = start(written(tmp_path, "vex", armour=[suit(**SCORES), *SUITS]))
    player.press("Alt+2")
    player.click(player.sheet.suit.title)
    click(player, "Remove damage type")
    player.press("Ctrl+Down")
    assert [list(each.dr) for each in player.sheet.armour] == [["bb", "cc"], [], [], []]


def test_a_moved_pool_keeps_its_name_on_the_play_page(start, tmp_path):
    pools = [{"name": "Grind", "current": 1, "max": 2}, {"name": "Focus", "current": 9, "max": 9}]
    player = start(written(tmp_path, "vex", pools=pools))
    player.press("Alt+3")
    click(player, "Pool name")
    player.press("Ctrl+Down", "Alt+1")
    assert player.find("Focus").text() == "9"


def test_moving_a_row_from_outside_any_list_says_how(start, path):
    player = start(path)
    click(player, "Name")
    player.press("Ctrl+Down")
    assert ("row" in toast(player), player.document.modified) == (True, False)


def test_a_long_note_wraps_and_shrinks_again(start, tmp_path, character):
    player = start(written(tmp_path, character, equipment=NAMED))
    player.press("Alt+2" if character == "griffin" else "Alt+3")
    player.click("Aa")
    click(player, note := player.find("item note"))
    one_line = note.height()
    paste(player, LONG_NOTE * 2)
    assert note.height() > 2 * one_line
    for key in "Ctrl+End", "Ctrl+Home":
        player.press(key)
        assert note.viewport().rect().contains(note.cursorRect())
        assert note.verticalScrollBar().maximum() == 0
    player.press("Ctrl+Z")
    assert note.height() == one_line


class TestALineThatOpens:
    @pytest.fixture
    def gear(self, play):
        pistol = {"name": "Pistol", "bonus": 15, "hits": 2, "type": "thermal", "note": "Range 8."}
        player = play(weapons=[pistol, {"name": "Spanner"}], consumables=[{"name": "Patch"}])
        player.press("Alt+2")
        return player

    def test_it_gives_its_figures_and_note_and_has_no_editor_yet(self, gear):
        assert gear.find("Pistol").accessibleDescription() == "+15, 2 Thermal, Range 8."
        assert not gear.sees("Weapon name")

    def test_a_count_is_changed_on_it(self, gear):
        gear.fill({"Patch count": 4})
        assert (gear.sheet.consumables[0].count, gear.sees("Consumable name")) == (4, False)

    def test_only_one_is_open_and_a_weapons_hits_follow_its_name(self, gear):
        gear.click("Pistol")
        gear.find("Spanner").setFocus()
        gear.press("Return", "Tab")
        assert QApplication.focusWidget().text() == gear.find("Weapon name").text() == "Spanner"
        gear.press("Tab")
        assert QApplication.focusWidget() is gear.find("Weapon Hits")

    def test_its_editor_holds_still_while_it_is_typed_in(self, gear):
        gear.click("Spanner")
        names = "Weapon name", "Weapon Hits", "Weapon uses max", "Weapon note", "Remove Weapon"
        before = [place_of(gear, name) for name in names]
        gear.fill({"Weapon name": "A far longer name", "Weapon Hits": 3, "Weapon uses max": 6})
        assert [place_of(gear, name) for name in names] == before


def test_a_pool_named_concentration_is_not_cut_off(start, tmp_path):
    pools = [{"name": "Concentration", "current": 10, "max": 12}]
    player = start(written(tmp_path, "vex", pools=pools))
    [label] = (each for each in player.widgets(QLabel) if each.text().startswith("Concentr"))
    needed = label.fontMetrics().horizontalAdvance("Concentration")
    assert label.visibleRegion().boundingRect().width() >= needed
    player.press("Alt+3")
    field = player.find("Pool name")
    click(player, field)
    player.press("Home")
    first = field.cursorRect().x()
    player.press("End")
    assert field.cursorRect().x() - first >= needed - 1  # or it has had to scroll
