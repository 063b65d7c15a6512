"""One die: rolled by the app, or read as the player types it."""

import random

from cybersheet.common.refusal import Refusal
from cybersheet.common.typed_numbers import sign_of, whole_number


def roll_die(sides: int) -> int:
    return random.randint(1, sides)


def read_die(text: str, sides: int) -> int:
    """Percentile dice show their top face as zeros: 00 is 100, and 000 is 1000."""
    text, zeros = text.strip(), str(sides)[1:]
    face, percentile = whole_number(text), sides in (100, 1000)
    if percentile and face == 0 and text.isdecimal() and len(text) == len(zeros):
        return sides
    if face is not None and 1 <= face <= sides and not sign_of(text):
        return face
    hint = f", and {zeros} is {sides}" if percentile else ""
    raise Refusal(f"A d{sides} shows 1 to {sides}{hint}.")
