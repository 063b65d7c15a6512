import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.rules.rank_up import Gained, rank_up
from tests.characters import griffin

SKILLS, WEAPONS, FEATS, *_ = AbilityKind


def test_a_rank_alone_tells_each_figure_that_it_moves_and_marks_nothing():
    outcome = rank_up(sheet := griffin(hits_marked=4), dict(sheet.stats), {}, [])
    assert outcome.sheet == sheet.but(rank=2)
    assert (outcome.receipt.headline, outcome.receipt.summary) == (
        "Griffin reaches Rank 2",
        "Max HITS are now 18.",
    )
    assert {"AF 14 → 15", "DF 16 → 27", "HITS 15 → 18"} <= set(outcome.receipt.details)


def test_stats_bonuses_and_new_abilities_come_with_it_but_for_the_nameless():
    sheet = griffin(skills=[{"name": "Hack", "bonus": 5}, {"name": "Lie", "bonus": 5}])
    gained = [Gained(FEATS, " Grit "), Gained(FEATS, " "), Gained(WEAPONS, "Axe", 10)]
    outcome = rank_up(sheet, {"mass": 9}, {(SKILLS, 0): 5, (SKILLS, 1): 10}, gained)
    after = outcome.sheet
    assert (after.stats.mass, [each.bonus for each in after.skills]) == (9, [5, 10])
    assert (after.feats[len(sheet.feats) :][0].name, len(after.feats) - len(sheet.feats)) == (
        "Grit",
        1,
    )
    assert (after.weapons[-1].name, after.weapons[-1].bonus) == ("Axe", 10)
    assert "→ 9, Lie +5 → +10, gains Grit, gains Axe +10." in outcome.receipt.summary


@pytest.mark.parametrize(
    ("rank", "roles", "reminded"),
    [
        (7, {"medic": True}, "Trauma Surgeon"),
        (9, {"medic": True}, "Advanced AED"),
        (7, {"medic": True, "trauma_surgeon": True}, None),
        (7, {}, None),
    ],
)
def test_a_medic_is_reminded_of_what_the_rank_allows(rank, roles, reminded):
    notes = rank_up(griffin(rank=rank, roles=roles), {}, {}, []).receipt.notes
    assert [reminded in note for note in notes] == [True] * bool(reminded)


def test_there_is_no_rank_above_ten():
    with pytest.raises(Refusal, match="Rank 10, which is the highest"):
        rank_up(griffin(rank=10), {}, {}, [])
