import pytest

from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import export_pdf
from tests.pdfs import Pdf


@pytest.fixture
def printed(qapp, tmp_path):
    def export(*sheets, **options):
        path = tmp_path / "printed.pdf"
        warnings = export_pdf(path, sheets, PrintOptions(**options))
        pdf = Pdf(path)
        pdf.path, pdf.warnings = path, warnings
        return pdf

    return export
