"""What Find takes from the manual: each section, by its heading and its text."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from cybersheet.artwork.icons import Icon
from cybersheet.games.model.sheet import Game
from cybersheet.ui.shell.find.results import Result
from cybersheet.ui.shell.guides.pages import Place, guides, section_of, text_of, title_of
from cybersheet.ui.widgets.controls.search_lines import Line

_FOR_PROGRAMMERS = "command-line.md", "file-format.md"
_CODE = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
_HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)
_PICTURE, _LINK = re.compile(r"!\[[^]]*\]\([^)]*\)"), re.compile(r"\[([^]]*)\]\([^)]*\)")
_MARKS = re.compile(r"[*`]|\|[-| ]+\|$|^\||^ *- ", re.MULTILINE)


class _Section(NamedTuple):
    place: Place
    heading: str
    page_title: str
    text: str


def sections(game: Game | None, show: Callable[[Place], object]) -> list[Result]:
    """The pages of this game are the nearest, and those of any other the farthest."""
    results = []
    for each in _sections():
        about = next((one for one in Game if one.value in each.place.page), None)
        distance = 2 if each.place.page in _FOR_PROGRAMMERS else 0
        distance += 1 if about is None or game is None else 0 if about is game else 3
        sort = "rules" if "rules" in each.place.page else "guide"
        page = f"{about.label} {sort}" if about else each.page_title
        line = Line(each.heading, Icon("book-open"), place=page * (each.heading != page))
        results.append(Result(line, partial(show, each.place), each.text, distance=distance))
    return sorted(results, key=lambda result: result.distance)


@cache
def _sections() -> list[_Section]:
    found = []
    for page in guides():
        title, (_, *parts) = title_of(page), _HEADING.split(_CODE.sub("", text_of(page)))
        for heading, text in zip(parts[::2], parts[1::2], strict=True):
            place = Place(page, section_of(heading))
            if (
                page == "command-line.md" and heading[0].islower()
            ):  # a command, and then its arguments
                heading, text = f"cybersheet {heading.split()[0]}", f"{heading} {text}"
            found.append(_Section(place, _as_read(heading), title, _as_read(text)))
    return found


def _as_read(markdown: str) -> str:
    text = _MARKS.sub("", _LINK.sub(r"\1", _PICTURE.sub("", markdown)))
    return " ".join(text.replace("|", "·").replace("'", "’").split())
