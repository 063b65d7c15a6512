import pytest

from tests.ui.ambush import written_ambush


@pytest.fixture
def board(start, tmp_path):
    """Three travellers and two bandits, who all have these keys."""
    return lambda **keys: start(written_ambush(tmp_path, **keys))
