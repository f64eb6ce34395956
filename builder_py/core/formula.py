"""Derived values. A formula is data, read here as a sum for a sheet or as a line for the book."""

from collections.abc import Mapping
from typing import Any

from .records import Character, Formula
from .rules import Rules, find, name_of
from .shape import SCORE_LIMIT
from .value import ADJUSTMENT, Term, Value
from .words import counted, figure


class Effects:
    """What traits, gear and the GM add to each score and derived value."""

    def __init__(self, character: Character) -> None:
        self._added: dict[str, list[Term]] = {}
        self._adjusted: dict[str, list[Term]] = {}
        for row in character.get("adjustments", ()):
            term = Term(row.get("amount", 0), f"GM: {row.get('label', 'adjustment')}", ADJUSTMENT)
            self._adjusted.setdefault(row.get("to", ""), []).append(term)

    def add(self, effects: Mapping[str, float], label: str, rule: str) -> None:
        for key, amount in effects.items():
            self._added.setdefault(key, []).append(Term(amount, label, rule))

    def on(self, key: str) -> tuple[Term, ...]:
        return (*self._added.get(key, ()), *self._adjusted.get(key, ()))


def derive(key: str, rules: Rules, levels: Mapping[str, int], effects: Effects) -> Value:
    """The value `key` of the `values` catalog, given the current scores and skills."""
    formula: Formula = rules["values"][key]
    rule = f"values/{key}"
    terms = [Term(formula["base"], "base", rule)] if "base" in formula else []
    for score, each in formula.get("per", {}).items():
        name, level = name_of(rules, "scores skills", score), levels.get(score, 0)
        label = name if each == 1 else f"for {name} {level} × {each}"
        terms.append(Term(each * level, label, find(rules, "scores skills", score)))
    if rise := formula.get("rise"):
        level, start = levels.get(rise.get("of", ""), 0), rise.get("at", 0)
        if level >= start:
            times = 1 + (level - start) // rise["every"] if "every" in rise else 1
            terms.append(Term(rise.get("add", 1) * times, f"for {_score(rules, rise)} {level}", rule))
    if grows := formula.get("grows"):
        level, total = levels.get(grows.get("of", ""), 0), formula.get("base", 0)
        if level < 1:
            terms.append(Term(-total, f"for no {_score(rules, grows)}", rule))
        # An adjustment can make a score far too large to count up to.
        for reached in range(2, min(level, SCORE_LIMIT) + 1):
            gain = -(-total * grows.get("percent", 0) // 100)
            terms.append(Term(gain, f"at {_score(rules, grows)} {reached}", rule))
            total += gain
    if "minimum" in formula and (short := formula["minimum"] - sum(term.amount for term in terms)) > 0:
        terms.append(Term(short, f"to reach the minimum of {formula['minimum']}", rule))
    name = formula.get("name", key)
    return Value(name, (*terms, *effects.on(key)), rule, formula.get("unit", ""), formula.get("signed", False))


def wording(formula: Formula, rules: Rules) -> str:
    """`10 + Finesse`."""
    parts = [figure(formula["base"])] if "base" in formula else []
    for score, each in formula.get("per", {}).items():
        name = name_of(rules, "scores skills", score)
        parts.append(name if each == 1 else f"{each} × {name}")
    line = " + ".join(parts)
    if rise := formula.get("rise"):
        line += f", {figure(rise.get('add', 1), True)} at {_score(rules, rise)} {rise.get('at', 0)}"
        line += f" and every {counted(rise['every'], 'level')} after" if "every" in rise else " or more"
    if grows := formula.get("grows"):
        line += f" at {_score(rules, grows)} 1, then +{grows.get('percent', 0)}% a level, rounded up"
    if "minimum" in formula:
        line += f", at least {formula['minimum']}"
    return line.lstrip(", ")


def _score(rules: Rules, part: Mapping[str, Any]) -> str:
    return name_of(rules, "scores skills", part.get("of", ""))
