"""What a screen reader is given, as QAccessible has it. tests/desktop has Orca itself."""

import json
import re

import pytest
from PySide6.QtGui import QAccessible, QHelpEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QToolTip

from cybersheet.games.model.sheet import Game
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.widgets.access import speech
from tests.characters import suit, written
from tests.copies import played, played_elsewhere
from tests.frozen import NEWEST
from tests.packs import WEAPONS, written_dockside
from tests.processes import linux_only
from tests.squads import written_squad
from tests.ui.ambush import written_ambush
from tests.ui.cybercore.fights import on, written_fight
from tests.ui.hands import drop, enter, paste
from tests.ui.player import name_of
from tests.ui.tour import full_pack, shelves, with_packs

OWES_TWO = [suit(keys={"owed_checks": ["slash"] * 2}, slash=2)]
NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description
SPOKEN = NAME, DESCRIPTION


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
        [said] = filter(None, (each.text(NAME) for each in notifications(player)))
        return said

    return hear


def at_the_focus():
    return accessible(QApplication.focusWidget()).text(DESCRIPTION)


@pytest.fixture
def reader(monkeypatch):
    """A screen reader is on."""
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)


def stop():
    """The name and the description of what has the focus."""
    focused = QApplication.focusWidget()
    return f"{name_of(focused) or accessible(focused).text(NAME)} | {at_the_focus()}".strip(" |")


def tab_round(player):
    player.press("Tab")
    first, stops = QApplication.focusWidget(), [stop()]
    while player.press("Tab") or QApplication.focusWidget() is not first:
        stops.append(stop())
        assert len(stops) < 200
    return stops


def test_a_cybercore_roll_from_the_odds_to_its_undoing(start, tmp_path, hear):
    player = start(written(tmp_path, "vex", fight={"round": 1, "dodges_used": 3}))
    assert accessible(player.find("Roll dodge")).text(DESCRIPTION) == "Dodge 34, 0 of 3 left"
    player.press("Ctrl+2")
    warning = "No dodges left this round, so check with the GM."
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
    assert hear(player) == "Normal hit. Now roll stun and wound."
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
        "Owed: Resist infection (Normal wound, unless it is tended: "
        "STR 10 + dice against 4 + dice). Ctrl+G goes to what is owed."
    )


def test_a_squads_attack_is_heard_a_line_at_a_time(start, tmp_path, hear):
    player = start(written_squad(tmp_path, {"vex": {}, "koda": {}}))
    player.press("Ctrl+1")
    for name in "Koda", "Vex":
        player.choose(f"Defence of {name}", "Armour")
    player.find("d100 of Vex").setFocus()
    enter(player, 70)
    assert at_the_focus().startswith("Armour 14, against Full Husk: TL 40, 2 Slash. Punishing 1")
    vex = "If applied: Vex: Deflect. No Hits from Full Husk. 70 + AF 14 = 84 against TL 40."
    assert at_the_focus().endswith(vex)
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


def test_no_sign_reaches_speech_on_any_screen(anyone):
    for _ in every_screen(anyone):
        texts = [each.text(x) for each in everything_in(accessible(anyone.top)) for x in SPOKEN]
        assert [text for text in texts if re.search(r"→|[<>][\d.]+%", text)] == []


def test_a_small_chance_a_choice_and_a_remove_say_what_they_are(reader, start, tmp_path, qtbot):
    player = start(written_fight(tmp_path, foes=[on("koda", name="Husk 7", hits=5)]))
    qtbot.waitUntil(lambda: "<1%" in player.text, timeout=20_000)
    chances = (each for each in player.widgets(QLabel) if each.text() == "<1%")
    assert all("under 1%" in accessible(each).text(NAME) for each in chances)
    assert accessible(player.find("Remove foe")).text(DESCRIPTION) == "Husk 7"
    player.click("Open Vex")
    player.press("Ctrl+1")
    enter(player, 60, 5, "sl")
    player.type(20)
    assert accessible(player.find("Passed")).text(DESCRIPTION) == "The Glitch Check"


