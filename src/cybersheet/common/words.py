"""Numbers and lists, as they stand in a sentence."""

import itertools
import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


def number(value: int, *, grouped: bool = False) -> str:
    """With a true minus sign."""
    return format(value, "," if grouped else "").replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else number(value)


def percent(chance: float, decimals: int = 0) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    shown, least = round(100 * chance, decimals), 10**-decimals
    if shown == 0 < chance:
        return f"<{least}%"
    return f">{100 - least}%" if shown == 100 and chance < 1 - 1e-12 else f"{shown:.{decimals}f}%"


def points(chance: float, before: float) -> str:
    """`−1.5`: how two chances differ as they are shown to a tenth. Empty if they show alike."""
    gap = round(100 * chance, 1) - round(100 * before, 1)
    return f"{gap:+.1f}".replace("-", "−") if gap else ""


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def numbered_names(name: str, stem: str) -> Iterator[str]:
    """Names to try in turn: `name`, and then `stem 2`, `stem 3` and so on."""
    yield name
    yield from (f"{stem} {each}" for each in itertools.count(2))


def ordinal(count: int) -> str:
    words = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
    if 1 <= count <= len(words):
        return words[count - 1]
    endings = {} if 11 <= count % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{count}{endings.get(count % 10, 'th')}"


def capitalised(text: str) -> str:
    """With a capital first letter, unless it opens with a name that has its own, as iRobot does."""
    first_word = text.partition(" ")[0]
    return text if any(map(str.isupper, first_word)) else text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """Capitalised, and with a full stop."""
    return capitalised(text) + ("" if text.endswith((".", "!", "?")) else ".")


def with_whole_terms(working: str) -> str:
    """A sum that a line breaks only before a sign, or within a long name."""
    terms = re.split(r" (?=[+−] )", working)
    return " ".join(term.replace(" ", "\u00a0") if len(term) < 22 else term for term in terms)


def day_and_time(moment: datetime) -> str:
    """`5 Dec 2026, 21:14`."""
    return f"{moment.day} {MONTHS[moment.month - 1][:3]} {moment:%Y, %H:%M}"


def how_long_ago(day: date, today: date) -> str:
    """`Yesterday`, `3 weeks ago`."""
    days = (today - day).days
    for length, unit in (365, "year"), (30, "month"), (7, "week"):
        if days >= length:
            return f"{plural(days // length, unit)} ago"
    return f"{days} days ago" if days > 1 else "Yesterday" if days == 1 else "Today"


def listed(names: Sequence[str]) -> str:
    """`Vex, Koda and Doc`."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def listed_briefly(names: Sequence[str]) -> str:
    """A crowd is five names `and 45 more`."""
    return listed([*names[:5], f"{len(names) - 5} more"] if len(names) > 8 else names)
