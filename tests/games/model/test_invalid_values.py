"""How a value that a model refuses is explained."""

import pytest
from pydantic import ValidationError

from cybersheet.games.cybercore.model.gear import Suit
from cybersheet.games.cybercore.model.sheet import CybercoreStats
from cybersheet.games.model.base import Entry, Gauge
from cybersheet.games.model.invalid_values import explain, quoted
from tests.characters import stats, suit


def problems_with(model, values):
    with pytest.raises(ValidationError) as error:
        model.model_validate(values)
    return explain(error.value).splitlines()


@pytest.mark.parametrize(("wrong", "more"), [(5, []), (6, ["and 1 more"]), (7, ["and 2 more"])])
def test_five_problems_are_named_and_the_rest_counted(wrong, more):
    names = list(stats("griffin"))
    lines = problems_with(CybercoreStats, stats("griffin", **dict.fromkeys(names[:wrong], -1)))
    assert lines == [*(f"{name}: must be at least 0, not -1" for name in names[:5]), *more]


def test_a_problem_names_its_place_in_the_file():
    assert problems_with(Suit, suit(keys={"owed_checks": ["slash", 3]}, slash=(1, -2))) == [
        "dr.slash.max: must be at least 0, not -2",
        "owed_checks[1]: must be text in double quotes, not 3",
    ]
    [too_long] = problems_with(Suit, suit(**{"x" * 101: 1}))
    assert too_long.startswith(f"dr.{'x' * 60}: is longer")
    assert problems_with(Gauge, {"current": 2, "max": 1}) == ["current (2) is above max (1)"]


def test_a_problem_with_no_words_of_ours_keeps_pydantics():
    with pytest.raises(ValidationError) as error:
        Entry().name = "frozen"
    assert explain(error.value) == f"name: {error.value.errors()[0]['msg']}"


def test_a_quoted_value_is_short_and_printable():
    assert [quoted(each) for each in ("é", "\ud800", None, 1j)] == [
        '"é"',
        '"\\ud800"',
        "null",
        '"1j"',
    ]
    assert (quoted("x" * 58), quoted("x" * 59)) == (f'"{"x" * 58}"', f'"{"x" * 58}…')
    assert "secret" not in quoted({"secret": 1}) + quoted(["secret"])
