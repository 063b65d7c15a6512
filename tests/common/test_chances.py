"""A chance, as it is shown."""

import pytest

from cybersheet.common.words import percent, points


@pytest.mark.parametrize(
    ("chance", "whole", "tenths"),
    [
        (0, "0%", "0.0%"),
        (0.0004, "<1%", "<0.1%"),
        (0.005, "<1%", "0.5%"),
        (0.006, "1%", "0.6%"),
        (0.995, ">99%", "99.5%"),
        (0.9996, ">99%", ">99.9%"),
        (1, "100%", "100.0%"),
    ],
)
def test_only_the_impossible_reads_0_and_only_the_certain_100(chance, whole, tenths):
    assert (percent(chance), percent(chance, 1)) == (whole, tenths)


@pytest.mark.parametrize(
    ("chance", "before", "gap"),
    [(0.7236, 0.7238, ""), (0.0125, 0.012, ""), (0.724, 0.729, "−0.5"), (0.5, 0.25, "+25.0")],
)
def test_points_are_the_gap_between_the_figures_as_shown_and_never_a_signed_zero(
    chance, before, gap
):
    assert points(chance, before) == gap
    assert (percent(chance, 1) == percent(before, 1)) == (not gap)
