"""Advice names the figure that decided it."""

import pytest

from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.odds.advice import why_advised
from cybersheet.games.cybercore.odds.danger import Matchup
from tests.characters import vex


@pytest.mark.parametrize(
    ("marked", "tl", "hits", "attacks", "grounds"),
    [
        (0, 40, 2, 1, "0% either way. Dodge wears the suit less."),
        (0, 40, 5, 1, "1% either way. Dodge lets fewer Hits through."),
        (0, 40, 2, 2, "<0.1%, and slightly more if you take Armour this once."),
        (0, 40, 5, 2, "3.3% against 3.4% if you take Armour this once."),
        (10, 60, 3, 2, "8% against 14% if you take Armour this once."),
    ],
)
def test_the_grounds_are_given_as_finely_as_it_takes(marked, tl, hits, attacks, grounds):
    sheet, attack = vex(hits_marked=marked), Attack(tl=tl, hits=hits, type="slash")
    said = why_advised(Matchup(sheet, [attack] * attacks, 3).outlook(), sheet, attack)
    assert said == f"DOWN within 3 rounds with best play: {grounds}"
