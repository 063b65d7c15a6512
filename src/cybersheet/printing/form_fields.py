"""Laying a form's fields over the blanks of a finished PDF. It imports pypdf, which is slow."""

import io
import secrets
from collections.abc import Sequence
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    RectangleObject,
    TextStringObject,
)
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from cybersheet.common.progress import counted
from cybersheet.common.text import shortened, without_controls
from cybersheet.games.forms.tracks import AnyTrack
from cybersheet.printing.drawing.ink import BODY, CROSS_WEIGHT, GREY, Blank
from cybersheet.printing.drawing.strips import BOX_GAP
from cybersheet.storage.pdf.attachments import FORM_KEYWORDS
from cybersheet.storage.pdf.form_fields import field_name, owner_name

_PRINTED, _MULTILINE = 4, 4096  # flags of an annotation, and of a text field
_TYPE = f"/Helv {BODY.size} Tf 0 g"
_REACH = BOX_GAP / 2  # beyond a box, so that no tap lands between two


def with_fields(pdf: bytes, blanks: Sequence[Blank], carried: Sequence[bytes]) -> bytes:
    """`carried` is each sheet's attached file, in order."""
    owners = [owner_name(number, file) for number, file in enumerate(carried, 1)]
    form = _Form(pdf)
    for blank in counted("Adding box", blanks):
        form.add(blank, field_name(owners[blank.sheet - 1], blank.track, blank.box))
    return form.finished()


class _Form:
    def __init__(self, pdf: bytes) -> None:
        self._writer = PdfWriter(clone_from=io.BytesIO(pdf))
        self._pages = list(self._writer.pages)
        self._fields = ArrayObject()
        self._serial = f"Form {secrets.token_hex(4)}"
        self._appearances: dict[tuple[float, float, str], IndirectObject] = {}
        helvetica = _names(Type="Font", Subtype="Type1", BaseFont="Helvetica")
        helvetica |= _names(Encoding="WinAnsiEncoding")
        self._resources = _dictionary(Font=_dictionary(Helv=helvetica))

    def add(self, blank: Blank, name: str) -> None:
        area, page = blank.area, self._pages[blank.page]
        if blank.track is None:
            kind = self._notes(area)
        elif blank.box:
            area = area.adjusted(-_REACH, -_REACH, _REACH, _REACH)
            kind = self._check_box(area, blank.track, blank.box)
        else:
            kind = self._number(area, blank.track)
        top = float(page.mediabox.top)
        corners = area.left(), top - area.bottom(), area.right(), top - area.top()
        widget = {
            "/Type": "/Annot",
            "/Subtype": "/Widget",
            "/Rect": [round(each, 2) for each in corners],
            "/F": _PRINTED,
            "/T": name,
            "/NM": f"{self._serial} {len(self._fields)}",  # as some readers drop the Subject
            **kind,
        }
        self._fields.append(self._writer.add_annotation(page, widget).indirect_reference)

    def finished(self) -> bytes:
        self._writer.root_object[NameObject("/AcroForm")] = _dictionary(
            Fields=self._fields, DR=self._resources, DA=TextStringObject(_TYPE)
        )
        self._writer.add_metadata({"/Keywords": FORM_KEYWORDS, "/Subject": self._serial})
        self._writer.write(buffer := io.BytesIO())
        return buffer.getvalue()

    def _check_box(self, area: QRectF, track: AnyTrack, box: int) -> dict[str, Any]:
        near = _REACH + (area.width() - 2 * _REACH) / 4
        far, grey = area.width() - near, QColor(GREY).valueF()
        cross = (
            f"{grey:.3f} G {CROSS_WEIGHT} w 2 J {near:.2f} {near:.2f} m {far:.2f} {far:.2f} l "
            f"{near:.2f} {far:.2f} m {far:.2f} {near:.2f} l S"
        )
        state = "/Yes" if box <= track.value else "/Off"
        return {
            "/FT": "/Btn",
            "/TU": _spoken(track, f" box {box}"),
            **dict.fromkeys(("/V", "/DV", "/AS"), state),
            "/MK": {"/CA": "8"},  # a cross, for readers that draw their own
            "/AP": {"/N": {"/Yes": self._look(area, cross), "/Off": self._look(area, "")}},
        }

    def _number(self, area: QRectF, track: AnyTrack) -> dict[str, Any]:
        baseline = area.height() / 2 - 0.35 * BODY.size
        figure = f"/Tx BMC BT {_TYPE} 2 {baseline:.2f} Td ({track.value}) Tj ET EMC"
        return {
            "/FT": "/Tx",
            "/TU": _spoken(track),
            **dict.fromkeys(("/V", "/DV"), str(track.value)),
            "/DA": TextStringObject(_TYPE),
            "/AP": {"/N": self._look(area, figure)},
        }

    def _notes(self, area: QRectF) -> dict[str, Any]:
        return {
            "/FT": "/Tx",
            "/TU": "Notes from the table",
            "/Ff": _MULTILINE,
            "/V": "",
            "/DA": TextStringObject(_TYPE),
            "/MK": {"/BG": [1]},  # once typed in, it hides the lines that are for a pencil
            "/AP": {"/N": self._look(area, "/Tx BMC EMC")},
        }

    def _look(self, area: QRectF, drawing: str) -> IndirectObject:
        """Boxes of a size share one. Text fields don't, as a reader may redraw one in place."""
        key = width, height, _ = round(area.width(), 2), round(area.height(), 2), drawing
        if key not in self._appearances or drawing.startswith("/Tx"):
            stream = DecodedStreamObject()
            stream.set_data(drawing.encode())
            stream.update(_names(Type="XObject", Subtype="Form"))
            box = RectangleObject((0, 0, width, height))
            stream.update(_dictionary(BBox=box, Resources=self._resources))
            # A stream must be an object of its own, for which pypdf has no public call.
            self._appearances[key] = self._writer._add_object(stream)
        return self._appearances[key]


def _spoken(track: AnyTrack, suffix: str = "") -> TextStringObject:
    """Never a bare str, which pypdf takes for a name if it starts with a slash."""
    return TextStringObject(shortened(without_controls(track.label), 100) + suffix)


def _dictionary(**entries: object) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def _names(**entries: str) -> DictionaryObject:
    return _dictionary(**{key: NameObject(f"/{name}") for key, name in entries.items()})
