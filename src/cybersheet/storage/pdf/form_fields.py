"""The names of a form's fields. Each says whose it is, and what it showed when exported."""

import re
import zlib
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from cybersheet.common.text import without_controls
from cybersheet.games.forms.filled_form import Answer, FilledForm
from cybersheet.games.forms.tracks import AnyTrack
from cybersheet.games.model.sheet import Character
from cybersheet.storage.pdf.attachments import FormField

_TRACK_FIELD = re.compile(
    r"_(?P<key>[a-z0-9]+)_was(?P<was>-?\d{1,9})"
    r"(_(?P<box>\d{1,3})of(?P<size>\d{1,3})|(?P<count>_count))?"
)
_OWNER = re.compile(r"sheet\d+-[0-9a-f]{8}")
FLATTENED = (
    "The form has been flattened, as by printing it to a PDF, so what was crossed cannot be read. "
    "This is the sheet as it was exported."
)


def owner_name(number: int, attached: bytes) -> str:
    """The checksum keeps fields with their sheet even if two exports are joined."""
    return f"sheet{number}-{zlib.crc32(attached):08x}"


def field_name(owner: str, track: AnyTrack | None, box: int = 0) -> str:
    if track is None:
        return f"{owner}_notes"
    return f"{owner}_{track.key}_was{track.value}" + (f"_{box}of{track.size}" if box else "_count")


def sorted_fields(
    fields: Sequence[FormField], owners: Collection[str]
) -> tuple[dict[str, dict[str, str | bool]], list[int]]:
    """Each owner's values, and the pages of forms that have no sheet of their own inside.

    Joining PDFs keeps the first one's attachments, and repeats a twin's names or adds +1 to them.
    """
    values: dict[str, dict[str, str | bool]] = {owner: {} for owner in owners}
    strays = set()
    for name, value, page in fields:
        if found := _OWNER.match(name):
            own, key = values.get(found[0]), name[found.end() :]
            if own is None or key in own or "+" in key:
                strays.add(page)
            else:
                own[key] = value
    return values, sorted(strays)


def filled_form(sheet: Character, own: Mapping[str, str | bool]) -> FilledForm:
    if not own:
        return FilledForm(sheet, fault=FLATTENED)
    answers, boxes = {}, defaultdict(list)
    for name, value in own.items():
        if not (found := _TRACK_FIELD.fullmatch(name)):
            continue
        key, was = found["key"], int(found["was"])
        if found["box"]:
            boxes[key].append(bool(value))
            whole = len(boxes[key]) == int(found["size"])
            answers[key] = Answer(was, sum(boxes[key]) if whole else None)
        else:
            answers[key] = Answer(was, str(value), adjusts=bool(found["count"]))
    notes = "\n".join(str(own.get("_notes", "")).splitlines())
    return FilledForm(sheet, answers, without_controls(notes).strip())
