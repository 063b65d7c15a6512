"""What counts as a whole number, typed or pasted."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cybersheet.common.refusal import Refusal
from cybersheet.common.typed_numbers import number_in_range, whole_number

FULL_WIDTH = str.maketrans("0123456789", "".join(map(chr, range(0xFF10, 0xFF1A))))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (" 12\r\n", 12),
        ("\u00a012\t", 12),
        ("08", 8),
        ("+2", 2),
        ("- 3", -3),
        ("−3", -3),
        ("–3", -3),
        ("\uff0d\uff13", -3),
        ("1,000", 1000),
        ("1.000", 1000),
        ("1 000", 1000),
        ("1\u202f000", 1000),
        ("1’234’567", 1234567),
    ],
)
def test_a_whole_number_in_any_dress(text, value):
    assert whole_number(text) == value


@pytest.mark.parametrize(
    "text",
    [
        *("", "-", "--3", "3-", "10-3", "1 2", "1\n2", "1_000", "1e3", "0x10", "1O", "²", "½"),
        *("0,8", "0,800", "1.5", "1,00", "1,0000", "1,000.000", ",100", "1234,567"),
        pytest.param("9" * 5000, id="more digits than int() reads"),
    ],
)
def test_anything_else_is_no_number(text):
    assert whole_number(text) is None


@given(st.integers(-(10**12), 10**12), st.sampled_from(["", ",", ".", " ", "'"]))
def test_every_number_reads_back(value, mark):
    text = f"{value:,}".replace(",", mark)
    assert whole_number(text) == whole_number(text.translate(FULL_WIDTH)) == value


@pytest.mark.parametrize("text", ["0", "11", "0,8"])
def test_a_refusal_names_the_field_its_range_and_what_was_typed(text):
    with pytest.raises(Refusal, match=f"Rank .* 1 to 10, not “{text}”"):
        number_in_range(text, "Rank", 1, 10)


def test_both_ends_are_in_range():
    assert [number_in_range(text, "Rank", 1, 10) for text in ("1", "10")] == [1, 10]
