"""A Cybercore squad's board, played with real keys and clicks."""

import json

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from cybersheet.common.words import percent
from cybersheet.games.cybercore.formulas.defence_tables import Blast, Defence
from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.odds.forecast import forecast
from cybersheet.games.cybercore.rules import fight, recovery
from cybersheet.games.cybercore.rules.attack import defend
from cybersheet.ui.parts.dialogs import group_dialog
from tests.characters import griffin, suit, values, vex
from tests.squads import GRENADE, HUSK, NIGHTJAR, squad_of, written_squad
from tests.ui import hands
from tests.ui.counting import Counting
from tests.ui.player import seated_sheets


@pytest.fixture
def board(start, tmp_path):
    return lambda members=NIGHTJAR, **keys: start(written_squad(tmp_path, members, **keys))


def titles(sheet):
    return [entry.title for entry in sheet.log.root]


def unlogged(sheet):
    return sheet.but(log=(), chronicle=())


def outlooks(player, qtbot):
    qtbot.waitUntil(lambda: " … " not in f"{player.text} ", timeout=20_000)
    return player.text


def test_the_scene_takes_30_inputs_follows_the_one_sheet_rules_and_is_all_undone(board, qtbot):
    player = board()
    gm, before, squad = Counting(player), seated_sheets(player), player.sheet
    gm.click("Grenade", "Attack")
    gm.press("Alt+D")
    gm.enter(0)
    gm.press("Return")  # the distance that it starts with
    gm.enter(2, 2, 35, 78, 10, 2)
    gm.click("Full Husk", "Target Vex", "Target Koda")
    outlooks(player, qtbot)
    gm.click("Attack")
    chosen = {name: player.find(f"Defence of {name}").value() for name in ("Vex", "Koda")}
    gm.enter(3, 4)
    assert player.sees("DOWN")
    gm.click("Stabilise (Doc)", "Help Vex")
    gm.pick("Hot Patch from Koda")
    gm.click("Next round")
    assert gm.inputs == 30

    now = dict(before)
    grenade, husk = Attack(**GRENADE, area=True), Attack(**HUSK)
    for name, distance, die in zip(now, (0, 1, 2, 2), (35, 78, 10, 2), strict=True):
        blast = Blast(2, distance, 2)
        now[name] = defend(now[name], Defence.EVADE, grenade, die, blast=blast).outcome.sheet
    for name, die in ("Vex", 3), ("Koda", 4):
        now[name] = defend(now[name], chosen[name], husk, die).outcome.sheet
    now["Griffin"] = recovery.stabilise(now["Griffin"]).sheet
    now["Vex"] = recovery.heal(now["Vex"], 1).sheet
    now["Koda"] = recovery.with_one_used(now["Koda"], 0)
    expected = {name: fight.next_round(sheet).sheet for name, sheet in now.items()}
    assert {name: unlogged(sheet) for name, sheet in seated_sheets(player).items()} == expected
    assert titles(seated_sheets(player)["Doc"]) == ["Doc: Caught", "Doc stabilises Griffin"]
    assert titles(player.sheet)[3:8] == [
        "Griffin is DOWN",
        "Vex: Punishing",
        "Koda: Punishing",
        "Griffin is back up",
        "Doc stabilises Griffin",
    ]
    worst = forecast(expected["Griffin"], husk, 3, 1).best[-1]
    assert f" {percent(worst)} " in outlooks(player, qtbot)

    player.press(*["Ctrl+Z"] * 5)
    assert (seated_sheets(player), player.sheet) == (before, squad)
    assert not player.window.isWindowModified()


def test_a_row_is_the_very_document_that_its_tab_shows(board):
    player = board()
    hands.click(player, hands.box_of(player, "HITS marked on Koda", 3))
    hands.click(player, "Open Koda")
    assert (player.sheet.name, player.sheet.hits_marked) == ("Koda", 3)
    player.click_box("HITS marked", 5)
    player.press("Ctrl+W")  # unasked, as the squad keeps her
    assert player.find("HITS marked on Koda").value() == 5
    player.press("Ctrl+Z")
    assert seated_sheets(player)["Koda"].hits_marked == 3


def test_members_are_loaded_with_no_tab_of_their_own(board):
    player = board()
    assert (len(player.window.workspace.documents), player.window.tabs.count()) == (5, 1)


