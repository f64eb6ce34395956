"""Derived values. Each part of a formula gives both its terms for a sheet and its words for the book."""

import ast
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, cast

from .expressions.scope import Miscalculation, Scope
from .expressions.syntax import parse
from .expressions.wording import Unwordable, at_least, words
from .expressions.working import base_label, for_label, minimum_label, terms_of
from .language import tr, tr_n
from .records import Character, Formula
from .rules import Rules, find, id_meant, name_of, overlay
from .shape import SCORE_LIMIT, Json
from .value import ADJUSTMENT, Term, Value
from .words import figure, titled, with_commas

LEVELLED = "scores skills"


class Effects:
    """What traits, gear and the GM add to each score and derived value."""

    def __init__(self, character: Character) -> None:
        self._added: dict[str, list[Term]] = {}
        self._adjusted: dict[str, list[Term]] = {}
        for row in character.get("adjustments", ()):
            # Translators: A term of a sum that the game master added. The reason is in their own words.
            label = tr("GM: {reason}", reason=row["label"]) if "label" in row else tr("GM: adjustment")
            term = Term(row.get("amount", 0), label, ADJUSTMENT)
            self._adjusted.setdefault(row.get("to", ""), []).append(term)

    def add(self, effects: Mapping[str, float], label: str, rule: str) -> None:
        for key, amount in effects.items():
            self._added.setdefault(key, []).append(Term(amount, label, rule))

    def on(self, key: str) -> tuple[Term, ...]:
        return (*self._added.get(key, ()), *self._adjusted.get(key, ()))


class Part(NamedTuple):
    """One part of a formula that is written as `base`, `per`, `rise` and `grows`."""

    words: Callable[[str], str]
    """Given the words of the parts before it, those words with its own."""
    of: str
    """The score or skill that it depends on."""
    terms: Callable[[int], list[Term]]
    """Given the level of that score or skill."""


def _parts(formula: Formula, rules: Rules, rule: str) -> list[Part]:
    parts = [_per(score, each, rules) for score, each in formula.get("per", {}).items()]
    if "base" in formula:
        parts.insert(0, _base(formula["base"], rule))
    if formula.get("rise"):
        parts.append(_rise(formula["rise"], rules, rule))
    if formula.get("grows"):
        parts.append(_grows(formula["grows"], formula.get("base", 0), rules, rule))
    return parts


def _base(base: float, rule: str) -> Part:
    return Part(lambda _: figure(base), "", lambda _: [Term(base, base_label(), rule)])


def _per(score: str, each: int, rules: Rules) -> Part:
    name = name_of(rules, LEVELLED, score)

    def said(before: str) -> str:
        addend = name if each == 1 else f"{figure(each)} × {name}"
        return f"{before} + {addend}" if before else addend

    def terms(level: int) -> list[Term]:
        label = name if each == 1 else for_label(f"{name} {figure(level)} × {figure(each)}")
        return [Term(each * level, label, find(rules, LEVELLED, score))]

    return Part(said, score, terms)


def _rise(rise: Mapping[str, Any], rules: Rules, rule: str) -> Part:
    name, start, add = name_of(rules, LEVELLED, rise.get("of", "")), rise.get("at", 0), rise.get("add", 1)

    def said(before: str) -> str:
        values = {"amount": figure(add, True), "name": name, "level": figure(start)}
        if "every" in rise:
            # Translators: A part of a formula: “+1 at Might 3 and every 2 levels after”.
            step = tr_n(
                "{amount} at {name} {level} and every {count} level after",
                "{amount} at {name} {level} and every {count} levels after",
                rise["every"],
                **values,
            )
        else:
            # Translators: A part of a formula: “+1 at Might 3 or more”.
            step = tr("{amount} at {name} {level} or more", **values)
        return with_commas([before, step]) if before else step

    def terms(level: int) -> list[Term]:
        times = 1 + (level - start) // rise["every"] if "every" in rise else 1
        return [Term(add * times, for_label(f"{name} {figure(level)}"), rule)] if level >= start else []

    return Part(said, rise.get("of", ""), terms)


