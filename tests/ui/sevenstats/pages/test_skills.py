"""Adding a substat or a skill."""

import pytest

from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import stats

STATS = stats("mara", prowess=13, athleticism=11, awareness=7)


@pytest.mark.parametrize(
    ("noun", "score", "scores_of"),
    [
        ("PRO substat", 13, lambda sheet: sheet.substats["prowess"]),
        ("ATH substat", 11, lambda sheet: sheet.substats["athleticism"]),
        ("missile skill", 7, lambda sheet: sheet.missile_skills),
        ("skill", 7, lambda sheet: sheet.skills),
    ],
)
def test_a_new_one_starts_at_the_stat_that_it_replaces(play, noun, score, scores_of):
    player = play("mara", stats=STATS)
    player.menu("View", "Skills")
    player.fill({f"New {noun}": "Juggling"})
    player.click(f"Add {noun}")
    assert player.find("Juggling").text() == str(score)
    player.press("Ctrl+S")
    assert scores_of(open_file(player.document.path).sheets[0])["juggling"] == score


def test_a_stat_can_be_typed_at_the_head_of_its_card(play):
    (player := play("mara")).menu("View", "Skills")
    player.fill({"Stealth": 20})
    assert (player.sheet.stats.stealth, "Record-breaking" in player.text) == (20, True)
