"""A whole fight on the board: foes, turns, effects that end, and danger."""

import json
import sys

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from cybersheet.common.words import percent
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.squad import Threat
from cybersheet.games.cybercore.odds import forecast_limits
from cybersheet.games.cybercore.odds.forecast import forecast
from cybersheet.games.cybercore.rules import checks, effects, fight
from cybersheet.games.cybercore.rules.attack import defend
from tests.ui import hands
from tests.ui.counting import Counting
from tests.ui.cybercore.fights import ARMED, CARBINE, HUSK, SENTRY, on, written_fight
from tests.ui.player import name_of, seated_sheets


@pytest.fixture
def board(start, tmp_path):
    return lambda members=ARMED, **keys: start(written_fight(tmp_path, members, **keys))


def titles(sheet):
    return [entry.title for entry in sheet.log.root]


def foes(player):
    return [(foe.name, foe.hits_left, foe.target) for foe in player.sheet.foes]


def attack_of(foe, **keys):
    return Threat(**foe | keys).attack


def figures(player, qtbot):
    qtbot.waitUntil(lambda: "…" not in player.text.split(), timeout=20_000)
    return player.text


def test_a_round_by_keys_takes_under_30_inputs_follows_the_one_sheet_rules_and_is_undone(board):
    player = board()
    gm, before, squad = Counting(player), seated_sheets(player), player.sheet

    def call_out(die):
        hands.enter(player, die)
        gm.inputs += 1

    gm.press("Ctrl+5", "Return")
    shots = {"Vex": (70, "H"), "Koda": (64, "H"), "Doc": (81, "H"), "Griffin": (12, "M")}
    for name, (die, verdict) in shots.items():
        gm.press("Ctrl+2")
        if name == "Doc":  # at Husk 2, and not at her own
            gm.press("Shift+Tab", "Shift+Tab", "Up", "Return")
        call_out(die)
        gm.press(verdict)
    gm.choose("Target of Husk 3", "On Vex")
    gm.press("Ctrl+3")
    chosen = []
    for whose, die in (
        ("Vex against Husk 1", 20),
        ("Vex against Husk 3", 35),
        ("Griffin against Sentry", 45),
    ):
        chosen.append(player.find(f"Defence of {whose}").value())
        call_out(die)
    gm.click("More for Vex")
    gm.pick("Switch on Stim")
    assert [foe.acted for foe in player.sheet.foes] == [True, False, True, True]
    gm.press("Ctrl+R")
    assert gm.inputs == 27

    now = {name: fight.next_round(sheet).sheet for name, sheet in before.items()}
    for name, (die, _) in shots.items():
        now[name] = checks.roll_ability(
            now[name], AbilityKind.WEAPONS, 0, die=die, modifier=0
        ).sheet
    for name, defence, attack, die in (
        ("Vex", chosen[0], attack_of(HUSK, name="Husk 1"), 20),
        ("Vex", chosen[1], attack_of(HUSK, name="Husk 3"), 35),
        ("Griffin", chosen[2], attack_of(SENTRY), 45),
    ):
        now[name] = defend(now[name], defence, attack, die).outcome.sheet
    now["Vex"] = effects.switch_modifier(now["Vex"], ("modifiers", 0), True).sheet
    expected = {name: fight.next_round(sheet).sheet for name, sheet in now.items()}
    assert {name: sheet.but(log=()) for name, sheet in seated_sheets(player).items()} == expected
    assert [foe.hits_left for foe in player.sheet.foes] == [4, 0, 8, 12]
    assert (player.sheet.acted, any(foe.acted for foe in player.sheet.foes)) == ((), False)
    assert titles(player.sheet)[:5] == [
        "Pump room begins",
        "Vex hits Husk 1",
        "Koda hits Husk 2",
        "Husk 2 is DOWN",
        "Griffin misses Sentry",
    ]
    assert (titles(seated_sheets(player)["Doc"]), player.sees("Stim 1")) == (
        ["Doc hits Husk 2"],
        True,
    )

    player.press(*["Ctrl+Z"] * 9)
    assert (seated_sheets(player), player.sheet) == (before, squad)
    assert not player.window.isWindowModified()


