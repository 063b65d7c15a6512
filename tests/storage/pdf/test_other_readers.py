"""A form comes home however a reader has chosen to store its values."""

import pypdf
import pytest
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import export_pdf
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import griffin
from tests.printing.readers import in_pdfium, notes, taps, typed


@pytest.fixture
def form(qapp, tmp_path):
    sheet = griffin(notes="", further_stats=[{"name": "Credits", "value": 1_200}])
    export_pdf(path := tmp_path / "form.pdf", [sheet], PrintOptions(fillable=True))
    return path


def widgets(writer):
    return [each.get_object() for page in writer.pages for each in page.annotations or ()]


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n", "\u2028"], ids=ascii)
def test_any_line_ending_in_the_notes_is_one_new_line(form, end):
    writer = pypdf.PdfWriter(clone_from=form)
    [field] = (each for each in widgets(writer) if each["/TU"] == "Notes from the table")
    field[NameObject("/V")] = TextStringObject(end.join(["Met Ada.", "", "She lies."]))
    writer.write(form)
    assert open_file(form).sheets[0].notes == "Met Ada.\n\nShe lies."


def test_a_field_that_is_split_from_its_widget_is_read(form):
    """The name, kind and value are then the parent's, and only the place is the widget's."""
    in_pdfium(form, [*taps("HITS", 1, 2), *typed("Credits", "75"), *notes("At the ford.")])
    writer, fields = pypdf.PdfWriter(clone_from=form), ArrayObject()
    for widget in widgets(writer):
        keys = [NameObject(key) for key in ("/T", "/FT", "/V") if key in widget]
        parent = DictionaryObject({key: widget.pop(key) for key in keys})
        parent[NameObject("/Kids")] = ArrayObject([widget.indirect_reference])
        fields.append(writer._add_object(parent))
        widget[NameObject("/Parent")] = fields[-1]
    writer.root_object["/AcroForm"][NameObject("/Fields")] = fields
    writer.write(form)
    [home] = open_file(form).sheets
    assert (home.hits_marked, home.further_stats[0].value, home.notes) == (2, 75, "At the ford.")
