"""Hurried hands get what they meant, and never a third thing."""

import re

import pytest

from cybersheet.cli import main
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.sevenstats.formulas.ratings import Rating
from tests.characters import griffin, modifier, stats, suit, values, written
from tests.pdfs import Pdf
from tests.squads import squad_of, written_squad
from tests.ui import hands
from tests.ui.player import seated_sheets

STOCKED = {
    "further_stats": [{"name": "Credits", "value": 1_200}],
    "consumables": [{"name": "Hot Patch", "count": 3}],
    "pools": [{"name": "Ammo", "current": 5, "max": 6}, {"name": "Heat", "current": 1, "max": 2}],
    "weapons": [{"name": "Gun", "pool": "Ammo", "uses": {"current": 4, "max": 6}}],
}


def typed(player, name, text):
    hands.overwrite(player, name, text)
    player.press("Return")
    return player.find(name).text()


class TestASignAdjustsARunningCount:
    def test_credits(self, play):
        player = play(**STOCKED)
        texts = "+500", "-200", "-200", "=-50", "-50", "+130", "7"
        shown = [typed(player, "Credits", text) for text in texts]
        assert shown == ["1700", "1500", "1300", "-50", "-100", "30", "7"]
        assert player.sheet.log.root[1].title == "Griffin spends 200 Credits"
        assert "=−50 to set it below zero" in player.find("Credits").accessibleDescription()

    def test_the_minus_of_a_debt_is_no_adjustment(self, play):
        player = play(further_stats=[{"name": "Credits", "value": -5}])
        hands.click(player, "Credits")
        player.press("End")
        hands.enter(player, 0)
        assert player.sheet.further_stats[0].value == -50

    def test_on_the_other_pages(self, play):
        player = play(**STOCKED)
        player.press("Alt+2")
        count = f"{player.sheet.consumables[0].title} count"
        assert [typed(player, count, text) for text in ("+2", "-1", "-9")] == ["5", "4", "4"]
        assert typed(player, "Gun uses", "+1") == "5"
        player.press("Alt+3")
        assert typed(player, "Stat value", "-200") == "1000"

    def test_in_a_dialog(self, play):
        player = play(bother=2)
        player.press("Ctrl+K")
        hands.enter(player, "+1")
        assert player.sheet.bother == 3


def test_an_upgrade_is_no_damage(play):
    player = play(armour=[suit(slash=6)])
    typed(player, "Slash DR max", 8)
    assert player.sheet.suit.figures.startswith("Slash 8/8")


@pytest.mark.parametrize("key", ["N", "Ctrl+N"])
def test_n_at_the_die_of_a_new_attack_starts_another(play, key):
    player = play()
    player.press("Ctrl+1", key)
    hands.enter(player, 60, 3, "sl")
    hands.write(player, "n") if key == "N" else player.press(key)
    hands.enter(player, 45, 2, "pi")
    assert player.sheet == griffin()
    hands.enter(player, 80)
    assert list(map(str, player.sheet.recent_attacks)) == ["TL 45, 2 Pierce"]


def test_n_works_in_a_squads_attack_too(start, tmp_path):
    player = start(written_squad(tmp_path, {"koda": {}, "doc": {}}))
    player.press("Ctrl+1")
    hands.enter(player, 50)
    hands.write(player, "n")
    assert (player.find("Threat Level").hasFocus(), player.find("d100 of Koda").text()) == (
        True,
        "",
    )


def test_where_both_are_as_safe_the_advice_spares_the_suit(play, qtbot):
    attack = {"tl": 40, "hits": 2, "type": "slash"}
    tough = stats("griffin", fortitude=1, agility=3, perception=3)
    player = play(rank=5, stats=tough, recent_attacks=[attack])
    player.press("Ctrl+1")
    assert (player.sees("Armour 18"), player.sees("Dodge 62")) == (True, True)
    player.fill({"Rounds ahead": 1})
    qtbot.waitUntil(lambda: "Best choice now: Dodge." in player.text)


