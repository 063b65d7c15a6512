import pytest

from tests.packs import written_dockside


@pytest.fixture
def dockside(tmp_path):
    """A pack's file, which nobody has opened yet."""
    return written_dockside(tmp_path)
