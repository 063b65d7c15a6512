"""What Find takes from the menus and the tabs: acts, commands, and open and recent sheets."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.text import printable
from cybersheet.games.model.sheet import Game, Sheet
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.shell.find.icons import icon_for
from cybersheet.ui.shell.find.results import Result
from cybersheet.ui.shell.menus.menu_bar import Command, Submenu, TopMenu
from cybersheet.ui.widgets.controls.icon_labels import Fact
from cybersheet.ui.widgets.controls.search_lines import Line

ACT = Icon("chevron-right")
_NAMES = re.compile("|".join(("Cybersheet", "PDF", *(game.label for game in Game))), re.IGNORECASE)


def acts(menus: Iterable[TopMenu], sheet: Sheet) -> Iterator[Result]:
    """Those of the Play menu that apply now."""
    for command in (each for menu in menus for each in menu.entries if isinstance(each, Command)):
        act: Act[Any] | None = command.act
        if act and command.run and (act.applies is None or act.applies(sheet)):
            title = _as_a_sentence(command.text)
            facts = [Fact("", act.about)] if act.about else []
            line = Line(
                title, act.icon or icon_for(title, ACT), facts=facts, keys=command.keys_text
            )
            yield Result(line, command.run, act.short, is_offered=True)


def commands(menus: Iterable[TopMenu], *, are_offered: bool) -> Iterator[Result]:
    """All the others that can be used now, each with the menu that has it."""
    for menu in menus:
        place = _plain(menu.title)
        for entry in menu.entries:
            if isinstance(entry, Submenu) and entry.is_findable:
                for each in entry.commands():
                    title = f"{_as_a_sentence(entry.text)}: {_plain(each.text)}"
                    yield from _command(each, title, place, is_offered=False)
            elif isinstance(entry, Command) and not entry.act:
                yield from _command(
                    entry, _as_a_sentence(entry.text), place, is_offered=are_offered
                )


def _command(command: Command, title: str, menu: str, *, is_offered: bool) -> Iterator[Result]:
    if command.run and command.is_findable:
        step = command.step() if command.step else ""
        icon = command.icon or icon_for(title, ACT)
        facts = [Fact("", step)] if step else []
        line = Line(title, icon, facts=facts, place=menu, keys=command.keys_text)
        yield Result(line, command.run, is_offered=is_offered)


def _plain(text: str) -> str:
    """Without the mark of its mnemonic."""
    return re.sub("&(.)", r"\1", text)


def _as_a_sentence(text: str) -> str:
    """A menu capitalises every word, and a button only the first."""
    title = _plain(text)
    return _NAMES.sub(lambda name: title[name.start() : name.end()], title.capitalize())


def sheets(workspace: Workspace, open_files: Callable[[list[Path]], object]) -> Iterator[Result]:
    """The other tabs, the members of open squads, and then recent files, none of which is read."""
    for document in dict.fromkeys((*workspace.tabs, *workspace.characters())):
        if document is not workspace.current:
            place = "Open" if document in workspace.tabs else "In a squad"
            what = f"{document.sheet.game.label} {document.sheet.noun}"
            line = Line(document.label, symbols.KINDS[document.sheet.noun], what, place=place)
            yield Result(line, partial(workspace.show, document), is_offered=True)
    loaded = {document.path for document in workspace.documents}
    for path in map(Path, settings.load().recent):
        if path not in loaded:
            folder = printable(path.parent.name)
            line = Line(printable(path.stem), Icon("history"), f"in {folder}", place="Recent")
            yield Result(line, partial(open_files, [path]), is_offered=True)
