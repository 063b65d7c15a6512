"""The PDF as a file: what it carries, and what it never replaces."""

import pytest

from cybersheet.games.model.sheet import Game
from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import export_pdf
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.storage.sheets.sheet_format import encode
from tests.characters import contents_of, save_sheet, vex
from tests.printing.choices import full_sheet
from tests.processes import disk_full_at, full_disk


def test_every_sheet_comes_back_whole_whatever_was_printed(printed):
    sheets = [full_sheet(game) for game in Game] * 6
    pdf = printed(*sheets, clear=True, backup=True)
    assert pdf.attachments == list(map(encode, sheets))
    opened = open_file(pdf.path)
    assert (opened.sheets, opened.fingerprint, opened.forms, opened.unread) == (
        sheets,
        None,
        [],
        [],
    )


def test_any_other_pdf_gets_a_clear_message(printed):
    path = printed(vex(), attach=False).path
    with pytest.raises(StorageError, match="is a PDF with no character inside"):
        open_file(path)
    path.write_bytes(path.read_bytes()[:2_000])
    with pytest.raises(StorageError, match="is a PDF that is damaged"):
        open_file(path)


def test_sheets_that_could_not_be_opened_again_are_not_carried(qapp, tmp_path):
    """They pack into a PDF that is itself well within the limit."""
    sheets = [vex(log=[{"title": "Grazed", "lines": ["x" * 5_000] * 100}] * 15)] * 3
    with pytest.raises(StorageError, match="limit of 20 MB for opening again; export fewer sheets"):
        export_pdf(path := tmp_path / "all.pdf", sheets, PrintOptions(backup=True))
    assert not path.exists()
    export_pdf(path, sheets[:2], PrintOptions(backup=True))
    assert open_file(path).sheets == sheets[:2]


def test_the_pages_count_only_against_the_larger_limit_on_a_pdf(printed, monkeypatch):
    size = printed(vex()).path.stat().st_size
    monkeypatch.setattr("cybersheet.printing.pdf.LARGEST_FILE", size // 2)
    assert [sheet.name for sheet in contents_of(printed(vex()).path)] == ["Vex"]
    monkeypatch.setattr("cybersheet.printing.pdf.LARGEST_PDF", size // 2)
    with pytest.raises(StorageError, match="the PDF is larger than the limit"):
        printed(vex())


def test_a_sheet_is_never_saved_over_a_pdf(printed):
    with pytest.raises(StorageError, match="never over a PDF"):
        save_sheet(printed(vex()).path, vex())


@pytest.mark.parametrize("name", ["vex.json", "vex.sheet"])
def test_an_export_never_replaces_its_sheet(qapp, tmp_path, name):
    save_sheet(path := tmp_path / name, vex())
    with pytest.raises(StorageError, match="never replaces a sheet"):
        export_pdf(path, [vex()], PrintOptions(), [path])
    assert contents_of(path) == [vex()]


@full_disk
def test_an_export_to_a_full_disk_fails_and_leaves_nothing(qapp, tmp_path):
    with disk_full_at(5_000), pytest.raises(StorageError):
        export_pdf(tmp_path / "vex.pdf", [vex()], PrintOptions())
    assert list(tmp_path.iterdir()) == []
