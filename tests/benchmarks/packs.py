"""A pack of 5,000 entries."""

import gc
from itertools import cycle
from pathlib import Path
from statistics import median

from openpyxl import Workbook
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cybersheet.games.catalogue import new_pack, pack_rules_of
from cybersheet.games.model.sheet import Game
from cybersheet.games.packs.importing import Import
from cybersheet.games.packs.tables import layout_for
from cybersheet.storage.app_data import packs
from cybersheet.storage.tables.files import read_tables
from cybersheet.ui.app import create_application
from tests.benchmarks.editing import edits
from tests.benchmarks.measuring import PAIRS, Figure, timed
from tests.benchmarks.start import APP, started
from tests.characters import vex
from tests.packs import saved, with_things
from tests.ui.player import Player, settle

RULES = pack_rules_of(Game.CYBERCORE)
WORDS = "Arc Rivet Survey Needle Tide Cable Slag Épée Riot Dock".split()  # noqa: SIM905
ROWS = [["Name", "Damage", "Bonus", "Ammo", "Effects", "Range"]] + [
    [f"{WORDS[n % 10]} Rifle {n}", f"{n % 9} Slash", n % 30, n % 12, "DF +2" * (n % 4 == 0), "20 m"]
    for n in range(5_000)
]


def imported(path):
    [table], reading = read_tables(path, RULES), Import(new_pack(Game.CYBERCORE))
    reading.read(table, layout_for(table, RULES.shelf("weapons")))
    return reading.result()


def tables(home):
    text, book = Path(home, "weapons.csv"), Workbook()
    text.write_text("\n".join(",".join(map(str, row)) for row in ROWS), encoding="utf-8")
    for row in ROWS:
        book.active.append(row)
    book.save(text.with_suffix(".xlsx"))
    return text, text.with_suffix(".xlsx")


def figures(home):
    for path in tables(home):
        yield timed(f"5,000 rows: import a {path.suffix} file", lambda p=path: imported(p), 1000, 3)
    pack = saved(pack_file := Path(home, "pack.json"), imported(path))
    saved(sheet := Path(home, "vex.json"), with_things(vex(), pack, "Arc Rifle 0"))
    packs.keep(pack)
    none = {"XDG_DATA_HOME": f"{home}/no packs"}
    ratios = [started({}, APP, sheet)[0] / started(none, APP, sheet)[0] for _ in range(PAIRS)]
    yield Figure("5,000 entries: start-up, against having no pack", median(ratios), "×", 1.05)

    create_application()
    player = Player(sheet)
    gc.freeze()  # as the app does
    QTest.qWaitForWindowActive(player.window)
    player.press("Alt+2")

    def open_the_box():
        player.find("Add Weapon").click()
        settle()
        player.top.reject()

    yield timed("5,000 entries: open the Add box", open_the_box, 60, 7)
    player.click("Add Weapon")
    field, keys = player.find("What to add"), cycle([*"rifle 4", *[Qt.Key.Key_Backspace] * 7])

    def press():
        QTest.keyClick(field, next(keys))
        settle()

    yield timed("5,000 entries: a key in the Add box", press, 16, 42)
    player.top.reject()
    player.window.files.open([pack_file])
    player.settle()
    player.click("Arc Rifle 0")
    name = "5,000 entries: edit one"
    yield next(edits(player, name, "Weapon name", Qt.Key.Key_X, Qt.Key.Key_Backspace))._replace(
        limit=None
    )
    player.leave()
