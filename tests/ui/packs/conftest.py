import pytest

from tests.packs import SUITS, TABLES, WEAPONS, pack_of, saved


@pytest.fixture
def dockside(tmp_path):
    """A pack's file, which nobody has opened yet."""
    feats, threats = (TABLES / "feats.csv").read_text(), "Name,TL,Damage\nHusk,55,3 Slash"
    pack = pack_of(suits=SUITS, weapons=WEAPONS, feats=feats, threats=threats)
    saved(path := tmp_path / "dockside.json", pack.but(notes="Secret"))
    return path
