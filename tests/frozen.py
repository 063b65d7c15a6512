"""The files that releases wrote, which are never edited."""

from pathlib import Path

FORMAT_1, FORMAT_2, FORMAT_3 = (Path(__file__).with_name(f"format-{n}") for n in (1, 2, 3))


def assert_kept(stored, now):
    """A later format may add keys, but loses and changes none."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_kept(value, now[key])
    elif isinstance(stored, list):
        for pair in zip(stored, now, strict=True):
            assert_kept(*pair)
    else:
        assert stored == now
