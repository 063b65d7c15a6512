"""Filling in a form in PDF engines that are not ours, finding each field by its tooltip.

An edit is `(page, tooltip, text)`. With no text, it is a tap on a check box.
"""

import ctypes
import json
import shutil
import subprocess

import pypdfium2
import pytest
from pypdfium2 import raw


def needs(program):
    reason = f"{program} is not installed; .ci/install-packages installs it"
    return pytest.mark.skipif(not shutil.which(program), reason=reason)


def run(*words):
    return subprocess.run(words, check=True, capture_output=True, timeout=60).stdout


def taps(label, *boxes, page=0):
    return [(page, f"{label} box {box}", None) for box in boxes or [1]]


def typed(label, text, page=0):
    return [(page, label, text)]


def notes(text, page=0):
    return typed("Notes from the table", text, page)


def fields_of(path):
    """Each `(page, tooltip, name, corners)`."""
    with pypdfium2.PdfDocument(path) as document:
        return [(n, *each) for n, page in enumerate(document) for each in _widgets(page)]


def _widgets(page):
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        widget, box = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(widget, box)
        texts = _string(widget, b"TU"), _string(widget, b"T")
        raw.FPDFPage_CloseAnnot(widget)
        yield *texts, (box.left, box.bottom, box.right, box.top)


def _string(widget, key):
    buffer = (ctypes.c_ushort * 500)()
    size = raw.FPDFAnnot_GetStringValue(widget, key, buffer, ctypes.sizeof(buffer))
    return bytes(buffer)[: size - 2].decode("utf-16-le")


def in_pdfium(path, edits):
    """By mouse and keyboard, as in Chrome, and saved by appending."""
    places = {(page, tooltip): box for page, tooltip, _, box in reversed(fields_of(path))}
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        document.init_forms()
        form, pages = document.formenv, list(document)
        for number, tooltip, text in edits:
            page, (left, bottom, right, top) = pages[number], places[number, tooltip]
            for event in raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp:
                event(form, page, 0, (left + right) / 2, (bottom + top) / 2)
            if text is not None:
                wide = ctypes.create_string_buffer(f"{text}\0".encode("utf-16-le"))
                raw.FORM_SelectAllText(form, page)
                raw.FORM_ReplaceSelection(form, page, ctypes.cast(wide, raw.FPDF_WIDESTRING))
            raw.FORM_ForceToKillFocus(form)
        document.save(path, flags=raw.FPDF_INCREMENTAL)
    return path


_MUPDF_SCRIPT = """
var pdf = new PDFDocument(scriptArgs[0]);
JSON.parse(scriptArgs[2]).forEach(function (edit) {
    var page = pdf.loadPage(edit[0]);
    var widget = page.getWidgets().filter(function (w) { return w.getLabel() == edit[1] })[0];
    edit[2] === null ? widget.toggle() : widget.setTextValue(edit[2]);
    page.update();
});
pdf.save(scriptArgs[1], "garbage,compress");
"""


def in_mupdf(path, edits):
    """And saved as a whole new file."""
    script, saved = path.with_suffix(".js"), path.with_suffix(".saved")
    script.write_text(_MUPDF_SCRIPT)
    run("mutool", "run", script, path, saved, json.dumps(edits))
    return saved.replace(path)


READERS = [in_pdfium, pytest.param(in_mupdf, marks=needs("mutool"))]


def _grey_in_pdfium(path):
    with pypdfium2.PdfDocument(path) as document:
        document.init_forms()
        if document.formenv:
            raw.FPDF_RemoveFormFieldHighlight(document.formenv)
        return bytes(document[0].render(grayscale=True).buffer)


def _grey_in_mupdf(path):
    return run("mutool", "draw", "-q", "-F", "pgm", "-r", "72", "-o", "-", path, "1")


def _grey_in_poppler(path):
    return run("pdftoppm", "-gray", "-r", "72", "-l", "1", path)


RENDERERS = [
    _grey_in_pdfium,
    pytest.param(_grey_in_mupdf, marks=needs("mutool")),
    pytest.param(_grey_in_poppler, marks=needs("pdftoppm")),
]
