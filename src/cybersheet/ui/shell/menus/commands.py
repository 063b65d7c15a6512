"""Every menu command, declared once. The menus and the shortcut help both come from here."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Character, Game
from cybersheet.games.model.squad import Squad
from cybersheet.storage.app_data import packs
from cybersheet.ui.documents import undo_steps
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.editor import AnyEditor, Editor
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.parts.game_ui import SheetUi
from cybersheet.ui.parts.packs.rows import review_updates
from cybersheet.ui.parts.pages.whole_log import copy_entries, show_whole_log
from cybersheet.ui.shell.appearance import Appearance
from cybersheet.ui.shell.copies.outgoing import send_copies
from cybersheet.ui.shell.files import Files
from cybersheet.ui.shell.game_choice import ask_game
from cybersheet.ui.shell.games import ui_of
from cybersheet.ui.shell.menus import submenus
from cybersheet.ui.shell.menus.help import (
    more_guides,
    show_about,
    show_guide,
    show_rules,
    show_shortcuts,
)
from cybersheet.ui.shell.menus.menu_bar import SEPARATOR, Command, Submenu, TopMenu
from cybersheet.ui.shell.screen.players_screen import PlayersScreen
from cybersheet.ui.widgets.controls.labels import literal
from cybersheet.ui.widgets.layout.reorderable import move_focused_row
from cybersheet.ui.widgets.platform.keys import FIND_KEYS

Key = QKeySequence.StandardKey


class Commands:
    """The menus for one kind of sheet, or for no sheet at all."""

    def __init__(
        self,
        ui: SheetUi[Any] | None,
        workspace: Workspace,
        files: Files,
        appearance: Appearance,
        screen: PlayersScreen,
        find: Callable[[], object],
        window: QWidget,
    ) -> None:
        self._ui, self._workspace, self._files = ui, workspace, files
        self._appearance, self._screen, self._window = appearance, screen, window
        self._find = find

    def menus(self) -> list[TopMenu]:
        return [
            self._file(),
            self._edit(),
            self._play(self._ui, "&Pack" if self._is_a_pack else "&Play"),
            self._view(self._ui),
            self._help(),
        ]

    def _file(self) -> TopMenu:
        files, on_document = self._files, self._on_document
        save_all = on_document(lambda _: files.saver.save_all(self._workspace.documents))
        return TopMenu(
            "&File",
            [
                Command("&New…", partial(ask_game, self._window, files.new), (Key.New,)),
                Submenu("New Sq&uad", partial(submenus.new_squads, self._workspace, files)),
                Submenu("Pac&ks", self._packs),
                Command("&Open…", files.browse, (Key.Open,)),
                Submenu("Open &Recent", partial(submenus.recent, files), is_findable=False),
                Submenu("Open Sa&mple", partial(submenus.samples, files)),
                Command("&Duplicate", on_document(files.duplicate), ("Ctrl+D",)),
                SEPARATOR,
                Command("&Save", on_document(files.saver.save), (Key.Save,)),
                Command("Save &As…", on_document(files.save_as), ("Ctrl+Shift+S", Key.SaveAs)),
                Command("Save A&ll", save_all, ("Ctrl+Shift+A",)),
                SEPARATOR,
                Command("Compare &With…", on_document(files.incoming.compare)),
                Command("&History…", on_document(files.incoming.show_history)),
                *self._for_squads(),
                SEPARATOR,
                Command(
                    "&Export PDF…", self._on_sheet(partial(_to_paper, printer=False)), ("Ctrl+E",)
                ),
                Command("&Print…", self._on_sheet(partial(_to_paper, printer=True)), (Key.Print,)),
                SEPARATOR,
                Command("&Close", on_document(files.close), ("Ctrl+W", Key.Close)),
                Command("&Quit", self._window.close, ("Ctrl+Q", Key.Quit)),
            ],
        )

    def _edit(self) -> TopMenu:
        history, scope = self._workspace.history, self._workspace.undo_scope
        undo = self._on_document(lambda document: history.undo(scope(document)))
        redo = self._on_document(lambda document: history.redo(scope(document)))
        undo_step, redo_step = (
            partial(self._step, f) for f in (undo_steps.last_done, undo_steps.last_undone)
        )
        copy = self._on_sheet(lambda editor, _: copy_entries(editor, editor.sheet.log.root[-1:]))
        return TopMenu(
            "&Edit",
            [
                Command("&Undo", undo, ("Ctrl+Z", Key.Undo), repeats=True, step=undo_step),
                Command(
                    "&Redo",
                    redo,
                    ("Ctrl+Y", "Ctrl+Shift+Z", Key.Redo),
                    repeats=True,
                    step=redo_step,
                ),
                Command("Correct &a Roll…", self._on_editor(_correct_a_roll), ("Ctrl+B",)),
                SEPARATOR,
                Command("&Find…", self._find, (FIND_KEYS,), is_findable=False),
                SEPARATOR,
                Command("Move Row U&p", self._on_editor(partial(_move_row, -1)), ("Ctrl+Up",)),
                Command("Move Row &Down", self._on_editor(partial(_move_row, 1)), ("Ctrl+Down",)),
                SEPARATOR,
                Command("&Copy Newest Log Entry", copy, ("Ctrl+Shift+C",)),
                Command("Whole &Log…", self._on_sheet(show_whole_log), ("Ctrl+L",)),
            ],
        )

    def _play(self, ui: SheetUi[Any] | None, title: str = "&Play") -> TopMenu:
        if ui is None:
            return TopMenu(title, [Command("Open a sheet first", None)])
        lines = [each for group in ui.menu for each in (SEPARATOR, *map(self._command_for, group))]
        return TopMenu(title, list(lines[1:]))

    def _command_for(self, act: Act[Any]) -> Command:
        keys = (act.shortcut,) * bool(act.shortcut)
        return Command(act.menu, self._on_editor(act.run), keys, act=act)

    def _view(self, ui: SheetUi[Any] | None) -> TopMenu:
        look, on_document = self._appearance, self._on_document
        pages = (
            Command(
                page.title,
                on_document(partial(_turn_page, index)),
                (f"Alt+{index + 1}",),
                icon=page.icon,
            )
            for index, page in (enumerate(ui.pages) if ui else ())
        )
        # Spelt out too, as X11 never sends the standard key for the previous sheet.
        forward, back = ("Ctrl+Tab", "Ctrl+PgDown"), ("Ctrl+Shift+Tab", "Ctrl+PgUp")
        return TopMenu(
            "&View",
            [
                *pages,
                SEPARATOR,
                Command("&Next Sheet", on_document(partial(self._turn, 1)), forward),
                Command("Pre&vious Sheet", on_document(partial(self._turn, -1)), back),
                Command(
                    "Move Tab &Right",
                    on_document(partial(self._move_tab, 1)),
                    ("Ctrl+Shift+PgDown",),
                ),
                Command(
                    "Move Tab Le&ft", on_document(partial(self._move_tab, -1)), ("Ctrl+Shift+PgUp",)
                ),
                SEPARATOR,
                Command("&Players’ Screen", self._screen.open, ("Ctrl+Shift+P",)),
                SEPARATOR,
                Submenu("&Theme", partial(submenus.themes, look)),
                Submenu("Text &Size", partial(submenus.text_sizes, look)),
                Command("&Larger Text", partial(look.step_text_size, 1), ("Ctrl+=", Key.ZoomIn)),
                Command("S&maller Text", partial(look.step_text_size, -1), (Key.ZoomOut,)),
                Command("N&ormal Text", partial(look.set_text_size, 100), ("Ctrl+0",)),
            ],
        )

    def _help(self) -> TopMenu:
        window = self._window
        return TopMenu(
            "&Help",
            [
                Command("&Player’s Guide", partial(show_guide, window)),
                Submenu("&More Guides", partial(more_guides, window), is_findable=False),
                Command("&Keyboard Shortcuts", self._show_shortcuts, ("F1",)),
                *(Command(f"&{g.label} Rules", partial(show_rules, g, window)) for g in Game),
                SEPARATOR,
                Command("&About Cybersheet", partial(show_about, window)),
            ],
        )

    def _on_document(self, run: Callable[[AnyDocument], object]) -> Callable[[], object] | None:
        def on_current() -> None:
            if self._workspace.current:
                run(self._workspace.current)

        return on_current if self._ui else None

    def _on_editor(
        self, run: Callable[[AnyEditor, QWidget], object]
    ) -> Callable[[], object] | None:
        return self._on_document(lambda each: run(Editor(self._workspace, each), self._window))

    def _on_sheet(self, run: Callable[[AnyEditor, QWidget], object]) -> Callable[[], object] | None:
        """For a character or a squad, and not for a pack."""
        return None if self._is_a_pack else self._on_editor(run)

    @property
    def _is_a_pack(self) -> bool:
        return bool(self._workspace.current and isinstance(self._workspace.current.sheet, Pack))

    def _packs(self) -> list[Command]:
        files, current = self._files.packs, self._workspace.current
        is_character = current is not None and isinstance(current.sheet, Character)
        return [
            *(Command(f"New {game.label} Pack", partial(files.new, game)) for game in Game),
            Command("&Import a Spreadsheet…", files.browse_for_tables),
            Command(
                "&Save This Character to a Pack…",
                self._on_editor(files.save_character) if is_character else None,
            ),
            Command("&Review Changes from Packs…", self._on_sheet(review_updates)),
            *(
                Command(
                    literal(f"Open {kept.pack.title} ({game.label})"),
                    partial(files.open_kept, kept),
                )
                for game in Game
                if packs.has_any(game)
                for kept in self._workspace.packs.kept(game)
                if kept.path != packs.sample_file(game)
            ),
        ]

    def _step(self, find: Callable[[list[AnyDocument]], undo_steps.UndoStep | None]) -> str:
        current = self._workspace.current
        act = find(self._workspace.undo_scope(current)) if current else None
        return act.label if act else ""

    def _turn(self, by: int, document: AnyDocument) -> None:
        tabs = self._workspace.tabs
        self._workspace.show(tabs[(tabs.index(document) + by) % len(tabs)])

    def _move_tab(self, by: int, document: AnyDocument) -> None:
        self._workspace.move_tab(document, self._workspace.tabs.index(document) + by)

    def _for_squads(self) -> list[Command]:
        if self._workspace.current not in self._workspace.seatings:
            return []
        send = self._on_editor(send_copies)
        return [Command("Send Cop&ies to Players…", send)]

    def _show_shortcuts(self) -> None:
        """The keys of the sheet in front come first, and then the rest of its game's."""
        kinds = list(product(Game, (False, True)))
        if front := self._workspace.current:
            own = front.sheet.game, isinstance(front.sheet, Squad)
            kinds.sort(key=lambda kind: (kind[0] is not own[0], kind != own))
        play = (
            self._play(ui_of(game, is_squad), f"Play: {game.label}{' squad' * is_squad}")
            for game, is_squad in kinds
        )
        view = self._view(self._ui or ui_of(Game.CYBERCORE, False))
        show_shortcuts([*play, self._file(), self._edit(), view, self._help()], self._window)


def _turn_page(page: int, document: AnyDocument) -> None:
    document.turn_to(page)


def _move_row(by: int, editor: AnyEditor, window: QWidget) -> None:
    if not move_focused_row(window, by):
        editor.say("Click in a row of a list first.")


def _correct_a_roll(editor: AnyEditor, window: QWidget) -> None:
    from cybersheet.ui.parts.dialogs.correcting import correct_a_roll  # SPEED: not at start-up

    correct_a_roll(editor, window)


def _to_paper(editor: AnyEditor, window: QWidget, *, printer: bool) -> None:
    from cybersheet.ui.shell.paper import export_dialog

    (export_dialog.PrintDialog if printer else export_dialog.ExportDialog)(editor, window).open()
