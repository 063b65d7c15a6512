"""Writing to the terminal, where a player's text must stay text."""

import json
import sys
from typing import TextIO

from cybersheet.common.text import printable

# For consoles whose encoding lacks the signs that receipts use.
_PLAIN_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "x", "→": "->", "·": "|", "’": "'"})


class UsageError(Exception):
    """Arguments that parse but make no sense."""


def say(*lines: str) -> None:
    _write(sys.stdout, "\n".join(lines))


def say_json(value: object) -> None:
    _write(sys.stdout, json.dumps(value, indent=2))


def complain(message: str) -> None:
    _write(sys.stderr, f"cybersheet: {message}")


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:  # a windowed build has no console
        return
    encoding = stream.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = text.translate(_PLAIN_SIGNS)
    safe = printable(text).encode(encoding, "backslashreplace").decode(encoding)
    print(safe, file=stream, flush=True)
