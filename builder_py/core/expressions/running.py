"""Working an expression out. Each node of its tree becomes a small function, once."""

import ast
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ..language import tr
from ..shape import Json
from .arithmetic import quotient, remainder, settled
from .functions import FUNCTIONS, as_text, check_length
from .scope import Item, Lookup, Miscalculation, Scope
from .syntax import MAGNITUDE_LIMIT, loop_name, parse, parse_template

Run = Callable[[Scope, Json], Any]
"""Given the scope, and the names that only this use of the expression has, such as `it`."""

NO_NAMES: Json = {}
CONSTANTS = {"true": True, "false": False, "True": True, "False": False, "unlimited": MAGNITUDE_LIMIT}
_NUMBERS = (int, float, bool)
_PER_STEP = 10
"""So many characters of text, or parts of an expression inside a `for`, count as one step."""
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: quotient,
    ast.Mod: remainder,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda one, things: one in things,
    ast.NotIn: lambda one, things: one not in things,
}


def run(expression: str | float | ast.expr, scope: Scope, local: Json = NO_NAMES) -> Any:
    """Raises `Miscalculation` when it has no result. A number stands for itself."""
    try:
        return _compiled(expression)(scope, local)
    except ZeroDivisionError:
        raise Miscalculation(tr("It divides by zero.")) from None
    except (TypeError, ValueError, AttributeError, OverflowError):
        raise Miscalculation(tr("It uses something as the wrong kind of thing, such as text as a number.")) from None
    except RecursionError:
        raise Miscalculation(tr("It depends on too long a chain of other formulas.")) from None


def as_number(value: Any) -> float:
    if type(value) is int:
        return value
    if type(value) not in _NUMBERS:
        raise Miscalculation(tr("It gives “{text}” where a number is needed.", text=as_text(value)[:40]))
    return int(value) if value == int(value) else float(value)


def fill(template: str, scope: Scope, local: Json = NO_NAMES) -> str:
    if "{" not in template and "}" not in template:
        return template
    text = ""
    for part in parse_template(template):
        text += part if isinstance(part, str) else as_text(run(part.expression, scope, local), part.style)
        check_length(len(text))
    return text


@lru_cache(maxsize=4096, typed=True)
def _compiled(expression: str | float | ast.expr) -> Run:
    if isinstance(expression, str):
        return _compile(parse(expression))
    return _compile(expression if isinstance(expression, ast.expr) else ast.Constant(expression))


def _compile(node: ast.expr) -> Run:
    made: Run = _COMPILERS[type(node)](node)
    return made


def _constant(node: ast.Constant) -> Run:
    value = node.value
    return lambda scope, local: value


def _name(node: ast.Name) -> Run:
    name = node.id
    if name in CONSTANTS:
        return _constant(ast.Constant(CONSTANTS[name]))
    return lambda scope, local: local[name] if name in local else scope.get(name, local)


def _attribute(node: ast.Attribute) -> Run:
    holder, name = _compile(node.value), node.attr

    def attribute(scope: Scope, local: Json) -> Any:
        held = holder(scope, local)
        if type(held) is Item:
            return held.known[name] if name in held.known else scope.field(held, name)
        return _field(scope, held, name)

    return attribute


def _field(scope: Scope, held: Any, name: str) -> Any:
    """The field of a list is the list of its members' fields."""
    if type(held) is Item:
        return scope.field(held, name)
    if type(held) is Lookup:
        return held.at(name)
    if type(held) is not list:
        raise TypeError(name)
    scope.spend(len(held))
    found = []
    for member in held:
        value = _field(scope, member, name)
        if type(value) is list:
            scope.spend(len(value))
            found += value
        else:
            found.append(value)
    return found


def _subscript(node: ast.Subscript) -> Run:
    holder, index = _compile(node.value), _compile(node.slice)

    def subscript(scope: Scope, local: Json) -> Any:
        held, key = holder(scope, local), index(scope, local)
        if isinstance(held, Lookup):
            scope.spend(len(held.rows))
            return held.at(key)
        if not isinstance(held, list):
            raise TypeError(key)
        if isinstance(key, int | float):
            if not 1 <= key <= len(held) or key != int(key):
                raise Miscalculation(
                    tr("A list of {length} has no place {place}.", length=as_text(len(held)), place=as_text(key))
                )
            return held[int(key) - 1]
        scope.spend(len(held))
        return next((member for member in held if member == key), Item())

    return subscript


def _list(node: ast.List) -> Run:
    if all(isinstance(member, ast.Constant) for member in node.elts):
        constants = ast.literal_eval(node)
        return lambda scope, local: constants
    members = [_compile(member) for member in node.elts]
    return lambda scope, local: _flat([member(scope, local) for member in members])


