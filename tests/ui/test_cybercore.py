"""Playing Cybercore through the real widgets."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QLabel

from cybersheet.storage.library import own_library
from cybersheet.storage.sheet_files import open_file
from tests.characters import griffin, suit, values, vex, written
from tests.pdfs import Pdf
from tests.printing.extremes import picture


@pytest.fixture
def play(start, tmp_path):
    return lambda character="griffin", **keys: start(written(tmp_path, character, **keys))


def titles(sheet):
    return [entry.title.removeprefix("Griffin: ") for entry in sheet.log.root]


def test_the_books_example_from_an_empty_window_to_a_pdf(start, tmp_path):
    player = start()
    player.click("New Cybercore character")
    player.type("Griffin")
    stats = {name.capitalize(): value for name, value in values("griffin")["stats"].items()}
    player.fill({"Origin": "Human", **stats})
    player.click("Add a suit")
    dr = {f"{name.capitalize()} DR max": dr.max for name, dr in griffin().suit.dr.items()}
    player.type("Syntheleather Vest")
    player.fill(dr)
    player.press("Alt+1")
    assert player.sheet.but(pools=(), notes="") == griffin(notes="")
    assert "14 15 if rounded like the book’s example Fortitude 1 + Mass 3 + Armour 9" in player.text
    player.press("Alt+4")
    player.choose("Rounding Armour AF", "Up")

    player.press("Alt+1", "Ctrl+1")
    player.fill({"Threat Level": 60, "Hits": 3})
    player.choose("Damage type", "Slash")
    player.fill({"d100": 60})
    assert "60 + AF 15 = 75 against TL 60" in player.text
    player.press("Return")
    assert (player.sheet.hits_marked, player.sheet.suit.dr["slash"].current) == (1, 1)

    player.press("Ctrl+1")
    player.type(8)
    player.click("Passed", "Apply to sheet")
    played = player.sheet
    assert titles(played) == ["Solid Hit", "Punishing"]
    assert (played.hits_marked, played.suit.quality.current) == (7, 5)
    assert played.suit.dr["slash"].current == 0

    with player.answering(tmp_path / "griffin") as asked:
        player.press("Ctrl+S")
    assert asked == ["Griffin.json"]
    player.press("Ctrl+W")
    player.menu("File", "Open Recent", "griffin.json")
    assert (player.sheet, player.window.isWindowModified()) == (played, False)

    player.press("Ctrl+E")
    with player.answering(tmp_path / "griffin.pdf"):
        player.click("Export…")
    assert "Quality 5/6" in Pdf(tmp_path / "griffin.pdf").text
    assert "carries everything" in player.text


def test_from_full_health_to_death_and_back(play):
    player = play()
    player.press("Ctrl+1")
    player.fill({"Threat Level": 90, "Hits": 9, "d100": 10})
    player.click("Failed", "Apply to sheet")
    assert all(map(player.sees, ("DOWN", "Bane(1)", "Prone: stand up")))

    player.click("Medic: 4 HITS", "Prone: stand up")
    assert ("4 left" in player.text, player.sees("UP"), player.sheet.prone) == (True, True, False)

    player.click_box("Wounds", 4)
    player.click_box("HITS marked", 15)
    assert (player.sees("COMA"), player.sees("Medic: 4 HITS")) == (True, False)
    player.press("Ctrl+R", "Ctrl+R", "Ctrl+R")
    player.click("Confirm death", "Ending…")
    player.choose("Ending", "Heroic")
    player.fill({"Epitaph": "He held the door."})
    player.press("Return")
    assert player.sees("CLINICALLY DEAD")
    assert "Heroic ending. He held the door." in player.text

    player.click("Advanced AED: 4 HITS")
    assert player.sees("REVIVED")
    player.click("Treat a Wound")
    assert (player.sees("UP"), player.sheet.wounds, player.sheet.hits_marked) == (True, 4, 11)

    player.press(*["Ctrl+Z"] * len(player.sheet.log.root))
    assert (player.sheet, player.window.isWindowModified()) == (griffin(), False)


def test_a_repeated_attack_is_a_shortcut_the_die_and_enter(play):
    attacks = [{"tl": 60, "hits": 3, "type": "slash"}, {"tl": 45, "hits": 1, "type": "blunt"}]
    player = play(recent_attacks=attacks)
    player.press("Ctrl+2", "0", "0", "Return")
    player.press("Ctrl+2", "Alt+2", "5", "0", "Return")
    assert [entry.lines[0] for entry in player.sheet.log.root] == [
        "100 + DF 16 = 116 against TL 60",
        "50 + DF 16 = 66 against TL 45",
    ]
    player.press("Ctrl+2")
    assert player.find("d100").text() == ""
    player.press("Return")
    die = player.find("d100").text()
    player.press("Return", "Ctrl+Shift+C")
    assert f"{die} + DF 16" in QApplication.clipboard().text()


def test_cancel_changes_nothing_and_a_die_of_0_cannot_be_applied(play):
    player = play()
    player.press("Ctrl+1")
    player.fill({"d100": 0})
    player.press("Return")
    assert "A d100 shows 1 to 100" in player.text
    player.fill({"d100": 2})
    assert "HITS left 15 → 13" in player.text
    player.press("Escape")
    assert (player.sheet, player.document.undo_stack.count()) == (griffin(), 0)


def test_the_dialog_gives_the_odds_and_then_the_forecast(play, qtbot):
    player = play()
    player.press("Ctrl+1")
    player.fill({"Threat Level": 60, "Hits": 3})
    assert "Clean Hit 16–45" in player.find("What the die needs").accessibleDescription()
    qtbot.waitUntil(lambda: "Best" in player.text)


def test_a_gm_override_and_a_check_left_owing(play):
    player = play()
    player.press("Ctrl+1")
    player.fill({"d100": 99})
    player.choose("GM override", "Clean Hit")
    player.click("Apply to sheet")
    assert "OWED Glitch Check" in player.text
    player.click("Failed")
    assert titles(player.sheet) == ["Clean Hit (GM override)", "Glitch Check failed"]
    assert player.sheet.suit.quality.current == 5


def test_evading_works_out_whether_you_leave_the_blast(play):
    player = play()
    player.press("Ctrl+3")
    player.fill({"Hits": 4, "d100": 30, "Distance": 2})
    assert "Out of the blast, no Hits" in player.text
    player.fill({"Distance": 1})
    assert "Still in the blast" in player.text
    player.find("Radius").setFocus()
    player.press("Ctrl+A", "Backspace")
    player.click("Out of it, if the roll lets me move")
    assert "Out of the blast, no Hits" in player.text


def test_boxes_wrap_and_take_the_keyboard_and_clearing_one_leaves_the_wound(play):
    player = play(rank=10)
    track = player.find("HITS marked")
    cells = track.cells(track.width())
    assert (len(cells), len({cell.y() for cell in cells}) > 1) == (42, True)
    assert all(track.rect().contains(cell.toRect()) for cell in cells)
    track.setFocus()
    player.press("Right", "Right", "Left")
    assert player.sheet.hits_marked == 1
    player.click_box("HITS marked", 42)
    assert player.sheet.wounds == 1
    player.click_box("HITS marked", 42)
    assert (player.sheet.hits_marked, player.sheet.wounds, player.sheet.prone) == (41, 1, True)


def test_values_follow_each_keystroke_and_the_keystrokes_are_one_undo_step(play):
    player = play()
    player.fill({"Mass": 1})
    assert "13 left" in player.text
    player.type(2)
    assert "24 left" in player.text
    player.press("Ctrl+Z")
    assert (player.sheet, player.find("Mass").value()) == (griffin(), 3)
    assert "Undone: Edit Mass" in player.text


def test_a_max_still_being_typed_counts_and_does_not_clamp_on_the_way(play):
    player = play(armour=[suit(slash=(5, 6))])
    player.fill({"Slash DR max": 12})
    player.press("Ctrl+S")
    saved = open_file(player.document.path).sheets[0].suit.dr["slash"]
    assert (saved.current, saved.max) == (5, 12)


def test_raising_rank_says_what_changed(play):
    player = play()
    player.find("Rank").setFocus()
    player.press("Up")
    assert "Rank 1 → 2 · AF 14 → 15 · DF 16 → 27 · EF 14 → 25 · HITS 15 → 18" in player.text


def test_a_refused_remedy_says_why_and_spends_nothing(play):
    player = play(hits_marked=15, wounds=5, consumables=[{"name": "Patch", "heals": 1}])
    player.click("Use Patch")
    assert "No HITS are recovered while Wounds are at Max" in player.text
    assert not player.document.modified


def test_a_check_hits_with_no_roll_and_conditions_by_hand(play):
    player = play(wounds=1, pools=[{"name": "Grind", "current": 2, "max": 2}])
    player.press("Ctrl+4")
    player.fill({"What for": "Hack", "Modifier": 5, "d100": 40})
    player.click("Burn 1 Grind to ignore a Wound (2 left)", "Apply to sheet", "Take Hits…")
    player.type(4)
    player.click("DR applies", "Apply to sheet", "Conditions")
    player.fill({"Bother": 2, "Add a condition": "Dazzled"})
    player.press("Return")
    sheet = player.sheet
    assert titles(sheet) == [
        "Griffin rolls 45 for Hack",
        "Griffin is hit, with no roll",
        "Set by hand",
    ]
    assert (sheet.pools[0].current, sheet.hits_marked, sheet.bother) == (1, 4, 2)
    player.click("Dazzled", "End fight")
    assert (player.sheet.conditions, player.sheet.bother) == ((), 0)


def test_repairing_and_changing_suits(play):
    player = play("vex")
    player.click("Repair…")
    player.fill({"Blunt DR (2/4) by": 1})
    player.press("Return")
    rig = player.sheet.suit
    assert (rig.dr["blunt"].current, rig.quality.current) == (3, 6)
    player.choose("Worn suit", "No armour")
    assert "Unarmoured 10" in player.text


def test_a_damage_type_of_the_players_own_reaches_the_dialog(play):
    player = play()
    player.press("Alt+2")
    player.fill({"New damage type": "Acid"})
    player.press("Return")
    player.type(3)
    player.press("Ctrl+1")
    player.choose("Damage type", "Acid")
    assert "Acid DR is 3" in player.text
    assert player.sees("Armour 16")


def test_a_portrait_is_stored_in_the_sheet(play, tmp_path):
    (photo := tmp_path / "photo.png").write_bytes(picture(900, 600))
    player = play()
    player.press("Alt+3")
    with player.answering(photo):
        player.click("Choose a portrait")
    assert player.sheet.portrait is not None


def test_a_new_character_starts_with_the_table_rules_last_chosen(play):
    player = play()
    player.press("Alt+4")
    player.fill({"Penalty for each Bother": 8})
    player.press("Ctrl+N", "Return")
    assert (player.sheet.name, player.sheet.table.bother_penalty) == ("", 8)


def test_the_log_beside_the_sheet_agrees_with_undo(play):
    player = play()

    def rounds_shown():
        labels = [label for label in player.widgets(QLabel) if label.text().startswith("Round ")]
        labels.sort(key=lambda label: label.mapTo(player.window, QPoint()).y())
        return [int(label.text().split()[1]) for label in labels]

    for number in range(10):
        player.press("Ctrl+R")
        player.click_box("HITS marked", number + 1)
    assert rounds_shown() == [10, 9, 8, 7, 6, 5, 4, 3]
    player.press("Ctrl+Z", "Ctrl+Z")
    assert rounds_shown() == [9, 8, 7, 6, 5, 4, 3, 2]
    player.press(*["Ctrl+Z"] * 13, "Ctrl+Y")
    assert rounds_shown() == [3, 2, 1]


def test_the_library_is_copied_from_and_never_depended_on(play):
    player = play("vex")
    player.press("Alt+2")
    player.click("Save to library")
    player.press("Ctrl+N", "Return", "Alt+2")
    player.menu("Add a suit", "Combat Rig")
    for _ in range(2):
        player.menu("Add a consumable", "Hot Patch")
    player.press("Alt+3")
    player.menu("Starting stats", "Silicoid")
    player.press("Alt+2")
    player.menu("Add a suit", "Remove from your library", "Combat Rig")
    sheet = player.sheet
    assert (sheet.suit, own_library().suits) == (vex().suit.as_new().but(worn=True), ())
    assert [(item.count, item.heals) for item in sheet.consumables] == [(2, 1)]
    assert (sheet.origin, sheet.stats.mass) == ("Silicoid", 4)


def test_picking_an_origin_changes_no_stat(play):
    player = play()
    player.find("Origin").setFocus()
    player.press("Down")
    assert player.sheet == griffin(origin="Boehec")


def test_enter_walks_through_a_new_attack(play):
    player = play()
    player.press("Ctrl+1", "7", "0", "Return", "4", "Return", "P", "Return", "6", "0", "Return")
    assert player.sheet.log.root[0].lines[:2] == (
        "60 + AF 14 = 74 against TL 70",
        "4 Pierce Hits: 4 absorbed, 0 through",
    )


def test_enter_on_cancel_cancels(play):
    player = play()
    player.press("Ctrl+1")
    player.fill({"d100": 2})
    player.find("Cancel").setFocus()
    player.press("Return")
    assert (player.top, player.sheet) == (player.window, griffin())


def test_the_focus_stays_on_the_page_when_its_button_goes(play):
    player = play(armour=[suit(keys={"owed_checks": ["slash"]})])
    player.click("Failed")
    player.press("Tab")
    assert QApplication.focusWidget() is player.find("All…")
    player.press("Alt+2", "Tab")
    assert QApplication.focusWidget() is player.find("Add a suit")
