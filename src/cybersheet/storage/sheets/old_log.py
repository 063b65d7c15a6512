"""Moving the oldest of a long log to a text file, well before the sheet has no room for more."""

from pathlib import Path

from cybersheet.common.text import without_controls
from cybersheet.games.model.log import LOG_LENGTH, LogEntry
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.files.disk import LARGEST_FILE, write_safely
from cybersheet.storage.files.json_text import MOST_VALUES, count_values

CROWDED = 0.75  # of any limit
_KEPT = 2_000


def is_crowded(sheet: Sheet) -> bool:
    if len(sheet.log.root) >= CROWDED * LOG_LENGTH:
        return True
    if len(sheet.log.root) < 2:  # moving it out would gain nothing
        return False
    data = sheet.model_dump_json(indent=2).encode()
    return len(data) > CROWDED * LARGEST_FILE or count_values(data) > CROWDED * MOST_VALUES


def oldest_entries(sheet: Sheet) -> tuple[LogEntry, ...]:
    """At least half of them."""
    entries = sheet.log.root
    return entries[: len(entries) - min(_KEPT, len(entries) // 2)]


def write_entries(path: Path, owner: str, entries: tuple[LogEntry, ...]) -> None:
    lines = []
    for entry in entries:
        when = entry.clock + f" · Round {entry.round}" * bool(entry.round)
        lines += [f"{when}  {entry.told(owner)}".strip(), *(f"  {line}" for line in entry.lines)]
    write_safely(path, without_controls("\n".join(lines) + "\n").encode())