@linux_only
def test_under_orca_an_attacks_line_comes_as_it_is_reached(reader, start, tmp_path):
    player = start(written_fight(tmp_path, foes=[on("vex"), on("koda"), on("doc")]))
    player.press("Ctrl+3")
    assert not player.sees("d100 of Koda against Husk")
    enter(player, 99, 99, 99)
    assert stop().startswith("Apply to 3 sheets | If applied, from the last: Doc: Reposition.")
    player.press("Return")
    assert [foe.acted for foe in player.sheet.foes] == [True] * 3


def test_the_next_die_tells_every_result_so_far_and_never_an_old_one(start, tmp_path):
    player = start(written_fight(tmp_path, foes=[on("vex"), on("koda"), on("doc")]))
    player.press("Ctrl+3")
    enter(player, 45, 12)
    said = at_the_focus()
    assert re.search("If applied, from the last: Koda: Grazed.* Vex: Dodge", said)
    player.type(9)
    assert at_the_focus() == said  # a change would be spoken
    player.find("d100 of Vex against Husk").setFocus()
    player.type(1)
    assert "Vex" not in accessible(player.find("d100 of Doc against Husk")).text(DESCRIPTION)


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
    assert speech.for_the_ear("<0.1% or >99.9%, <b>") == "under 0.1% or over 99.9%, <b>."


@pytest.mark.parametrize("width", [1280, 700])
def test_tab_stops_at_each_sum_even_where_it_is_folded(reader, start, tmp_path, width):
    player = start(written(tmp_path, "vex"))
    player.window.resize(width, 700)
    player.settle()
    heard = "\n".join(tab_round(player))
    assert player.sees("Sum of Dodge · DF") == (width == 700)
    for words in (
        "Armour, AF 14 = Fortitude 2 + Mass 3 + ",
        "Dodge, DF 34 = Rank 3 × 11 + ",
        "Evade, EF 41 = Rank 3 × 11 + ",
        "Dodges left | ARC 3: ",
        "HITS 12 left of 19 = 8 + Fortitude 2 + Mass 3 + Rank 3 × 2",
        "Wounds 1 of 6 = ",
    ):
        assert words in heard


def test_seven_stats_ratings_are_heard_with_their_sums(reader, start, tmp_path):
    heard = tab_round(start(written(tmp_path, "mara")))
    assert {"Dodge 8 = ATH 11 − wounds 3", "Stun toughness 10 = STR 10"} <= set(heard)
    assert "Tend | Deep wound: Untended, heals in a month" in heard
    assert "Healed | Deep wound" in heard
    assert any(each.startswith("Walk 35 ft, Swim 11 ft, Climb 11 ft. ATH 11") for each in heard)


def test_with_no_screen_reader_tab_passes_the_sums(start, tmp_path):
    heard = tab_round(start(written(tmp_path, "mara")))
    assert "Dodge… | Dodge 8" in heard
    assert [each for each in heard if " = " in each.partition(" | ")[0]] == []


def test_a_table_rule_gives_its_reason(start, tmp_path):
    player = start(written(tmp_path, "vex"))
    player.press("Alt+5", "Tab")
    assert stop().startswith("Rounding Armour AF | The book’s rule halves the DR sum")


def test_one_key_goes_to_what_is_owed_from_any_page(start, tmp_path, hear):
    player = start(written(tmp_path, "vex", armour=OWES_TWO))
    player.press("Alt+2", "Ctrl+G")
    assert stop() == "Passed | Glitch Check × 2: Suit, Slash"
    player.press("Ctrl+G")
    assert hear(player).startswith("Nothing else is owed. Glitch Check × 2")
    player.press("Space", "Ctrl+G", "Space", "Ctrl+G")
    assert hear(player).endswith("Nothing is owed just now.")


def test_on_a_board_it_goes_from_member_to_member_even_out_of_view(start, tmp_path):
    path = written_squad(tmp_path, {"vex": {}})
    members = [{"path": f"{place}.json"} for place in range(30)]
    for place, member in enumerate(members):
        own = {"name": f"Husk {place}"} | ({"armour": OWES_TWO} if place in (1, 25) else {})
        written(tmp_path, "vex", **own).rename(tmp_path / member["path"])
    path.write_text(json.dumps(json.loads(path.read_text()) | {"members": members}))
    player = start(path)
    for place in 1, 25, 1:
        player.press("Ctrl+G")
        assert stop() == f"Passed | Husk {place}: Glitch Check × 2: Suit, Slash"


