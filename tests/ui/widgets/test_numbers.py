"""A number field does what was meant, or nothing and says why."""

import pytest
from PySide6.QtWidgets import QComboBox

from cybersheet.ui.widgets.charts.tracks import Track
from cybersheet.ui.widgets.controls.number_fields import NumberField
from tests.characters import written
from tests.ui.hands import (
    click,
    compose,
    double_click,
    overwrite,
    paste,
    plus_of,
    scroll_down,
    toast,
    write,
)


@pytest.fixture
def vex(start, tmp_path):
    pools = [{"name": "Focus", "current": 10, "max": 12}]
    further = [{"name": "Credits", "value": 40}]
    return start(written(tmp_path, "vex", pools=pools, further_stats=further))


@pytest.fixture
def mara(start, tmp_path):
    return start(written(tmp_path, "mara", table={"dice": "1d20"}))


def enter(player, name, text, *keys):
    click(player, name)
    write(player, text)
    player.press(*keys)


def pool(player):
    return player.sheet.pools[0].current, player.sheet.pools[0].max


@pytest.mark.parametrize(
    ("who", "name", "text"),
    [
        ("vex", "Rank", "11"),
        ("vex", "Rank", "0,8"),
        ("vex", "Focus", "15"),
        ("vex", "Focus", "-11"),
        ("vex", "Focus", "+3"),
        ("vex", "Focus max", "1x"),
        ("vex", "Credits", "2.5"),
        ("mara", "Prowess", "0,8"),
        ("mara", "Prowess", "1o"),
    ],
)
def test_a_slip_is_shown_whole_changes_nothing_and_says_why(request, who, name, text):
    player = request.getfixturevalue(who)
    before, shown = player.sheet, player.find(name).text()
    enter(player, name, text)
    assert (player.find(name).text(), player.sheet) == (text, before)
    assert f"“{text}”" in toast(player)
    player.press("Tab")
    assert (player.find(name).text(), player.sheet) == (shown, before)
    assert (f"“{text}”" in toast(player), player.document.modified) == (True, False)


@pytest.mark.parametrize(("text", "value"), [("2500", 2500), ("1,000", 1000), ("=−7", -7)])
def test_a_further_stat_takes_all_that_is_typed(vex, text, value):
    enter(vex, "Credits", text, "Return")
    assert (vex.sheet.further_stats[0].value, vex.find("Credits").text()) == (value, str(value))


@pytest.mark.parametrize("text", [" 12\n", "12\r\n", "\uff11\uff12"])
def test_a_pasted_number_counts(mara, text):
    click(mara, "Prowess")
    paste(mara, text)
    assert mara.sheet.stats.prowess == 12


def test_two_pasted_lines_are_not_one_number(vex):
    click(vex, "Credits")
    paste(vex, "1\n200")
    assert vex.sheet.further_stats[0].value == 40


@pytest.mark.parametrize("clicks", [1, 2, 3])
def test_any_click_selects_the_number_and_derived_values_follow_live(mara, clicks):
    click(mara, "Prowess", clicks)
    write(mara, 17)
    assert (mara.sheet.stats.prowess, "PRO 17" in mara.text) == (17, True)
    mara.press("Ctrl+Z")
    assert (mara.sheet.stats.prowess, mara.find("Prowess").text()) == (13, "13")


def test_a_slip_that_is_mended_counts(vex):
    enter(vex, "Rank", "55", "Backspace")
    assert (vex.sheet.rank, "55" in toast(vex)) == (5, False)


def test_an_emptied_number_comes_back(vex):
    click(vex, "Focus")
    vex.press("End", "Backspace", "Backspace", "Tab")
    assert (pool(vex), vex.find("Focus").text()) == ((10, 12), "10")


def test_a_slip_after_a_good_number_keeps_the_good_one(vex):
    enter(vex, "Rank", 5, "Return")
    write(vex, 11)
    assert vex.sheet.rank == 5
    vex.press("Ctrl+Z")
    assert (vex.sheet.rank, vex.find("Rank").text()) == (5, "5")
    vex.press("Ctrl+Z")
    assert vex.sheet.rank == 3


def test_a_slip_is_not_saved(vex):
    enter(vex, "Rank", 11, "Ctrl+S")
    assert '"rank": 3,' in vex.document.path.read_text(encoding="utf-8")


def test_a_signed_number_adjusts_a_gauge(vex):
    seen = []
    click(vex, "Focus")
    for text in "-3", "+2", "−9", "+12":
        write(vex, text)
        vex.press("Return")
        seen.append((pool(vex)[0], vex.find("Focus").text()))
    assert seen == [(7, "7"), (9, "9"), (0, "0"), (12, "12")]
    enter(vex, "Quality", -3, "Tab")
    assert vex.sheet.suit.quality.current == 1


