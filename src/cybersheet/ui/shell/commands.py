"""Every menu command, declared once. The menus and the shortcut help both come from here."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, get_args

from PySide6.QtGui import QKeySequence

from cybersheet.games.sheet import Game
from cybersheet.storage import settings
from cybersheet.storage.samples import SAMPLE_NAMES
from cybersheet.storage.versions import versions_of
from cybersheet.ui.documents import saving
from cybersheet.ui.documents.document import Document
from cybersheet.ui.parts.game_ui import ui_of
from cybersheet.ui.parts.log_view import copy_entries, show_whole_log
from cybersheet.ui.widgets.text import literal

if TYPE_CHECKING:
    from cybersheet.ui.shell.window import MainWindow

Key = QKeySequence.StandardKey


class Command(NamedTuple):
    text: str
    run: Callable[[], object] | None  # None where it cannot be used now
    keys: tuple[Key | str, ...] = ()
    checked: bool | None = None


class Submenu(NamedTuple):
    """Its commands are found each time that it opens."""

    text: str
    commands: Callable[[], list[Command]]


SEPARATOR = None
Entry = Command | Submenu | None

UNDO, REDO = "&Undo", "&Redo"


def menus_of(window: "MainWindow", game: Game | None) -> dict[str, list[Entry]]:
    """The menus for a sheet of this game, or for no sheet at all."""
    saver = window.saver

    def on_sheet(run: Callable[[Document], object]) -> Callable[[], object] | None:
        return partial(_on_current, window, run) if game else None

    return {
        "&File": [
            Command("&New…", window.ask_new, (Key.New,)),
            Command("&Open…", window.browse, (Key.Open,)),
            Submenu("Open &Recent", partial(_recent, window)),
            Submenu("Open Sa&mple", partial(_samples, window)),
            SEPARATOR,
            Command("&Save", on_sheet(saver.save), (Key.Save,)),
            Command("Save &As…", on_sheet(saver.save_as), (Key.SaveAs, "Ctrl+Shift+S")),
            Submenu("Re&vert To", partial(_versions, window)),
            SEPARATOR,
            Command("&Export PDF…", on_sheet(partial(_export, window)), ("Ctrl+E",)),
            Command("&Print…", on_sheet(partial(_print, window)), (Key.Print,)),
            SEPARATOR,
            Command("&Close", on_sheet(window.close_document), ("Ctrl+W", Key.Close)),
            Command("&Quit", window.close, ("Ctrl+Q", Key.Quit)),
        ],
        "&Edit": [
            Command(UNDO, on_sheet(Document.undo), (Key.Undo,)),
            Command(REDO, on_sheet(Document.redo), (Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")),
            SEPARATOR,
            Command(
                "&Copy Newest Log Entry",
                on_sheet(lambda d: copy_entries(d, d.sheet.log.root[-1:])),
                ("Ctrl+Shift+C",),
            ),
            Command("Whole &Log…", on_sheet(lambda d: show_whole_log(d, window)), ("Ctrl+L",)),
        ],
        "&Play": _play(window, game) if game else [Command("Open a sheet first", None)],
        "&View": [
            *(
                Command(title, partial(window.show_page, title), (f"Alt+{number}",))
                for number, title in enumerate(ui_of(game).pages if game else (), 1)
            ),
            SEPARATOR,
            Command("&Next Sheet", on_sheet(lambda _: window.turn(1)), (Key.NextChild,)),
            Command("Pre&vious Sheet", on_sheet(lambda _: window.turn(-1)), (Key.PreviousChild,)),
            SEPARATOR,
            Submenu("&Theme", partial(_themes, window)),
            Submenu("Text &Size", partial(_text_sizes, window)),
            Command("&Larger Text", partial(_step_text, window, 1), (Key.ZoomIn, "Ctrl+=")),
            Command("S&maller Text", partial(_step_text, window, -1), (Key.ZoomOut,)),
            Command("N&ormal Text", partial(window.set_text_size, 100), ("Ctrl+0",)),
        ],
        "&Help": [
            Command("&Keyboard Shortcuts", partial(_shortcuts, window), ("F1",)),
            *(Command(f"&{each.label} Rules", partial(_rules, window, each)) for each in Game),
            SEPARATOR,
            Command("&About Cybersheet", partial(_about, window)),
        ],
    }


def key_sequences(command: Command) -> list[QKeySequence]:
    """The platform's own, without repeats: a key given twice would trigger nothing."""
    found = (
        sequence
        for key in command.keys
        for sequence in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    )
    return list({sequence.toString(): sequence for sequence in found}.values())


