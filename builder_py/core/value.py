"""A number that is its own working."""

from collections.abc import Iterable
from typing import NamedTuple

from .words import figure

ADJUSTMENT = "rules/adjustment"
"""The rule of a term that the GM added."""


class Term(NamedTuple):
    """One part of a sum. `rule` is `catalog/id`, such as `traits/tough`."""

    amount: float
    label: str
    rule: str = ""


class Value(NamedTuple):
    name: str
    terms: tuple[Term, ...]
    rule: str = ""
    unit: str = ""
    signed: bool = False

    @property
    def value(self) -> float:
        total = round(sum([term.amount for term in self.terms]), 2)
        return int(total) if total == int(total) else total

    @property
    def figure(self) -> str:
        """`5`, or `+2`."""
        return figure(self.value, self.signed)

    @property
    def text(self) -> str:
        """`75 ft`."""
        return f"{self.figure} {self.unit}".strip()

    @property
    def working(self) -> str:
        """`3 base + 1 Physique + 1 Tough`."""
        return " ".join([f"{amount} {term.label}" for amount, term in signs(self.terms)]) or "0"


def signs(terms: Iterable[Term]) -> list[tuple[str, Term]]:
    """Each term with its amount as it reads in a sum: `3`, `+ 1`, `− 2`."""
    return [
        (f"{'−' if term.amount < 0 else '+'} {figure(abs(term.amount))}" if place else figure(term.amount), term)
        for place, term in enumerate(terms)
    ]
