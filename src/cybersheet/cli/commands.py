"""Every subcommand."""

from cybersheet.cli import chronicle, merge, pdf, show
from cybersheet.cli.games import GAMES

COMMANDS = (
    show.COMMAND,
    pdf.COMMAND,
    chronicle.COMMAND,
    merge.COMMAND,
    *(each for game in GAMES.values() for each in game.commands),
)
