"""The few times that the app must stop and ask: for a file, about losing work, or for patience."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.saving import Answer
from cybersheet.ui.widgets.platform.double_clicks import note_unseen_click
from cybersheet.ui.widgets.windows.progress_dialog import showing_progress
from cybersheet.ui.widgets.windows.question import Message, Question


class Questions:
    def __init__(self, parent: QWidget) -> None:
        self._parent = parent

    def tell(self, text: str, detail: str = "") -> Message:
        (message := Message(self._parent, text, detail)).tell()
        return message

    def ask(self, text: str, detail: str, safe: str, risky: str = "", other: str = "") -> Answer:
        """`safe`, `risky` and `other` label the buttons beside Cancel. `safe` is the default."""
        answers = {safe: Answer.SAFE, risky: Answer.RISKY, other: Answer.OTHER} | {
            "": Answer.CANCEL
        }
        return answers[Question(self._parent, text, detail, safe).ask(risky, other)]

    def showing_progress(self, title: str) -> AbstractContextManager[None]:
        return showing_progress(self._parent, title)

    def files_to_open(self, title: str, kind: str, suffixes: Iterable[str]) -> list[Path]:
        kinds = f"{_name_filter(kind, suffixes)};;All files (*)"
        window = self._parent.window()
        names, _ = QFileDialog.getOpenFileNames(window, title, str(_usual_folder()), kinds)
        note_unseen_click()
        return [Path(name) for name in names]

    def folder_to_fill(self, title: str, start: Path | None) -> Path | None:
        name = QFileDialog.getExistingDirectory(
            self._parent.window(), title, str(start or _usual_folder())
        )
        note_unseen_click()
        return Path(name) if name else None

    def file_to_write(self, title: str, kind: str, name: str, folder: Path | None) -> Path | None:
        """A path with the suffix of the suggested `name`, which the player agrees to replace."""
        suggested = (folder or _usual_folder()) / name
        suffix = suggested.suffix
        while chosen := self._choose_file(title, _name_filter(kind, [suffix]), suggested):
            if chosen.suffix.lower() == suffix:
                return chosen
            # Not setDefaultSuffix: a native dialog has by then asked about the wrong name.
            suggested = chosen.with_name(chosen.name.rstrip(".") + suffix)
            if not os.path.lexists(suggested):
                return suggested
            text, detail = f"{suggested.name} already exists.", f"It is in {suggested.parent}."
            answer = self.ask(text, detail, "Choose another name", "Replace")
            if answer is not Answer.SAFE:
                return suggested if answer is Answer.RISKY else None
        return None

    def _choose_file(self, title: str, kinds: str, suggested: Path) -> Path | None:
        dialog = QFileDialog(self._parent.window(), title, str(suggested.parent), kinds)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(suggested.name)
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        note_unseen_click()
        dialog.deleteLater()
        return chosen


def _usual_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (*(Path(recent).parent for recent in settings.load().recent[:1]), Path(documents))
    # Not Path.is_dir, which raises inside a forbidden folder.
    usable = (folder for folder in folders if os.access(f"{folder}{os.sep}.", os.R_OK))
    return next(usable, Path.home())


def _name_filter(kind: str, suffixes: Iterable[str]) -> str:
    """In both cases, as GTK's dialog tells them apart and cameras write capitals."""
    patterns = (f"*{spelt}" for suffix in suffixes for spelt in (suffix, suffix.upper()))
    return f"{kind} ({' '.join(patterns)})"
