"""Making a pack: by hand, from sheets and from tables."""

from PySide6.QtCore import Qt

from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import packs
from tests.characters import written
from tests.packs import TABLES, WEAPONS, stored
from tests.ui import hands


def new_pack(player, game="Cybercore"):
    player.menu("File", "Packs", f"New {game} Pack")
    player.type("Dockside")
    return player


def cells(player):
    model = player.find("Rows to import").model()
    return [
        [model.index(row, column).data() for column in range(model.columnCount())]
        for row in range(model.rowCount())
    ]


def names(pack, shelf):
    return [each.name for each in pack.shelf(shelf)]


def test_cells_pasted_even_into_the_name_are_previewed_and_imported_as_one_step(start):
    player = new_pack(start())
    hands.paste(player, (WEAPONS + "\nScrap Gun,2d6").replace(",", "\t"))
    assert [row[0] for row in cells(player)] == ["2: New", "3: New", "4: Left out"]
    assert "Row 4, Damage “2d6” is dice" in player.text
    assert (player.sheet.name, player.sheet.size) == ("Dockside", 0)
    player.click("Change Row 4, Damage")
    hands.enter(player, "7 Blunt")
    assert cells(player)[2][:3] == ["4: New", "Scrap Gun", "7 Blunt"]
    player.click("Import 3 weapons")
    assert player.sheet.weapons[2].damage == "7 Blunt"
    assert player.sees("Scrap Gun")
    player.press("Ctrl+Z")
    assert (player.sheet.name, player.sheet.size) == ("Dockside", 0)


def test_an_edited_table_shows_what_differs_and_raises_only_those_revisions(start, dockside):
    player = start(dockside)
    hands.paste(player, WEAPONS.replace("+15", "20"))
    assert [(row[0], row[3]) for row in cells(player)] == [
        ("2: Changed", "+15 → +20"),
        ("3: Same", "5"),
    ]
    player.click("Import 1 weapon")
    player.press("Ctrl+S")
    assert [each["revision"] for each in stored(dockside)["weapons"]] == [2, 1]


def test_a_table_with_no_known_header_is_mapped_by_hand(start):
    player = new_pack(start())
    hands.paste(player, "Objet\tPrix\tDégâts\tCode\nÉpée\t50\t3\tA1")
    assert "Choose Name above" in player.text
    assert not player.top.confirm.isEnabled()
    player.choose("Shelf", "Weapons")
    for header, taken_as in {"Objet": "Name", "Dégâts": "Hits", "Code": "Leave out"}.items():
        player.choose(f"Take {header} as", taken_as)
    player.click("Import 1 weapon")
    assert str(player.sheet.weapons[0]) == "Épée (3 Hits): Prix: 50"


def test_a_table_with_no_header_at_all_keeps_its_first_row(start):
    player = new_pack(start(), "Seven Stats")
    hands.paste(player, "Rope\t10 m\nLamp")
    player.choose("Shelf", "Equipment")
    player.choose("Headers", "None")
    player.click("Import 2 pieces of equipment")
    assert list(map(str, player.sheet.equipment)) == ["Rope: 10 m", "Lamp"]


def test_dropped_tables_make_a_pack_and_name_their_code_page(start):
    player = start()
    hands.drop(player, TABLES / "weapons.csv", TABLES / "suits.csv")
    player.settle()
    assert "read as cp1252" in player.text
    player.click("Import 5 entries")
    assert (names(player.sheet, "weapons"), len(player.sheet.suits)) == (["Arc Pistol", "Épée"], 3)
    assert player.sheet.name == "weapons"


def test_the_file_menu_imports_a_spreadsheet_with_no_pack_open(start):
    player = start()
    with player.answering(TABLES / "weapons.csv"):
        player.menu("File", "Packs", "Import a Spreadsheet")
    player.click("Import 2 weapons")
    assert names(player.sheet, "weapons") == ["Arc Pistol", "Épée"]


def test_sharing_a_new_pack_says_why_it_asks_for_two_files(start, tmp_path):
    player, notices = new_pack(start()), []
    player.editor.workspace.notice.connect(notices.append)
    with player.answering(tmp_path / "own.json", tmp_path / "theirs.json"):
        player.click("Share with players…")
    assert notices[0] == "Save your own pack first. The players’ copy comes next."


def test_another_kind_of_spreadsheet_is_refused_with_the_way_round(start, dockside, tmp_path):
    (ods := tmp_path / "lists.ods").write_bytes(b"PK")
    hands.drop(player := start(dockside), ods)
    player.settle()
    assert "paste them" in player.text


def test_an_entry_is_made_by_hand_and_a_bad_figure_changes_nothing(start):
    player = new_pack(start())
    player.click("Add suit")
    player.type("Coat")
    player.choose("Class", "Heavy")
    player.fill({"Slash DR": 4, "New damage type": "Acid", "Quality": 5})
    player.fill({"Acid DR": 2, "Quality": "2d6"})
    player.press("Return")
    assert "dice" in hands.toast(player)
    [coat] = player.sheet.suits
    assert (coat.name, coat.armour_class, coat.worn) == ("Coat", "heavy", False)
    assert [coat.dr["slash"].current, coat.dr["acid"].max, coat.quality.max] == [4, 2, 5]
    player.fill({"Acid DR": "-"})
    player.press("Return")
    assert "acid" not in player.sheet.suits[0].dr


def test_a_search_covers_every_shelf_and_a_found_entry_can_be_removed(start, dockside):
    player = start(dockside)
    player.fill({"Search the pack": "LOCKS"})
    assert (player.sees("Quick Hands"), player.sees("Surge")) == (True, False)
    player.click("Quick Hands", "Remove Feat")
    assert names(player.sheet, "feats") == ["Heat Sink", "Surge"]
    assert "Nothing on any shelf matches" in player.text


def test_a_pack_gathers_from_the_open_sheets_and_takes_their_table_rules(start, tmp_path):
    player = new_pack(start(written(tmp_path, "vex", table={"bother_penalty": 9})))
    player.menu("Pack", "Gather")
    player.press("Alt+2")
    player.menu("Set the table rules", "As Vex")
    player.fill({"Penalty for each Bane": 3})
    pack = player.sheet
    assert (names(pack, "suits"), pack.table.bother_penalty, pack.table.bane_penalty) == (
        ["Combat Rig"],
        9,
        3,
    )
    player.click("Remove them")
    assert player.sheet.table is None


def test_a_second_husk_never_destroys_the_first_unasked(play):
    player = play("vex")
    player.press("Alt+2")
    player.click("Combat Rig", "Save to a pack…", "Save")
    player.click("Save to a pack…")
    assert "has it already" in player.text
    player.click("Cancel")
    player.fill({"Slash DR max": 9})
    player.click("Save to a pack…", "Save", "Save to a pack…", "Replace it", "Save")
    own = packs.own_pack(Game.CYBERCORE)
    assert [(s.name, s.dr["slash"].max, s.revision) for s in own.suits] == [
        ("Combat Rig", 9, 2),
        ("Combat Rig 2", 9, 1),
    ]
    player.menu("File", "Packs", "Open My things")
    player.menu("File", "History")
    assert "Slash DR" in player.top.list.model().index(0).data(Qt.ItemDataRole.DisplayRole)


def test_a_duplicates_entries_are_its_own(start, dockside):
    player = start(dockside)
    ids = {entry.id for _, entry in player.sheet.entries()}
    player.press("Ctrl+D")
    assert player.sheet.size == len(ids)
    assert ids.isdisjoint(entry.id for _, entry in player.sheet.entries())
