"""Making and changing a character: stats, origin, roles, gear and their own pack."""

import pytest

from cybersheet.games.model.sheet import Game, as_separate
from cybersheet.storage.app_data.packs import own_file
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import griffin, suit, values, vex
from tests.pdfs import Pdf
from tests.printing.extremes import picture
from tests.ui import hands
from tests.ui.cybercore.reading import titles
from tests.ui.hands import click, write


@pytest.fixture
def newcomer(start):
    player = start()
    player.click("New Cybercore character")
    return player


def test_the_books_example_from_an_empty_window_to_a_pdf(start, tmp_path):
    player = start()
    player.click("New Cybercore character")
    player.type("Griffin")
    stats = {name.capitalize(): value for name, value in values("griffin")["stats"].items()}
    player.fill({"Origin": "Human", **stats})
    hands.add(player, "Add a suit")
    dr = {f"{name.capitalize()} DR max": dr.max for name, dr in griffin().suit.dr.items()}
    player.type("Syntheleather Vest")
    player.fill(dr)
    player.press("Alt+1")
    assert player.sheet.but(pools=(), notes="", chronicle=()) == griffin(notes="")
    assert "14 No limit Fortitude 1 + Mass 3 + Armour 9" in player.text
    player.press("Alt+5")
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
    assert (as_separate(player.sheet), player.window.isWindowModified()) == (played, False)

    player.press("Ctrl+E")
    with player.answering(tmp_path / "griffin.pdf"):
        player.click("Export…")
    assert "Quality 5/6" in Pdf(tmp_path / "griffin.pdf").text
    assert "holds only what it shows" in player.text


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
    assert (saved.current, saved.max) == (11, 12)


def test_raising_rank_says_what_changed(play):
    player = play()
    player.find("Rank").setFocus()
    player.press("Up")
    assert "Rank 1 → 2 · AF 14 → 15 · DF 16 → 27 · EF 14 → 25 · HITS 15 → 18" in player.text


def test_a_damage_type_of_the_players_own_reaches_the_dialog(play):
    player = play()
    player.press("Alt+2")
    player.click("Syntheleather Vest")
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
    player.press("Alt+5")
    player.fill({"Penalty for each Bother": 8})
    player.press("Ctrl+N", "Return")
    assert (player.sheet.name, player.sheet.table.bother_penalty) == ("", 8)


def test_a_pack_is_copied_from_and_never_depended_on(play):
    player = play("vex")
    player.press("Alt+2")
    player.click("Combat Rig", "Save to a pack…", "Save")
    player.press("Ctrl+N", "Return", "Alt+2")
    hands.add(player, "Add a suit", "combat rig", "hot", "hot")
    player.press("Alt+3")
    hands.add(player, "Starting stats…", "sili")
    own_file(Game.CYBERCORE).unlink()
    player.window.workspace.look_again()
    sheet = player.sheet
    assert sheet.suit.but(from_pack=None) == vex().suit.as_new().but(worn=True)
    assert [(item.count, item.heals) for item in sheet.consumables] == [(2, 1)]
    assert (sheet.origin, sheet.stats.mass) == ("Silicoid", 4)


def test_picking_an_origin_changes_no_stat(play):
    player = play()
    player.find("Origin").setFocus()
    player.press("Down")
    assert player.sheet.but(chronicle=()) == griffin(origin="Boehec")


def test_the_four_ticks_and_an_engineering_core_starts_as_an_engineer(play):
    player = play("vex")
    player.press("Alt+3")
    assert player.find("Engineer").isChecked()
    player.click("Medic", "Trauma Surgeon", "Advanced AED", "Engineer")
    assert player.sheet.role_names == ["Medic", "Trauma Surgeon", "Advanced AED"]


@pytest.mark.parametrize(("answer", "mass"), [("Use these", 4), ("Keep my stats", 1)])
def test_an_origin_offers_its_starting_values_there_and_then(newcomer, answer, mass):
    newcomer.find("Origin").setFocus()
    newcomer.choose("Origin", "Silicoid")
    assert "Suggested stats for Silicoid: Mass 4, Perception 2, Foresight 0" in newcomer.text
    assert newcomer.sheet.stats.mass == 1
    newcomer.click(answer)
    assert (newcomer.sheet.stats.mass, newcomer.sees("Use these")) == (mass, False)


def test_tab_runs_down_the_max_dr_column_while_gear_shows_the_figures(newcomer):
    hands.add(newcomer, "Add a suit")
    assert "AF 3 · DF 14 · ARC 5" in newcomer.text
    click(newcomer, "Blunt DR max")
    for most in 6, 2, 7, 5, 1:
        write(newcomer, most)
        newcomer.press("Tab")
    assert [(dr.current, dr.max) for dr in newcomer.sheet.suit.dr.values()] == [
        (n, n) for n in (6, 2, 7, 5, 1)
    ]
    assert "AF 13 · DF 14 · ARC 5" in newcomer.text


def test_a_pool_name_that_is_taken_is_put_back_on_leaving_the_field(play):
    player = play(pools=[{"name": name, "current": 1, "max": 1} for name in ("Grind", "Luck")])
    player.menu("View", "Profile")
    (field := player.find("Pool name", 1)).setFocus()
    field.selectAll()
    hands.paste(player, "Grind")
    player.press("Tab")
    assert (field.text(), player.sheet.pools[1].name) == ("Luck", "Luck")
