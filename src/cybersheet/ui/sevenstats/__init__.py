"""The pages and dialogs of Seven Stats."""

from cybersheet.games.sevenstats.offers import AimStep
from cybersheet.games.sevenstats.rolls import RollStep
from cybersheet.ui.parts.step_dialog import dialog_for
from cybersheet.ui.sevenstats.aim_dialog import AimDialog
from cybersheet.ui.sevenstats.roll_dialog import RollDialog

# Here, as a board offers these steps even if no sheet's pages have been built.
dialog_for.register(RollStep, RollDialog)
dialog_for.register(AimStep, AimDialog)
