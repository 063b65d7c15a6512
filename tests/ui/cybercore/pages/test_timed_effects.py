"""Things that end and come back, on a lone sheet."""

from cybersheet.games.cybercore.formulas.defence_factors import df
from cybersheet.ui.widgets.controls.buttons import Check
from tests.characters import modifier, suit
from tests.ui import hands


def test_a_modifier_is_given_rounds_shows_what_is_left_and_ends(play):
    player = play(modifiers=[modifier("df", 20, source="Stim")], fight={"round": 1})
    player.press("Alt+2")
    player.click("Stim")
    player.menu("when or how", "For some rounds")
    player.press("Alt+1", "Ctrl+R")
    assert "Stim DF +20, 1 round left" in player.text
    player.press("Ctrl+R")
    assert (hands.toast(player), "Stim DF +20, for 2 rounds" in player.text) == (
        "Stim has ended.",
        True,
    )
    player.click("Stim")
    assert "Stim DF +20, 2 rounds left" in player.text


def test_an_amount_with_nothing_to_change_is_not_taken(play):
    player = play()
    player.press("Ctrl+M")
    player.fill({"Name of the effect": "Stim", "By how much": 20})
    player.press("Return")
    assert "Choose what it changes" in player.text
    player.choose("What it changes", "DF")
    player.click("Apply to sheet")
    assert player.sheet.modifiers[0].figures == "DF +20, 2 rounds left"


def test_a_weapon_is_given_hits_a_type_and_a_refill(play):
    player = play(weapons=[{"name": "Bow", "uses": {"current": 0, "max": 2}}])
    player.press("Alt+2")
    player.click("Bow")
    player.fill({"Weapon Hits": 3, "Weapon damage type": "Pierce"})
    player.choose("Weapon refill", "Each fight")
    player.press("Ctrl+Shift+R")
    assert player.sheet.weapons[0].figures == "3 Pierce, 2 of 2 uses, refills each fight"


def test_the_roll_dialogs_chart_is_folded_until_it_is_wanted(play):
    player, shown = play(), []
    for _ in range(3):
        player.press("Ctrl+1")
        shown.append("no healing or repair" in player.text)
        player.click("Chart and assumptions", "Cancel")
    assert shown == [False, True, False]


def test_a_prepared_stim_that_is_only_named_keeps_its_figures_and_ends_the_suits(play):
    stim = modifier("df", 20, source="Stim", rounds=3, active=False)
    player = play(modifiers=[stim], armour=[suit(keys={"modifiers": [stim]})])
    plain = df(player.sheet).total
    player.press("Ctrl+M")
    hands.enter(player, "Stim", "", "", "")
    assert player.sheet.modifiers[0].figures == "DF +20, 3 rounds left"
    hands.click(player, player.find("Stim", 1))
    assert (df(player.sheet).total, player.sheet.modifiers[0].active) == (plain + 20, False)
    player.press("Alt+2")
    [unticked] = (
        each for each in player.widgets(Check) if (each.text(), each.isChecked()) == ("On", False)
    )
    hands.click(player, unticked)
    assert (df(player.sheet).total, player.sheet.modifiers[0].active) == (plain + 20, True)
