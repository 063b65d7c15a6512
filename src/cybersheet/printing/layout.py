"""What a game gives the printer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cybersheet.printing.drawing.flow import Band
from cybersheet.printing.roster import Summary


class Layout(NamedTuple):
    # What a fight needs, which comes first. From a character, the page's width, the side of a
    # box, and whether it is a blank sheet.
    fight: Callable[[Any, float, float, bool], list[Band]]
    rest: Callable[[Any, float, bool], list[Band]]  # from the same, but with no boxes
    summary: Callable[[Any, Any], Summary]  # a roster's line, from a character and their Member
    squad_news: Callable[[Any], str] = lambda _: ""  # for the head of its roster, as far as it fits
    roster_key: str = ""  # how to read a roster, which is printed whole
