"""The Help menu's pages. All of them ship with the app."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import qVersion
from PySide6.QtGui import (
    QColor,
    QKeySequence,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from cybersheet import __version__
from cybersheet.bundled import bundled
from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import folders
from cybersheet.ui.parts.dialogs.act_dialog import STANDING_KEYS
from cybersheet.ui.shell.menus.menu_bar import Command, TopMenu
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.text_area import make_readable
from cybersheet.ui.widgets.layout.boxes import STRETCH, column
from cybersheet.ui.widgets.style.theme import colours, em
from cybersheet.ui.widgets.windows.dialog import Dialog

_LAYOUTS = (
    "A digit is the key of the top row that bears it, with no Shift, on any keyboard. Where the "
    "keyboard types no Latin letters, a letter is the key in its QWERTY place.\n"
)
_OTHER_KEYS = (
    ("Mark or clear a box, on a track", "Right, Left"),
    ("Step a number", "Up, Down"),
    ("Spend or refill part of a gauge", "Type −3 or +2"),
    ("Roll an empty die; apply a result", "Enter"),
    ("A new attack, in the roll dialog", "N, or Ctrl+N"),
    ("Recall a recent attack, in the roll dialog", "Alt+1 to Alt+5"),
    ("Have a screen reader say a dialog’s odds and result", STANDING_KEYS),
    ("Leave a dialog, changing nothing", "Esc"),
)


def show_rules(game: Game, parent: QWidget) -> None:
    text = bundled(f"docs/rules-{game}.md").read_text(encoding="utf-8")
    _show_markdown(parent, f"{game.label} Rules", text, width=62)


def show_shortcuts(menus: Iterable[TopMenu], parent: QWidget) -> None:
    groups = [(menu.title.replace("&", ""), list(_keys_of(menu))) for menu in menus]
    tables = (
        f"### {title}\n\n| Command | Keys |\n|---|---|\n"
        + "".join(f"| {command} | {keys} |\n" for command, keys in rows)
        for title, rows in (*groups, ("Fields and dialogs", _OTHER_KEYS))
    )
    _show_markdown(parent, "Keyboard Shortcuts", "\n".join((_LAYOUTS, *tables)), width=36)


def _keys_of(menu: TopMenu) -> Iterator[tuple[str, str]]:
    for entry in menu.entries:
        if isinstance(entry, Command) and entry.sequences:
            keys = entry.sequences[0].toString(QKeySequence.SequenceFormat.NativeText)
            yield entry.text.replace("&", "").rstrip("…"), keys


def show_about(parent: QWidget) -> None:
    dialog = Dialog(parent, "About Cybersheet", "Close", width=32)
    content = column(
        Label(f"Cybersheet {__version__}", scale=1.6, bold=True),
        Label(
            "A character sheet for Cybercore and Seven Stats. It is an unofficial companion to "
            "those games, and never uses the network.",
            wrap=True,
        ),
        hint(f"Built with Qt {qVersion()} and PySide6, which are under the LGPL version 3."),
        hint(f"Your library, earlier versions and recovery copies are in {folders.data_folder()}"),
        STRETCH,
    )
    dialog.set_content(content, cancel=False)
    dialog.open()


def _show_markdown(parent: QWidget, title: str, markdown: str, width: float) -> None:
    dialog = Dialog(parent, title, "Close", width)
    make_readable(page := QTextEdit(), title)  # a QTextBrowser passes for a mere label
    page.setMinimumHeight(em(34))
    page.document().setDocumentMargin(em(1))
    page.setMarkdown(markdown)
    _space_out(page.document())
    dialog.set_content(column((page, 1)), cancel=False)
    dialog.open()
    page.setFocus()


def _space_out(document: QTextDocument) -> None:
    """Qt sets Markdown tight, and style sheets do not reach it."""
    for block in map(document.findBlockByNumber, range(document.blockCount())):
        if (heading := block.blockFormat()).headingLevel():
            heading.setTopMargin(em(1.4))
            heading.setBottomMargin(em(0.6))
            QTextCursor(block).setBlockFormat(heading)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            table = frame.format()
            table.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))  # and its border
            table.setCellPadding(em(0.3))
            table.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            table.setBorderBrush(QColor(colours().border))
            table.setTopMargin(em(0.5))
            table.setBottomMargin(em(0.8))
            frame.setFormat(table)
