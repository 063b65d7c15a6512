"""Cybercore, as the command line sees it."""

from cybersheet.cli.cybercore import next_round, odds, plan, roll
from cybersheet.cli.cybercore.output import json_fields, text_lines
from cybersheet.cli.subcommand import GameCli

CLI = GameCli(
    json_fields, text_lines, (roll.COMMAND, next_round.COMMAND, odds.COMMAND, plan.COMMAND)
)
