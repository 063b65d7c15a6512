"""What a screen reader is given, as QAccessible has it. tests/desktop has Orca itself."""

import re

import pytest
from PySide6.QtGui import QAccessible, QHelpEvent
from PySide6.QtWidgets import QApplication, QComboBox, QToolTip

from cybersheet.games.model.sheet import Game
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.widgets.access import speech
from tests.characters import suit, written
from tests.frozen import NEWEST
from tests.processes import linux_only
from tests.squads import written_squad
from tests.ui.ambush import written_ambush
from tests.ui.hands import enter

NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description


def everything_in(interface):
    yield interface
    for child in map(interface.child, range(interface.childCount())):
        if child:
            yield from everything_in(child)


def labels_of(widget):
    related = accessible(widget).relations(QAccessible.RelationFlag.Label)
    return [label.text(NAME) for label, _ in related]


def accessible(widget):
    """Keep none past its widget: PySide would take the next object at that address for it."""
    return QAccessible.queryAccessibleInterface(widget)


@pytest.fixture
def hear(qtbot):
    """Gives the next thing that is said, or was just now."""

    def notifications(player):
        window = accessible(player.window)
        children = map(window.child, range(window.childCount()))
        return [each for each in children if each.role() is QAccessible.Role.Notification]

    def hear(player):
        for each in notifications(player):
            each.object().setAccessibleName("")
        qtbot.waitUntil(lambda: any(each.text(NAME) for each in notifications(player)))
        [notification] = notifications(player)
        return notification.text(NAME)

    return hear


def at_the_focus():
    return accessible(QApplication.focusWidget()).text(DESCRIPTION)


def test_a_cybercore_roll_from_the_odds_to_its_undoing(start, tmp_path, hear):
    player = start(written(tmp_path, "vex", fight={"round": 1, "dodges_used": 3}))
    assert accessible(player.find("Roll dodge")).text(DESCRIPTION) == "Dodge 34, 0 of 3 left"
    player.press("Ctrl+2")
    warning = "No dodges left this round: the GM has the last word."
    assert hear(player).endswith(warning)
    enter(player, 60, 5, "sl")
    assert at_the_focus() == (
        "Dodge 34, 0 of 3 left, against TL 60, 5 Slash. "
        "Punishing 1 to 5. Grazed 6 to 25. Dodge 26 to 55. Reposition 56+."
    )
    player.type(20)
    result = f"Vex: Grazed. 2 Hits through, 3 absorbed, Bother 1. Combat Rig damaged. {warning}"
    assert hear(player) == f"If applied: {result} 20 + DF 34 = 54 against TL 60."
    player.press("Ctrl+I")
    assert "Dodge: No Hits through 75%, Hits on average 0.9, DOWN now 0%" in hear(player)
    player.press("Return")
    assert hear(player) == result
    player.press("Ctrl+Z")
    assert hear(player) == "Undone: Grazed."
    player.press("Ctrl+R")
    assert hear(player) == "Round 2."


@linux_only
def test_a_choice_by_arrow_key_is_spoken_before_what_it_would_do(start, tmp_path, hear):
    player = start(written(tmp_path, "mara"))
    player.press("Ctrl+T")
    hear(player)
    player.press("Down")
    assert hear(player).startswith("Deep. If applied: Mara takes a deep wound.")


def test_a_result_that_was_abandoned_is_not_spoken(start, tmp_path, hear):
    player = start(written(tmp_path, "vex"))
    player.press("Ctrl+T", "Escape", "Ctrl+Z")
    assert hear(player) == "Nothing to undo."


def test_one_key_says_how_a_cybercore_character_stands(start, tmp_path, hear):
    player = start(written(tmp_path, "vex", bother=1, prone=True, conditions=["<b>Blind"]))
    player.press("Ctrl+I")
    assert hear(player) == (
        "Vex is up, 12 of 19 HITS left, Wounds 1 of 6, Bane(1), Bother 1, Prone, <b>Blind. "
        "Armour 14, Dodge 29, 3 of 3 left, Evade 41, 3 of 3 left. "
        "Combat Rig: Blunt 2, Slash 3, Pierce 2, Thermal 3, Grav 1, Quality 4. No fight."
    )
    assert "Vex is up · 12 of 19 HITS left" in player.text
    assert not player.document.modified


def test_a_seven_stats_defence_and_what_it_leaves_owing(start, tmp_path, hear):
    player = start(written(tmp_path, "mara", wounds=[]))
    assert accessible(player.find("Dodge…")).text(DESCRIPTION) == "Dodge 11"
    player.press("Ctrl+1")
    enter(player, 15)
    assert at_the_focus() == "Mara’s parry 13"
    player.type(13)
    assert hear(player) == "Normal hit, for +0 damage. Now roll stun and wound."
    enter(player, "", 9, 10, 12)
    player.type(10)
    result = "Mara takes a normal wound. Normal hit. Infection roll owed."
    assert hear(player).startswith(f"If applied: {result}")
    player.press("Return")
    assert hear(player) == result
    player.press("Ctrl+I")
    assert hear(player) == (
        "Mara is up, 1 wound, penalty −1 in combat. Attack 12, Parry 12, Block 12, Dodge 10. "
        "Unarmed. Normal wound: Untended, heals in a week. "
        "Owed: Resist infection (Normal wound, unless it is tended: STR 10 against 4)."
    )


