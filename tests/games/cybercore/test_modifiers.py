import re

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.model.modifiers import Modifier, in_words
from tests.characters import griffin

WORDS = {
    "DF +10 for 3 rounds": {"target": "df", "value": 10, "rounds": 3},
    "DR +1 per 2 Rank against Thermal": {
        "target": "dr",
        "value": 1,
        "per": "rank",
        "every": 2,
        "against": " THERMAL",
    },
    "Agility +1": {"target": "agility", "value": 1},
    "ARC +1 in Light armour": {"target": "arc", "value": 1, "when": "light"},
    "DF +5 unarmoured": {"target": "df", "value": 5, "when": "Unarmored"},
    "AF +15 when asked": {"target": "af", "value": 15, "when": "asked"},
    "Max Wounds −1 per Mass for 1 round": {
        "target": "max_wounds",
        "value": -1,
        "per": "mass",
        "rounds": 1,
    },
    "Dazzled for 2 rounds": {"source": "Dazzled", "target": None, "rounds": 2},
}


def test_effects_are_written_as_a_table_of_things_writes_them():
    assert in_words([Modifier(**keys) for keys in WORDS.values()]) == "; ".join(WORDS)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"target": "hits", "against": "thermal"}, "HITS cannot count against Thermal: only AF"),
        ({"target": "agility", "when": "asked"}, "Agility cannot count only when asked"),
        ({"target": None, "against": "slash"}, "A condition cannot count against Slash"),
        ({"target": "df", "every": 2}, '"every" needs a "per"'),
        ({"target": None, "per": "rank"}, '"per" needs a "target"'),
    ],
)
def test_an_effect_that_makes_no_sense_is_refused_with_its_place(keys, reason):
    with pytest.raises(Refusal, match=re.escape(f"feats[1].modifiers[0]: {reason}")):
        griffin().but(feats=[{}, {"modifiers": [keys]}])


def test_a_thing_and_a_sheet_hold_only_so_many_effects():
    full = {"modifiers": [{"target": "af"}] * 200}
    sheet = griffin().but(feats=[full] * 3, equipment=[full], consumables=[full])
    with pytest.raises(Refusal, match="limit of 1,000 effects"):
        sheet.but(skills=[{"modifiers": [{"target": "af"}]}])
    with pytest.raises(Refusal, match="limit of 200 entries"):
        griffin().but(feats=[{"modifiers": [{"target": "af"}] * 201}])