def test_dr_attempts_conditions_and_owed_checks_are_set_from_the_row(board):
    owing = [suit(slash=3, keys={"owed_checks": ["slash"]})]
    player = board({"vex": {"armour": owing, "prone": True}})
    player.click("Failed", "Prone", "DR of Vex")
    player.fill({"Slash DR": 1})
    player.press("Return")
    player.click_box("Dodges left to Vex", 5)
    player.click_box("Wounds of Vex", 2)
    player.menu("More for Vex", "Conditions")
    player.fill({"Add a condition": "Dazzled"})
    player.press("Return")
    [sheet] = seated_sheets(player).values()
    assert (sheet.suit.quality.current, sheet.suit.dr["slash"].current) == (5, 1)
    assert (sheet.prone, sheet.fight.dodges_used, sheet.wounds) == (False, 1, 2)
    assert player.sees("Dazzled")


def test_each_row_follows_the_threat_and_the_rounds_and_never_shows_an_old_figure(board, qtbot):
    pack = {"name": "Pack", "tl": 62, "hits": 2, "type": "slash", "attacks": 4}
    player = board({"vex": {}}, threats=[pack, GRENADE])
    assert "33% dodge now" in outlooks(player, qtbot)
    player.fill({"Rounds ahead": 2})
    assert "33%" not in player.text
    assert "6% dodge now" in outlooks(player, qtbot)
    player.click("Grenade")
    evading = forecast(vex(), Attack(**GRENADE), 2, 1).down_within[Defence.EVADE][-1]
    assert f"{percent(evading)} evade now" in outlooks(player, qtbot)


def test_with_no_dodge_left_the_advice_and_the_attack_are_armour(board, qtbot):
    player = board({"vex": {"fight": {"round": 1, "dodges_used": 3}}})
    assert "armour now" in outlooks(player, qtbot)
    player.press("Ctrl+1")
    assert player.find("Defence of Vex").value() is Defence.ARMOUR


def test_each_target_has_a_defence_modifier_and_override_of_their_own(board):
    player = board({"vex": {}, "griffin": {}})
    player.press("Ctrl+1")
    player.choose("Defence of Griffin", "Armour")
    player.choose("Defence of Vex", "Dodge")
    player.fill({"Modifier of Griffin": 20, "d100 of Griffin": 40, "d100 of Vex": 90})
    player.choose("Override for Vex", "Grazed")
    player.click("Apply to 2 sheets")
    assert titles(player.sheet) == ["Vex: Grazed (GM override)", "Griffin: Deflect"]


def test_one_beyond_the_blast_is_skipped_and_enter_rolls_before_it_applies(board):
    player = board({"vex": {}, "griffin": {}}, threats=[GRENADE])
    player.press("Ctrl+1", "Alt+D", "3", "Return", "1", "Return", "Return")
    assert "Vex is beyond the blast" in player.text
    assert player.find("d100 of Griffin").number() is not None
    player.press("Return")
    now = seated_sheets(player)
    assert (now["Vex"], now["Griffin"].fight.evades_used) == (vex(), 1)


def test_a_mistyped_die_applies_nothing_to_anyone(board):
    player = board({"vex": {}, "griffin": {}})
    player.press("Ctrl+1", "5", "0", "Return", "1", "0", "1", "Return", "Return")
    assert ("A d100 shows 1 to 100" in player.text, titles(player.sheet)) == (True, [])


def test_threats_are_entered_changed_and_removed(board):
    player = board(threats=[])
    player.press("Ctrl+T")
    player.type("Acid spray")
    player.fill({"Threat Level": 73, "Hits": 3, "Damage type": "acid"})
    player.choose("Blast radius", "1 square")
    player.press("Return")
    player.menu("Edit the threat", "Change")
    player.fill({"Hits": 4})
    player.press("Return")
    [threat] = player.sheet.threats
    assert (threat.name, threat.figures) == ("Acid spray", "TL 73 · 4 Acid · blast 1")
    player.menu("Edit the threat", "Remove")
    assert player.sheet.threats == ()


def test_the_aed_is_the_medics_once_a_mission(board):
    dead = {"hits_marked": 15, "wounds": 6}
    player = board({"griffin": dead, "doc": {"roles": {"advanced_aed": True}}})
    player.click("Advanced AED (Doc)")
    now = seated_sheets(player)
    assert (now["Griffin"].revived, now["Griffin"].aed_used, now["Doc"].aed_used) == (
        True,
        False,
        True,
    )
    player.click_box("Wounds of Griffin", 6)
    assert not player.sees("Advanced AED (Doc)")
    player.menu("Help Griffin", "From someone", "Advanced AED (Doc)")
    assert "once a mission" in hands.toast(player)
    player.menu("Downtime", "New mission")
    player.press("Return")
    assert not seated_sheets(player)["Doc"].aed_used