def test_on_a_seven_stats_board_it_goes_to_the_chip(start, tmp_path):
    player = start(written_ambush(tmp_path, wounds=[{"severity": "mortal", "bone_roll": 9}]))
    player.press("Ctrl+G", "Ctrl+G")
    assert stop().startswith("Bone may break | Ilse: ")


def test_the_result_that_leaves_something_owing_names_the_key(reader, start, tmp_path, hear):
    player = start(written(tmp_path, "vex", armour=OWES_TWO))
    player.click("Passed", "Passed")
    assert "Ctrl+G" not in hear(player)
    player.press("Ctrl+Z")
    assert hear(player).endswith("Ctrl+G goes to what is owed.")


@linux_only
def test_a_number_is_whole_for_orca_and_is_typed_over_all_the_same(reader, start, tmp_path, hear):
    player = start(written(tmp_path, "mara"))
    player.press("Tab")
    field = QApplication.focusWidget()
    assert (field.text()[:-1], field.hasSelectedText()) == ("13", False)
    player.type(12)
    player.press("Tab", "Shift+Tab")
    assert (player.sheet.stats.prowess, field.text()[:-1]) == (12, "12")
    player.press("End", "Backspace")
    player.type(4)
    assert player.sheet.stats.prowess == 14
    player.press("Up")
    assert hear(player) == "15."
    player.type(9)
    assert player.sheet.stats.prowess == 9


def test_a_placeholder_is_said_only_while_it_is_shown(reader, start, tmp_path):
    assert "Name" in tab_round(start(written(tmp_path, "vex")))
    assert "Name | Name your character" in tab_round(start(written(tmp_path, "griffin", name="")))


def test_a_row_on_a_board_says_its_figures_at_its_name(reader, start, tmp_path, hear):
    player = start(written_ambush(tmp_path))
    player.press("Ctrl+6")
    enter(player, 15, 12, 9, 8, 14)
    hear(player)
    player.menu("More for Bandit", "Move to the foes")
    assert hear(player) == "With the foes: Bandit."
    heard = "\n".join(tab_round(player))
    assert "Open Mara | Initiative 15, has the turn. Attack 15, Parry " in heard
    assert "Open Bandit | A foe, initiative 8. Attack 10, " in heard


def test_a_cybercore_row_and_a_foe_say_their_figures(reader, start):
    player = start()
    player.click("Sample squad: Nightjar", "Start Pump room")
    heard = "\n".join(tab_round(player))
    assert "Open Vex | Armour 14, Dodge 34, Evade 38." in heard
    assert "TL 40, 2 Slash, 8 of 8 left" in heard


def test_the_planner_says_the_attacks_and_how_you_stand_now(reader, start, tmp_path, hear):
    player = start(written(tmp_path, "vex"))
    player.press("Ctrl+7")
    enter(player, 90, 6, "")
    said = hear(player)
    assert said.startswith("Each round: TL 90, 6 Blunt.")
    said = said if "Best" in said else hear(player)
    assert re.search(r"As you are, [\d.]+% to go DOWN in 5 rounds. Best first: Rank 4", said)
    assert any(each.startswith("As you are: Combat Rig. ") for each in tab_round(player))


def test_the_forecast_is_a_stop_in_the_roll_dialog(reader, start, tmp_path, qtbot):
    player = start(written(tmp_path, "vex"))
    player.press("Ctrl+1")
    player.click("Chart and assumptions")
    qtbot.waitUntil(lambda: "Best choice now" in player.text)
    heard = "\n".join(tab_round(player))
    assert "Best choice now: " in heard
    assert "within 1 to 10 rounds | Armour: " in heard


