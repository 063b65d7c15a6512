"""One message for all the files that an act could not use."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cybersheet.common.text import printable
from cybersheet.storage.files.errors import StorageError
from cybersheet.ui.parts.dialogs.questions import Questions


def tell_of_files(parent: QWidget, problems: Sequence[StorageError], not_done: str) -> None:
    if problems:
        what = "A file" if len(problems) == 1 else f"{len(problems)} files"
        detail = "\n\n".join(f"{each.path}\n{each.cause}" for each in problems[:5])
        Questions(parent).tell(f"{what} could not be {not_done}.", printable(detail))
