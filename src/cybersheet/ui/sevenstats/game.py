"""Seven Stats, as the window sees it."""

from functools import partial

from cybersheet.games.sevenstats import offers
from cybersheet.games.sevenstats.sheet import SETTINGS, SevenStatsSheet
from cybersheet.games.sevenstats.tables import Guard
from cybersheet.ui.parts.game_ui import GameUi, Page, PlayCommand
from cybersheet.ui.parts.step_dialog import take_step
from cybersheet.ui.parts.table_rules import table_rules_page
from cybersheet.ui.sevenstats import pages, play_page
from cybersheet.ui.sevenstats.check_dialog import open_check
from cybersheet.ui.sevenstats.combat_dialogs import open_attack, open_defence

UI = GameUi[SevenStatsSheet](
    play_page.under_name,
    play_page.status,
    play_page.alarm,
    pages={
        0: Page("Play", play_page.page),
        1: Page("Skills", pages.skills_page),
        2: Page("Gear", pages.gear_page),
        3: Page("Profile", pages.profile_page),
        4: Page("Table rules", partial(table_rules_page, table_rules=SETTINGS)),
    },
    commands=(
        *(
            PlayCommand(f"&{guard.label}…", f"Ctrl+{number}", partial(open_defence, guard))
            for number, guard in enumerate(Guard, 1)
        ),
        PlayCommand("&Attack…", "Ctrl+4", open_attack),
        PlayCommand("&Roll a Stat…", "Ctrl+5", open_check),
        PlayCommand("Add a &Wound…", "Ctrl+T", partial(take_step, offers.ADD_WOUND)),
        PlayCommand("Set &Stun…", "Ctrl+K", partial(take_step, offers.set_stun)),
        PlayCommand("A &Minute Passes", "Ctrl+R", partial(take_step, offers.PASS_MINUTE)),
    ),
)
