"""Telling apart documents of one name, in tabs, titles and questions."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from cybersheet.common.text import printable, shortened
from cybersheet.ui.documents.document import AnyDocument


def relabel(documents: Sequence[AnyDocument]) -> None:
    by_name = defaultdict[str, list[Path]](list)
    for path in filter(None, (document.path for document in documents)):
        by_name[path.name].append(path)
    titles = [shortened(document.sheet.title, 28) for document in documents]
    namesakes, unsaved = Counter(titles), Counter[str]()
    for document, title in zip(documents, titles, strict=True):
        if document.path:
            rivals = [other for other in by_name[document.path.name] if other is not document.path]
            place = document.file_label = printable(_shortest_name(document.path, rivals))
        else:
            unsaved[title] += 1
            place = "unsaved" if unsaved[title] == 1 else f"unsaved {unsaved[title]}"
        document.label = f"{title} ({place})" if namesakes[title] > 1 else title


def _shortest_name(path: Path, rivals: list[Path]) -> str:
    """The file's name, after only those of its folders that set it apart from its namesakes."""
    if not rivals:
        return path.name
    shown = [path.name]
    for depth, folder in enumerate(reversed(path.parent.parts), 2):
        if not rivals:
            break
        alike = [other for other in rivals if other.parts[-depth:] == path.parts[-depth:]]
        if alike != rivals:
            shown.insert(0, folder)
        elif shown[0] != "…":
            shown.insert(0, "…")
        rivals = alike
    return str(Path(*shown))
