"""A file name for a character that every system accepts."""

import re

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]+')
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)
_LONGEST_STEM = 100  # bytes


def suggested_name(character: str, suffix: str) -> str:
    stem = " ".join(_FORBIDDEN.sub(" ", character).split())
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore").strip(". ") or "Unnamed"
    return ("_" if _RESERVED_ON_WINDOWS.match(stem) else "") + stem + suffix
