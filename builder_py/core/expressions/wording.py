"""An expression in words, for the book and for the terms of a number."""

import ast
import re
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from ..language import active, tr, tr_in, translatable
from ..refusal import Refusal
from ..words import figure, listed, spelled_out, titled
from .functions import FUNCTIONS
from .syntax import loop_name, parse

_SIGNS = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷", ast.FloorDiv: "÷"}
_COMPARED = {
    # Translators: A condition in a formula: “Class is Thief”.
    ast.Eq: translatable("{value} is {other}"),
    # Translators: A condition in a formula: “Class is not Thief”.
    ast.NotEq: translatable("{value} is not {other}"),
    # Translators: A condition in a formula: “Might is less than 3”.
    ast.Lt: translatable("{value} is less than {other}"),
    # Translators: A condition in a formula: “Might is 3 or less”.
    ast.LtE: translatable("{value} is {other} or less"),
    # Translators: A condition in a formula: “Might is more than 3”.
    ast.Gt: translatable("{value} is more than {other}"),
    # Translators: A condition in a formula: “Might is 3 or more”.
    ast.GtE: translatable("{value} is {other} or more"),
    # Translators: A condition in a formula: “Rope is among Gear”.
    ast.In: translatable("{value} is among {other}"),
    # Translators: A condition in a formula: “Rope is not among Gear”.
    ast.NotIn: translatable("{value} is not among {other}"),
}
_ASKED = {
    # Translators: A condition in a formula, that a field is filled in: “Weapon’s damage is given”.
    "known": translatable("{value} is given"),
    # Translators: A condition in a formula, that the character holds something: “you have Rope”.
    "has": translatable("you have {value}"),
}
_ROUNDING = ("floor", "ceil", "round")
_GROUPS = ("values", "settings", "trackers", "spent")
_DICE = re.compile(r"(\d*d\d+!?)?([kd][hl]\d+)?")
"""Dice such as `d6`, or their ending such as `kh1`, which take no capital."""
_PHRASE, _SUM, _PRODUCT, _WORD = range(4)
"""How tightly some words hold together. Looser ones get brackets inside tighter ones."""


class Unwordable(Refusal):
    pass


def words(expression: str | float, label: Callable[[str], str]) -> str:
    """`0 if Slots is 10 or more, and otherwise Hit Protection`. `label` gives what readers call a name."""
    return Speaker(label).say(parse(expression)) if isinstance(expression, str) else figure(expression)


