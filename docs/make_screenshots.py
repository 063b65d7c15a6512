"""Play a little of each game in the real window, and save what it shows to docs/pictures.

From the top of the checkout, with the test extra installed: python -m docs.make_screenshots
"""

import json
import os
import tempfile
import time
from pathlib import Path

import pypdfium2
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from cybersheet.bundled import bundled
from cybersheet.games.model.editing import put
from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import render_pdf
from cybersheet.ui.app import create_application
from tests.characters import written
from tests.copies import played, played_elsewhere
from tests.ui import hands
from tests.ui.player import Player, settle

PICTURES = Path(__file__).with_name("pictures")
WEAPONS = """Weapon,To hit,Damage,Ammo,Effects,Range
Arc Pistol,+15,2 Thermal,6,,20 m
Rivet Gun,+10,3 Pierce,8,,10 m
Riot Shield,+5,1 Blunt,,AF +15 when asked,
Scrap Cannon,+5,2d6,2,,30 m
Mono Knife,+20,2 Slash,,DF +5 unarmoured,
Harpoon,+10,4 Pierce,1,,40 m"""


def shoot(player, name):
    for _ in range(150):  # for the forecasts, whose thread must be let run
        time.sleep(0.02)
        settle()
    player.window.toast.hide()
    player.top.grab().save(str(PICTURES / f"{name}.png"))


def vex(folder):
    """The sample, a few evenings on."""
    keys = json.loads(bundled("resources/samples/vex.json").read_bytes())
    keys["consumables"].append({"name": "Hot Patch", "count": 2, "heals": 1})
    path = folder / "vex.json"
    path.write_text(json.dumps(keys | {"hits_marked": 7, "wounds": 1, "notes": ""}))
    return path


def cybercore(player):
    player.press("Ctrl+1")
    player.fill({"Threat Level": 62, "Hits": 4, "Attack name": "Loader drone", "d100": 30})
    player.press("Return", "Ctrl+R", "Ctrl+2")
    player.type(41)
    player.press("Return")
    player.click("Use Combat Stim")
    player.window.resize(1280, 740)  # for all of the left column
    shoot(player, "cybercore")
    player.window.resize(1280, 700)
    player.press("Ctrl+Z")
    player.press("Ctrl+2")
    player.type(17)
    shoot(player, "roll")
    player.press("Escape")


def correction(player):
    for die in 4, 30:
        player.press("Ctrl+2")
        player.type(die)
        player.press("Return")
    player.menu("Heal", "Hot Patch")
    player.press("Ctrl+B", "Down", "Down")
    player.type(44)
    shoot(player, "correct")
    player.press("Escape", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")


def page(sheet):
    with pypdfium2.PdfDocument(render_pdf([sheet], PrintOptions())[0]) as pdf:
        drawn = pdf[0].render(scale=1.5, grayscale=True)
        size = drawn.width, drawn.height, drawn.stride
        image = QImage(bytes(drawn.buffer), *size, QImage.Format.Format_Grayscale8)
        image.save(str(PICTURES / "page.png"))


def sevenstats(player):
    player.window.appearance.set_theme("light")
    player.menu("File", "Open Sample", "Mara")
    player.press("Ctrl+1")
    for total in 19, 15, 14, 14, 17, 15, 12:
        player.type(total)
        player.press("Return")
    shoot(player, "sevenstats")


def squad(player):
    """One moment of a fight, on the board and on the players' screen."""
    player.menu("File", "Open Sample", "Nightjar")
    player.click("Frag grenade", "Attack")
    player.press("Alt+D")
    for number in 0, 1, 2, 2, 35, 78, 31, 8:  # each member's distance, and then each one's die
        player.type(number)
        player.press("Return")
    player.click_box("HITS marked on Vex", 7)
    player.click_box("HITS marked on Doc", 9)
    player.click_box("HITS marked on Griffin", 11)
    player.press("Ctrl+Shift+P", "Ctrl+5", "Return")
    for die in 70, 55:
        player.press("Ctrl+2")
        player.type(die)
        player.press("H")
    player.menu("More for Full Husk 2", "Attack with this one")
    player.type(20)
    player.press("Return")
    shoot(player, "squad")
    window = player.window.players_screen.window
    window.resize(1280, 720)
    window.grab().save(str(PICTURES / "screen.png"))
    window.close()


def copies(player, folder):
    def credits(value):
        return {"further_stats": [{"name": "Credits", "value": value}]}

    def worn_down(sheet):
        return put(sheet, ("armour", 0, "dr", "slash", "current"), 1)

    folder.mkdir()
    ours = played(written(folder, "vex", **credits(500)))
    evening = {"hits_marked": 14, "wounds": 2, "log": [{"title": str(n)} for n in range(14)]}
    theirs = played_elsewhere(ours, folder / "vex (1).json", worn_down, **evening, **credits(650))
    played(ours, rank=4, hits_marked=2, feats=[{"name": "Iron Skin"}], **credits(300))
    player.window.files.open([ours, theirs])
    player.settle()
    player.click("Harm, Theirs: 7 of 21 HITS left, 2 Wounds", "Credits, Both: 450")
    player.top.confirm.setFocus()
    for label in player.widgets(QLabel):  # the temporary folder stands for the player's home
        if str(folder.parent) in label.text():
            label.setText(label.text().replace(str(folder.parent), "~"))
    shoot(player, "copies")
    player.press("Escape", "Ctrl+W")


def pack(player):
    player.menu("File", "Packs", "New Cybercore Pack")
    player.fill({"Name": "Dockside"})
    hands.paste(player, WEAPONS.replace(",", "\t"))
    shoot(player, "import")
    player.press("Escape")


def main():
    with tempfile.TemporaryDirectory() as home:
        # Qt's offscreen monitor is smaller than the window unless it is described.
        monitor = Path(home, "monitor.json")
        monitor.write_text('{"screens": [{"width": 1600, "height": 1000, "logicalDpi": 96}]}')
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={monitor}"
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = home
        create_application()
        player = Player(vex(Path(home)))
        cybercore(player)
        correction(player)
        page(player.sheet)
        copies(player, Path(home, "Cybercore"))
        squad(player)
        pack(player)
        sevenstats(player)
        player.leave()


if __name__ == "__main__":
    main()
