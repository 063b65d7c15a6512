"""Packs for the tests, made from tables as a GM would make them."""

import json

from cybersheet.games.catalogue import new_pack, pack_rules_of
from cybersheet.games.model.sheet import Game
from cybersheet.games.packs.importing import Import
from cybersheet.games.packs.tables import layout_for
from cybersheet.games.packs.taking import Offer, namesake, with_offer
from cybersheet.storage.sheets.sheet_files import Save, open_file, save_sheets
from cybersheet.storage.tables.files import pasted_table
from tests.characters import CASES

TABLES = CASES / "tables"
SUITS = """Name,Class,Quality,Blunt,Slash,Acid DR,Effects,Note
Riot Shell,Heavy,7,6,5,2,AF +5 against Blunt; EF -5,Dented
Zoë’s Mesh,Medium,6,3,3,,,"""
WEAPONS = "Name,Damage,Bonus,Ammo,Range\nArc Pistol,2 Thermal,+15,6,20 m\nRipsaw,4 Slash,5,,"


def read(text, shelf, pack=None):
    """The rows, and the pack with them."""
    pack = pack or new_pack(Game.CYBERCORE).but(name="Dockside")
    rules, reading = pack_rules_of(pack.game), Import(pack)
    table = pasted_table(text, rules)
    return reading.read(table, layout_for(table, rules.shelf(shelf))), reading.result()


def pack_of(pack=None, **tables):
    """As it is once saved, with its revisions counted."""
    old = pack = pack or new_pack(Game.CYBERCORE).but(name="Dockside")
    for shelf, text in tables.items():
        rows, pack = read(text, shelf, pack)
        assert not [problem for row in rows for problem in row.problems]
    return pack.revised_since(old)


def saved(path, pack):
    return save_sheets([Save(path, pack)])[0].version


def written_dockside(folder):
    feats, threats = (TABLES / "feats.csv").read_text(), "Name,TL,Damage\nHusk,55,3 Slash"
    pack = pack_of(suits=SUITS, weapons=WEAPONS, feats=feats, threats=threats)
    saved(path := folder / "dockside.json", pack.but(notes="Secret"))
    return path


def pack_in(path):
    return open_file(path).sheets[0]


def with_things(sheet, pack, *names):
    for name in names:
        for shelf in pack_rules_of(pack.game).shelves:
            if entry := namesake(pack, shelf, name):
                sheet = with_offer(sheet, Offer(pack, shelf, entry))
    return sheet


def stored(path):
    return json.loads(path.read_bytes())


def edit(path, change):
    change(values := stored(path))
    path.write_text(json.dumps(values))
