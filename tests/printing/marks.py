"""The boxes on a PDF's first page, and which are crossed, as read back from its lines."""

from ctypes import c_float

import pypdfium2

_SIDES = range(8, 21)
_WIDEST_GAP = 8  # between the boxes of one run
_REACH = 90  # of a label


class Marks:
    """`marks["Bother"]` is "xx..": the run of boxes after that word, or below it."""

    def __init__(self, path):
        with pypdfium2.PdfDocument(path) as document:
            page = document[0]
            text, self.runs, previous = page.get_textpage(), [], None
            for box, crossed in _boxes(page):
                left, bottom, _, top = box
                beside = previous and abs(previous[1] - bottom) < 1 and previous[2] < left + 2
                if not beside or left - previous[2] > _WIDEST_GAP:
                    start = max(left - _REACH, previous[2] if beside else 0)
                    label = text.get_text_bounded(start, bottom, left, top).strip()
                    above = text.get_text_bounded(left, top, left + _REACH, top + 12)
                    self.runs.append([label or above, ""])
                self.runs[-1][1] += "x" if crossed else "."
                previous = box

    def __getitem__(self, word):
        found = [run for label, run in self.runs if word in label.split()]
        assert len(found) == 1, (word, self.runs)
        return found[0]

    @property
    def crossed(self):
        return sum(run.count("x") for _, run in self.runs)


def _boxes(page):
    """A box is a square with two corners cut, and its cross is two slanting lines inside it."""
    paths = [_points(each) for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
    strokes = [_bounds(each) for each in paths if len(each) == 2]
    for left, bottom, right, top in (_bounds(each) for each in paths if len(set(each)) == 6):
        if abs(right - left - top + bottom) < 0.1 and round(right - left) in _SIDES:
            box = left, bottom, right, top
            yield box, any(_within(each, box) for each in strokes)


def _points(path):
    raw, matrix, points = pypdfium2.raw, path.get_matrix(), []
    for index in range(raw.FPDFPath_CountSegments(path)):
        x, y = c_float(), c_float()
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        points.append(matrix.on_point(x.value, y.value))
    return points


def _bounds(points):
    across, up = zip(*points, strict=True)
    return min(across), min(up), max(across), max(up)


def _within(inner, outer):
    return all(outer[i] < inner[i] < inner[i + 2] < outer[i + 2] for i in (0, 1))
