"""Each example in Cybercore's book, played through the window."""

import pytest

from tests.characters import suit, values
from tests.ui import hands
from tests.ui.hands import enter

HUSK = "40", "2", "sl"
GRENADE = "60", "4", "th", "2"


@pytest.fixture
def griffin(play):
    """With the example's rounding, which gives AF 15."""
    return play("griffin", table={"armour_af_rounding": "up"})


def roll(player, shortcut, *figures):
    """Each figure and then Enter. The last is the die, so its Enter applies the roll."""
    player.press(shortcut)
    enter(player, *figures)
    assert player.top is player.window
    return player.sheet.log.root[-1]


def marks(player, damage_type):
    sheet = player.sheet
    return sheet.hits_marked, sheet.suit.dr[damage_type].current, sheet.suit.quality.current


def test_griffin_deflects_the_husk_and_next_round_takes_a_clean_hit(griffin):
    griffin.click("About the rounding of AF")
    assert "15 No limit Fortitude 1" in griffin.text
    assert "AF would be 14 if rounded like the book’s rule" in griffin.text
    assert "Fortitude 1 + Mass 3 + Armour 10 + Rank 1" in griffin.text
    entry = roll(griffin, "Ctrl+1", *HUSK, 60)
    assert (entry.title, entry.lines[0]) == ("Griffin: Deflect", "60 + AF 15 = 75 against TL 40")
    assert marks(griffin, "slash") == (0, 2, 6)

    griffin.press("Ctrl+R")
    entry = roll(griffin, "Ctrl+1", 8)
    assert (entry.title, entry.lines[0]) == ("Griffin: Clean Hit", "8 + AF 15 = 23 against TL 40")
    assert (marks(griffin, "slash"), entry.round) == ((0, 1, 6), 2)
    assert "OWED Glitch Check" in griffin.text


def test_had_griffin_rolled_a_3(griffin):
    assert roll(griffin, "Ctrl+1", *HUSK, 3).title == "Griffin: Punishing"
    assert (marks(griffin, "slash"), griffin.sheet.suit.owed_checks) == ((4, 1, 5), ("slash",))


def test_griffins_reference_numbers_are_on_the_bar(griffin):
    griffin.press("Ctrl+1")
    bar = griffin.find("What the die needs").accessibleDescription()
    for row in "Punishing 1–5", "Clean Hit 6–24", "Solid Hit 25–54", "Deflect 55–84", "Deflect 85+":
        assert row in bar


@pytest.mark.parametrize(
    ("name", "distance", "die", "told", "thermal_dr"),
    [
        ("Koda", 2, 60, "Koda: Clear. Out of the blast, no Hits.", 3),
        (
            "Vex",
            1,
            30,
            "Vex: Partial. Still in the blast, 2 Hits absorbed. Thermal DR down to 2.",
            2,
        ),
        ("Vex", 1, 60, "Vex: Clear. Out of the blast, no Hits.", 3),
    ],
)
def test_the_grenade(play, name, distance, die, told, thermal_dr):
    player = play("vex", name=name)
    assert roll(player, "Ctrl+3", *GRENADE, distance, die).told(name) == told
    assert marks(player, "thermal") == (7, thermal_dr, 4)


def test_the_rig_absorbs_3_thermal_and_next_time_only_2(play):
    player = play("vex")
    roll(player, "Ctrl+1", 60, 3, "th", 50)
    assert marks(player, "thermal") == (7, 2, 4)
    shown = [
        player.find(name).text()
        for name in ("Blunt DR", "Blunt DR max", "Thermal DR", "Thermal DR max")
    ]
    assert shown == ["2", "4", "2", "3"]
    roll(player, "Ctrl+1", 50)
    assert marks(player, "thermal") == (8, 1, 4)


def test_powered_armour_at_quality_0_powers_down_and_protects_no_more(play):
    player = play("griffin", armour=[suit(quality=1, keys={"powered": True}, slash=4)])
    roll(player, "Ctrl+1", *HUSK, 3)
    assert "Light, broken, powered down" in player.text
    roll(player, "Ctrl+1", 50)
    assert marks(player, "slash") == (6, 3, 0)


@pytest.mark.parametrize(
    ("remedy", "left"),
    [("Medic: 4 HITS", 4), ("Hot Patch: 1 HIT", 1), ("Nanite Cluster II: 2 HITS", 2)],
)
def test_back_from_down_with_a_medic_or_without(play, remedy, left):
    player = play("griffin", hits_marked=15, wounds=1)
    player.press("Alt+2")
    for item in "Hot Patch", "Nanite Cluster II":
        hands.add(player, "Add consumable", item)
    player.press("Alt+1")
    player.click(remedy)
    assert (player.sheet.hits_marked, player.sheet.wounds, player.sees("UP")) == (
        15 - left,
        1,
        True,
    )


def test_3_wounds_are_bane_3_and_grind_ignores_one(play):
    player = play("griffin", wounds=2, pools=[{"name": "Grind", "current": 1, "max": 1}])
    player.click_box("Wounds", 3)
    assert player.sees("Bane(3)")
    player.press("Ctrl+4")
    player.fill({"d100": 50})
    player.click("Burn 1 Grind to ignore a Wound (1 left)", "Apply to sheet")
    assert player.sheet.log.root[-1].summary.startswith("At Bane(2)")
    assert (player.sheet.pools[0].current, player.sees("Bane(3)")) == (0, True)


@pytest.mark.parametrize(
    ("armour_class", "df", "arc"), [("Light", 16, 5), ("Medium", 11, 3), ("Heavy", 6, 0)]
)
def test_each_class_of_armour_sets_df_and_arc(play, armour_class, df, arc):
    player = play("griffin", armour=[values("griffin")["armour"][0] | {"class": "medium"}])
    player.press("Alt+2")
    player.click("Syntheleather Vest")
    player.choose("Armour class", armour_class)
    assert f"AF 14 · DF {df} · ARC {arc}" in player.text
    player.click("Worn")
    assert "AF 5 · DF 21 · ARC 5" in player.text
    assert f"AF 14 · DF {df}" in player.text  # on its line, as it would be if worn