class Speaker:
    def __init__(self, label: Callable[[str], str], loops: tuple[str, ...] = ()) -> None:
        self.label = label
        self.loops = loops
        """The name that a `for` around these words gives to its members."""

    def say(self, node: ast.expr, inside: int = _PHRASE) -> str:
        text, tightness = _WAYS[type(node)](self, node)
        return f"({text})" if tightness < inside else str(text)

    def constant(self, node: ast.Constant) -> tuple[str, int]:
        value = node.value
        if isinstance(value, str):
            is_id = value.islower() and not _DICE.fullmatch(value)
            return titled(value) if is_id else value, _WORD
        return figure(value) if isinstance(value, int) else format(value, ".15g").replace(".", active().point), _WORD

    def name(self, node: ast.Name) -> tuple[str, int]:
        # Translators: In a formula, the entry in question: “it is 3 or less”.
        return tr_in("formula", "it") if self.is_it(node) else self.label(node.id), _WORD

    def is_it(self, node: ast.expr) -> bool:
        """Whether it is the member of a `for`, or an `it` that has no label but its own name."""
        if not isinstance(node, ast.Name):
            return False
        return node.id in self.loops or (node.id == "it" and self.label("it") in ("it", titled("it")))

    def attribute(self, node: ast.Attribute) -> tuple[str, int]:
        holder, field = node.value, _field_name(node.attr)
        if isinstance(holder, ast.Name) and holder.id in _GROUPS:
            return self.label(f"{holder.id}.{node.attr}"), _WORD
        if isinstance(holder, ast.Name) and holder.id in self.loops:
            return field, _WORD
        if node.attr in ("points", "total", "now"):
            return self.say(holder, _WORD), _WORD
        if self.is_it(holder):
            # Translators: In a formula, a field of the entry in question: “its damage”.
            return tr("its {field}", field=field), _WORD
        # Translators: In a formula, a field of an entry: “Weapon’s damage”.
        return tr("{owner}’s {field}", owner=self.say(holder, _WORD), field=field), _WORD

    def subscript(self, node: ast.Subscript) -> tuple[str, int]:
        # Translators: In a formula, what a look-up table gives: “Modifier for Strength”.
        return tr("{table} for {key}", table=self.say(node.value, _WORD), key=self.say(node.slice, _WORD)), _WORD

    def listing(self, node: ast.List) -> tuple[str, int]:
        return listed([self.say(member, _SUM) for member in node.elts]), _PHRASE

    def arithmetic(self, node: ast.BinOp) -> tuple[str, int]:
        tightness = _SUM if isinstance(node.op, ast.Add | ast.Sub) else _PRODUCT
        any_order = isinstance(node.op, ast.Add)
        left, right = (
            self.operand(node.left, tightness),
            self.operand(node.right, tightness if any_order else tightness + 1),
        )
        if isinstance(node.op, ast.Mod):
            # Translators: In a formula, the remainder of a division: “Level modulo 2”.
            return tr("{value} modulo {other}", value=left, other=right), tightness
        text = f"{left} {_SIGNS[type(node.op)]} {right}"
        if isinstance(node.op, ast.FloorDiv):
            return tr(FUNCTIONS["floor"].says, value=text), _PHRASE
        return text, tightness

    def operand(self, node: ast.expr, inside: int) -> str:
        """`1 + (Wits is more than 2)`."""
        return self.say(node, _WORD if isinstance(node, ast.Compare) else inside)

    def unary(self, node: ast.UnaryOp) -> tuple[str, int]:
        operand = self.say(node.operand, _WORD)
        if isinstance(node.op, ast.Not):
            # Translators: In a formula, the opposite of a condition: “not Shaken”.
            return tr("not {condition}", condition=operand), _WORD
        return f"−{operand}" if isinstance(node.op, ast.USub) else operand, _WORD

    def logic(self, node: ast.BoolOp) -> tuple[str, int]:
        parts = [self.say(part, _SUM) for part in node.values]
        return _all_of(parts) if isinstance(node.op, ast.And) else _any_of(parts), _PHRASE

    def comparison(self, node: ast.Compare) -> tuple[str, int]:
        sides = [
            self.say(side, _PHRASE if isinstance(side, ast.List) else _SUM) for side in (node.left, *node.comparators)
        ]
        pairs = zip(node.ops, sides, sides[1:], strict=False)
        return _all_of([tr(_COMPARED[type(sign)], value=one, other=other) for sign, one, other in pairs]), _SUM

    def condition(self, node: ast.IfExp) -> tuple[str, int]:
        value, test, other = self.say(node.body, _SUM), self.say(node.test), self.say(node.orelse)
        # Translators: A formula: “0 if Slots is 10 or more, and otherwise Grit”. The other may be one more like it.
        return tr("{value} if {condition}, and otherwise {other}", value=value, condition=test, other=other), _PHRASE

    def loop(self, node: ast.GeneratorExp | ast.ListComp) -> tuple[str, int]:
        if self.loops:
            raise Unwordable(tr("It has one `for` inside another."))
        loop = node.generators[0]
        inner = Speaker(self.label, (loop_name(loop),))
        text = self.say(loop.iter, _WORD)
        if not isinstance(node.elt, ast.Name):
            # Translators: In a formula, a number for each thing in a list: “weight × 2 for each of Gear”.
            text = tr("{value} for each of {list}", value=inner.say(node.elt, _SUM), list=text)
        if loop.ifs:
            tests = _all_of([inner.say(test, _SUM) for test in loop.ifs])
            # Translators: In a formula, the part of a list that meets a condition: “Gear where weight is 2 or more”.
            text = tr("{list} where {condition}", list=text, condition=tests)
        return text, _SUM

    def call(self, node: ast.Call) -> tuple[str, int]:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if bound := bounded(node):
            return (at_most if name == "min" else at_least)(self.say(bound[0]), bound[1]), _PHRASE
        arguments = [_as_filter(node.args[0])] if name == "count" and len(node.args) == 1 else node.args
        # Without brackets, `the size of A − B` would read as two addends.
        said = [self.say(argument, _WORD if name == "abs" else _SUM) for argument in arguments]
        says = FUNCTIONS[name].says if name in FUNCTIONS else _ASKED.get(name)
        if not (says and said):
            raise Unwordable(tr("It calls “{name}”, which has no words.", name=name))
        if name == "count" and len(said) > 1:
            # Translators: In a formula, how often a value is in a list: “the number of 6 among Dice”.
            return tr("the number of {value} among {list}", value=said[1], list=said[0]), _PHRASE
        text = tr(says, value=listed(said, "or" if name == "has" else "and"))
        if name in _ROUNDING or len(said) > 1:
            return text, _PHRASE
        return text, _SUM if name in _ASKED else _PRODUCT


