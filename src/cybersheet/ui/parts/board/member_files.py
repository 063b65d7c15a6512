"""Adding characters' files to a squad, whether they were chosen or dropped."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.common.progress import Cancelled
from cybersheet.storage.sheets.sheet_files import Opened
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.dialogs.file_problems import tell_of_files
from cybersheet.ui.widgets.windows.progress_dialog import showing_progress


def add_member_files(
    members: Members[Any],
    paths: Sequence[Path],
    parent: QWidget,
    already_read: Mapping[Path, Opened] = {},
) -> None:
    with suppress(Cancelled):
        with showing_progress(parent, "Adding members"):
            problems = members.add_files(paths, already_read)
        tell_of_files(parent, problems, "added to the squad")