def _flat(members: list[Any]) -> list[Any]:
    """Lists of lists could grow far faster than their steps are counted."""
    if list in map(type, members):
        raise Miscalculation(tr("A list cannot hold another list."))
    return members


def _arithmetic(node: ast.BinOp) -> Run:
    left, right, apply = _compile(node.left), _compile(node.right), _OPERATORS[type(node.op)]

    def arithmetic(scope: Scope, local: Json) -> Any:
        one, other = left(scope, local), right(scope, local)
        if type(one) in _NUMBERS and type(other) in _NUMBERS:
            return settled(apply(one, other))
        if apply is not operator.add:
            raise TypeError(apply)
        scope.spend((len(one) + len(other)) // (_PER_STEP if type(one) is str else 1))
        return one + other

    return arithmetic


def _unary(node: ast.UnaryOp) -> Run:
    operand = _compile(node.operand)
    if isinstance(node.op, ast.Not):
        return lambda scope, local: not operand(scope, local)
    sign = -1 if isinstance(node.op, ast.USub) else 1
    return lambda scope, local: sign * as_number(operand(scope, local))


def _logic(node: ast.BoolOp) -> Run:
    parts, stops_at = [_compile(part) for part in node.values], isinstance(node.op, ast.Or)

    def logic(scope: Scope, local: Json) -> Any:
        for part in parts:
            if bool(value := part(scope, local)) is stops_at:
                break
        return value

    return logic


def _comparison(node: ast.Compare) -> Run:
    first = _compile(node.left)
    rest = [(_OPERATORS[type(sign)], _compile(side)) for sign, side in zip(node.ops, node.comparators, strict=True)]

    def comparison(scope: Scope, local: Json) -> bool:
        one = first(scope, local)
        for holds, side in rest:
            other = side(scope, local)
            if type(other) is list:
                scope.spend(len(other))
            if not holds(one, other):
                return False
            one = other
        return True

    return comparison


def _condition(node: ast.IfExp) -> Run:
    test, then, otherwise = _compile(node.test), _compile(node.body), _compile(node.orelse)
    return lambda scope, local: then(scope, local) if test(scope, local) else otherwise(scope, local)


def _loop(node: ast.GeneratorExp | ast.ListComp) -> Run:
    loop = node.generators[0]
    name, source, each = loop_name(loop), _compile(loop.iter), _compile(node.elt)
    wanted = _compile(ast.BoolOp(ast.And(), loop.ifs)) if loop.ifs else None
    size = sum([isinstance(part, ast.expr) for body in (node.elt, *loop.ifs) for part in ast.walk(body)])
    steps_each = 1 + size // _PER_STEP

    def looped(scope: Scope, local: Json) -> list[Any]:
        members, found = source(scope, local), []
        if type(members) is not list:
            raise TypeError(name)
        scope.spend(len(members) * steps_each)
        for member in members:
            inner = {**local, name: member}
            if wanted is None or wanted(scope, inner):
                found.append(each(scope, inner))
        return _flat(found)

    return looped


def _call(node: ast.Call) -> Run:
    name = node.func.id if isinstance(node.func, ast.Name) else ""
    if name == "known" and len(node.args) == 1:
        return _known(node.args[0])
    arguments, function = [_compile(argument) for argument in node.args], FUNCTIONS.get(name)

    def call(scope: Scope, local: Json) -> Any:
        given = []
        for argument in arguments:
            given.append(value := argument(scope, local))
            if type(value) is list:
                scope.spend(len(value))
        result = function.run(*given) if function else scope.call(name, given)
        if type(result) is str:
            scope.spend(len(result) // _PER_STEP)
        return settled(result) if type(result) in (int, float) else result

    return call


def _known(node: ast.expr) -> Run:
    """Whether a field is filled in at all, where reading it would give 0."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "settings":
        return _known(ast.Name(f"settings.{node.attr}"))
    if isinstance(node, ast.Attribute):
        holder, field = _compile(node.value), node.attr
        return lambda scope, local: holder(scope, local).has(field)
    name = node.id if isinstance(node, ast.Name) else ""
    return lambda scope, local: scope.knows(name)


_COMPILERS: dict[type, Callable[[Any], Run]] = {
    ast.Constant: _constant,
    ast.Name: _name,
    ast.Attribute: _attribute,
    ast.Subscript: _subscript,
    ast.List: _list,
    ast.BinOp: _arithmetic,
    ast.UnaryOp: _unary,
    ast.BoolOp: _logic,
    ast.Compare: _comparison,
    ast.IfExp: _condition,
    ast.GeneratorExp: _loop,
    ast.ListComp: _loop,
    ast.Call: _call,
}
