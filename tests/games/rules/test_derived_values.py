"""Totals, numbers and lists, in words."""

import pytest

from cybersheet.common import words
from cybersheet.games.rules.derived_values import Derived, Term


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (1e-9, "<1%"),
        (0.0051, "1%"),
        (0.994, "99%"),
        (0.995, ">99%"),
        (1 - 1e-9, ">99%"),
        (1 - 1e-14, "100%"),
        (1, "100%"),
    ],
)
def test_only_the_impossible_is_0_and_only_the_certain_100(chance, text):
    assert words.percent(chance) == text


def test_ordinals():
    counts = 0, 1, 2, 10, 11, 12, 13, 14, 21, 22, 23, 24, 101, 111, 113
    assert " ".join(map(words.ordinal, counts)) == (
        "0th first second tenth 11th 12th 13th 14th 21st 22nd 23rd 24th 101st 111th 113th"
    )


def test_numbers_lists_and_sentences():
    assert [words.signed(n) for n in (-1, 0, 1)] == ["−1", "+0", "+1"]
    assert (words.number(-1200), words.number(-1200, grouped=True)) == (
        "−1200",
        "−1,200",
    )
    assert [words.plural(n, "Hit") for n in (0, 1, 2)] == ["0 Hits", "1 Hit", "2 Hits"]
    assert [words.listed("ABCD"[:n]) for n in (0, 1, 2, 4)] == [
        "",
        "A",
        "A and B",
        "A, B, C and D",
    ]
    assert list(map(words.sentence, ("no DR", "Ow!", "who?", "Done."))) == [
        "No DR.",
        "Ow!",
        "Who?",
        "Done.",
    ]


def test_more_terms_keep_the_floor_and_the_note():
    more = Derived((Term("A", 1),), floor=0, note="why").plus(Term("B", 0), Term("C", -2, 2))
    assert (more.total, more.working, more.note) == (0, "A 1 − C 2 × 2, at least 0", "why")
