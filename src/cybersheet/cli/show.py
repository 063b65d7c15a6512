"""`cybersheet show`."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cybersheet.cli import cybercore, sevenstats
from cybersheet.cli.sheets import GivenSheet
from cybersheet.cli.terminal import say, say_json
from cybersheet.games.log import round_heading
from cybersheet.games.sheet import Game, Sheet
from cybersheet.games.squad import Squad, squad_round
from cybersheet.games.terms import plural


class _View(NamedTuple):
    json_fields: Callable[[Any], dict[str, object]]
    text_lines: Callable[[Any], list[str]]


_VIEWS = {
    Game.CYBERCORE: _View(cybercore.json_fields, cybercore.text_lines),
    Game.SEVENSTATS: _View(sevenstats.json_fields, sevenstats.text_lines),
}


def show(arguments: Namespace) -> None:
    given = GivenSheet.open(arguments.sheet, arguments.number)
    characters = [each.sheet for each in given.characters()]
    if arguments.json:
        say_json(json_fields(given.sheet, characters))
    else:
        say(*_text_lines(given.sheet, characters))


def json_fields(sheet: Sheet, characters: Sequence[Sheet]) -> dict[str, object]:
    """`characters` are a squad's members, or else the sheet alone."""
    view = _VIEWS[sheet.game]
    if not isinstance(sheet, Squad):
        return view.json_fields(*characters)
    return {
        "kind": sheet.kind,
        "name": sheet.name,
        "game": sheet.game,
        "round": squad_round((sheet, *characters)),
        "members": list(map(view.json_fields, characters)),
    }


def _text_lines(sheet: Sheet, characters: Sequence[Sheet]) -> list[str]:
    view = _VIEWS[sheet.game]
    if not isinstance(sheet, Squad):
        return view.text_lines(sheet)
    size, when = plural(len(characters), "member"), round_heading(squad_round((sheet, *characters)))
    heading = f"{sheet.title} · {sheet.game.label} squad · {size} · {when}"
    return [heading, *(line for each in characters for line in ("", *view.text_lines(each)))]
