"""A value's own terms, used again while the numbers behind them are the same.

Each card of a list is tried on the whole character, and leaves most of its values as they were.
"""

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..core.expressions.running import run
from ..core.expressions.syntax import parse
from ..core.formula import own_terms, sources
from ..core.language import active
from ..core.value import Term

if TYPE_CHECKING:
    from .stage import Stage

_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.Constant, ast.Name, ast.operator, ast.unaryop, ast.Load)
_ROUNDING = ("min", "max", "floor", "ceil")


class Sum:
    """For one value under one set of rules."""

    def __init__(self, key: str, stage: "Stage") -> None:
        self.key = key
        self.formula = stage.plan.amended(stage.rules["values"][key], stage.rules)
        self.scores = [] if "formula" in self.formula else sources(self.formula, stage.rules)
        self.names = _names_in_arithmetic(self.formula.get("formula", 0), stage)
        self._last: tuple[Any, list[Term]] = None, []

    def terms(self, stage: "Stage", level_of: Callable[[str], int]) -> list[Term]:
        """Raises `Miscalculation` if the expression has no result."""
        numbers = [*map(level_of, self.scores), *[run(name, stage) for name in self.names or ()]]
        if self.names is None or not {int, float}.issuperset(map(type, numbers)):
            return own_terms(self.key, self.formula, stage, level_of)
        if (inputs := (active(), numbers)) != self._last[0]:
            self._last = inputs, own_terms(self.key, self.formula, stage, level_of)
        return self._last[1]


def _names_in_arithmetic(expression: str | float, stage: "Stage") -> list[ast.Name] | None:
    """None if the terms or their labels may depend on more than these names' numbers."""
    nodes = list(ast.walk(parse(expression))) if isinstance(expression, str) else []
    if not all(map(_is_arithmetic, nodes)):
        return None
    functions = [node.func for node in nodes if isinstance(node, ast.Call)]
    names = [node for node in nodes if isinstance(node, ast.Name) and node not in functions]
    plan = stage.plan
    return None if any(plan.name_meant(name.id, stage.rules) in plan.choices for name in names) else names


def _is_arithmetic(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in _ROUNDING
    return isinstance(node, _ARITHMETIC)
