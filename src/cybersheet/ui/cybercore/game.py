"""Cybercore, as the window sees it."""

from functools import partial

from cybersheet.games.cybercore import offers
from cybersheet.games.cybercore.defences import Defence
from cybersheet.games.cybercore.sheet import CybercoreSheet
from cybersheet.games.cybercore.table import SETTINGS
from cybersheet.ui.cybercore import heading
from cybersheet.ui.cybercore.gear_page import gear_page
from cybersheet.ui.cybercore.page_order import GEAR, PLAY, PROFILE, TABLE_RULES
from cybersheet.ui.cybercore.play_page import page
from cybersheet.ui.cybercore.profile_page import profile_page
from cybersheet.ui.cybercore.roll_dialog import open_roll
from cybersheet.ui.parts.game_ui import GameUi, Page, PlayCommand
from cybersheet.ui.parts.step_dialog import take
from cybersheet.ui.parts.table_rules import table_rules_page

UI = GameUi[CybercoreSheet](
    heading.under_name,
    heading.status,
    pages={
        PLAY: Page("Play", page),
        GEAR: Page("Gear", gear_page),
        PROFILE: Page("Profile", profile_page),
        TABLE_RULES: Page("Table rules", partial(table_rules_page, table_rules=SETTINGS)),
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
