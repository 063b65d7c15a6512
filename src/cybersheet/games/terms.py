"""A derived value is a total with its named terms, so every view explains it alike."""

from collections.abc import Sequence
from typing import NamedTuple


def number(value: int, *, grouped: bool = False) -> str:
    """With a true minus sign."""
    return format(value, "," if grouped else "").replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else number(value)


def percent(chance: float) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def ordinal(count: int) -> str:
    words = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
    if 1 <= count <= len(words):
        return words[count - 1]
    endings = {} if 11 <= count % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{count}{endings.get(count % 10, 'th')}"


def sentence(text: str) -> str:
    """Only its first letter changes, as names keep their capitals."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def listed(names: Sequence[str]) -> str:
    """`Vex, Koda and Doc`."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def listed_briefly(names: Sequence[str]) -> str:
    """A crowd is five names `and 45 more`."""
    return listed([*names[:5], f"{len(names) - 5} more"] if len(names) > 8 else names)


class Term(NamedTuple):
    label: str
    amount: int
    times: int = 1

    @property
    def value(self) -> int:
        return self.amount * self.times

    @property
    def text(self) -> str:
        """The term without its sign: `Rank 3 × 11`."""
        product = f" × {self.times}" if self.times != 1 else ""
        return f"{self.label} {abs(self.amount)}{product}".strip()


class Derived(NamedTuple):
    terms: tuple[Term, ...]
    floor: int | None = None
    note: str = ""

    @property
    def total(self) -> int:
        total = sum(term.value for term in self.terms)
        return total if self.floor is None else max(self.floor, total)

    @property
    def working(self) -> str:
        """How it adds up: `8 + Fortitude 2 + Mass 3 + Rank 3 × 2`."""
        parts = [f"{'−' if term.value < 0 else '+'} {term.text}" for term in self.terms]
        if parts and (first := self.terms[0]).value < 0:
            parts[0] = f"{first.label} {number(first.value)}".strip()
        raised = self.total != sum(term.value for term in self.terms)
        return " ".join(parts).removeprefix("+ ") + (f", at least {self.floor}" if raised else "")

    def plus(self, *terms: Term) -> "Derived":
        """With more terms, leaving out those that add nothing."""
        return Derived((*self.terms, *(t for t in terms if t.value)), self.floor, self.note)