def at_least(value: str, limit: float) -> str:
    # Translators: A formula with a minimum: “Fate − 2, at least 1”.
    return tr("{value}, at least {limit}", value=value, limit=figure(limit))


def at_most(value: str, limit: float) -> str:
    # Translators: A formula with a maximum: “Armor + 1, at most 3”.
    return tr("{value}, at most {limit}", value=value, limit=figure(limit))


def _all_of(conditions: Iterable[str]) -> str:
    # Translators: Two conditions in a formula, which must both hold.
    return reduce(lambda one, other: tr("{condition} and {other}", condition=one, other=other), conditions)


def _any_of(conditions: Iterable[str]) -> str:
    # Translators: Two conditions in a formula, of which one must hold.
    return reduce(lambda one, other: tr("{condition} or {other}", condition=one, other=other), conditions)


def _field_name(key: str) -> str:
    """In small letters, unless a translation has its own words for it."""
    plain = spelled_out(key)
    return plain.lower() if titled(key) == plain else titled(key)


def _as_filter(node: ast.expr) -> ast.expr:
    """To count `x.slots > 1 for x in pack` is to count `x for x in pack if x.slots > 1`, which reads better."""
    if isinstance(node, ast.GeneratorExp | ast.ListComp) and isinstance(node.elt, ast.Compare | ast.BoolOp):
        loop = node.generators[0]
        narrowed = ast.comprehension(loop.target, loop.iter, [*loop.ifs, node.elt], 0)
        return ast.ListComp(ast.Name(loop_name(loop)), [narrowed])
    return node


def bounded(node: ast.expr) -> tuple[ast.expr, float] | None:
    """For `min(3, armor)` or `max(1, fate)`: what is bounded, and the bound."""
    match node:
        case ast.Call(func=ast.Name(id="min" | "max"), args=[one, other]):
            for inner, bound in ((one, other), (other, one)):
                if isinstance(bound, ast.Constant) and isinstance(bound.value, int | float):
                    return inner, bound.value
    return None


_WAYS: dict[type, Callable[[Speaker, Any], tuple[str, int]]] = {
    ast.Constant: Speaker.constant,
    ast.Name: Speaker.name,
    ast.Attribute: Speaker.attribute,
    ast.Subscript: Speaker.subscript,
    ast.List: Speaker.listing,
    ast.BinOp: Speaker.arithmetic,
    ast.UnaryOp: Speaker.unary,
    ast.BoolOp: Speaker.logic,
    ast.Compare: Speaker.comparison,
    ast.IfExp: Speaker.condition,
    ast.GeneratorExp: Speaker.loop,
    ast.ListComp: Speaker.loop,
    ast.Call: Speaker.call,
}
