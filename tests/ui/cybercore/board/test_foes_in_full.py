"""Foes with DR, further attacks, conditions and blasts, and a board's log."""

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.squad import Threat
from cybersheet.games.cybercore.rules.attack import defend
from cybersheet.ui.parts.board.log_card import LogCard
from tests.squads import GRENADE
from tests.ui.cybercore.fights import ARMED, HUSK, on, written_fight
from tests.ui.hands import enter, toast
from tests.ui.player import name_of, seated_sheets

FOLD = "DR, further attacks and a note"
TAIL = {"name": "Tail", "tl": 55, "hits": 2, "type": "blunt", "radius": None}
PLATED = {"dr": {"pierce": {"current": 3, "max": 3}}}
BY_TOTAL = {"vex": ARMED["vex"] | {"table": {"hit_or_miss": "total"}}}


@pytest.fixture
def board(start, tmp_path):
    return lambda members=ARMED, **keys: start(written_fight(tmp_path, members, **keys))


def dice(player):
    found = [each for each in player.widgets() if name_of(each).startswith("d100 of")]
    found.sort(key=lambda each: each.mapToGlobal(each.rect().topLeft()).y())
    return [name_of(each).removeprefix("d100 of ") for each in found]


def test_a_threat_is_given_dr_a_further_attack_and_a_note_which_its_foes_have(board):
    player = board(threats=[], encounters=[])
    player.press("Ctrl+T")
    assert not player.sees("Pierce DR")
    player.click(FOLD, "Add an attack", "Add an attack", "Remove attack 2")
    player.fill({"Threat name": "Brute", "Pierce DR": 3, "Name of attack 2": "Tail"})
    player.fill({"Threat Level of attack 2": 55, "Hits of attack 2": 2, "Note": "Hates fire"})
    player.click("Apply")
    figures = {"name": "Brute", "tl": 40, "hits": 1, "type": "blunt", "note": "Hates fire"}
    assert player.sheet.threats == (Threat(**figures, **PLATED, more_attacks=[TAIL]),)
    player.press("Ctrl+4", "Return")
    assert "DR: Pierce 3 · Tail: TL 55, 2 Blunt · Hates fire" in player.text
    player.menu("More for Brute", "Change")
    player.fill({"Pierce DR": 1})
    player.click("Apply")
    assert "DR: Pierce 1/3 · Tail" in player.text
    player.press("Ctrl+3")
    assert dice(player) == ["Vex against Brute", "Vex against Brute, Tail"]


def test_an_attack_meets_the_dr_of_its_type_which_can_be_changed(board):
    player = board(foes=[on("vex", **PLATED)])
    player.press("Ctrl+2")
    enter(player, 50)
    player.press("H")
    assert (player.sheet.foes[0].hits_left, player.sheet.foes[0].current_dr("pierce")) == (7, 2)
    player.press("Ctrl+2")
    player.fill({"Damage type": "Thermal", "d100": 50})
    player.press("H")
    assert (player.sheet.foes[0].hits_left, player.sheet.foes[0].current_dr("pierce")) == (3, 2)


def test_with_no_dr_in_the_fight_nobody_is_asked_for_a_type(board):
    (player := board(foes=[on("vex")])).press("Ctrl+2")
    assert not player.sees("Damage type")


@pytest.mark.parametrize(
    ("die", "key", "left", "why"),
    [
        (52, "Return", 4, "62 meets TL 62"),
        (51, "Return", 8, "61 is below TL 62"),
        (51, "H", 4, "61 is below TL 62, but the table overrules it"),
        (52, "M", 8, "62 meets TL 62, but the table overrules it"),
    ],
)
def test_by_the_table_rule_the_total_decides_unless_it_is_overruled(board, die, key, left, why):
    player = board(BY_TOTAL, foes=[on("vex")])
    player.press("Ctrl+2")
    player.type(die)
    player.press(key)
    assert (player.sheet.foes[0].hits_left, why in player.sheet.log.root[-1].lines) == (left, True)