def test_an_engineer_repairs_and_a_kit_leaves_its_givers_pack(board):
    kit = [{"name": "Kit", "repairs": True}]
    player = board(
        {"griffin": {"armour": [suit(quality=4, slash=(0, 3))]}, "vex": {"consumables": kit}}
    )
    player.menu("Help Griffin", "Kit from Vex")
    player.type(1)
    player.press("Return")
    now = seated_sheets(player)
    assert (now["Griffin"].suit.figures, now["Vex"].consumables[0].count) == (
        "Slash 1/3, Quality 4/6",
        0,
    )
    player.menu("Help Griffin", "Repair (Vex)")
    player.press("Return")
    assert seated_sheets(player)["Griffin"].suit.figures == "Slash 3/3, Quality 6/6"


def test_a_sheet_is_offered_help_only_while_a_friend_is_open(start, tmp_path):
    written_squad(tmp_path, {"griffin": {"hits_marked": 15}, "doc": NIGHTJAR["doc"]})
    player = start(tmp_path / "griffin.json")
    with pytest.raises(StopIteration):
        player.menu("Heal", "Stabilise")
    player.window.files.open([tmp_path / "doc.json", tmp_path / "griffin.json"])
    player.settle()
    player.menu("Heal", "Stabilise (Doc)")
    assert player.sheet.hits_marked == 11
    player.press("Ctrl+Tab")
    assert titles(player.sheet) == ["Doc stabilises Griffin"]
    player.press("Ctrl+Z", "Ctrl+Tab")
    assert player.sheet == griffin(hits_marked=15)


def test_rounds_and_the_end_of_a_fight_are_one_step_for_all(board):
    ahead = {"fight": {"round": 3, "deflect_bonus": True, "dodges_used": 1}, "bother": 2}
    player = board({"vex": ahead, "griffin": {"hits_marked": 4}})
    before = seated_sheets(player)
    player.press("Ctrl+R")
    assert ([s.fight.round for s in seated_sheets(player).values()], "Round 4" in player.text) == (
        [4, 4],
        True,
    )
    player.press("Ctrl+Shift+R")
    assert [(s.bother, s.hits_marked) for s in seated_sheets(player).values()] == [(0, 7), (0, 4)]
    player.press("Ctrl+Z", "Ctrl+Z")
    assert seated_sheets(player) == before


def test_a_downtime_is_entered_once_for_all(board):
    player = board({"vex": {}, "griffin": {"hits_marked": 2}})
    for _ in range(2):
        player.menu("Downtime", "Stim Break")
        if not player.find("HITS").value():
            player.type(3)
        player.press("Return")
    assert [sheet.hits_marked for sheet in seated_sheets(player).values()] == [1, 0]
    player.press("Ctrl+Z")
    assert [sheet.hits_marked for sheet in seated_sheets(player).values()] == [4, 0]


def test_the_board_says_when_table_rules_differ_and_copies_them(board):
    player = board({"vex": {"table": {"bother_penalty": 9}}, "griffin": {}})
    assert "table rules differ: Penalty for each Bother" in player.text
    player.menu("Copy to all from", "Vex")
    assert (
        [s.table.bother_penalty for s in seated_sheets(player).values()],
        "differ" in player.text,
    ) == (
        [9, 9],
        False,
    )


def test_namesakes_get_labels_that_differ_and_stay(board, tmp_path):
    player = board({"griffin": {}})
    for _ in range(2):
        player.menu("Add a member", "A copy of", "Griffin")
    assert list(seated_sheets(player)) == ["Griffin", "Griffin 2", "Griffin 3"]
    player.find("Target Griffin 3").setFocus()
    player.press("Ctrl+Up", "Ctrl+Up")
    player.menu("More for Griffin", "Remove")
    player.click_box("HITS marked on Griffin 2", 15)
    assert titles(player.sheet) == ["Griffin 2 is DOWN"]
    player.press("Ctrl+S", "Ctrl+W")
    player.window.files.open([tmp_path / "squad.json"])
    assert [(n, s.hits_marked) for n, s in seated_sheets(player).items()] == [
        ("Griffin 3", 0),
        ("Griffin 2", 15),
    ]


