"""The Help menu's pages. All of them ship with the app."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from cybersheet import __version__
from cybersheet.artwork.icons import Icon
from cybersheet.bundled import bundled
from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import folders
from cybersheet.ui.shell.guides.pages import FIRST_PAGE, guides, title_of
from cybersheet.ui.shell.menus.menu_bar import Command, TopMenu
from cybersheet.ui.widgets.controls.labels import Label, hint, literal
from cybersheet.ui.widgets.layout.boxes import STRETCH, column
from cybersheet.ui.widgets.layout.card import Card, reading_card
from cybersheet.ui.widgets.platform.keys import FIND_KEYS, STANDING_KEYS, with_own_keys
from cybersheet.ui.widgets.style.theme import display_font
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
    ("A new attack, in a Cybercore roll", "N, or Ctrl+N"),
    ("Recall a recent attack, in a Cybercore roll", "Alt+1 to Alt+5"),
    ("Tick an effect that counts when asked, in a Cybercore roll", "Ctrl+4 to Ctrl+9"),
    ("Type dice or whole totals, in a Seven Stats roll", "Ctrl+D"),
    ("Give modifiers, in a Seven Stats roll", "Ctrl+M"),
    ("Parry, block or dodge, in a Seven Stats attack", "Ctrl+1 to Ctrl+3"),
    ("No defence, in a Seven Stats attack", "Ctrl+0"),
    ("Go to the distances from a blast, in a squad’s attack", "Alt+D"),
    ("Have a screen reader say a dialog’s odds and result", STANDING_KEYS),
    ("Follow the link at the cursor, in a guide", "Enter"),
    ("Search the page, in a guide or on the Chronicle", FIND_KEYS),
    ("Go back, in a guide", "Alt+Left"),
    ("Leave a dialog, changing nothing", "Esc"),
)


def show_rules(game: Game, parent: QWidget) -> None:
    show_guide(parent, f"rules-{game}.md")


def show_guide(
    parent: QWidget, page: str = FIRST_PAGE, section: str = "", search: str = ""
) -> None:
    from cybersheet.ui.shell.guides.dialog import GuideDialog

    for earlier in parent.window().findChildren(GuideDialog):
        earlier.reject()
    (dialog := GuideDialog(parent, page)).open()
    dialog.go_to(section, search)


def more_guides(parent: QWidget) -> list[Command]:
    """Those that have no item of their own in the menu."""
    return [
        Command(literal(title_of(page)), partial(show_guide, parent, page))
        for page in sorted(guides(), key=title_of)
        if page != FIRST_PAGE and not page.startswith("rules-")
    ]


def show_shortcuts(menus: Iterable[TopMenu], parent: QWidget) -> None:
    from cybersheet.ui.widgets.controls.markdown_view import MarkdownView  # SPEED: not at start-up
    from cybersheet.ui.widgets.controls.text_finder import TextFinder

    groups = [(menu.title.replace("&", ""), list(_keys_of(menu))) for menu in menus]
    groups.append(("Fields and dialogs", [(what, with_own_keys(k)) for what, k in _OTHER_KEYS]))
    tables = (
        f"### {title}\n\n| Command | Keys |\n|---|---|\n"
        + "".join(f"| {command} | {keys} |\n" for command, keys in rows)
        for title, rows in groups
    )
    dialog = Dialog(parent, title := "Keyboard shortcuts", "Close", width=36)
    dialog.icon, page = Icon("keyboard"), MarkdownView(title)
    dialog.make_tall(page, 34)
    page.show_page("\n".join((_LAYOUTS, *tables)), bundled("docs"))
    dialog.set_content(column(finder := TextFinder(page), (reading_card(page), 1)), cancel=False)
    dialog.add_shortcut(FIND_KEYS, finder.begin)
    dialog.open()
    page.setFocus()


def _keys_of(menu: TopMenu) -> Iterator[tuple[str, str]]:
    for entry in menu.entries:
        if isinstance(entry, Command) and entry.sequences:
            yield entry.text.replace("&", "").rstrip("…"), entry.keys_text


def show_about(parent: QWidget) -> None:
    dialog = Dialog(parent, "About Cybersheet", "Close", width=32)
    dialog.icon = Icon("info")
    dialog.icon, name = Icon("info"), Label(f"Cybersheet {__version__}")
    name.setFont(display_font(1.8))
    content = Card(
        name,
        Label(
            "A character sheet for Cybercore and Seven Stats. It is an unofficial companion to "
            "those games, and never uses the network.",
            wrap=True,
        ),
        hint(f"Built with Qt {qVersion()} and PySide6, which are under the LGPL version 3."),
        hint(f"Your packs, earlier versions and recovery copies are in {folders.data_folder()}"),
        STRETCH,
        leading=True,
    )
    dialog.set_content(column(content), cancel=False)
    dialog.open()