def test_a_check_is_given_a_number_to_meet(play):
    player = play()
    player.press("Ctrl+4")
    player.fill({"d100": 40, "Number to meet": 41})
    player.press("Return")
    assert player.sheet.log.root[-1].summary == "Failure against 41."


def test_a_blast_catches_those_who_are_ticked_and_later_attacks_meet_what_it_left(board):
    player = board(foes=[on("vex", GRENADE), on("koda")])
    before = seated_sheets(player)
    player.press("Ctrl+3")
    assert dice(player) == ["Vex against Grenade", "Koda against Husk"]
    player.click(*(f"The blast from Grenade also catches {x}" for x in ("Doc", "Koda", "Doc")))
    assert dice(player) == ["Vex against Grenade", "Koda against Grenade", "Koda against Husk"]
    player.choose("Defence of Koda against Husk", "Armour")
    player.find("d100 of Vex against Grenade").setFocus()
    enter(player, 99, 2, 40)
    koda = defend(before["Koda"], Defence.EVADE, Threat(**GRENADE).attack, 2).outcome.sheet
    koda = defend(koda, Defence.ARMOUR, Threat(**HUSK).attack, 40).outcome.sheet
    now = seated_sheets(player)
    assert (now["Koda"].but(log=()), now["Doc"]) == (koda, before["Doc"])
    assert now["Koda"].hits_marked


def test_a_threats_further_attack_can_be_chosen_against_everyone(board):
    player = board(threats=[HUSK | {"more_attacks": [TAIL]}])
    player.press("Ctrl+1")
    player.choose("Which attack", "Tail")
    player.click("Roll the rest")
    player.press("Return")
    assert str(seated_sheets(player)["Vex"].recent_attacks[0]) == "Husk: TL 55, 2 Blunt"


def test_a_condition_runs_down_or_is_clicked_away(board):
    player = board(foes=[on("vex")])
    player.press("Ctrl+R")
    for name in "Stunned", "Marked":
        player.menu("More for Husk", "Add a condition")
        enter(player, name, 2)
    player.click("Husk: Marked, 2 rounds left")
    player.press("Ctrl+R")
    assert player.sees("Husk: Stunned, 1 round left")
    player.press("Ctrl+R")
    assert (player.sheet.foes[0].conditions, toast(player)) == (
        (),
        "Nightjar: Stunned has ended on Husk.",
    )


def test_preparing_an_encounter_with_no_threats_makes_one_first(board):
    player = board(threats=[], encounters=[])
    player.menu("Play", "Prepare an Encounter")
    assert "has none yet" in player.text
    player.press("Escape")
    assert player.top is player.window
    player.menu("Play", "Prepare an Encounter")
    enter(player, "Rat", 45, 2, "Slash")
    enter(player, "Cellar", 3)
    assert [(each.name, each.figures) for each in player.sheet.encounters] == [
        ("Cellar", "3 × Rat")
    ]


def test_the_log_shows_its_newest_entry_unless_it_is_being_read_back(board):
    player = board(foes=[on("vex", max_hits=30)])
    [scrolling] = player.window.findChild(LogCard).findChildren(QScrollArea)

    def hit(times):
        for _ in range(times):
            player.click_box("HITS marked on Husk", player.sheet.foes[0].hits_marked + 1)

    def in_view():
        entries = (each for each in player.widgets() if name_of(each) == "Husk is hit")
        shown = (each for each in entries if not each.visibleRegion().isEmpty())
        return {each.accessibleDescription() for each in shown}

    hit(8)
    assert "1 Hit, 22 of 30 left." in in_view()
    scrolling.verticalScrollBar().setValue(110)
    QApplication.processEvents()
    read = in_view()
    hit(2)
    assert min(in_view()) == min(read) != "1 Hit, 22 of 30 left."
    player.click("2 new entries")
    assert ("1 Hit, 20 of 30 left." in in_view(), player.sees("2 new entries")) == (True, False)
    scrolling.verticalScrollBar().setValue(110)
    player.press("Ctrl+Z")
    assert min(in_view()) == "1 Hit, 21 of 30 left."
