"""Reading a PDF back with a reader that shares no code with the writer."""

from functools import cached_property

import pypdfium2


class Pdf:
    def __init__(self, source):
        self._data = source if isinstance(source, bytes) else source.read_bytes()
        with pypdfium2.PdfDocument(self._data) as document:
            self.is_form = document.get_formtype() != pypdfium2.raw.FORMTYPE_NONE
            self.title = document.get_metadata_value("Title")
            self.attachments = [
                bytes(document.get_attachment(n).get_data())
                for n in range(document.count_attachments())
            ]
            self.sizes = [tuple(map(round, page.get_size())) for page in document]
            texts = (page.get_textpage().get_text_bounded() for page in document)
            self.pages = [" ".join(text.split()) for text in texts]
        self.text = " ".join(self.pages)

    @cached_property
    def glyphs(self):
        return self._bounds(pypdfium2.raw.FPDF_PAGEOBJ_TEXT)

    @cached_property
    def pictures(self):
        return self._bounds(pypdfium2.raw.FPDF_PAGEOBJ_IMAGE)

    @cached_property
    def grey(self):
        with pypdfium2.PdfDocument(self._data) as document:
            return [bytes(page.render(grayscale=True).buffer) for page in document]

    @property
    def ink(self):
        """The share of the first page that is black."""
        return 1 - sum(self.grey[0]) / 255 / len(self.grey[0])

    def _bounds(self, kind):
        with pypdfium2.PdfDocument(self._data) as document:
            return [[each.get_bounds() for each in page.get_objects([kind])] for page in document]
