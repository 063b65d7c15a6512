"""Having a pack, adding from it, and keeping up with it."""

import json
import shutil

import pytest

from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.editing import put
from cybersheet.games.model.sheet import Game
from cybersheet.games.packs.sharing import for_players
from cybersheet.games.packs.taking import with_entry
from cybersheet.storage.app_data import packs
from cybersheet.storage.sheets.sheet_format import encode
from tests.characters import griffin, sheet, vex, written
from tests.packs import SUITS, WEAPONS, edit, pack_in, pack_of, saved, stored, with_things
from tests.ui import hands
from tests.ui.player import seated_sheets


def matches(player):
    model = player.find("What to add: matches").model()
    return [model.index(row).data() for row in range(model.rowCount())]


@pytest.fixture
def owner(start, dockside, tmp_path):
    """Griffin's player, who has opened the pack once, and deleted the download."""
    download = shutil.copy(dockside, tmp_path / "download.json")
    player = start(written(tmp_path, "griffin"), download)
    player.press("Ctrl+W", "Alt+2")
    download.unlink()
    return player


def test_the_add_box_searches_every_shelf_and_says_what_a_thing_would_do(owner):
    owner.click("Add Weapon")
    assert [each.split(",")[0] for each in matches(owner)][:2] == ["Arc Pistol", "Ripsaw"]
    owner.type("ZOE'S")
    [mesh] = matches(owner)
    assert mesh.startswith("Zoë’s Mesh, Suit, AF 14 to 8, DF 16 to 11")
    assert mesh.endswith("Dockside.")
    owner.press("Return", "Return", "Return")
    assert [(s.name, s.worn) for s in owner.sheet.armour[1:]] == [("Zoë’s Mesh", False)]
    assert owner.sheet.weapons == ()
    owner.press("Ctrl+Z", "Ctrl+Z")
    assert owner.sheet.armour == griffin().armour


def test_the_arrows_reach_the_last_line_which_makes_a_new_thing_of_that_name(owner):
    owner.click("Add Weapon")
    owner.type("Rip")
    owner.press("Up", "Return")
    owner.type(4)
    assert [str(each) for each in owner.sheet.weapons] == ["Rip (4 Hits)"]


def test_the_add_box_leaves_out_what_only_a_squad_can_take(owner):
    owner.click("Add Weapon")
    owner.type("husk")
    assert matches(owner) == []


def test_a_whole_character_takes_under_thirty_inputs(start, dockside, tmp_path):
    skills = "Name,Bonus\nClimbing,5\nHacking,10\nPiloting,5"
    saved(dockside, pack_of(pack_in(dockside), skills=skills))
    player = start(dockside)
    things = "riot", "arc", "rips", "climb", "hack", "pilot", "heat", "surge", "hot p", "jolt"
    inputs = [
        lambda: player.press("Ctrl+N"),
        lambda: player.press("Return"),
        lambda: player.type("Juno"),
        lambda: player.fill({"Origin": "Cyborg"}),
        lambda: player.click("Use these"),
        *(lambda s=s: player.fill({s: 2}) for s in ("Fortitude", "Agility", "Reflex", "Willpower")),
        lambda: player.click("Add a suit"),
        *(lambda name=name: hands.enter(player, name) for name in things),
        lambda: player.press("Escape"),
    ]
    for each in inputs:
        each()
    juno = player.sheet
    lists = juno.weapons, juno.skills, juno.feats, juno.consumables
    assert (juno.suit.name, juno.stats.mass, *map(len, lists)) == ("Riot Shell", 3, 2, 3, 2, 2)
    assert len(inputs) == 21


def test_a_new_character_is_offered_the_ready_ones_and_the_table_rules(start, dockside):
    ready = with_entry(pack_in(dockside), pack_rules_of(Game.CYBERCORE).shelf("characters"), vex())
    saved(dockside, ready.but(table={"bother_penalty": 9}))
    player = start(dockside)
    player.press("Ctrl+N", "Return")
    hands.enter(player, "ve")
    assert player.sheet == vex().as_extra().but(player="", table={"bother_penalty": 9})
    player.press("Ctrl+N", "Return")
    player.choose("Table rules", "As I last chose them")
    player.fill({"New character": "Juno"})
    player.click("Create")
    assert (player.sheet.name, player.sheet.table.bother_penalty) == ("Juno", 5)


@pytest.mark.parametrize(("packs_table", "penalty"), [({"bother_penalty": 9}, 5), (None, 7)])
def test_a_ready_character_keeps_their_table_rules_only_if_no_others_are_chosen(
    start, dockside, packs_table, penalty
):
    shelf = pack_rules_of(Game.CYBERCORE).shelf("characters")
    ready = with_entry(pack_in(dockside), shelf, vex().but(table={"bother_penalty": 7}))
    saved(dockside, ready.but(table=packs_table))
    (player := start(dockside)).press("Ctrl+N", "Return")
    if packs_table:
        player.choose("Table rules", "As I last chose them")
    player.fill({"New character": "ve"})
    player.click("Create")
    assert (player.sheet.name, player.sheet.table.bother_penalty) == ("Vex", penalty)