def test_a_squads_advice_follows_the_attack_that_is_typed(start, tmp_path):
    player = start(
        written_squad(tmp_path, {"koda": {"modifiers": [modifier("af", 15)]}}, threats=[])
    )
    player.press("Ctrl+1")
    advised = []
    for threat_level in 60, 20:
        player.fill({"Threat Level": threat_level, "Hits": 3, "Damage type": "Pierce"})
        advised.append(player.find("Defence of Koda").value())
    assert advised == [Defence.ARMOUR, Defence.DODGE]


def test_a_tick_is_for_one_attack(start, tmp_path):
    player = start(written_squad(tmp_path))
    player.click("Target Koda")
    player.press("Ctrl+1", "Escape")
    assert player.find("Target Koda").isChecked()
    player.press("Ctrl+1")
    hands.enter(player, 50)
    player.click("Target Doc")
    player.press("Ctrl+1")
    assert (player.sees("d100 of Doc"), player.sees("d100 of Koda")) == (True, False)


def test_a_copy_of_a_hurt_member_is_rested(start, tmp_path):
    player = start(written_squad(tmp_path, {"vex": {"bother": 2, "prone": True}}))
    player.menu("Add a member", "A copy of", "Vex")
    copy = seated_sheets(player)["Vex 2"]
    assert (copy.hits_marked, copy.wounds, copy.bother, copy.prone, copy.own_round) == (
        0,
        0,
        0,
        False,
        0,
    )
    assert copy.suit == copy.suit.as_new().but(worn=True)


@pytest.mark.parametrize("meanwhile", ["", "heat"])
def test_a_pools_abilities_follow_it_through_a_name_that_will_not_do(play, meanwhile):
    player = play(**STOCKED)
    player.press("Alt+3")
    hands.click(player, "Pool name")
    player.press("Ctrl+A", "Delete")
    hands.write(player, meanwhile)
    player.press("Tab")
    assert (player.sheet.pools[0].name, bool(hands.toast(player))) == ("Ammo", True)
    if meanwhile:
        hands.overwrite(player, "Pool name", "Shells")
    else:
        hands.click(player, "Pool name")
        hands.write(player, "Shells")
    assert (player.sheet.pools[0].name, player.sheet.weapons[0].pool) == ("Shells", "Shells")


@pytest.mark.parametrize(("name", "attack"), [("Sabre", 14), ("Axe", 6)])
def test_a_renamed_weapon_keeps_its_skill_unless_it_names_another(play, name, attack):
    weapons = [{"name": "Sword", "in_hand": True}]
    wounds = [{"severity": "normal"}]
    player = play(
        "mara", weapons=weapons, wounds=wounds, substats={"prowess": {"sword": 15, "axe": 7}}
    )
    player.press("Alt+3")
    player.click("Sword")
    hands.overwrite(player, "Weapon name", name)
    assert Rating.ATTACK.of(player.sheet).total == attack


def test_out_of_combat_every_view_gives_the_ratings_of_a_fight(start, tmp_path, capsys):
    def output(*words):
        assert main(list(map(str, words))) == 0
        return " ".join(capsys.readouterr().out.split())

    def ratings(**keys):
        path, out = written(tmp_path, "mara", **keys), tmp_path / "out.pdf"
        squad = squad_of(tmp_path, values("mara", **keys))
        texts = [output("show", path)]
        for words in (path,), (squad, "--roster"):
            output("pdf", *words, "-o", out)
            texts.append(Pdf(out).text)
        return [re.findall(r"(?i)(?:attack|parry|block|dodge) (\d+)", text) for text in texts]

    assert ratings(in_combat=False) == ratings(in_combat=True)
    assert [each[:4] for each in ratings(in_combat=False)] == [["10", "10", "10", "8"]] * 3
