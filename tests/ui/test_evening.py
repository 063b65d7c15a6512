"""An evening of Cybercore, with real keys and clicks."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from cybersheet.games.cybercore.defences import Defence
from cybersheet.games.cybercore.forecast import forecast
from cybersheet.games.cybercore.sheet import Attack
from cybersheet.games.terms import percent
from cybersheet.ui.shell.sheet_tabs import SheetTabs
from tests.characters import FROZEN, modifier, vex, written
from tests.ui.hands import click, overwrite, plus_of, toast, write
from tests.ui.player import name_of

HUSK = {"name": "Husk", "tl": 60, "hits": 3, "type": "slash"}
GRENADE = {"name": "Frag", "tl": 60, "hits": 4, "type": "thermal", "area": True, "radius": 2}
DOWN = {"hits_marked": 15, "wounds": 1, "prone": True}
GRIND = {"name": "Grind", "current": 2, "max": 3}
BURN = "Burn 1 Grind to ignore a Wound (2 left)"


@pytest.fixture
def play(start, tmp_path):
    return lambda character="griffin", **keys: start(written(tmp_path, character, **keys))


def enter(player, *figures):
    for figure in figures:
        write(player, figure)
        player.press("Return")


def told(player):
    return [entry.told(player.sheet.title) for entry in player.sheet.log.root]


def arithmetic(player):
    return player.sheet.log.root[-1].lines[0]


def focused():
    return name_of(QApplication.focusWidget())


def test_the_figures_of_a_blast_count_as_they_are_shown(play):
    player = play("vex")
    player.press("Ctrl+3")
    player.fill({"Threat Level": 60, "Hits": 4, "Damage type": "th", "d100": 60})
    assert [player.find(name).text() for name in ("Radius", "Distance", "Move")] == ["2", "1", "2"]
    player.press("Return")
    assert told(player) == ["Vex: Clear. Out of the blast, no Hits."]
    assert (player.sheet.hits_marked, player.sheet.suit) == (7, vex().suit)


def test_the_sheet_keeps_its_move_and_the_attack_its_radius(play):
    player = play("vex")
    player.press("Ctrl+3")
    player.fill({"Radius": 4, "Move": 3, "d100": 99})
    player.press("Return", "Ctrl+3")
    assert "Same again · TL 40, 1 Blunt, blast 4" in player.text
    assert (player.find("Move").text(), player.sheet.move) == ("3", 3)


def test_someone_beyond_the_radius_is_told_so_and_needs_no_roll(play):
    player = play("vex", recent_attacks=[GRENADE])
    player.press("Ctrl+3")
    player.fill({"Distance": 3})
    player.press("Return", "Return")
    assert (focused(), player.find("d100").text()) == ("Distance", "")
    assert "Vex is beyond the blast: no roll is needed" in player.text
    player.fill({"d100": 2})
    player.press("Return")
    assert (player.top is player.window, player.document.modified) == (False, False)


def test_a_modifier_is_for_one_roll_and_a_name_goes_with_its_numbers(play):
    player = play()
    player.press("Ctrl+2")
    player.fill({"Threat Level": 60, "Attack name": "Drone", "Modifier": 20, "d100": 50})
    player.press("Return")
    assert arithmetic(player) == "50 + DF 16 + modifier 20 = 86 against TL 60"
    player.press("Ctrl+R", "Ctrl+1")
    assert "Same again · Drone: TL 60" in player.text
    player.press("N")
    enter(player, 40, "", "", 40)
    assert arithmetic(player) == "40 + AF 14 = 54 against TL 40"
    assert told(player)[-1] == "Griffin: Solid Hit. 1 Hit absorbed. Blunt DR down to 5."


def test_a_name_does_not_follow_an_attack_that_becomes_a_blast(play):
    player = play(recent_attacks=[HUSK])
    player.press("Ctrl+1", "N")
    assert player.find("Attack name").text() == "Husk"
    player.press("Ctrl+3")
    assert player.find("Attack name").text() == ""


@pytest.mark.parametrize("shortcut", ["Ctrl+1", "Ctrl+2"])
def test_armour_and_dodge_never_preload_a_blast(play, shortcut):
    player = play(recent_attacks=[GRENADE])
    player.press(shortcut)
    assert (focused(), player.find("Hits").text(), player.sees("Radius")) == (
        "Threat Level",
        "1",
        False,
    )


def test_each_defence_repeats_the_last_attack_that_it_can_answer(play):
    player = play(recent_attacks=[GRENADE, HUSK])
    player.press("Ctrl+1")
    assert ("Same again · Husk: TL 60, 3 Slash" in player.text, focused()) == (True, "d100")
    assert not player.sees("Threat Level")
    player.press("Ctrl+3")
    assert "Same again · Frag: TL 60, 4 Thermal, blast 2" in player.text
    player.press("Alt+2")
    enter(player, 90)
    assert told(player) == ["Griffin: Deflect. No Hits from Husk."]


def test_n_starts_a_new_attack_and_drops_a_threat_level_typed_as_the_die(play):
    player = play(recent_attacks=[HUSK])
    player.press("Ctrl+1")
    write(player, "70n")
    assert (focused(), player.find("d100").text()) == ("Threat Level", "")
    enter(player, 70, 2, "p", 60)
    assert player.sheet.recent_attacks[0] == Attack(tl=70, hits=2, type="pierce")


def test_an_undone_attack_is_still_offered(play):
    player = play(recent_attacks=[HUSK])
    player.press("Ctrl+1", "N")
    enter(player, 70, 2, "p", 6)
    player.press("Ctrl+Z", "Ctrl+1")
    enter(player, 60)
    assert (len(told(player)), arithmetic(player)) == (1, "60 + AF 14 = 74 against TL 70")


def test_the_dialog_names_the_character_and_takes_any_damage_type(play):
    player = play()
    player.press("Ctrl+1")
    assert (player.text.startswith("Griffin"), player.top.windowTitle()[:7]) == (True, "Griffin")
    enter(player, 40, 3, "acid")
    assert "Acid DR is 0" in player.text
    enter(player, 40)
    assert (player.sheet.hits_marked, player.sheet.suit.dr["blunt"].current) == (3, 6)


def test_clearing_the_last_box_leaves_the_wound_and_prone_and_undo_does_not(play):
    player = play(hits_marked=14)
    player.click_box("HITS marked", 15)
    player.click_box("HITS marked", 15)
    assert (player.sheet.hits_marked, player.sheet.wounds, player.sheet.prone) == (14, 1, True)
    player.press("Ctrl+Z", "Ctrl+Z")
    assert (player.sheet.wounds, player.sheet.prone) == (0, False)


@pytest.mark.parametrize(
    ("keys", "prone"),
    [({"hits_marked": 14}, False), ({}, True), ({"wounds": 5}, True), ({"wounds": 6}, True)],
)
def test_ending_the_fight_stands_up_only_those_who_can(play, keys, prone):
    player = play(**DOWN | keys, fight={"round": 3})
    player.click("End fight")
    assert (player.sees("Prone: stand up"), player.sheet.fight.round) == (prone, 0)


@pytest.mark.parametrize(("keys", "offered"), [({"extra_bane": 1}, False), ({"wounds": 1}, True)])
def test_grind_is_offered_only_against_a_wound(play, keys, offered):
    player = play(pools=[GRIND], **keys)
    player.press("Ctrl+4")
    assert ("Bane(1)" in player.text, player.sees(BURN)) == (True, offered)


def test_a_box_is_cleared_at_max_wounds_with_a_warning(play):
    player = play(**DOWN | {"wounds": 5})
    player.click_box("HITS marked", 15)
    assert (player.sheet.hits_marked, "Wounds are at Max" in toast(player)) == (14, True)


def advice(sheet, attack, rounds, attacks):
    ahead = forecast(sheet, Attack(**attack), rounds, attacks)
    return (
        f"Best choice now: {ahead.best_now[-1].label}. Best play: {percent(ahead.best[-1])} DOWN."
    )


def test_with_no_dodge_left_the_best_choice_is_armour(play, qtbot):
    player, said = play("vex", recent_attacks=[HUSK]), []
    for left in 3, 0:
        player.find("Dodges left").setFocus()
        player.press(*["Left"] * (3 - left), "Ctrl+2")
        qtbot.waitUntil(lambda: "Best choice" in player.text)
        said.append(player.top.odds.advice.text())
        assert said[-1] == advice(player.sheet, HUSK, 5, 1)
        player.press("Escape")
    assert [each.split()[3] for each in said] == ["Dodge.", "Armour."]
    assert said[0].split()[-2] != said[1].split()[-2]


def test_more_attacks_a_round_are_forecast_with_no_old_figure_in_between(play, qtbot):
    player = play("vex", recent_attacks=[HUSK])
    player.press("Ctrl+2")
    player.fill({"Rounds ahead": 2})
    odds, shown = player.top.odds, []
    qtbot.waitUntil(lambda: "Best choice" in player.text)
    field = player.find("Attacks a round")
    # At the keystroke itself, before any forecast can have been worked out.
    field.changed.connect(
        lambda: shown.append(
            (odds.cells[1][-1].text(), "%" in odds.advice.text(), odds.chart.series)
        )
    )
    player.fill({"Attacks a round": 3})
    assert shown == [("…", False, [])]
    qtbot.waitUntil(lambda: "Best choice" in player.text)
    dodging = forecast(vex(), Attack(**HUSK), 2, 3).down_within[Defence.DODGE]
    assert odds.advice.text() == advice(vex(), HUSK, 2, 3)
    assert (odds.cells[1][-1].text(), odds.chart.series[1].chances[:2]) == (
        percent(dodging[1]),
        dodging,
    )
    player.press("Escape", "Ctrl+1")
    assert player.find("Attacks a round").text() == "3"


@pytest.mark.parametrize("field", ["Threat Level", "Attacks a round"])
def test_a_mistyped_figure_has_no_odds(play, field):
    player = play()
    player.press("Ctrl+1")
    player.fill({"d100": "6o"})
    assert "%" in player.text
    player.fill({field: "6o"})
    assert "%" not in player.text


def test_healing_by_an_amount(play):
    player = play(**DOWN)
    player.press("Ctrl+H")
    enter(player, 6)
    assert told(player) == ["Griffin is back up. Healed: 6 HITS back."]
    assert (player.sheet.hits_marked, player.sheet.wounds, player.sheet.prone) == (9, 1, True)


def test_downtime_is_entered_once_previewed_and_one_undo_step(play):
    player = play("vex", pools=[GRIND | {"current": 0}])
    player.menu("Downtime", "Stim Break")
    player.fill({"HITS": 3, "DR of each type, by an Engineer": 1, "Grind": 1})
    assert ("HITS left 12 → 15" in player.text, player.document.modified) == (True, False)
    player.press("Return")
    once = player.sheet
    player.menu("Downtime", "Stim Break")
    player.press("Return")
    sheet = player.sheet
    assert (sheet.hits_marked, sheet.suit.dr["blunt"].current, sheet.pools[0].current) == (1, 4, 2)
    player.press("Ctrl+Z", "Alt+4")
    assert player.sheet == once
    assert "Stim Break: 3 HITS, 1 DR, 1 Grind Lockdown: nothing" in player.text


def test_a_lockdown_treats_wounds_and_a_new_mission_brings_back_the_aed(play):
    player = play(wounds=3, aed_used=True)
    player.menu("Downtime", "Lockdown")
    player.fill({"Wounds, by a Trauma Surgeon": 2})
    player.press("Return")
    assert (player.sheet.wounds, player.sheet.aed_used) == (1, True)
    player.menu("Downtime", "New mission")
    player.press("Return")
    assert (player.sheet.wounds, player.sheet.aed_used) == (1, False)


def test_the_four_ticks_and_an_engineering_core_starts_as_an_engineer(play):
    player = play("vex")
    player.press("Alt+3")
    assert player.find("Engineer").isChecked()
    player.click("Medic", "Trauma Surgeon", "Advanced AED", "Engineer")
    assert player.sheet.role_names == ["Medic", "Trauma Surgeon", "Advanced AED"]


def test_a_consumable_can_treat_a_wound(play):
    player = play(wounds=2, consumables=[{"name": "Applicator"}])
    player.press("Alt+2")
    player.click("Treats a Wound")
    player.press("Alt+1")
    player.click("Use Applicator")
    assert (player.sheet.wounds, player.sheet.consumables[0].count) == (1, 0)


def test_a_skill_with_figures_is_on_play_and_takes_a_click_the_die_and_enter(play):
    player = play(
        wounds=1,
        pools=[GRIND],
        table={"bane_penalty": 10},
        skills=[{"name": "Hack"}, {"name": "Lore"}],
    )
    player.press("Alt+3")
    player.click("Skill figures")
    write(player, 12)
    player.fill({"Skill uses max": 2})
    player.choose("Skill pool", "Grind")
    player.press("Alt+1")
    assert not player.sees("Lore")
    click(player, "Hack")
    enter(player, 50)
    assert arithmetic(player) == "50 + Hack 12 − Bane 1 × 10 = 52"
    assert told(player) == [
        "Griffin rolls 52 for Hack. Counting Bane(1), 1 use left, 1 Grind spent."
    ]
    assert (player.find("Hack").text(), player.find("Grind").text()) == ("Hack +12 · 1 left", "1")


@pytest.mark.parametrize("kind", ["weapons", "feats", "tricks", "talents"])
def test_one_with_no_bonus_is_used_in_a_click(play, kind):
    player = play(**{kind: [{"name": "Surge", "uses": {"current": 1, "max": 1}}]})
    player.click("Surge")
    assert told(player) == ["Griffin uses Surge. No uses left."]


def test_a_renamed_pool_is_still_spent_however_its_name_was_typed(play):
    pools = [GRIND, {"name": "Ammo", "current": 5, "max": 5}]
    player = play(pools=pools, weapons=[{"name": "Gun", "pool": "Ammo"}, {"pool": "Grind"}])
    player.press("Alt+3")
    player.find("Pool name", 1).setFocus()
    player.press("Ctrl+A", "Backspace")
    write(player, "Grindx")
    player.press("Backspace")
    write(player, "stones")
    player.press("Alt+1")
    player.click("Gun")
    assert [weapon.pool for weapon in player.sheet.weapons] == ["Grindstones", "Grind"]
    assert [pool.current for pool in player.sheet.pools] == [2, 4]


def test_money_and_xp_fit_the_page_and_spending_them_is_logged(play):
    credits = {"name": "Credits", "current": 9_999_999, "max": 9_999_999}
    player = play(pools=[credits, GRIND], further_stats=[{"name": "XP", "value": 9_999_990}])
    assert [area.horizontalScrollBar().maximum() for area in player.widgets(QScrollArea)] == [
        0
    ] * len(player.widgets(QScrollArea))
    overwrite(player, "Credits", "-1500")
    overwrite(player, "XP", 9_999_999)
    click(player, plus_of(player, "Grind"))
    assert told(player) == [
        "Griffin spends 1,500 Credits. 9,998,499 left.",
        "Griffin gains 9 XP. 9,999,999 now.",
        "Griffin gains 1 Grind. 3 now.",
    ]


def test_setting_a_pool_up_is_not_spending(play):
    player = play()
    player.press("Alt+3")
    player.click("Add pool")
    write(player, "Credits")
    player.fill({"Pool max": 9_999_999, "Pool": 250})
    assert (player.sheet.pools[0].current, told(player)) == (250, [])


def test_a_modifier_switched_from_play_says_that_it_puts_you_down(play):
    player = play(hits_marked=16, modifiers=[modifier("hits", 3, source="Stim")])
    player.click("Stim")
    assert (toast(player), player.sheet.wounds) == ("With Stim off, Griffin is DOWN.", 0)
    player.click("Stim")
    assert player.sees("UP")


def test_a_tab_shows_down_coma_and_death(play):
    player = play()
    [tabs], shown = player.widgets(SheetTabs), []
    for track, box in ("HITS marked", 14), ("HITS marked", 15), ("Wounds", 5), ("Wounds", 6):
        player.click_box(track, box)
        shown.append(tabs.badge(0))
    assert shown == ["", "DOWN", "COMA", "DEAD"]


@pytest.fixture
def newcomer(start):
    player = start()
    player.click("New Cybercore character")
    return player


@pytest.mark.parametrize(("answer", "mass"), [("Use these", 4), ("Keep my stats", 1)])
def test_an_origin_offers_its_starting_values_there_and_then(newcomer, answer, mass):
    newcomer.find("Origin").setFocus()
    newcomer.choose("Origin", "Silicoid")
    assert "An earlier edition: Mass 4, Perception 2, Foresight 0" in newcomer.text
    assert newcomer.sheet.stats.mass == 1
    newcomer.click(answer)
    assert (newcomer.sheet.stats.mass, newcomer.sees("Use these")) == (mass, False)


def test_grind_at_0_of_0_says_what_to_do(newcomer):
    assert "Ask your GM" in newcomer.text
    overwrite(newcomer, "Grind max", 12)
    assert ("Ask your GM" in newcomer.text, newcomer.find("Grind").text()) == (False, "12")


def test_tab_runs_down_the_max_dr_column_while_gear_shows_the_figures(newcomer):
    newcomer.click("Add a suit")
    assert "AF 3 · DF 14 · ARC 5" in newcomer.text
    click(newcomer, "Blunt DR max")
    for most in 6, 2, 7, 5, 1:
        write(newcomer, most)
        newcomer.press("Tab")
    assert [(dr.current, dr.max) for dr in newcomer.sheet.suit.dr.values()] == [
        (n, n) for n in (6, 2, 7, 5, 1)
    ]
    assert "AF 13 · DF 14 · ARC 5" in newcomer.text


def test_the_log_leads_with_what_happened_and_keeps_the_arithmetic_a_click_or_a_key_away(play):
    player = play(hits_marked=11)
    player.press("Ctrl+R", "Ctrl+R", "Ctrl+1")
    enter(player, 40, 2, "sl", 3)
    effects = "Punishing: 4 Hits, first Wound. Syntheleather Vest damaged; Glitch Check owed."
    assert told(player) == [f"Griffin is DOWN. {effects}"]
    assert (effects in player.text, "against TL" in player.text) == (True, False)
    click(player, "Griffin is DOWN")
    assert "3 + AF 14 = 17 against TL 40 Natural 3" in player.text
    player.find("Copy").setFocus()
    player.press("Tab", "Space")
    assert "against TL" not in player.text
    player.press("Return")
    assert "against TL" in player.text
    player.menu("Copy", "The newest entry")
    assert QApplication.clipboard().text().splitlines()[:2] == ["Round 2", told(player)[0]]


def test_a_format_1_entry_stays_readable_and_is_copied_with_the_name(start, tmp_path):
    player = start(shutil.copy(FROZEN / "cybercore.json", tmp_path / "old.json"))
    assert "Advanced AED HITS left 0 → 6 · Wounds 7 → 6" in player.text
    player.menu("Copy", "The whole log")
    assert QApplication.clipboard().text().splitlines() == [
        "Round 3",
        f"{player.sheet.title}: Advanced AED.",
        "  HITS left 0 → 6",
        "  Wounds 7 → 6",
    ]
    assert not player.document.modified


def test_a_die_typed_one_field_early_is_not_a_damage_type(play):
    player = play()
    player.press("Ctrl+1")
    player.fill({"Damage type": 55})
    player.press("Return", "Return", "Return")
    assert ("55 is a number" in player.text, player.document.modified) == (True, False)