def test_a_row_is_dragged_to_a_new_place(board):
    player = board()
    hands.drag(player, player.find("Move member", 0), "Target Doc")
    assert list(seated_sheets(player)) == ["Koda", "Doc", "Vex", "Griffin"]


def test_removing_a_member_loses_no_edit_and_undo_brings_them_back(board):
    player = board()
    player.click_box("HITS marked on Koda", 2)
    for name in "Koda", "Doc":
        player.menu(f"More for {name}", "Remove")
    assert [each.label for each in player.window.workspace.tabs] == ["Nightjar", "Koda"]
    player.press("Ctrl+Z", "Ctrl+Z")
    assert [sheet.hits_marked for sheet in seated_sheets(player).values()] == [7, 2, 0, 13]


def test_a_new_squad_of_the_open_sheets_or_of_files(start, tmp_path):
    written_squad(tmp_path)
    player = start(tmp_path / "vex.json", tmp_path / "doc.json")
    player.menu("File", "New Squad", "Of Vex and Doc")
    hands.drop(player, tmp_path / "koda.json", tmp_path / "vex.json")
    assert list(seated_sheets(player)) == ["Vex", "Doc", "Koda"]
    with player.answering(tmp_path / "griffin.json"):
        player.menu("File", "New Squad", "From Files")
    assert list(seated_sheets(player)) == ["Griffin"]


def test_the_sample_squad_is_saved_with_one_question_and_overwrites_nobody(start, tmp_path):
    (tmp_path / "Vex.json").write_text("mine")
    player = start()
    player.click("Sample squad: Nightjar")
    with player.answering(tmp_path / "Nightjar.json"):
        player.press("Ctrl+S")
    stored = json.loads((tmp_path / "Nightjar.json").read_bytes())["members"]
    assert [each["path"] for each in stored] == [
        "Vex 2.json",
        "Koda.json",
        "Doc.json",
        "Griffin.json",
    ]
    assert ((tmp_path / "Vex.json").read_text(), player.window.isWindowModified()) == (
        "mine",
        False,
    )


def test_six_members_fit_1280_by_700(board):
    hurt = {"bother": 1, "wounds": 1, "hits_marked": 3, "rank": 10}
    player = board({f"member{n}": hurt for n in range(6)})
    assert player.window.size().toTuple() == (1280, 700)
    for area in player.widgets(QScrollArea):
        assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0)


def test_a_members_own_dialog_repeats_the_boards_attack_and_not_an_older_one(board):
    player = board()
    hands.click(player, "Open Vex")
    player.press("Ctrl+1")
    player.fill({"Threat Level": 77, "d100": 99})
    player.press("Return", "Ctrl+W")
    player.click("Full Husk", "Target Vex", "Attack", "Roll the rest")
    player.press("Return")
    hands.click(player, "Open Vex")
    player.press("Ctrl+1")
    assert "Same attack again · Full Husk" in player.text


def test_enter_goes_through_a_new_threats_figures_before_it_adds_it(start, tmp_path):
    player = start(written_squad(tmp_path))
    player.press("Ctrl+T")
    hands.enter(player, "Ogre", 60, 3, "sl")
    assert (player.top, player.sheet.threats[-1].figures) == (player.window, "TL 60 · 3 Slash")


def test_an_arrow_chooses_the_threat_that_it_comes_to(start, tmp_path):
    player = start(written_squad(tmp_path, threats=[HUSK, GRENADE, HUSK | {"name": "Ogre"}]))
    player.find("Grenade").setFocus()
    player.press("Down", "Ctrl+1")
    assert player.top.windowTitle() == "Attack: Ogre"


def test_a_slow_downtime_is_worked_out_between_keys_and_applies_the_last(
    start, tmp_path, qtbot, monkeypatch
):
    monkeypatch.setattr(group_dialog, "SLICE", -1)
    hurt = values("griffin", hits_marked=14)
    player = start(squad_of(tmp_path, *[hurt] * 4))
    player.menu("Play", "Lockdown")
    QTest.keyClicks(player.find("HITS"), "12")
    assert ("Working it out…" in player.text, player.top.confirm.isEnabled()) == (True, False)
    qtbot.waitUntil(player.top.confirm.isEnabled)
    player.click("Apply")
    assert [each.hits_marked for each in seated_sheets(player).values()] == [2] * 4