def test_foes_are_added_marked_renamed_moved_put_down_removed_and_cleared(board):
    player = board()
    assert not player.sees("Foes attack…")
    player.menu("Add foes", "Husk", "Add 3")
    player.click_box("HITS marked on Husk 2", 3)
    player.fill({"Name of Husk 3": "Big one"})
    player.press("Ctrl+Up")
    player.menu("More for Husk 1", "Mark as DOWN")
    assert foes(player) == [
        ("Husk 1", 8, "vex.json"),
        ("Big one", 8, "doc.json"),
        ("Husk 2", 5, "koda.json"),
    ]
    assert "2 of 3 standing" in player.text
    player.click("Remove foe")
    kept = player.sheet.foes
    player.press("Ctrl+Shift+R")
    assert (len(kept), player.sheet.foes, player.sees("Foes attack…")) == (2, (), False)
    player.press("Ctrl+Z")
    assert player.sheet.foes == kept


def test_a_later_attack_follows_a_die_that_is_corrected(board):
    player = board({"vex": {"fight": {"round": 1, "dodges_used": 2}}}, foes=[on("vex", attacks=2)])
    [sheet] = seated_sheets(player).values()
    player.press("Ctrl+3")
    first, second = (f"Vex against Husk, {n} of 2" for n in (1, 2))
    player.choose(f"Defence of {first}", "Dodge")
    player.fill({f"d100 of {first}": 90})
    assert player.find(f"Defence of {second}").value() is Defence.ARMOUR  # no dodge is left
    player.fill({f"d100 of {second}": 55, f"d100 of {first}": 20})
    player.press("Return")
    for defence, die in (Defence.DODGE, 20), (Defence.ARMOUR, 55):
        sheet = defend(sheet, defence, attack_of(HUSK), die).outcome.sheet
    [after] = seated_sheets(player).values()
    assert (after.but(log=()), titles(after)) == (sheet, ["Vex: Grazed, Solid Hit"])


def test_a_member_attacks_from_their_own_sheet_and_reloads(board):
    player = board(foes=[on("koda"), on("vex", SENTRY)])
    squad = player.document
    player.click("Open Vex", "Carbine")
    player.fill({"Hits": 6, "d100": 50})
    player.press("Return")
    assert squad.sheet.foes[1].hits_left == 12  # the die alone says nothing of whether it landed
    player.press("H")
    assert (squad.sheet.foes[1].hits_left, squad.sheet.acted) == (6, ("vex.json",))
    assert titles(player.sheet) == titles(squad.sheet) == ["Vex hits Sentry"]
    assert player.sheet.weapons[0].uses.current == 5
    player.menu("Refill", "Refill Carbine")
    assert (player.sheet.weapons[0].uses.current, player.sees("Refill")) == (6, False)
    player.press("Ctrl+Z", "Ctrl+Z")
    assert squad.sheet.foes[1].hits_left == 12


def test_no_verdict_is_taken_on_a_missing_or_mistyped_die(board):
    player = board(foes=[on("vex")])
    player.press("Ctrl+2")
    player.find("Miss (M)").setFocus()
    player.press("H")
    player.fill({"d100": 101})
    player.press("Return", "Return")
    assert ("A d100 shows 1 to 100" in player.text, titles(player.sheet)) == (True, [])


def test_a_key_goes_to_each_who_has_not_acted(board):
    members = ARMED | {"doc": {"wounds": 9}}
    player, visited = (
        board(members, foes=[on("vex", down=True), on("vex", SENTRY)], acted=["koda.json"]),
        [],
    )
    for _ in range(3):
        player.press("Ctrl+J")
        visited.append(name_of(QApplication.focusWidget()))
        player.press("Space")
    assert visited == ["Vex has acted", "Griffin has acted", "Sentry has acted"]
    player.press("Ctrl+J")
    assert "Everyone has acted" in hands.toast(player)


