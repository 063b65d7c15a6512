"""Telling the sheet in front that a pack has changes for it."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.common.words import listed_briefly
from cybersheet.games.model.pack import Pack
from cybersheet.ui.documents.document import Alert, AnyDocument
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.parts.packs.rows import review_updates

DELAY = 150  # SPEED: milliseconds, so that a sheet is on screen before its packs are read
_LATER = "pack news put off"


class PackNews(QObject):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._window = workspace, window
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._look)
        workspace.tabs_changed.connect(self._look_soon)
        workspace.packs.changed.connect(self._look_soon)
        workspace.sheet_changed.connect(self._sheet_changed)

    def _look_soon(self) -> None:
        self._timer.start(DELAY)

    def _sheet_changed(self) -> None:
        if (document := self._workspace.current) and _is_told(document):
            self._timer.start(0)

    def _look(self) -> None:
        workspace, document = self._workspace, self._workspace.current
        if document is None or isinstance(document.sheet, Pack) or document.file.is_only_to_look:
            return
        sheets = (each.sheet for each in workspace.undo_scope(document))
        updates = [each for sheet in sheets for each in workspace.packs.updates_for(sheet)]
        news = {(each.offer.entry.id, each.offer.entry.revision) for each in updates}
        alert = None
        if news - document.remembered.get(_LATER, set()):
            packs = list(dict.fromkeys(each.offer.pack.title for each in updates))
            things = listed_briefly(list(dict.fromkeys(each.title for each in updates)))
            noun, verb = ("packs", "have") if packs[1:] else ("pack", "has")
            text = f"The {noun} {listed_briefly(packs)} {verb} changed {things}."
            review = partial(review_updates, Editor(workspace, document), self._window)
            alert = Alert(text, (("Review…", review), ("Later", partial(_put_off, document, news))))
        shown = document.own_alert
        if (shown is None or _is_told(document)) and (shown and shown.text) != (
            alert and alert.text
        ):
            document.remembered[PackNews] = alert
            document.set_alert(alert)


def _is_told(document: AnyDocument) -> bool:
    return bool(document.own_alert) and document.own_alert is document.remembered.get(PackNews)


def _put_off(document: AnyDocument, news: set[tuple[str, int]]) -> None:
    document.remembered[_LATER] = news
    document.set_alert(None)
