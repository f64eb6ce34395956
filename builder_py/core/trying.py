"""Trying one formula with numbers of the reader's own."""

from collections.abc import Mapping
from typing import NamedTuple

from .expressions.syntax import names_in
from .formula import LEVELLED, Effects, derive, label_of, sources
from .rules import Rules, id_meant
from .value import Value


class Trial(NamedTuple):
    inputs: dict[str, tuple[str, float]]
    """For each name that the formula reads: its label, and its number."""
    value: Value
    """By the formula alone, before what a character's traits and gear add."""


def tried(rules: Rules, key: str, given: Mapping[str, float]) -> Trial:
    """For a game in Python, whose formulas read scores and skills, or other values that do."""
    inputs = {name: (label_of(name, rules)[0], given.get(name, 1)) for name in _levels_behind(rules, key, set())}
    return Trial(inputs, derive(key, rules, {name: int(number) for name, (_, number) in inputs.items()}, Effects({})))


def _levels_behind(rules: Rules, key: str, seen: set[str]) -> list[str]:
    formula, found = rules["values"][key], list[str]()
    seen.add(key)
    for name in sorted(names_in(str(formula["formula"]))) if "formula" in formula else sources(formula, rules):
        catalog, _, meant = id_meant(rules, f"values {LEVELLED}", name).partition("/")
        if catalog == "values" and meant not in seen:
            found += _levels_behind(rules, meant, seen)
        elif catalog and catalog != "values":
            found.append(meant)
    return found