def test_danger_comes_from_the_foes_on_each_and_is_what_the_encounter_promised(board, qtbot):
    hurt = {"vex": {"hits_marked": 13}, "griffin": {"hits_marked": 10}}
    player = board(hurt)
    husk, sentry = attack_of(HUSK), attack_of(SENTRY)
    mixes = zip(seated_sheets(player).values(), ((husk, husk), (husk, sentry)), strict=True)
    one, other = (forecast(sheet, mix, 3).best[-1] for sheet, mix in mixes)
    anyone = percent(1 - (1 - one) * (1 - other))
    assert f"{anyone} anyone DOWN within 3 rounds" in figures(player, qtbot)
    player.click("Start Pump room")
    text = figures(player, qtbot)
    assert f"Anyone DOWN within 3 rounds: {anyone} The odds assume" in text
    assert f"{percent(one)} from Husk 1 and Husk 3" in text
    assert f"{percent(other)} from Husk 2 and Sentry" in text


def test_attackers_are_counted_only_where_their_names_do_not_fit(board, qtbot):
    player = board(foes=[on("vex", name="Security drone 2"), *[on("koda", SENTRY)] * 3])
    text = figures(player, qtbot)
    assert ("from Security drone 2" in text, "from 3 foes" in text) == (True, True)


def test_two_attacks_on_one_member_are_logged_with_both_dice(board):
    player = board(foes=[on("vex"), on("vex", SENTRY)])
    player.press("Ctrl+3")
    hands.enter(player, 16, 99)
    [entry] = player.sheet.log.root
    assert (entry.title, entry.die) == ("Vex: Grazed, Reposition", None)
    assert entry.summary == (
        "Grazed (die 16): 3 Hits from Husk absorbed, Bother 1. Combat Rig damaged. "
        "Reposition (die 99): Move 1 square, no Hits from Sentry."
    )


def test_a_figure_says_what_it_assumes(board):
    player = board()
    player.click("Grenade")
    assert "every round. The odds count nobody as leaving a blast." in player.text


def test_a_forecast_that_is_too_large_gives_the_rounds_that_it_finished(board, qtbot, monkeypatch):
    monkeypatch.setattr(forecast_limits, "_MOST_KEPT", 4_000)
    player = board({"vex": {}}, foes=[on("vex"), on("vex", SENTRY)], encounters=[])
    assert "Anyone DOWN within 1 round (too large for more)" in figures(player, qtbot)


def test_a_foe_whose_target_has_left_has_none_and_says_so(board):
    player = board(foes=[on("koda")])
    player.menu("More for Koda", "Remove")
    assert player.find("Target of Husk").currentText() == "Target has left"
    player.press("Ctrl+3")
    assert (player.top, hands.toast(player)) == (player.window, "Choose a target first.")
    player.press("Ctrl+Z")
    assert player.find("Target of Husk").currentText() == "On Koda"


def test_targets_and_ticks_follow_members_into_their_first_files(start, tmp_path):
    player = start()
    player.click("Sample squad: Nightjar", "Start Pump room", "Koda has acted")
    with player.answering(tmp_path / "Nightjar.json"):
        player.press("Ctrl+S")
    stored = json.loads((tmp_path / "Nightjar.json").read_bytes())
    assert [foe["target"] for foe in stored["foes"]] == [each["path"] for each in stored["members"]]
    assert stored["acted"] == ["Koda.json"]


