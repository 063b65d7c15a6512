"""The submenus that list choices: files, samples, squads, themes and sizes."""

from functools import partial
from pathlib import Path
from typing import get_args

from cybersheet.common.text import printable
from cybersheet.common.words import listed
from cybersheet.games.introductions import INTRODUCTIONS
from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.shell.appearance import Appearance
from cybersheet.ui.shell.files import Files
from cybersheet.ui.shell.menus.menu_bar import Command
from cybersheet.ui.widgets.controls.labels import literal


def recent(files: Files) -> list[Command]:
    return [
        Command(literal(printable(f"{p.name} · {p.parent}"), 90), partial(files.open, [p]))
        for p in map(Path, settings.load().recent)
    ] or [Command("No recent sheets", None)]


def samples(files: Files) -> list[Command]:
    characters, squads, sample_packs = [], [], []
    for game in Game:
        about, label = INTRODUCTIONS[game], game.label
        characters.append(Command(f"{about.sample} ({label})", partial(files.open_sample, game)))
        open_squad = partial(files.open_sample_squad, game)
        squads.append(Command(f"{about.sample_squad} (a {label} squad)", open_squad))
        open_pack = partial(files.packs.open_sample, game)
        sample_packs.append(Command(f"Samples (a {label} pack)", open_pack))
    return [*characters, *squads, *sample_packs]


def new_squads(workspace: Workspace, files: Files) -> list[Command]:
    loaded = workspace.characters()
    in_tabs = [each for each in workspace.tabs if each in loaded]
    by_game = {game: [each for each in in_tabs if each.sheet.game is game] for game in Game}
    return [
        *(
            Command(
                literal(f"Of {listed([loaded[each] for each in sheets])}", 70),
                partial(files.new_squad, game, sheets),
            )
            for game, sheets in by_game.items()
            if sheets
        ),
        Command("From &Files…", files.new_squad_from_files),
        *(Command(f"Empty, for {g.label}", partial(files.new_squad, g, [])) for g in Game),
    ]


def themes(look: Appearance) -> list[Command]:
    return [
        Command(f"&{name.title()}", partial(look.set_theme, name), checked=name == look.theme)
        for name in get_args(settings.Theme)
    ]


def text_sizes(look: Appearance) -> list[Command]:
    return [
        Command(f"{size}%", partial(look.set_text_size, size), checked=size == look.text_size)
        for size in settings.TEXT_SIZES
    ]
