"""Cybercore, as the command line sees it."""

from cybersheet.cli.command import GameCli
from cybersheet.cli.cybercore import next_round, odds, plan, roll
from cybersheet.cli.cybercore.output import json_fields, text_lines

CLI = GameCli(
    json_fields, text_lines, (roll.COMMAND, next_round.COMMAND, odds.COMMAND, plan.COMMAND)
)
