"""How well or badly something went."""

from collections.abc import Iterable

from cybersheet.common.keywords import Keyword


class Tone(Keyword):
    """How a result went. Views colour by it, and always say it in words as well."""

    PLAIN = "plain"
    BEST = "best"
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"


def gravest(tones: Iterable[Tone]) -> Tone:
    best_to_worst = Tone.BEST, Tone.GOOD, Tone.PLAIN, Tone.WARN, Tone.BAD
    return max(tones, key=best_to_worst.index, default=Tone.PLAIN)
