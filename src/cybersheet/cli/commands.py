"""Every subcommand."""

from cybersheet.cli import chronicle, merge, pack, pdf, show
from cybersheet.cli.games import GAMES
from cybersheet.cli.subcommand import Command, Group

COMMANDS: tuple[Command | Group, ...] = (
    show.COMMAND,
    pdf.COMMAND,
    chronicle.COMMAND,
    merge.COMMAND,
    pack.COMMAND,
    *(each for game in GAMES.values() for each in game.commands),
)
