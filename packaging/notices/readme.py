"""The page that says what is in licences/."""

import textwrap
from collections.abc import Iterable, Mapping

from notices.table import CHECKED_WITH, GAPS, NOTICES

_OPENING = """\
Cybersheet is bundled with the software below, each under its own terms.

Qt, PySide6 and Shiboken are used, unchanged, under the GNU LGPL version 3, which is in
licences/GNU. They are shared libraries, which you may replace. Their source is at
https://download.qt.io/. The .spdx files of PySide6 and Shiboken describe only those two.

The icons are Lucide's, under the ISC licence, which ends the lucide package's licence file. The
fonts are FiraGO and Space Mono, under the SIL Open Font License 1.1, which is the pymupdf_fonts
package's. That file names FiraGO's holders; Space Mono is copyright 2016 Google Inc."""
_LIBRARIES = f"""\
Native libraries, and the code that is compiled into them

This list was drawn up for {CHECKED_WITH}. Each text comes from the package named with
it, which may be of another version than the code here, and may cover more than is here."""


def text(packages: Iterable[str], holders: Mapping[str, set[str]]) -> str:
    """`holders` has the files that hold each notice's or gap's code."""
    paragraphs = [
        _OPENING,
        "Python and its packages",
        "\n".join(f"licences/{name}" for name in packages),
        _LIBRARIES,
    ]
    for name, notice in NOTICES.items():
        if name in holders:
            sources = ", ".join(map(str, notice.sources))
            lines = _indented(f"{notice.about}.", _within(holders[name]), f"From {sources}.")
            paragraphs.append(f"licences/{name}\n{lines}")
    if gaps := [name for name in GAPS if name in holders]:
        paragraphs.append("Code whose notice is missing, as no package was found to carry it")
        paragraphs += [f"{GAPS[name]}\n{_indented(_within(holders[name]))}" for name in gaps]
    return "\n\n".join(paragraphs) + "\n"


def _within(files: set[str]) -> str:
    return f"In {', '.join(sorted(files))}." if files else ""


def _indented(*lines: str) -> str:
    filled = (textwrap.fill(line, 92, break_on_hyphens=False) for line in lines if line)
    return textwrap.indent("\n".join(filled), "    ")
