"""One die: rolled by the app, or read as the player types it."""

import random

from cybersheet.games.problems import Refusal


def roll_die(sides: int) -> int:
    return random.randint(1, sides)


def read_die(text: str, sides: int) -> int:
    """Percentile dice show their top face as zeros: 00 is 100, and 000 is 1000."""
    text = text.strip()
    zeros = str(sides)[1:]
    percentile = sides in (100, 1000)
    if percentile and text == zeros:
        return sides
    if text.isdecimal() and len(text) <= len(str(sides)) and 1 <= int(text) <= sides:
        return int(text)
    hint = f", and {zeros} is {sides}" if percentile else ""
    raise Refusal(f"A d{sides} shows 1 to {sides}{hint}.")