def test_another_copy_is_summed_up_and_down_reaches_theirs(reader, start, tmp_path):
    ours = played(written(tmp_path, "vex", notes="Old"))
    theirs = played_elsewhere(ours, tmp_path / "vex (1).json", rank=4, notes="Theirs")
    player = start(played(ours, notes="Mine"))
    drop(player, theirs)
    player.settle()
    said = accessible(player.top).text(DESCRIPTION)
    assert "Comes in: Rank 3 to 4. To choose: Notes" in said
    assert said in tab_round(player)
    player.find("Notes, Yours: “Mine”").setFocus()
    player.press("Space", "Down")
    assert stop() == "Notes, Theirs: “Theirs”"
    player.click("Bring it in")
    assert player.sheet.notes == "Theirs"


def test_one_of_several_is_a_radio_button_that_down_leaves(start, tmp_path):
    player = start(written(tmp_path, "vex"))
    player.press("Ctrl+E")
    player.find("As it is now").setFocus()
    player.press("Down")
    chosen = accessible(QApplication.focusWidget())
    assert (stop(), chosen.role()) == ("Boxes left clear", QAccessible.Role.RadioButton)
    assert chosen.state().checked


def test_a_group_roll_names_each_roller_once(start, tmp_path):
    player = start(written_ambush(tmp_path))
    player.press("Ctrl+6")
    assert stop() == "Initiative of Mara | Total, rated 9"


def test_a_kept_entry_is_confirmed(start, tmp_path, hear):
    player = start(written(tmp_path, "vex"))
    player.press("Alt+4")
    player.click("Write an entry")
    player.type("Home")
    player.press("Ctrl+Return")
    assert hear(player) == "Kept in the chronicle."


def test_it_goes_to_rolls_that_wait_for_the_fights_end_and_then_to_each(start, tmp_path):
    player = start(written(tmp_path, "mara", wounds=[]))
    player.press("Ctrl+1")
    enter(player, 15, 13, "", 9, 10, 12, 10)
    player.press("Ctrl+G")
    assert stop().startswith("1 roll after the fight: A wound that is not tended")
    player.press("Ctrl+Shift+R", "Ctrl+G")
    assert "Resist infection: Normal wound" in stop()


def test_find_does_not_name_a_match_once_it_has_been_taken(start, tmp_path, hear):
    player = start(written(tmp_path, "vex"))
    player.press("Ctrl+F")
    enter(player, "next round")
    assert hear(player) == "Round 1."


def test_an_imports_choices_are_within_a_readers_reach_and_tab_shows_each(start, tmp_path):
    player = start(written_dockside(tmp_path))
    player.window.resize(683, 700)
    more = "".join(f",Remark {n}" for n in range(6))
    paste(player, WEAPONS.replace("+15", "20").replace("\n", f"{more}\n", 1))
    reached = list(everything_in(accessible(player.top)))
    assert "+15 to +20" in [each.text(NAME) for each in reached]
    choices = [each for each in player.widgets(QComboBox) if name_of(each).startswith("Take ")]
    assert len(choices) == 11
    assert set(choices) <= {each.object() for each in reached}
    player.find("Headers").setFocus()
    for choice in choices:
        player.press("Tab")
        assert choice.hasFocus()
        assert choice.visibleRegion().boundingRect() == choice.rect()


def unspeakable(player):
    texts = {each.text(x) for each in everything_in(accessible(player.top)) for x in SPOKEN}
    return [text for text in texts if re.search(r"</?p\b|→", text)]


def test_no_markup_or_sign_reaches_speech_from_an_open_editor(start, tmp_path):
    player = start(full_pack(tmp_path, Game.CYBERCORE))
    assert {name: found for name in shelves(player) if (found := unspeakable(player))} == {}


def test_nor_from_a_dialog_of_packs(start, tmp_path):
    player = start()
    stops = with_packs(player, tmp_path)
    assert {name: found for name in stops if (found := unspeakable(player))} == {}


def test_a_things_line_is_a_button_that_says_when_it_has_opened(start, tmp_path, hear):
    player = start(written(tmp_path, "vex"))
    player.press("Alt+2")
    assert accessible(player.find("Combat Rig")).role() is QAccessible.Role.Button
    player.click("Combat Rig")
    assert hear(player) == "Open. Tab goes into its editor."
    player.click("Add an effect")
    assert accessible(player.find("Remove effect")).text(DESCRIPTION) == "AF +1"
