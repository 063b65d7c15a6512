"""How well or badly something went."""

from cybersheet.common.keywords import Keyword


class Tone(Keyword):
    """How a result went. Views colour by it, and always say it in words as well."""

    PLAIN = "plain"
    BEST = "best"
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"
