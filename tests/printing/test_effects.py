import json

import pytest

from cybersheet.cli import main
from tests.characters import written
from tests.games.cybercore.kit import KIT
from tests.pdfs import Pdf


def printed(path, flags=""):
    out = path.with_suffix(".pdf")
    assert main(["pdf", str(path), "-o", str(out), *flags.split()]) == 0
    return " ".join(Pdf(out).text.split())


@pytest.mark.parametrize("flags", ["", "--fillable", "--paper phone"])
def test_a_page_gives_each_effect_where_a_fight_needs_it(qapp, tmp_path, flags):
    climb = {"name": "Climb", "bonus": 5, "adds": ["agility"]}
    text = printed(written(tmp_path, "vex", **KIT, skills=[climb]), flags)
    for words in (
        "Agility 4 = 3 + Reflex Booster 1",
        "+15 with Shield",
        "+10 against Thermal",
        "Extra DR +1 against Thermal",
        "+9 (+5 + Agility)",
        "DF +2 per Agility in Light armour",
        "Combat Stim × 2 (DF +10 for 3 rounds)",
    ):
        assert words in text


def test_a_roster_gives_what_counts_only_sometimes(qapp, tmp_path):
    written(tmp_path, "vex", **KIT)
    squad = {"format": 4, "kind": "squad", "members": [{"path": "vex.json"}]}
    (path := tmp_path / "squad.json").write_text(json.dumps(squad))
    text = printed(path, "--roster")
    assert "AF +15 with Shield · DF +10 against Thermal · DR +1 against Thermal" in text
