"""What a page or dialog holds: one document, and the way to change it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from cybersheet.common import clock
from cybersheet.common.refusal import Refusal
from cybersheet.games.model.sheet import S
from cybersheet.games.rules.deeds import Deed
from cybersheet.games.rules.receipt import Outcome
from cybersheet.games.rules.steps import Step
from cybersheet.games.rules.table import Who
from cybersheet.games.rules.taken import Taken
from cybersheet.ui.documents.act_history import BoardSquad, Rules, name_by
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.document import AnyDocument, Document
from cybersheet.ui.documents.workspace import Workspace


@dataclass(frozen=True)
class Editor(Generic[S]):
    workspace: Workspace
    document: Document[S]
    board: BoardSquad | None = None  # set on a squad's board

    @property
    def sheet(self) -> S:
        return self.document.sheet

    @property
    def name(self) -> str:
        return self.name_of(self.document)

    @property
    def who(self) -> Who:
        return self.document.key

    def preview(self, deed: Deed) -> Outcomes:
        """What it would do. A Refusal says why it cannot be done."""
        documents = {each.key: each for each in self.workspace.documents}
        played = deed.play(self.workspace.history.table(self.board))
        return {documents[who]: outcome for who, outcome in played.items()}

    def do(self, deed: Deed, label: str = "") -> bool:
        """An act that keeps its inputs, and so can be corrected."""
        try:
            outcomes = self.preview(deed)
        except Refusal as refusal:
            return self.workspace.history.refuse(str(refusal))
        return self.record(outcomes, label, deed)

    def take(self, step: Step[Any], label: str = "", /, **answers: object) -> bool:
        return self.do(Taken.of(self.who, step, **answers), label)

    def change(self, label: str, edit: Callable[[S], S], run: object = None) -> bool:
        return self.workspace.history.change(self.document, label, edit, run)

    def perform(self, rule: Callable[[S], Outcome[S]]) -> bool:
        """An act that keeps no inputs. A correction carries it over like an edit."""
        return self.perform_on({self.document: rule})

    def perform_on(self, rules: Rules, label: str = "") -> bool:
        """One act on several documents."""
        return self.workspace.history.perform(rules, label, self.board)

    def record(self, outcomes: Outcomes, label: str = "", deed: Deed | None = None) -> bool:
        return self.workspace.history.record(outcomes, label, self.board, deed)

    def name_of(self, document: AnyDocument) -> str:
        return name_by(self.board, document)

    def friends(self) -> dict[Document[S], str]:
        """The other characters of this game within reach, each with the name to call them by."""
        everyone = self.board.labels() if self.board else self.workspace.characters()
        kind = type(self.sheet)
        return {
            d: name
            for d, name in everyone.items()
            if d is not self.document and type(d.sheet) is kind
        }

    def perform_in_run(self, label: str, rule: Callable[[S], Outcome[S]], run: object) -> bool:
        """For a rule that follows typing: the whole run leaves one entry in the log."""
        now = clock.now()
        return self.change(label, lambda sheet: rule(sheet).logged(now), run)

    def say(self, text: str) -> None:
        self.workspace.history.say(text)

    def refuse(self, reason: str) -> None:
        self.workspace.history.refuse(reason)


AnyEditor = Editor[Any]
