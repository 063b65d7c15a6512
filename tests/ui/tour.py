"""A walk through every page and dialog of a full sheet, a board in a fight, or a pack."""

import json
import shutil

from PySide6.QtCore import QSize

from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.editing import put
from cybersheet.games.model.sheet import Game
from cybersheet.ui.parts.dialogs.act_dialog import ActDialog
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.widgets.controls.buttons import Button
from tests.characters import sheet, written
from tests.copies import played, played_elsewhere
from tests.frozen import NEWEST
from tests.packs import WEAPONS, pack_in, pack_of, saved, with_things, written_dockside
from tests.squads import GRENADE
from tests.ui import hands
from tests.ui.ambush import written_ambush
from tests.ui.cybercore.fights import SENTRY, on, written_fight
from tests.ui.player import name_of


def _revived(folder):
    """The full Seven Stats sheet, alive, as the dead owe no rolls."""
    alive = json.loads((NEWEST / "sevenstats.json").read_bytes()) | {"death": None}
    (path := folder / "sevenstats.json").write_text(json.dumps(alive), encoding="utf-8")
    return path


FOES = [on("vex"), on("koda", SENTRY), on("doc", GRENADE)]
FILES = {
    "cybercore": lambda _: NEWEST / "cybercore.json",
    "sevenstats": _revived,
    "cybercore board": lambda folder: written_fight(folder, foes=FOES),
    "sevenstats board": written_ambush,
}
OF_ANY_SHEET = "Ctrl+E", "Ctrl+P", "Ctrl+N", "Ctrl+L", "F1"
WIDE = QSize(1920, 1040)  # a narrow window has no button for each shelf


def stops(player):
    """Each page, and each dialog of the Play menu."""
    ui = ui_for(player.sheet)
    if player.sees("Back to play"):
        yield "Memorial"
    for number, page in reversed(list(enumerate(ui.pages, 1))):
        player.press(f"Alt+{number}")
        yield page.title
    before = player.sheet
    for act in ui.acts:
        act.run(player.editor, player.window)
        yield from _in_dialog(player, act.label)
        if player.sheet != before:
            player.press("Ctrl+Z")
    for keys in OF_ANY_SHEET:
        player.press(keys)
        yield from _in_dialog(player, keys)
    on_the_page = {name_of(each) for each in player.widgets(Button) if each.label.endswith("…")}
    for name in sorted(on_the_page - {act.label for act in ui.acts} - {"All…", "Attack"}):
        player.click(name)
        yield from _in_dialog(player, name)
    player.window.view.tabs.setCurrentIndex([page.title for page in ui.pages].index("Chronicle"))
    player.settle()
    player.click("Write an entry")
    yield from _in_dialog(player, "Entry")
    yield from _correcting(player, ui.acts[0])


def _correcting(player, act):
    """The game's first roll, made with a 12 for everything, and then given a 30."""
    act.run(player.editor, player.window)
    player.settle()
    dialog = player.top
    for _ in range(8):
        if player.top is dialog:
            hands.enter(player, 12)
    player.press("Ctrl+B")
    hands.write(player, 30)
    yield from _in_dialog(player, "Correct a Roll…")
    player.press("Ctrl+Z")


def _in_dialog(player, name):
    player.settle()
    while "Working out the forecast" in player.text:
        player.settle()
    if player.top is not player.window:
        if player.sees("Roll the rest"):
            player.click("Roll the rest")
        elif isinstance(player.top, ActDialog):
            player.top.prompt()  # which rolls, so that there is a result to show
        yield name
        player.top.reject()
        player.settle()


def way_in(player, folder):
    """From the welcome page, by the dialogs that no act opens, to another copy."""
    ours = played(written(folder, "vex"))
    theirs = played_elsewhere(ours, folder / "vex (1).json", wounds=3, rank=5, notes="Theirs")
    steps = {
        "Welcome": player.settle,
        "Open": lambda: player.window.files.open([played(ours, wounds=2, rank=4, notes="Ours")]),
        "Ranks": lambda: player.menu("View", "Chronicle"),
        "History": lambda: player.menu("File", "History"),
        "Guide": lambda: (player.top.reject(), player.menu("Help", "Player’s Guide")),
        "Print": lambda: (player.top.reject(), player.settle(), player.press("Ctrl+P")),
        "Preview": lambda: player.click("Preview…"),
        "Another copy": lambda: (player.top.reject(), hands.drop(player, theirs)),
    }
    for name, step in steps.items():
        step()
        player.settle()
        yield name


def full_pack(folder, game):
    return shutil.copy(NEWEST / f"{game}-pack.json", folder / "pack.json")


def shelves(player):
    """Each shelf of the pack in front, with its first thing open, and the pack's other pages."""
    for shelf in pack_rules_of(player.sheet.game).shelves:
        player.window.resize(player.window.size().expandedTo(WIDE))
        player.settle()
        player.click(shelf.title, player.sheet.shelf(shelf.key)[0].name)
        yield shelf.title
    for keys, title in ("Alt+2", "Table rules"), ("Alt+3", "Notes"):
        player.press(keys)
        yield title


def with_packs(player, folder):
    """From the welcome page, by a new pack and one that has changed, to each dialog of packs."""
    pack = pack_in(dockside := written_dockside(folder))
    griffin = with_things(sheet("griffin"), pack, "Arc Pistol")
    saved(folder / "griffin.json", put(griffin, ("weapons", 0, "note"), "Won from Doc"))
    saved(folder / "squad.json", sheet("squad", members=[{"path": "griffin.json"}]))
    saved(dockside, pack_of(pack, weapons=WEAPONS.replace("+15,6,20", "+20,8,25")))

    def open_file(path):
        player.window.files.open([path])
        player.settle()

    player.menu("File", "Packs", "New Cybercore")
    yield "An empty pack"
    player.press("Ctrl+W")
    open_file(dockside)
    hands.paste(player, WEAPONS + "\nScrap Gun,2d6\nStun Baton,1 Blunt")
    yield "Import"
    player.press("Escape")
    open_file(folder / "griffin.json")
    player.press("Alt+2")
    hands.wait_for_news(player)
    yield "A pack has changed"
    for name, buttons in {
        "Update": ["Review…"],
        "Add box": ["Add Weapon"],
        "Save to a pack": ["Arc Pistol", "Save to a pack…"],
    }.items():
        player.click(*buttons)
        yield from _in_dialog(player, name)
    open_file(folder / "squad.json")
    player.menu("File", "Send Copies")
    yield from _in_dialog(player, "Send to players")
    open_file(full_pack(folder, Game.CYBERCORE))
    player.press("Ctrl+N", "Return")
    yield from _in_dialog(player, "New character")
