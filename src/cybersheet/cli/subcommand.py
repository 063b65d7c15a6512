"""What a subcommand is, and what a game gives the command line."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any, NamedTuple


class Command(NamedTuple):
    name: str
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], int | None]  # gives an exit code, if it is not 0


class Group(NamedTuple):
    """Commands that follow one word, as `pack add` does."""

    name: str
    summary: str
    commands: tuple[Command, ...]


class GameCli(NamedTuple):
    json_fields: Callable[[Any], dict[str, object]]  # of a character, for `show`
    text_lines: Callable[[Any], list[str]]
    commands: tuple[Command, ...]
