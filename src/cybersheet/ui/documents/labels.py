"""Telling apart documents of one name, in tabs, titles and questions."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from cybersheet.text import printable, shortened
from cybersheet.ui.documents.document import AnyDocument


def relabel(documents: Sequence[AnyDocument]) -> None:
    paths = [document.path for document in documents if document.path]
    titles = [shortened(document.sheet.title, 28) for document in documents]
    namesakes, unsaved = Counter(titles), Counter[str]()
    for document, title in zip(documents, titles, strict=True):
        if document.path:
            place = document.file_label = printable(_shortest_name(document.path, paths))
        else:
            unsaved[title] += 1
            place = "unsaved" if unsaved[title] == 1 else f"unsaved {unsaved[title]}"
        document.label = f"{title} ({place})" if namesakes[title] > 1 else title


def _shortest_name(path: Path, paths: list[Path]) -> str:
    """The file's name, after the nearest folder that sets it apart from its namesakes."""
    rivals = [other for other in paths if other.name == path.name and other != path]
    for depth in range(1, len(path.parts) + 1):
        if all(other.parts[-depth:] != path.parts[-depth:] for other in rivals):
            break
    parts = path.parts[-depth:]
    return str(Path(*parts) if depth <= 2 else Path(parts[0], "…", path.name))