def _grows(grows: Mapping[str, Any], base: int, rules: Rules, rule: str) -> Part:
    name, percent = name_of(rules, LEVELLED, grows.get("of", "")), grows.get("percent", 0)

    def said(before: str) -> str:
        value, gain = before or "0", f"+{figure(percent)}%"
        # Translators: A formula: “5 at Might 1, then +50% a level, rounded up”.
        return tr("{value} at {name} 1, then {gain} a level, rounded up", value=value, name=name, gain=gain)

    def terms(level: int) -> list[Term]:
        # Translators: A term of a sum, after its amount, for a score of 0: “− 5 for no Might”.
        found, total = [] if level >= 1 else [Term(-base, tr("for no {name}", name=name), rule)], base
        # An adjustment can make a score far too large to count up to.
        for reached in range(2, min(level, SCORE_LIMIT) + 1):
            # Translators: A term of a sum, after its amount, for what a score gave as it rose: “+ 3 at Might 2”.
            label = tr("at {name} {level}", name=name, level=figure(reached))
            found.append(Term(gain := -(-total * percent // 100), label, rule))
            total += gain
        return found

    return Part(said, grows.get("of", ""), terms)


def in_parts(formula: Formula, rules: Rules) -> Formula:
    """A plain sum such as `4 + 2 * wits` as `base` and `per`, under the parts that a pack has laid over it."""
    if formula.keys().isdisjoint(("base", "per", "rise", "grows")):
        return formula
    parts: Json = {"per": {}}
    for times, name in _addends(parse(str(formula["formula"]))):
        if not name:
            parts["base"] = parts.get("base", 0) + times
        elif score := id_meant(rules, LEVELLED, name).partition("/")[2]:
            parts["per"][score] = parts["per"].get(score, 0) + times
        else:
            return formula
    return cast(Formula, overlay(parts, {field: held for field, held in formula.items() if field != "formula"}))


def _addends(node: ast.expr) -> list[tuple[int, str]]:
    """Each one's factor, and the name that it multiplies. Anything else is given as its text, which names no score."""
    match node:
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return _addends(left) + _addends(right)
        case ast.Constant(value=int(number)):
            return [(number, "")]
        case (
            ast.BinOp(left=ast.Constant(value=int(times)), op=ast.Mult(), right=ast.Name(id=name))
            | ast.BinOp(left=ast.Name(id=name), op=ast.Mult(), right=ast.Constant(value=int(times)))
        ):
            return [(times, name)]
    return [(1, ast.unparse(node))]


def own_terms(key: str, formula: Formula, scope: Scope, level_of: Callable[[str], int]) -> list[Term]:
    """The terms of the value `key`, before any effect. Raises `Miscalculation` if its expression has no result."""
    rule = f"values/{key}"
    if "formula" in formula:
        terms = terms_of(formula["formula"], scope, rule)
    else:
        parts = _parts(formula, scope.rules, rule)
        terms = [term for part in parts for term in part.terms(level_of(part.of) if part.of else 0)]
    if "minimum" in formula and (short := formula["minimum"] - sum([term.amount for term in terms])) > 0:
        terms.append(Term(short, minimum_label(formula["minimum"]), rule))
    return terms


def sources(formula: Formula, rules: Rules) -> list[str]:
    """The scores and skills behind a formula that is written in parts."""
    return [part.of for part in _parts(formula, rules, "") if part.of]


def value_of(key: str, formula: Formula, terms: tuple[Term, ...]) -> Value:
    return Value(
        formula.get("name", key), terms, f"values/{key}", formula.get("unit", ""), formula.get("signed", False)
    )


def derive(key: str, rules: Rules, levels: Mapping[str, int], effects: Effects) -> Value:
    """The value `key` of the `values` catalog, given the current scores and skills."""
    return _Levels(rules, levels, effects).value(key)


class _Levels(Scope):
    """In a game written in Python, an expression sees the scores, the skills, the values and the settings."""

    def __init__(self, rules: Rules, levels: Mapping[str, int], effects: Effects) -> None:
        super().__init__(rules)
        self.levels = levels
        self.effects = effects
        self.values: dict[str, Value | None] = {}

    def value(self, key: str) -> Value:
        if key not in self.values:
            self.values[key] = None
            try:
                terms = own_terms(key, self.rules["values"][key], self, lambda name: self.levels.get(name, 0))
            except Miscalculation as cause:
                # Translators: A term of a sum, after its amount of 0. The cause is a whole sentence.
                terms = [Term(0, tr("as its formula has no result ({cause})", cause=cause), f"values/{key}")]
            self.values[key] = value_of(key, self.rules["values"][key], (*terms, *self.effects.on(key)))
        if (value := self.values[key]) is None:
            raise Miscalculation(tr("It depends on itself."))
        return value

    def get(self, name: str, local: Json) -> Any:
        catalog, _, key = id_meant(self.rules, f"values {LEVELLED} settings", name).partition("/")
        if not catalog:
            return super().get(name, local)
        if catalog == "settings":
            return self.rules["settings"][key]
        return self.value(key).value if catalog == "values" else self.levels.get(key, 0)

    def label(self, name: str) -> tuple[str, str]:
        return label_of(name, self.rules)


def label_of(name: str, rules: Rules) -> tuple[str, str]:
    """What readers call a name in an expression, and its rule."""
    rule = id_meant(rules, f"values {LEVELLED} trackers lookups", name.rpartition(".")[2])
    return (name_of(rules, *rule.split("/", 1)), rule) if rule else (titled(name.rpartition(".")[2]), "")


def wording(formula: Formula, rules: Rules, label: Callable[[str], str] | None = None) -> str:
    """`10 + Finesse`."""
    if "formula" not in formula:
        line = ""
        for part in _parts(formula, rules, ""):
            line = part.words(line)
    else:
        try:
            line = formula.get("worded") or words(formula["formula"], label or (lambda name: label_of(name, rules)[0]))
        except Unwordable:
            line = str(formula["formula"])
    return at_least(line or "0", formula["minimum"]) if "minimum" in formula else line