def _on_current(window: "MainWindow", run: Callable[..., object], *arguments: object) -> None:
    run(window.workspace.current, *arguments)


def _play(window: "MainWindow", game: Game) -> list[Entry]:
    return [
        Command(text, partial(_on_current, window, run, window), (keys,) if keys else ())
        for text, keys, run in ui_of(game).commands
    ]


def _recent(window: "MainWindow") -> list[Command]:
    return [
        Command(literal(f"{path.name} · {path.parent}", 90), partial(window.open_paths, [path]))
        for path in map(Path, settings.load().recent)
    ] or [Command("No recent sheets", None)]


def _samples(window: "MainWindow") -> list[Command]:
    return [
        Command(f"{name} ({game.label})", partial(window.open_sample, game))
        for game, name in SAMPLE_NAMES.items()
    ]


def _versions(window: "MainWindow") -> list[Command]:
    document = window.workspace.current
    if document is None or document.path is None or not (versions := versions_of(document.path)):
        return [Command("No saved versions yet", None)]
    return [
        Command(f"{each.saved:%Y-%m-%d %H:%M:%S}", partial(saving.revert, document, each, window))
        for each in versions
    ]


def _themes(window: "MainWindow") -> list[Command]:
    chosen = settings.load().theme
    return [
        Command(name.capitalize(), partial(window.set_theme, name), checked=name == chosen)
        for name in get_args(settings.Theme)
    ]


def _text_sizes(window: "MainWindow") -> list[Command]:
    return [
        Command(f"{size}%", partial(window.set_text_size, size), checked=size == window.text_size)
        for size in settings.TEXT_SIZES
    ]


def _step_text(window: "MainWindow", direction: int) -> None:
    beyond = [s for s in settings.TEXT_SIZES[::direction] if (s - window.text_size) * direction > 0]
    if beyond:
        window.set_text_size(beyond[0])


# Printing and help are imported when first used, which keeps start-up short.


def _export(window: "MainWindow", document: Document) -> None:
    from cybersheet.ui.shell.exporting import ExportDialog

    ExportDialog(document, window.workspace.documents, window).open()


def _print(window: "MainWindow", document: Document) -> None:
    from cybersheet.ui.shell.exporting import PrintDialog

    PrintDialog(document, window.workspace.documents, window).open()


def _rules(window: "MainWindow", game: Game) -> None:
    from cybersheet.ui.shell.help import show_rules

    show_rules(game, window)


def _about(window: "MainWindow") -> None:
    from cybersheet.ui.shell.help import show_about

    show_about(window)


def _shortcuts(window: "MainWindow") -> None:
    from cybersheet.ui.shell.help import show_shortcuts

    groups = {f"Play: {game.label}": _play(window, game) for game in Game}
    groups |= menus_of(window, window.game or Game.CYBERCORE)
    del groups["&Play"]
    show_shortcuts({t.replace("&", ""): _listed(e) for t, e in groups.items()}, window)


def _listed(entries: list[Entry]) -> Iterable[tuple[str, str]]:
    for entry in entries:
        if isinstance(entry, Command) and (sequences := key_sequences(entry)):
            keys = sequences[0].toString(QKeySequence.SequenceFormat.NativeText)
            yield entry.text.replace("&", "").rstrip("…"), keys
