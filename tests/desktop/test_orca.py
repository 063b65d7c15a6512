"""A fight in each game by keyboard alone, as Orca's own log of its speech has it."""

from contextlib import nullcontext

import pytest

from tests.characters import stats, suit, written
from tests.desktop.orca import listening
from tests.desktop.test_one_window import launch_again
from tests.packs import TABLES
from tests.ui.ambush import written_ambush
from tests.ui.cybercore.fights import ARMED, on, written_fight


@pytest.fixture
def blind(desktop, launch, tmp_path_factory):
    """Starts the app under Orca. Gives a function that presses keys and waits to hear phrases."""
    with listening(desktop, tmp_path_factory.mktemp("ear")) as ear:

        def start(path, then_opened=None):
            app = launch(path, **ear.variables)
            ear.hears("Cybersheet frame")
            if then_opened:
                launch_again(app, then_opened)

            def play(keys, *phrases, delay=150, orca_stalls=False):
                with ear.kept_waiting(5) if orca_stalls else nullcontext():
                    app.press(*keys.split(), delay=delay)
                return ear.hears(*phrases)

            return play

        yield start
        assert [each for each in ear.everything if "<p" in each] == []


def test_a_cybercore_fight(blind, tmp_path):
    play = blind(written(tmp_path, "vex", fight={"round": 1, "dodges_used": 3}))
    assert "healing" not in play("ctrl+2", "Threat Level text. 40", "No dodges left this round")
    play("6 0 Return 5 Return", "Damage type editable combo box")
    assert "selected" not in play("Down", "Slash")
    play("Return", "Dodge 34, 0 of 3 left", "Grazed 6 to 25")
    play("2 0", "If applied: Vex: Grazed. 2 Hits through")
    play("Return", "notification Vex: Grazed.", "check with the GM")
    play("ctrl+i", "Vex is up, 10 of 19 HITS left")
    play("ctrl+z", "Undone: Grazed")
    play("alt+3 Tab Tab", "Player text")
    play("ctrl+r", "Round 2")
    play("F1", "A digit is the key")
    play("Down Down", "QWERTY")


def test_foes_attack_tells_each_result_however_fast_the_dice_come(blind, tmp_path):
    foes = [on(member, name=f"Husk {n}") for n, member in enumerate([*ARMED] * 2, 1)]
    play = blind(written_fight(tmp_path, foes=foes))
    play("ctrl+3", "d100 of Vex against Husk 1")
    sums = [f"{die} + DF" for die in (45, 12, 99, 33, 60, 77, 80, 21)]
    burst = "4 5 Return 1 2 Return 9 9 Return"
    play(burst, *sums[:3], "d100 of Griffin against Husk 4", orca_stalls=True)
    play("3 3 Return 6 0 Return 7 7 Return 8 0 Return 2 1 Return", *sums, "Apply to 4", delay=40)
    play("Return", "Cybersheet frame")


def test_a_seven_stats_squads_fight(blind, tmp_path):
    play = blind(written_ambush(tmp_path))
    play("ctrl+6", "Initiative of Mara")
    play("9 Return 8 Return 7 Return 6 Return 5 Return", "The fight begins", "Mara’s turn")
    play("ctrl+4", "Target combo box")
    play("Down Down Down", "Bandit")
    play("Return", "Mara’s attack 15")
    play("1 5 Return", "Bandit’s parry 10")
    play("1 3 Return 9 Return 1 0 Return 1 4 Return 1 0", "If applied: Mara hits Bandit with Sword")
    play("Return", "notification Mara hits Bandit", "Bandit takes a deep wound")
    play("ctrl+r", "Ilse’s turn")
    play("ctrl+i", "Bandit is up, 1 wound, penalty −3 in combat")


def test_an_owed_check_a_sum_and_a_table_rule(blind, tmp_path):
    armour = [suit(keys={"owed_checks": ["slash"]}, slash=2)]
    play = blind(written(tmp_path, "vex", armour=armour, stats=stats("vex", willpower=12)))
    play("Tab", "Fortitude text")
    play("ctrl+g", "Passed push button. Glitch Check: Suit, Slash")
    play("space", "Glitch Check passed")
    play("alt+5 Tab Tab", "Rounding Armour AF combo box", "halves the DR sum")
    play("alt+1 Tab Tab Tab Tab Tab Tab", "Foresight text")
    assert "selected" not in play("Tab", "Willpower text. 12")
    play("Tab Tab Tab", "Armour, AF 9 = Fortitude 2 + Mass 3")


def test_the_planner(blind, tmp_path):
    play = blind(written(tmp_path, "vex"))
    play("ctrl+7", "Add an attack, to see", "Threat Level text. 40")
    play("9 0 Return 6 Return Return", "Each round: TL 90, 6 Blunt", "Best first: Rank 4")


def test_a_new_thing_by_way_of_find_and_the_add_box(blind, tmp_path):
    play = blind(written(tmp_path, "vex"))
    play("ctrl+f", "Find text")
    play("a d d space c o n s u m Return", "What to add text")
    assert "Add consumable" not in play("z a p", "New consumable “zap”")
    play("Return", "Added zap.", "Count, 1")


def test_an_imports_choices(blind, tmp_path):
    play = blind(written(tmp_path, "vex"), TABLES / "weapons.csv")
    play("shift", "Import into weapons dialog 2 new", "Rows to import")
    play("shift+Tab", " as combo box")
