"""Cybercore, as the window sees it."""

from functools import partial

from cybersheet.games.cybercore import offers
from cybersheet.games.cybercore.defences import Defence
from cybersheet.games.cybercore.table import SETTINGS
from cybersheet.ui.cybercore import heading
from cybersheet.ui.cybercore.gear_page import gear_page
from cybersheet.ui.cybercore.play_page import open_roll, page
from cybersheet.ui.cybercore.profile_page import profile_page
from cybersheet.ui.parts.game_ui import GameUi, PlayCommand
from cybersheet.ui.parts.step_dialog import take
from cybersheet.ui.parts.table_rules import table_rules_page

UI = GameUi(
    heading.identity,
    heading.standing,
    pages={
        "Play": page,
        "Gear": gear_page,
        "Profile": profile_page,
        "Table rules": partial(table_rules_page, table_rules=SETTINGS),
    },
    commands=(
        *(
            PlayCommand(f"Roll &{defence.label}…", f"Ctrl+{number}", partial(open_roll, defence))
            for number, defence in enumerate(Defence, 1)
        ),
        PlayCommand("Roll a &Check…", "Ctrl+4", partial(take, offers.check)),
        PlayCommand("&Take Hits…", "Ctrl+T", partial(take, offers.take_hits)),
        PlayCommand("Re&pair Armour…", "", partial(take, offers.repair_worn)),
        PlayCommand("C&onditions…", "Ctrl+K", partial(take, offers.by_hand)),
        PlayCommand("&Next Round", "Ctrl+R", partial(take, offers.NEXT_ROUND)),
        PlayCommand("End &Fight", "Ctrl+Shift+R", partial(take, offers.END_FIGHT)),
    ),
)