def test_a_squads_attack_is_heard_a_line_at_a_time(start, tmp_path, hear):
    player = start(written_squad(tmp_path, {"vex": {}, "koda": {}}))
    player.press("Ctrl+1")
    for name in "Koda", "Vex":
        player.choose(f"Defence of {name}", "Armour")
    player.find("d100 of Vex").setFocus()
    enter(player, 70)
    assert at_the_focus().startswith("Armour 14, against Full Husk: TL 40, 2 Slash. Punishing 1")
    player.type(90)
    koda = "Koda: Critical Deflect. No Hits from Full Husk. +5 AF next round."
    assert hear(player) == f"If applied: {koda} 90 + AF 14 = 104 against TL 40."
    player.press("Ctrl+I")
    assert f"If applied: Round 1. Vex: Deflect. No Hits from Full Husk. {koda}" in hear(player)
    player.press("Return")
    assert hear(player) == f"Round 1. Vex: Deflect. No Hits from Full Husk. {koda}"


def test_a_board_stands_in_brief_and_a_row_in_full(start, tmp_path, hear):
    path = written_squad(tmp_path, {"vex": {}, "koda": {"hits_marked": 15}, "doc": {}})
    (tmp_path / "doc.json").unlink()
    player = start(path)
    player.press("Ctrl+I")
    assert hear(player) == (
        "Nightjar, No fight. Vex is up, 12 of 19 HITS left, Wounds 1 of 6, Bane(1). "
        "Koda is DOWN, 0 of 15 HITS left, Wounds 0 of 5. doc cannot be shown."
    )
    player.find("Target Koda").setFocus()
    player.press("Ctrl+I")
    said = hear(player)
    assert ("Only Wounded Actions" in said, "Vex" in said) == (True, False)


def test_the_order_and_each_turn_are_called(start, tmp_path, hear):
    player = start(written_ambush(tmp_path))
    player.press("Ctrl+6")
    enter(player, 15, 12, 9, 8, 14)
    assert hear(player) == (
        "Round 1. The fight begins. Mara (15), Bandit 2 (14), Ilse (12), Doc (9), Bandit (8). "
        "Mara’s turn."
    )
    player.press("Ctrl+R")
    assert hear(player) == "Next turn. Bandit 2’s turn."
    player.press("Ctrl+I")
    assert hear(player).startswith("Ambush, Round 1, Bandit 2’s turn. Mara is up, no wounds.")


def test_a_board_in_brief_says_who_is_bleeding_and_what_is_owed(start, tmp_path, hear):
    player = start(written_ambush(tmp_path, wounds=[{"severity": "mortal", "bone_roll": 9}]))
    player.press("Ctrl+I")
    assert "out of combat, bleeds out in 5 minutes, owed: Bone may break. Ilse" in hear(player)


def test_a_new_member_is_named(start, tmp_path, hear):
    player = start(written_ambush(tmp_path))
    player.menu("Add a member", "A copy of", "Mara")
    assert hear(player).startswith("Mara 2 joined the squad.")


def test_an_answered_check_says_how_many_are_left_and_its_entry_the_working(start, tmp_path, hear):
    armour = [suit(keys={"owed_checks": ["slash"] * 3}, slash=2)]
    player = start(written(tmp_path, "vex", armour=armour))
    player.click("Failed")
    assert hear(player) == "Vex: Glitch Check failed. 2 more owed. Suit damaged."
    player.find("Vex: Glitch Check failed").setFocus()
    player.press("Return")
    assert hear(player).startswith("Slash DR 2 to 1. Quality 6 to 5.")


def test_an_alert_is_spoken(start, tmp_path, hear):
    player = start(path := written(tmp_path, "vex"))
    path.unlink()
    assert hear(player) == "vex.json is no longer on disk. Save to write it again."


def every_screen(player):
    for page in range(len(ui_for(player.sheet).pages)):
        player.document.turn_to(page)
        player.settle()
        yield
    for command in ui_for(player.sheet).acts:
        command.run(player.editor, player.window)
        player.settle()
        if player.top is not player.window:
            yield
            player.press("Escape")


@pytest.fixture(params=[*Game, "squad", "ambush"])
def anyone(request, start, tmp_path):
    squads = {"squad": written_squad, "ambush": written_ambush}
    if request.param in squads:
        return start(squads[request.param](tmp_path))
    return start(NEWEST / f"{request.param}.json")


def test_no_markup_is_given_to_a_screen_reader(anyone):
    for _ in every_screen(anyone):
        texts = {
            each.text(kind)
            for each in everything_in(accessible(anyone.top))
            for kind in (NAME, DESCRIPTION)
        }
        assert [text for text in texts if re.search("</?p\\b|&(amp|lt|quot|#x)", text)] == []


def test_every_drop_down_has_its_label(anyone):
    seen = 0
    for _ in every_screen(anyone):
        for choice in anyone.widgets(QComboBox):
            assert labels_of(choice) == [choice.accessibleName()]
            seen += 1
    assert seen


def test_a_tab_still_shows_the_pointer_where_its_file_is(start, tmp_path):
    tabs = start(written(tmp_path, "vex")).window.tabs
    at = tabs.tabRect(0).center()
    QApplication.sendEvent(tabs, QHelpEvent(QHelpEvent.Type.ToolTip, at, tabs.mapToGlobal(at)))
    assert "vex.json" in QToolTip.text()
    QToolTip.hideText()


def test_signs_that_speech_would_skip_or_spell():
    assert speech.for_the_ear("Grazed 6–25 · DR 3 → 2\n\nOwed:\nnone") == (
        "Grazed 6 to 25, DR 3 to 2. Owed: none."
    )
