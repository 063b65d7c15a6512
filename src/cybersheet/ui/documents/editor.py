"""What a page or dialog holds: one document, and the way to change it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic

from cybersheet.games.receipt import Outcome
from cybersheet.games.sheet import S
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.workspace import Workspace


@dataclass(frozen=True)
class Editor(Generic[S]):
    workspace: Workspace
    document: Document[S]

    @property
    def sheet(self) -> S:
        return self.document.sheet

    def change(self, label: str, edit: Callable[[S], S], run: object = None) -> bool:
        return self.workspace.history.change(self.document, label, edit, run)

    def perform(self, rule: Callable[[S], Outcome[S]]) -> bool:
        return self.workspace.history.perform({self.document: rule})

    def perform_in_run(self, label: str, rule: Callable[[S], Outcome[S]], run: object) -> bool:
        """For a rule that follows typing: the whole run leaves one entry in the log."""
        now = datetime.now().astimezone()
        return self.change(label, lambda sheet: rule(sheet).logged(now), run)

    def say(self, text: str) -> None:
        self.workspace.notice.emit(text)

    def refuse(self, reason: str) -> None:
        self.workspace.history.refuse(reason)


AnyEditor = Editor[Any]
