"""PDFs that have been through other programs."""

import io
import os
import tracemalloc
import zlib

import pypdf
import pytest
from pypdf.generic import ArrayObject, NameObject

from cybersheet.storage.files.disk import LARGEST_FILE, LARGEST_PDF
from cybersheet.storage.files.errors import BadContent, StorageError
from cybersheet.storage.pdf import attachments
from cybersheet.storage.pdf.attachments import carried_by
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.storage.sheets.sheet_format import encode
from tests.characters import vex


def attached_sheets(pdf):
    return [content for _, content in carried_by(pdf).sheets]


def pdf_with(files):
    writer, buffer = pypdf.PdfWriter(), io.BytesIO()
    writer.add_blank_page(10, 10)
    for name, content in files.items():
        writer.add_attachment(name, content)
    writer.write(buffer)
    return buffer.getvalue()


def test_only_our_own_attachments_are_taken():
    files = {"1.cybersheet.json": b"a", "2.json": b"b", "3.cybersheet.json": b"c"}
    assert attached_sheets(pdf_with(files)) == [b"a", b"c"]
    with pytest.raises(BadContent, match="no character"):
        attached_sheets(pdf_with({"map.json": b"{}"}))


def test_a_pdf_that_is_cut_off_is_called_damaged():
    with pytest.raises(BadContent, match="damaged"):
        attached_sheets(pdf_with({"1.cybersheet.json": b"a"})[:100])


def test_a_pdf_that_can_be_repaired_opens_with_no_complaint(caplog):
    pdf = pdf_with({"1.cybersheet.json": b"a"}).replace(b"startxref\n", b"startxref\n1")
    caplog.set_level("WARNING", "pypdf")
    assert (attached_sheets(pdf), caplog.records) == ([b"a"], [])


def test_the_limit_is_on_all_the_sheets_together(monkeypatch):
    monkeypatch.setattr(attachments, "LARGEST_FILE", 10)
    files = {"1.cybersheet.json": b"x" * 5, "2.cybersheet.json": b"x" * 5}
    assert attached_sheets(pdf_with(files)) == list(files.values())
    with pytest.raises(BadContent, match="larger than the limit"):
        attached_sheets(pdf_with(files | {"3.cybersheet.json": b"x"}))


def test_a_small_pdf_that_unpacks_to_far_too_much_is_refused_in_little_memory():
    writer, buffer = pypdf.PdfWriter(), io.BytesIO()
    writer.add_blank_page(10, 10)
    # In ASCII85, each z is four bytes.
    file = writer.add_attachment("1.cybersheet.json", zlib.compress(b"z" * 18_000_000 + b"~>"))
    filters = ArrayObject(map(NameObject, ("/FlateDecode", "/ASCII85Decode")))
    file.pdf_object["/EF"]["/F"][NameObject("/Filter")] = filters
    writer.write(buffer)
    assert len(buffer.getvalue()) < 19_000
    tracemalloc.start()
    try:
        with pytest.raises(BadContent, match="larger than the limit"):
            carried_by(buffer.getvalue())
        assert tracemalloc.get_traced_memory()[1] < 4 * LARGEST_FILE
    finally:
        tracemalloc.stop()


def test_a_pdf_may_be_larger_than_the_limit_on_its_sheets(tmp_path):
    """As it is once a reader has embedded a whole Chinese font."""
    files = {"1.cybersheet.json": encode(vex()), "font.ttc": bytes(LARGEST_FILE)}
    (path := tmp_path / "form.pdf").write_bytes(pdf_with(files))
    assert path.stat().st_size > LARGEST_FILE
    assert [sheet.name for sheet in open_file(path).sheets] == ["Vex"]
    os.truncate(path, LARGEST_PDF + 1)
    with pytest.raises(StorageError, match="a PDF’s limit of 200 MB"):
        open_file(path)
