from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import render_pdf
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sheet_files import open_file
from tests.benchmarks.measuring import Figure, timed, veteran
from tests.characters import save_sheet, sheet


def figures(home):
    QGuiApplication([])
    path = Path(home, "sheet.json")
    save_sheet(path, veteran("vex"))
    yield timed("Read a sheet with a full log and a portrait", lambda: open_file(path), 200)

    def refuse():
        with suppress(StorageError):
            open_file(path)
            raise AssertionError("it opened")

    def refusing(content):
        path.write_bytes(content)
        return timed("Refuse a file over a limit, slowest of 4", refuse, 1000, 3)

    yield max(
        map(
            refusing,
            (
                bytes(21 * 2**20),
                b"[" + b"[]," * 6_000_000,
                b'{"rank": 1, "notes": "' + b"x" * 19 * 2**20 + b'"}',
                b'{"rank": 1, "skills": [' + b"{}," * 190_000 + b"{}]}",
            ),
        )
    )
    for each in map(sheet, ("vex", "mara")):
        name = f"A PDF page: {each.game.label}"
        plain, form = (partial(_pdf, each, fillable=fillable) for fillable in (False, True))
        yield (plain_time := timed(name, plain, 60))
        yield Figure(name, len(plain()) / 1000, "KB", 100)
        name = f"A form adds to a page: {each.game.label}"
        yield Figure(name, timed(name, form, None).value - plain_time.value, "ms", 100)
        yield Figure(name, (len(form()) - len(plain())) / 1000, "KB", 60)


def _pdf(sheet, *, fillable):
    return render_pdf([sheet], PrintOptions(fillable=fillable))[0]