def test_an_encounter_is_prepared_follows_its_threat_and_goes_by_a_pack(board):
    player = board(encounters=[])
    player.menu("Add foes", "Prepare")
    hands.enter(player, "Relay", 2, 1, 0)
    player.menu("Edit the threat", "Change")
    player.fill({"The foe’s HITS": 5})
    player.press("Return")
    player.menu("Edit Relay", "Save to a pack")
    player.click("Save")
    player.menu("Edit the threat", "Save to a pack")
    player.click("Save")
    player.menu("File", "New Squad", "Empty, for Cybercore")
    player.menu("Add foes", "An encounter from")
    hands.enter(player, "Relay", "Husk")
    player.click("Close")
    player.click("Start Relay")
    assert foes(player) == [("Husk 1", 5, None), ("Husk 2", 5, None), ("Sentry", 12, None)]
    assert [t.but(from_pack=None) for t in player.sheet.threats] == [
        Threat(**HUSK | {"max_hits": 5})
    ]


def test_an_effect_is_put_on_several_and_ends_by_itself(board):
    player = board(foes=[on("vex")])
    player.press("Ctrl+R")
    player.click("Target Koda", "Target Doc")
    player.press("Ctrl+M")
    hands.enter(player, "Dazzled", 2, "", "")
    assert [len(sheet.modifiers) for sheet in seated_sheets(player).values()] == [1, 1, 1, 0]
    player.press("Ctrl+R")
    assert player.sees("Dazzled 1")
    player.press("Ctrl+R")
    assert hands.toast(player) == "Koda: Dazzled has ended.\nDoc: Dazzled has ended."
    player.menu("More for Doc", "Switch on Dazzled")
    assert player.sees("Dazzled 2")


def test_four_members_and_five_foes_fit_1280_by_700(board):
    player = board(foes=[on("vex")] * 5)
    for area in player.widgets(QScrollArea):
        if any(area.isAncestorOf(player.find(each)) for each in ("Open Vex", "Target of Husk")):
            bars = area.horizontalScrollBar(), area.verticalScrollBar()
            assert [bar.maximum() for bar in bars] == [0, 0]


def test_a_hundred_foes_all_attack_and_there_is_no_room_for_more(board):
    player = board(foes=[on(name, hits=0) for name in ARMED] * 25)
    player.menu("Add more foes", "Husk", "Add 1")
    assert "room for 100 foes" in hands.toast(player)
    player.press("Ctrl+3")
    player.click("Roll the rest", "Apply to 4 sheets")
    assert all(foe.acted for foe in player.sheet.foes)


@pytest.mark.parametrize("key", ["Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+M"])
def test_its_dialogs_can_be_660_wide(board, key):
    player = board(foes=[on("vex")])
    player.press(key)
    player.top.resize(660, 600)
    player.settle()
    assert [area.horizontalScrollBar().maximum() for area in player.widgets(QScrollArea)] == [0]


def test_an_attack_spends_the_weapon_that_is_chosen(board):
    knife = CARBINE | {"name": "Knife", "hits": 1}
    player = board({"vex": {"weapons": [CARBINE, knife]}}, foes=[on("vex")])
    player.click("Vex attacks")
    player.choose("Weapon", "Knife")
    player.fill({"d100": 50})
    player.click("Hit (H)", "Apply")
    left = [each.uses.current for each in seated_sheets(player)["Vex"].weapons]
    assert (left, player.sheet.foes[0].hits_marked) == ([6, 5], 1)


@pytest.mark.skipif(sys.platform != "linux", reason="the scan codes are X11's")
def test_m_is_a_miss_on_a_russian_keyboard(board):
    player = board(foes=[on("vex")])
    player.click("Vex attacks")
    hands.write(player, 50)
    hands.strike(player, ord("\N{CYRILLIC CAPITAL LETTER SOFT SIGN}"), scan_code=58)
    player.settle()
    assert (player.top, player.sheet.foes[0].hits_marked) == (player.window, 0)


def test_an_encounter_that_joins_a_fight_ends_no_round(board):
    player = board()
    player.press("Ctrl+R", "Ctrl+R")
    player.click("Start Pump room")
    assert {each.own_round for each in seated_sheets(player).values()} == {2}
    assert len(player.sheet.foes) == 4
