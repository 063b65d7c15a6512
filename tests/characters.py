"""The characters that the tests play, with top-level keys replaced as a test needs."""

import json
from contextlib import suppress
from pathlib import Path

from cybersheet.games.copies.lineage import with_lineage_of
from cybersheet.games.model.sheet import as_separate
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sheet_files import Save, open_file, save_sheets
from cybersheet.storage.sheets.sheet_format import decode

CASES = Path(__file__).parent / "cases"


def values(character, /, **keys):
    return json.loads((CASES / f"{character}.json").read_bytes()) | keys


def sheet(character, /, **keys):
    return decode(json.dumps(values(character, **keys)).encode())


def written(folder, character, /, **keys):
    path = folder / f"{character}.json"
    path.write_text(json.dumps(values(character, **keys), indent=2), encoding="utf-8")
    return path


def save_sheet(path, sheet):
    """As another window would, which had opened what is there."""
    with suppress(StorageError):
        if path.is_file() and not sheet.ancestry.root:
            sheet = with_lineage_of(sheet, open_file(path).copies[0].version)
    return save_sheets([Save(path, sheet)])[0]


def contents_of(path):
    """Its sheets, without the id and ancestry that a save or an export gives them."""
    return [as_separate(each) for each in open_file(path).sheets]


def griffin(**keys):
    """AF 14, DF 16, EF 14, 15 HITS, Max Wounds 5; a light vest of Quality 6 with Slash DR 2."""
    return sheet("griffin", **keys)


def vex(**keys):
    """AF 14, DF 34, EF 41, 12 of 19 HITS, 1 of 6 Wounds; a medium rig of Quality 4."""
    return sheet("vex", **keys)


def mara(**keys):
    """PRO 13 (sword 15), ATH 11, STR 10, AWA 9, WIL 9; in combat with a deep and a normal wound."""
    return sheet("mara", **keys)


def stats(character, /, **changes):
    return values(character)["stats"] | changes


def suit(armour_class="light", quality=6, keys=None, **dr):
    """DR is given as its max, or as (current, max)."""
    pairs = {name: (n, n) if isinstance(n, int) else n for name, n in dr.items()}
    return {
        "name": "Suit",
        "class": armour_class,
        "quality": {"current": quality, "max": 6},
        "dr": {name: {"current": current, "max": most} for name, (current, most) in pairs.items()},
        **(keys or {}),
    }


def modifier(target, value, **keys):
    return {"source": "Mod", "target": target, "value": value, **keys}