def test_a_player_with_no_pack_meets_no_word_of_one_in_play(play, character):
    player = play(character)
    hands.wait_for_news(player)
    assert "pack" not in player.text.lower()


def test_a_gm_adds_a_seven_stats_foe_on_the_foes_side(start):
    player = start()
    player.menu("File", "New Squad", "Empty, for Seven")
    player.menu("Add a member", "A foe")
    hands.enter(player, "foot", "foot")
    player.click("Close")
    assert list(seated_sheets(player)) == ["Footpad (example)", "Footpad (example) 2"]
    assert all(each.is_foe for each in player.sheet.members)


def test_an_older_copy_says_so_and_the_newer_stays_in_use(start, dockside, tmp_path):
    older = shutil.copy(dockside, tmp_path / "older.json")
    newer = saved(dockside, pack_of(pack_in(dockside), weapons="Name\nKnife"))
    player = start(dockside, older)
    assert "with later changes, and that stays in use" in player.text
    assert pack_in(packs.kept_file(newer)).size == newer.size
    player.click("Use this one instead")
    assert pack_in(packs.kept_file(newer)).size == newer.size - 1


def test_a_pack_that_is_put_away_is_no_longer_searched(owner):
    owner.menu("File", "Packs", "Open Dockside")
    owner.menu("Pack", "Put Away")
    owner.click("Add Weapon")
    assert [each for each in matches(owner) if "Dockside" in each] == []


def test_a_changed_pack_is_told_on_its_things_and_taken_change_by_change(owner, dockside):
    hands.add(owner, "Add Weapon", "arc", "riot")
    owner.editor.change("Play", lambda s: put(s, ("weapons", 0, "uses", "current"), 4))
    owner.editor.change("Note", lambda s: put(s, ("weapons", 0, "note"), "Won from Doc"))
    owner.editor.change("Wear", lambda s: s.but(armour=[s.armour[1].but(worn=True)]))
    weapons, suits = WEAPONS.replace("+15,6,20", "+20,8,25"), SUITS.replace("7,6,5", "7,8,5")
    saved(dockside, pack_of(pack_in(dockside), weapons=weapons, suits=suits))
    owner.window.files.open([dockside])
    owner.press("Ctrl+W")
    hands.wait_for_news(owner)
    assert "The pack Dockside has changed Riot Shell and Arc Pistol." in owner.text
    owner.click("Changed in Dockside")
    assert "AF 11 → 12" in owner.text
    assert not owner.top.confirm.isEnabled()
    owner.click("Decline: Arc Pistol, Bonus", "Both: Arc Pistol, Note", "Update")
    gun = owner.sheet.weapons[0]
    assert (gun.bonus, gun.uses.current, gun.uses.max) == (15, 6, 8)
    assert (gun.note, owner.sheet.suit.dr["blunt"].max) == ("Range: 25 m\nWon from Doc", 8)
    assert not owner.sees("Changed in Dockside")
    assert "has changed" not in owner.text
    owner.press("Ctrl+Z")
    assert owner.sees("Changed in Dockside")


@pytest.fixture
def gm(start, dockside, tmp_path):
    pack = pack_in(dockside)
    for name in "griffin", "vex":
        saved(tmp_path / f"{name}.json", with_things(sheet(name), pack, "Ripsaw"))
    members = [{"path": f"{name}.json"} for name in ("griffin", "vex")]
    saved(
        squad := tmp_path / "squad.json", with_things(sheet("squad", members=members), pack, "Husk")
    )
    return start(dockside, squad)


def test_a_whole_squad_is_brought_up_to_date_in_one_step(gm, dockside):
    changes = {"weapons": "Name,Bonus\nRipsaw,7", "threats": "Name,TL\nHusk,70"}
    saved(dockside, pack_of(pack_in(dockside), **changes))
    gm.window.workspace.disk_watch.check()
    hands.wait_for_news(gm)

    def figures():
        return [s.weapons[-1].bonus for s in seated_sheets(gm).values()], gm.sheet.threats[-1].tl

    gm.click("Review…", "Update")
    assert figures() == ([7, 7], 70)
    gm.press("Ctrl+Z")
    assert figures() == ([5, 5], 55)


def test_the_players_copy_is_shared_alone_or_with_their_sheets(gm, tmp_path):
    (folder := tmp_path / "out").mkdir()
    gm.press("Ctrl+Tab")
    with gm.answering(shared := folder / "Dockside for players.json"):
        gm.click("Share with players…")
    first = stored(shared)
    assert (first["threats"], first["notes"], len(first["weapons"])) == ([], "", 2)
    gm.editor.change("Edit", lambda pack: pack.but(feats=()))
    gm.press("Ctrl+S", "Ctrl+Tab")
    gm.menu("File", "Send Copies")
    with gm.answering(folder):
        gm.click("Choose a folder…")
    assert sorted(each.stem for each in folder.iterdir()) == [
        "Dockside for players",
        "Griffin",
        "Vex",
    ]
    assert (stored(shared)["id"], stored(shared)["feats"]) == (first["id"], [])


