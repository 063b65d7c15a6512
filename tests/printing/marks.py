"""The boxes on a PDF's first page, and which are crossed, as read back from its lines."""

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
    shapes = [each.get_bounds() for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
    squares = []
    for box in shapes:
        left, bottom, right, top = box
        square = abs(right - left - top + bottom) < 0.1 and int(right - left) - 1 in _SIDES
        if square and not any(_within(box, each) for each in squares):
            squares.append(box)
            yield box, any(_within(each, box) for each in shapes)


def _within(inner, outer):
    return all(outer[i] < inner[i] < inner[i + 2] < outer[i + 2] for i in (0, 1))
