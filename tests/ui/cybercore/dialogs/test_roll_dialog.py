"""Rolling a defence: the attack's figures, the die, and the odds beside them."""

import pytest
from PySide6.QtWidgets import QApplication

from cybersheet.common.words import percent
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.odds.forecast import forecast
from cybersheet.ui.widgets.charts.line_chart import Chart
from cybersheet.ui.widgets.style.theme import em
from tests.characters import griffin, vex
from tests.ui.cybercore.reading import arithmetic, titles, told
from tests.ui.hands import enter, write
from tests.ui.player import name_of

HUSK = {"name": "Husk", "tl": 60, "hits": 3, "type": "slash"}
GRENADE = {"name": "Frag", "tl": 60, "hits": 4, "type": "thermal", "area": True, "radius": 2}


def focused():
    return name_of(QApplication.focusWidget())


def advice(sheet, attack, rounds, attacks):
    ahead = forecast(sheet, Attack(**attack), rounds, attacks)
    return (
        f"Best choice now: {ahead.best_now[-1].label}. "
        f"DOWN within {rounds} rounds with best play: {percent(ahead.best[-1])}"
    )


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
    assert "Same attack again · TL 40, 1 Blunt, blast 4" in player.text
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
    assert "Same attack again · Drone: TL 60" in player.text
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
    assert ("Same attack again · Husk: TL 60, 3 Slash" in player.text, focused()) == (True, "d100")
    assert not player.sees("Threat Level")
    player.press("Ctrl+3")
    assert "Same attack again · Frag: TL 60, 4 Thermal, blast 2" in player.text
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
    assert player.top.windowTitle() == "Griffin: Roll a defence"
    enter(player, 40, 3, "acid")
    assert "Acid DR is 0" in player.text
    enter(player, 40)
    assert (player.sheet.hits_marked, player.sheet.suit.dr["blunt"].current) == (3, 6)


def test_a_die_typed_one_field_early_is_not_a_damage_type(play):
    player = play()
    player.press("Ctrl+1")
    player.fill({"Damage type": 55})
    player.press("Return", "Return", "Return")
    assert ("55 is a number" in player.text, player.document.modified) == (True, False)


def test_the_dialog_gives_the_odds_and_then_the_forecast(play, qtbot):
    player = play()
    player.press("Ctrl+1")
    player.fill({"Threat Level": 60, "Hits": 3})
    assert "Clean Hit 16–45" in player.find("What the die needs").accessibleDescription()
    qtbot.waitUntil(lambda: "Best" in player.text)


def test_with_no_dodge_left_the_best_choice_is_armour(play, qtbot):
    player, said = play("vex", recent_attacks=[HUSK]), []
    for left in 3, 0:
        player.find("Dodges left").setFocus()
        player.press(*["Left"] * (3 - left), "Ctrl+2")
        qtbot.waitUntil(lambda: "Best choice" in player.text)
        said.append(player.top.odds.advice.text())
        assert said[-1].startswith(advice(player.sheet, HUSK, 5, 1))
        player.press("Escape")
    assert [each.split()[3] for each in said] == ["Dodge.", "Armour."]
    assert said[0].split()[11] != said[1].split()[11].rstrip(".")
    assert said[1].endswith("Dodge would be the better roll, but there is none left.")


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
    assert odds.advice.text().startswith(advice(vex(), HUSK, 2, 3))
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


def test_the_charts_labels_fit_beside_its_lines(qapp):
    metrics = Chart("Chances", 10).fontMetrics()
    assert metrics.horizontalAdvance("100%") <= em(2.7)
    assert metrics.height() <= em(1.2)


def test_advice_that_no_column_supports_says_what_does(play, qtbot):
    player = play("vex", hits_marked=10, recent_attacks=[HUSK | {"tl": 120, "hits": 2}])
    player.press("Ctrl+1")
    player.fill({"Rounds ahead": 3, "Attacks a round": 2})
    qtbot.waitUntil(lambda: "Best choice" in player.text)
    assert player.top.odds.advice.text().startswith(
        "Best choice now: Armour. "
        "DOWN within 3 rounds with best play: 97.9% against 98.1% if you take Dodge this once."
    )
