"""The Table rules page, and what it hands on to a new character."""

import pytest

from cybersheet.games.model.sheet import Game

# Whose sheet, a rule, its key, and another answer than the usual one, as stored and as shown.
RULES = {
    Game.CYBERCORE: ("griffin", "Dodges a round", "dodges", "reflex", "Reflex"),
    Game.SEVENSTATS: ("mara", "Several wounds", "wound_penalties", "sum", "The penalties add up"),
}


def rule_of_a_new_character(player, game, key):
    player.press("Ctrl+N")
    player.click(game.label, "Create")
    return getattr(player.sheet.table, key)


@pytest.mark.parametrize("game", RULES)
def test_looking_at_a_friends_rules_changes_no_default(play, game):
    character, title, key, stored, shown = RULES[game]
    player = play(character, table={key: stored})
    player.menu("View", "Table rules")
    assert player.find(title).currentText().startswith(shown)
    assert rule_of_a_new_character(player, game, key) != stored


@pytest.mark.parametrize("game", RULES)
def test_the_first_choice_is_already_a_default(play, game):
    character, title, key, stored, shown = RULES[game]
    player = play(character)
    player.menu("View", "Table rules")
    player.choose(title, shown)
    assert rule_of_a_new_character(player, game, key) == stored


def test_each_downtime_is_listed_with_what_it_restores(play):
    player = play(table={"stim_break": {"hits": 2}, "new_mission": {"wounds": 1, "quality": 3}})
    player.menu("View", "Table rules")
    assert "Stim Break 2 HITS" in player.text
    assert "Lockdown nothing New mission 1 Wound, 3 Quality" in player.text
