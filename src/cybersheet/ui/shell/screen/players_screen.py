"""Opening the players' screen, and keeping it up to date with one squad."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from cybersheet.games.catalogue import screen_rule_of
from cybersheet.games.rules.players_screen import ActOutcomes, Screen, Seated
from cybersheet.games.rules.table import Who
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.shell.appearance import Appearance
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.widgets.style import theme

if TYPE_CHECKING:
    from cybersheet.ui.shell.screen.window import ScreenWindow

_NO_SQUAD = "The players’ screen shows a squad. Open one, or make one with File > New Squad."
_HOW = "Drag it to their display, and double-click it to fill that."


class PlayersScreen(QObject):
    """It stays on its squad until it is given another. Once that is closed, it is blank."""

    def __init__(self, workspace: Workspace, appearance: Appearance) -> None:
        super().__init__(workspace)
        self.window: ScreenWindow | None = None
        self._workspace = workspace
        self._squad: AnyDocument | None = None
        self._timer = QTimer(self, singleShot=True)  # so that an act on many sheets is shown once
        self._timer.timeout.connect(self._refresh)
        for signal in workspace.sheet_changed, workspace.status_changed, appearance.theme_changed:
            signal.connect(self._refresh_soon)
        workspace.tab_closed.connect(self._tab_closed)

    def open(self) -> None:
        """On the squad in front, or else on that of the member in front."""
        workspace, front = self._workspace, self._workspace.current
        squads = [front] if front in workspace.seatings else front and workspace.squads_of(front)
        if not (squad := self._squad if self._squad in (squads or ()) else squads and squads[0]):
            workspace.history.refuse(_NO_SQUAD)
            return
        self._follow(squad)
        window = self.window = self.window or self._new_window()
        self._refresh()
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        shows = f"The players’ screen shows {squad.label}."
        workspace.notice.emit(shows if window.isFullScreen() else f"{shows} {_HOW}")

    def close(self) -> None:
        if self.window:
            self.window.close()

    def _new_window(self) -> "ScreenWindow":
        from cybersheet.ui.shell.screen.window import ScreenWindow  # SPEED: not at start-up

        window = ScreenWindow()
        window.closed.connect(self._window_closed)
        self.destroyed.connect(window.deleteLater)
        return window

    def _window_closed(self) -> None:
        self._follow(None)
        self.window = None

    def _follow(self, squad: AnyDocument | None) -> None:
        if self._squad:
            del self._squad.remembered[Screen]
        self._squad = squad
        if squad:
            squad.remembered[Screen] = True

    def _tab_closed(self, document: AnyDocument) -> None:
        if document is self._squad:
            self._follow(None)
            self._refresh()

    def _refresh_soon(self) -> None:
        if self.window:
            self._timer.start(0)

    def _refresh(self) -> None:
        if self.window and (squad := self._squad):
            accent = ui_for(squad.sheet).accent
            self.window.show_screen(self._screen_of(squad), theme.colours_with(accent))
        elif self.window:
            self.window.show_screen(Screen(), theme.colours())

    def _screen_of(self, squad: AnyDocument) -> Screen:
        seats = {seat.document: seat for seat in self._workspace.seatings[squad].seats}
        members = {s.member.path: Seated(s.label, each.sheet) for each, s in seats.items() if each}
        paths = {each.key: seat.member.path for each, seat in seats.items() if each}
        acts = self._acts({**paths, squad.key: None})
        return screen_rule_of(squad.sheet.game)(squad.sheet, members, acts)

    def _acts(self, paths: dict[Who, str | None]) -> Iterator[ActOutcomes]:
        """Newest first, as Undo and any corrections have left them."""
        for event in reversed(self._workspace.history.events()):
            yield {paths[who]: outcome for who, outcome in event.played.items() if who in paths}