@pytest.mark.parametrize("typing", [write, compose])
def test_each_click_on_a_gauge_starts_from_what_it_holds(vex, typing):
    for _ in range(2):
        click(vex, "Focus")
        typing(vex, "\uff0d\uff13")
    assert pool(vex) == (4, 12)


def test_a_max_never_hands_back_what_was_spent(vex):
    enter(vex, "Focus max", 9, "Return")
    assert pool(vex) == (7, 9)
    enter(vex, "Focus max", 12, "Return")
    assert pool(vex) == (10, 12)
    vex.press("Up", "Up")
    assert pool(vex) == (12, 14)
    enter(vex, "Focus max", "+2", "Return")
    assert pool(vex) == (14, 16)


def test_a_max_does_not_pass_through_its_first_digit(vex):
    enter(vex, "Focus max", 15, "Tab")
    assert pool(vex) == (13, 15)


def test_a_max_that_is_cleared_to_0_and_retyped_hands_nothing_back(vex):
    enter(vex, "Focus max", 0, "Backspace")
    write(vex, 14)
    assert pool(vex) == (12, 14)


@pytest.mark.parametrize(("keys", "most"), [(["1", "2"], 12), (["Up"] * 3, 3)])
def test_a_new_gauge_fills_as_its_max_rises(vex, keys, most):
    vex.press("Alt+3")
    click(vex, "Add pool")
    vex.press("Tab", *keys)
    assert (vex.sheet.pools[1].current, vex.sheet.pools[1].max) == (most, most)


def test_a_click_on_plus_and_a_scroll(vex):
    click(vex, plus_of(vex, "Mass"))
    for _ in range(3):
        scroll_down(vex, "Mass")
    assert vex.sheet.stats.mass == 4


def test_the_wheel_changes_no_number_or_choice_on_any_page(start, path):
    player = start(path)
    before, tried = player.sheet, 0
    for page in range(player.window.view.tabs.count()):
        player.press(f"Alt+{page + 1}")
        for widget in player.widgets():
            if isinstance(widget, NumberField | QComboBox | Track):
                widget.setFocus()
                scroll_down(player, widget)
                tried += 1
    assert (player.sheet, player.document.undo_stack.count(), tried > 20) == (before, 0, True)


def test_a_double_click_on_a_threat_level_replaces_it(vex):
    vex.press("Ctrl+1")
    enter(vex, "Threat Level", 40, "Tab")
    double_click(vex, "Threat Level")
    write(vex, 62)
    click(vex, "d100")
    paste(vex, " \uff15\uff17\n")
    vex.press("Return")
    assert [attack.tl for attack in vex.sheet.recent_attacks] == [62]


def test_minus_three_hits_are_not_dealt(vex):
    before = vex.sheet
    vex.press("Ctrl+T")
    write(vex, -3)
    vex.press("Return", "Tab", "Return")
    assert (vex.sheet, "“-3”" in vex.text, vex.top.confirm.isEnabled()) == (before, True, False)
    write(vex, 9)
    vex.press("Return")
    assert vex.sheet.hits_marked > before.hits_marked


@pytest.mark.parametrize(("name", "text"), [("Hits", "2x"), ("Modifier", "1,5"), ("d100", "570")])
def test_enter_neither_rolls_nor_applies_over_a_slip(vex, name, text):
    before = vex.sheet
    vex.press("Ctrl+1")
    enter(vex, name, text)
    click(vex, "d100")
    vex.press("Return", "Return", "Return")
    die = vex.find("d100").text()
    assert (vex.sheet, die) == (before, text if name == "d100" else "")
    assert vex.find(name).selectedText() == text


def test_minus_two_as_their_score_is_not_two(mara):
    mara.press("Ctrl+5")
    enter(mara, "Their rating", -2)
    assert mara.find("Their rating").number() == -2


def test_enter_rolls_no_stat_against_a_slip(mara):
    before = mara.sheet
    mara.press("Ctrl+5")
    enter(mara, "Their rating", "1,2", "Return", "Return")
    assert (mara.sheet, mara.find("Your total").text(), "“1,2”" in mara.text) == (before, "", True)


def test_a_save_over_a_slip_still_says_why(start, tmp_path):
    player = start(written(tmp_path, "vex"))
    overwrite(player, "Rank", 11)
    player.press("Ctrl+S")
    assert "“11”" in toast(player)
