"""An expression's result as the terms that add up to it."""

import ast
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ..language import tr, translatable
from ..shape import Json
from ..value import Term
from ..words import figure
from .arithmetic import settled
from .functions import as_text
from .running import CONSTANTS, NO_NAMES, as_number, run
from .scope import Item, Miscalculation, Scope
from .syntax import loop_name, parse
from .wording import Speaker, Unwordable, bounded


def terms_of(expression: str | float, scope: Scope, rule: str, local: Json = NO_NAMES) -> list[Term]:
    """Each top-level addend is a term. `rule` is for those that have none of their own."""
    if not isinstance(expression, str):
        return [Term(expression, base_label(), rule)]
    terms = _Working(scope, rule, local).terms(parse(expression))
    settled(sum([term.amount for term in terms]))  # The whole has the same limit as each term.
    return terms


def base_label() -> str:
    # Translators: The plain number that a sum starts from. It follows its amount: “10 base + 2 Might”.
    return tr("base")


def minimum_label(limit: float) -> str:
    # Translators: A term of a sum, after its amount: “+ 2 to reach the minimum of 1”.
    return tr("to reach the minimum of {limit}", limit=figure(limit))


def for_label(reason: str) -> str:
    # Translators: A term of a sum, after its amount: “6 for Might 3 × 2”.
    return tr("for {reason}", reason=reason)


def _one_if_true(member: Any) -> int:
    return 1 if member else 0


@lru_cache(maxsize=256)
def _members_of(loop: ast.GeneratorExp | ast.ListComp) -> ast.ListComp:
    """The same loop, giving the members that it goes through."""
    return ast.ListComp(ast.Name(loop_name(loop.generators[0])), loop.generators)


class _Working:
    def __init__(self, scope: Scope, rule: str, local: Json) -> None:
        self.scope = scope
        self.rule = rule
        self.local = local
        self.speaker = Speaker(lambda name: self.label(name)[0])

    def label(self, name: str) -> tuple[str, str]:
        held = self.local.get(name)
        return (held.name, held.rule) if isinstance(held, Item) else self.scope.label(name)

    def number(self, node: ast.expr) -> float:
        return as_number(run(node, self.scope, self.local))

    def worded(self, node: ast.expr, phrase: Callable[[str], str] = str, with_figures: bool = False) -> str:
        """Figures are each name's present number: `(Strength 15 − 10) ÷ 2, rounded down`."""
        try:
            return phrase((Speaker(self.with_figure) if with_figures else self.speaker).say(node))
        except Unwordable:
            # Translators: A term of a sum that has no better words, after its amount: “+ 2 by its formula”.
            return tr("by its formula")

    def terms(self, node: ast.expr) -> list[Term]:
        match node:
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return self.terms(left) + self.terms(right)
            case ast.BinOp(left=left, op=ast.Sub(), right=right):
                return self.terms(left) + [term._replace(amount=-term.amount) for term in self.terms(right)]
            case ast.IfExp():
                return self.branch(node)
            case ast.Call(func=ast.Name(id="sum"), args=[members]) if (each := self.each(members)) is not None:
                return each
            case ast.Call(func=ast.Name(id="count"), args=[members]) if each := self.each(members, _one_if_true):
                return each
            case ast.Call(func=ast.Name(id="max" | "min"), args=[members]) if (each := self.each(members)) is not None:
                return [term for term in each if term.amount == self.number(node)][:1]
        if (bound := bounded(node)) and type(run(bound[0], self.scope, self.local)) is not list:
            inner = self.terms(bound[0])
            if not (short := round(self.number(node) - sum([term.amount for term in inner]), 9)):
                return inner
            if short > 0:
                return [*inner, Term(short, minimum_label(bound[1]), self.rule)]
            # Translators: A term of a sum, after its amount: “− 1 over the limit of 4”.
            return [*inner, Term(short, tr("over the limit of {limit}", limit=figure(bound[1])), self.rule)]
        return [Term(self.number(node), *self.single(node))]

    def branch(self, node: ast.IfExp) -> list[Term]:
        """A bare number says which way the condition went."""
        holds = run(node.test, self.scope, self.local)
        taken = node.body if holds else node.orelse
        if not isinstance(taken, ast.Constant):
            return self.terms(taken)
        # Translators: A term of a sum, after its amount: “0 as Might is more than 2”. The condition holds.
        met = translatable("as {condition}")
        # Translators: A term of a sum, after its amount: “1 unless Might is more than 2”. The condition does not hold.
        unmet = translatable("unless {condition}")
        message = met if holds else unmet
        label = self.worded(node.test, lambda test: tr(message, condition=test))
        return [Term(self.number(taken), label, self.rule)]

    def each(self, node: ast.expr, worth: Callable[[Any], float] = as_number) -> list[Term] | None:
        """The total over some entries names each one that adds to it."""
        if isinstance(node, ast.Attribute):
            members = run(node.value, self.scope, self.local)
            amounts = run(node, self.scope, self.local)
        elif isinstance(node, ast.GeneratorExp | ast.ListComp):
            members, amounts = run(_members_of(node), self.scope, self.local), run(node, self.scope, self.local)
        else:
            return None
        if not (isinstance(members, list) and len(members) == len(amounts) and all(type(m) is Item for m in members)):
            return None
        pairs = zip(members, map(worth, amounts), strict=True)
        return [Term(amount, member.name, member.rule or self.rule) for member, amount in pairs if amount]

    def single(self, node: ast.expr) -> tuple[str, str]:
        """The label and the rule of one term."""
        match node:
            case ast.Constant() | ast.UnaryOp(operand=ast.Constant()):
                return base_label(), self.rule
            case ast.Name(id=name):
                label, rule = self.label(name)
                return label, rule or self.rule
            case ast.Attribute(value=holder):
                item = run(holder, self.scope, self.local)
                if isinstance(item, Item) and item.rule:
                    return item.name, item.rule
                return self.worded(node), self.rule
            case (
                ast.BinOp(left=ast.Constant(value=times), op=ast.Mult(), right=ast.Name(id=name) as counted)
                | ast.BinOp(left=ast.Name(id=name) as counted, op=ast.Mult(), right=ast.Constant(value=times))
            ):
                label, rule = self.label(name)
                return for_label(f"{label} {figure(self.number(counted))} × {as_text(times)}"), rule or self.rule
        return self.worded(node, for_label, with_figures=True), self.rule

    def with_figure(self, name: str) -> str:
        label = self.label(name)[0]
        if "." in name or name in CONSTANTS:
            return label
        try:
            value = self.local[name] if name in self.local else self.scope.get(name, self.local)
        except Miscalculation:
            return label  # It stands in a branch that was not taken.
        return f"{label} {figure(value)}" if type(value) in (int, float) else label
