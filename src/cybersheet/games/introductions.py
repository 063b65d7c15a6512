"""What a newcomer is told of each game.

SPEED: it stands apart from their rules, so that the welcome page loads none.
"""

from typing import NamedTuple

from cybersheet.games.model.sheet import Game


class Introduction(NamedTuple):
    blurb: str
    sample: str  # the name of its sample character, and of their file
    sample_squad: str  # likewise


INTRODUCTIONS = {
    Game.CYBERCORE: Introduction(
        "Armour, dodge or evade on a d100, with the odds before every roll.", "Griffin", "Nightjar"
    ),
    Game.SEVENSTATS: Introduction(
        "Opposed rolls, stun and wounds, with no hit points.", "Mara", "Tollbridge"
    ),
}
