"""Between bytes and JSON values, within limits that keep a bad file from costing much."""

import json
import unicodedata
from collections import Counter

from pydantic_core import to_json

from cybersheet.games.model.invalid_values import quoted
from cybersheet.storage.files.disk import LARGEST_FILE, TOO_LARGE
from cybersheet.storage.files.errors import BadContent

MOST_VALUES = 800_000  # room for a full log of long entries
MOST_KEYS = 200
_STRAIGHTENED = str.maketrans("“”„", '"""')
_STRAIGHT_QUOTES = 'JSON needs straight double quotes (")'


def parse(data: bytes) -> object:
    check_size(data)
    try:
        # Given bytes, json takes UTF-8, UTF-16 and UTF-32, with a BOM or without.
        return json.loads(data, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        raise BadContent(_syntax_fault(error)) from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadContent(f"line {line}: is not UTF-8 or UTF-16 text; save it as UTF-8") from None
    except RecursionError:
        raise BadContent("is nested far too deeply") from None
    except ValueError:
        raise BadContent("holds a number with far too many digits") from None


def dump(values: dict[str, object]) -> bytes:
    check_size(data := to_json(values, indent=2) + b"\n")
    return data


def check_size(data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise BadContent(TOO_LARGE)
    # Counted before parsing: 20 MB of `[],` would take twenty times that in memory.
    if count_values(data) > MOST_VALUES:
        raise BadContent(f"has more than the limit of {MOST_VALUES:,} commas and opening brackets")


def count_values(data: bytes) -> int:
    return sum(map(data.count, (b",", b"[", b"{")))


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(pairs) > MOST_KEYS:
        raise BadContent(f"has a group of more than the limit of {MOST_KEYS} keys")
    group = dict(pairs)
    if len(group) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadContent(f"{quoted(key)} is given twice in one group")
    return group


def _syntax_fault(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    line = error.lineno
    if not before and not rest:
        return "is empty"
    if (found := error.doc[error.pos : error.pos + 1]) and _is_odd_space(found):
        cause = f"has a {unicodedata.name(found).lower()}; JSON needs plain spaces"
    elif _is_from_curly_quotes(error):
        cause = _STRAIGHT_QUOTES
    elif not rest or error.msg.startswith("Unterminated"):
        cause = "the file ends too soon; it may have been cut off"
    elif "trailing comma" in error.msg:  # Python 3.13 and later
        cause = "a comma stands before a closing bracket"
    elif before.endswith(",") and rest[0] in "]}":
        line, cause = before.count("\n") + 1, "a comma stands before a closing bracket"
    elif rest[0] in "'“”‘’":  # noqa: RUF001
        cause = _STRAIGHT_QUOTES
    elif rest.startswith(("//", "/*", "#")):
        cause = "JSON allows no comments"
    else:
        found = quoted(rest[:20].splitlines()[0])
        cause = f"is not JSON ({error.msg.removesuffix(' at').lower()} at {found})"
    return f"line {line}: {cause}"


def _is_odd_space(character: str) -> bool:
    return not character.isascii() and unicodedata.category(character) in ("Zs", "Cf")


def _is_from_curly_quotes(error: json.JSONDecodeError) -> bool:
    """A curly one that should end a text does not, so the fault shows further on."""
    lines = error.doc.split("\n")
    lines[error.lineno - 1] = lines[error.lineno - 1].translate(_STRAIGHTENED)
    try:
        json.loads("\n".join(lines))
    except json.JSONDecodeError as later:
        return later.pos > error.pos
    except (RecursionError, ValueError):
        return False
    return True
