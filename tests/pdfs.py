"""Reading a PDF back with a reader that shares no code with the writer."""

import pypdfium2


class Pdf:
    def __init__(self, source):
        with pypdfium2.PdfDocument(source) as document:
            self.is_form = document.get_formtype() != pypdfium2.raw.FORMTYPE_NONE
            self.title = document.get_metadata_value("Title")
            self.attachments = [
                bytes(document.get_attachment(n).get_data())
                for n in range(document.count_attachments())
            ]
            self.sizes, self.pages, self.glyphs, self.pictures, self.grey = [], [], [], [], []
            for page in document:
                self._read(page)
        self.text = " ".join(self.pages)

    def _read(self, page):
        self.sizes.append(tuple(map(round, page.get_size())))
        text = page.get_textpage().get_text_bounded()
        self.pages.append(" ".join(text.split()))
        kinds = pypdfium2.raw.FPDF_PAGEOBJ_TEXT, pypdfium2.raw.FPDF_PAGEOBJ_IMAGE
        for found, kind in zip((self.glyphs, self.pictures), kinds, strict=True):
            found.append([each.get_bounds() for each in page.get_objects([kind])])
        self.grey.append(bytes(page.render(grayscale=True).buffer))

    @property
    def ink(self):
        """The share of the first page that is black."""
        return 1 - sum(self.grey[0]) / 255 / len(self.grey[0])
