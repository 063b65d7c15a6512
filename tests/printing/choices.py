"""What each choice about a printout should do, for the window, the command and `export_pdf`."""

import json

from cybersheet.storage.sheets.sheet_files import open_file
from tests.frozen import NEWEST
from tests.pdfs import Pdf
from tests.printing.marks import Marks

USUAL = {
    "size": (595, 842),
    "named": True,
    "crossed": True,
    "log": False,
    "attached": True,
    "notes": True,
    "form": False,
    "log inside": False,
}
EFFECTS = {
    "paper": {"size": (612, 792)},
    "clear": {"crossed": False},
    "blank": {"named": False, "crossed": False, "attached": False, "notes": False},
    "log": {"log": True, "log inside": True},
    "backup": {"log inside": True},
    "notes": {"notes": False},
    "fillable": {"form": True, "crossed": False},  # its fields draw the crosses
    "attach": {"attached": False},
}


def full_sheet(game):
    return open_file(NEWEST / f"{game}.json").sheets[0]


def traits(path, game):
    """Of a PDF of this game's full sheet."""
    pdf, sheet = Pdf(path), full_sheet(game)
    return {
        "size": pdf.sizes[0],
        "named": sheet.name in pdf.text,
        "crossed": Marks(path).crossed > 0,
        "log": sheet.log.root[0].lines[0] in pdf.text,
        "notes": "not bold" in pdf.text,
        "form": pdf.is_form,
        "attached": bool(pdf.attachments),
        "log inside": any(json.loads(each)["log"] for each in pdf.attachments),
    }
