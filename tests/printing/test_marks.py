"""Each box on the page is crossed exactly when the sheet says so."""

import pytest

from tests.characters import griffin, mara, suit, vex
from tests.printing.marks import Marks
from tests.printing.reading import lines_as_seen

CONDITIONS = "Prone", "Wounded", "DOWN", "Coma", "Dead"
WOUNDS = [{"severity": each} for each in ("deep", "flesh", "deep", "mortal", *["flesh"] * 3)]


@pytest.fixture
def marks(printed):
    return lambda sheet, **options: Marks(printed(sheet, **options).path)


def test_a_gauge_is_crossed_for_what_it_has_lost(marks):
    page = marks(griffin(armour=[suit(quality=5, blunt=(1, 4), slash=(0, 2), grav=3)]))
    runs = [page[name] for name in ("Quality", "Blunt", "Slash", "Grav")]
    assert (runs, page.crossed) == (["x.....", "xxx.", "xx", "..."], 6)


def test_a_gauge_with_no_boxes_is_level_with_its_neighbour(printed):
    path = printed(griffin(armour=[suit(blunt=4, slash=0)])).path
    assert any("Blunt" in line and "Slash" in line for line in lines_as_seen(path))


def test_hits_wounds_and_bother_are_crossed_as_marked(marks):
    page = marks(vex(hits_marked=7, wounds=2, bother=3))
    runs = [page[name] for name in ("HITS", "WOUNDS", "Bother")]
    assert runs == ["x" * 7 + "." * 12, "xx....", "xxx.."]


@pytest.mark.parametrize("bonus", ["deflect_bonus", "deflect_bonus_next"])
def test_this_rounds_attempts_and_bonus_are_crossed(marks, bonus):
    page = marks(vex(fight={"round": 1, "dodges_used": 2, "evades_used": 1, bonus: True}))
    now, following, dodges, evades = (run for _, run in page.runs[:4])
    assert (dodges, evades) == ("xx.", "x..")
    assert now + following == ("x." if bonus == "deflect_bonus" else ".x")


@pytest.mark.parametrize(
    ("keys", "crossed"),
    [
        ({}, []),
        ({"prone": True}, ["Prone"]),
        ({"wounded": True}, ["Wounded"]),
        ({"hits_marked": 15}, ["Wounded", "DOWN"]),
        ({"wounds": 5}, ["Coma"]),
        ({"wounds": 6}, ["Dead"]),
    ],
)
def test_only_the_conditions_that_hold_are_crossed(marks, keys, crossed):
    page = marks(griffin(**keys))
    assert [name for name in CONDITIONS if page[name] == "x"] == crossed


def test_seven_stats_wounds_are_crossed_by_severity(marks):
    page = marks(mara(wounds=WOUNDS))
    assert [run for _, run in page.runs[:5]] == ["xxxx.", "...", "xx.", "x..", "..."]
    assert (page["Deep"], page.crossed) == ("xx.", len(WOUNDS))


@pytest.mark.parametrize(
    ("keys", "label"),
    [
        ({"stun": {"level": "tie"}}, "Tie"),
        ({"stun": {"level": "exceptional"}}, "Exceptional"),
        ({"coma": {"difficulty": 20, "stun_score": 11}}, "Coma"),
        ({"death": {"difficulty": 30}}, "Dead"),
    ],
)
def test_a_stun_a_coma_or_a_death_crosses_its_own_box(marks, keys, label):
    page = marks(mara(wounds=[], **keys))
    assert (page[label], page.crossed) == ("x", 1)
