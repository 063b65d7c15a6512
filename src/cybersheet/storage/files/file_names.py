"""A file name for a character that every system accepts."""

import re
from collections.abc import Iterable

from cybersheet.common.text import without_controls
from cybersheet.common.words import numbered_names

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]+')
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)
_LONGEST_STEM = 100  # bytes


def suggested_name(character: str, suffix: str) -> str:
    stem = " ".join(without_controls(_FORBIDDEN.sub(" ", character)).split())
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore").strip(". ") or "Unnamed"
    return ("_" if _RESERVED_ON_WINDOWS.match(stem) else "") + stem + suffix


def free_name(character: str, suffix: str, taken: Iterable[str]) -> str:
    """Numbered if it is taken in any case of letters, so that its folder can go to Windows."""
    used = {name.casefold() for name in taken}
    stems = numbered_names(character, character[:20])  # with room for a number
    names = (suggested_name(stem, suffix) for stem in stems)
    return next(name for name in names if name.casefold() not in used)
