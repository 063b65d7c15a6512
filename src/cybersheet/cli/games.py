"""From a game to its part of the command line."""

from cybersheet.cli.cybercore import game as cybercore
from cybersheet.cli.sevenstats import game as sevenstats
from cybersheet.cli.subcommand import GameCli
from cybersheet.games.model.sheet import Game

GAMES: dict[Game, GameCli] = {Game.CYBERCORE: cybercore.CLI, Game.SEVENSTATS: sevenstats.CLI}