def test_two_packs_of_one_name_are_both_sent(start, tmp_path):
    gear, more = (
        saved(tmp_path / f"{name}.json", pack_of(weapons=f"Name\n{name}"))
        for name in ("Axe", "Bow")
    )
    saved(tmp_path / "vex.json", with_things(with_things(vex(), gear, "Axe"), more, "Bow"))
    saved(squad := tmp_path / "squad.json", sheet("squad", members=[{"path": "vex.json"}]))
    gm = start(tmp_path / "Axe.json", tmp_path / "Bow.json", squad)
    (folder := tmp_path / "out").mkdir()
    gm.menu("File", "Send Copies")
    with gm.answering(folder):
        gm.click("Choose a folder…")
    sent = (pack_in(each).weapons[0].name for each in folder.glob("Dockside*"))
    assert sorted(sent) == ["Axe", "Bow"]


def test_a_new_share_over_the_old_download_is_taken_as_newer(start, dockside, tmp_path):
    (download := tmp_path / "download.json").write_bytes(encode(for_players(pack_in(dockside))))
    player = start(download)
    player.press("Ctrl+W")
    later = saved(dockside, pack_of(pack_in(dockside), weapons="Name\nKnife"))
    download.write_bytes(encode(for_players(later)))
    player.window.files.open([download])
    assert (player.document.alert, len(player.sheet.weapons)) == (None, 3)
    assert len(pack_in(packs.kept_file(player.sheet)).weapons) == 3


def test_a_download_that_was_left_open_and_then_deleted_is_not_missed(start, dockside):
    start(dockside).window.files.session.end()
    dockside.unlink()
    player = start()
    assert player.top is player.window
    player.menu("File", "Packs", "Open Dockside")
    assert player.sheet.size == 8


@pytest.mark.parametrize(("typed", "added"), [("foot", "Footpad (example)"), ("Bandit", "Bandit")])
def test_the_filled_button_adds_what_enter_would(start, typed, added):
    player = start()
    player.menu("File", "New Squad", "Empty, for Seven")
    player.menu("Add a member", "A foe")
    player.type(typed)
    player.click("Add")
    assert list(seated_sheets(player)) == [added]


def test_whoever_is_made_on_a_board_takes_its_table_rules(play):
    player = play("mara", table={"dice": "2d6"})
    player.menu("File", "New Squad", "Of Mara")
    player.menu("Add a member", "A new character")
    player.menu("Add a member", "A foe")
    hands.enter(player, "foot", "Bandit")
    assert [each.table.dice for each in seated_sheets(player).values()] == ["2d6"] * 4
    assert "table rules differ" not in player.text


def test_add_steps_back_while_no_line_is_chosen(play):
    player = play("mara")
    player.menu("File", "New Squad", "Of Mara")
    player.menu("Add a member", "A foe")
    hands.enter(player, "foot")
    assert not player.top.confirm.isEnabled()
    player.type("f")
    assert player.top.confirm.isEnabled()


@pytest.mark.parametrize("name", ["Hand", "Renamed"])
def test_a_pack_written_by_hand_is_in_use_once_as_it_is_edited_and_saved(start, tmp_path, name):
    values = {"format": 4, "kind": "pack", "name": "Hand", "feats": [{"name": "A"}, {"name": "B"}]}
    (path := tmp_path / "hand.json").write_text(json.dumps(values))
    (other := tmp_path / "other.json").write_text(json.dumps(values | {"name": "Other"}))
    packs.use_sample(Game.CYBERCORE, False)
    player = start(other, path)

    def in_use():
        found = player.window.workspace.packs.to_take_from(Game.CYBERCORE)
        return sorted((each.name, len(each.feats)) for each in found)

    player.editor.change("Edit", lambda pack: pack.but(name=name, feats=pack.feats[:1]))
    assert in_use() == sorted([(name, 1), ("Other", 2)])
    player.press("Ctrl+S")
    assert in_use() == sorted([(name, 1), ("Other", 2)])


def test_the_menu_opens_the_own_file_of_a_pack_that_was_edited_by_hand(start, dockside):
    edit(dockside, lambda values: values["feats"].pop())
    (player := start(dockside)).press("Ctrl+W")
    player.menu("File", "Packs", "Open Dockside")
    assert (player.document.path, player.document.own_alert) == (dockside, None)


def test_an_edit_to_the_own_pack_is_in_use_once_it_is_saved(start):
    packs.change_own_pack(Game.CYBERCORE, lambda pack: pack_of(pack, weapons=WEAPONS))
    (player := start()).menu("File", "Packs", "Open My things")
    player.editor.change("Edit", lambda pack: pack.but(weapons=pack.weapons[1:]))
    player.press("Ctrl+S")
    own, _sample = player.window.workspace.packs.to_take_from(Game.CYBERCORE)
    assert [each.name for each in own.weapons] == ["Ripsaw"]
