import pytest

from cybersheet.printing.drawing.flow import Band, Panel, paginate, unframed
from cybersheet.printing.drawing.strips import gap, height_of


@pytest.mark.parametrize("room", range(20, 200, 20))
def test_a_panel_with_no_title_starts_where_its_first_strip_fits(room):
    things = Band([Panel("", [gap(120), gap(120)])], runs_on=True)
    pages = paginate([unframed(gap(700 - room)), things], 500, 700, [])
    assert len(pages) == 2
    assert sum(map(height_of, pages)) > 700 - room + 240
