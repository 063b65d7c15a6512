"""A derived value is a total with its named terms, so every view explains it alike."""

from typing import NamedTuple

from cybersheet.common.words import number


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
