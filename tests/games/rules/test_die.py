"""A die, rolled or typed."""

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.rules.die import read_die, roll_die


def test_a_rolled_die_shows_every_face_and_no_other():
    assert {roll_die(6) for _ in range(200)} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("text", "sides", "face"),
    [
        *[("1", 6, 1), (" 6 ", 6, 6), ("07", 100, 7), ("00", 100, 100), ("000", 1000, 1000)],
        *[(" 57\n", 100, 57), ("\uff15\uff17", 100, 57), ("00\n", 100, 100)],
    ],
)
def test_a_typed_or_pasted_die(text, sides, face):
    assert read_die(text, sides) == face


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        *[("0", 10), ("7", 6), ("x", 6), ("", 6)],
        *[(text, 100) for text in ("0", "000", "101", "+0", "+5", "-5", "5,7", "5 7")],
    ],
)
def test_a_face_that_the_die_lacks_is_refused(text, sides):
    with pytest.raises(Refusal, match=f"1 to {sides}") as refusal:
        read_die(text, sides)
    assert ("00 is 100" in str(refusal.value)) == (sides == 100)
