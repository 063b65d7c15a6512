"""What a game gives the rest of the app, short of any way to show it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cybersheet.games.chronicle.life import Life
from cybersheet.games.copies.parts import CopyRules
from cybersheet.games.forms.tracks import FormRules
from cybersheet.games.model.sheet import Character
from cybersheet.games.model.squad import Squad
from cybersheet.games.rules.glance import Glance
from cybersheet.games.rules.replay_rules import ReplayRules


class GameRules(NamedTuple):
    model: type[Character]
    squad_model: type[Squad]
    new_sheet: Callable[[], Character]
    form: FormRules[Any]
    copies: CopyRules[Any]
    life: Life[Any]
    glance: Callable[[Any], Glance]
    replays: ReplayRules
