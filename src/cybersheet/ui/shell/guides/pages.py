"""The pages of the manual that ship with the app, and the links between them."""

import re
from typing import NamedTuple

from cybersheet.bundled import bundled

FIRST_PAGE = "guide.md"
# Help lists these, and each page that they link to.
_GUIDES = (FIRST_PAGE, "squads.md", "printing.md", "command-line.md")


class Place(NamedTuple):
    page: str
    section: str = ""


def text_of(page: str) -> str:
    return bundled(f"docs/{page}").read_text(encoding="utf-8")


def title_of(page: str) -> str:
    return text_of(page).partition("\n")[0].lstrip("# ").replace("'", "’")


def place_of(link: str, on_page: str) -> Place | None:
    """None for what does not ship, such as a web page or a file of the source."""
    found = re.fullmatch(r"([\w-]+\.md)?(?:#(.*))?", link)
    if found is None:
        return None
    page = found[1] or on_page
    return Place(page, found[2] or "") if bundled(f"docs/{page}").is_file() else None


def section_of(heading: str) -> str:
    """As a link names it, by GitHub's rule."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def guides() -> list[str]:
    places = (
        place_of(link, guide)
        for guide in _GUIDES
        for link in (guide, *re.findall(r"\]\(([^)]+)\)", text_of(guide)))
    )
    return list(dict.fromkeys(place.page for place in places if place))
