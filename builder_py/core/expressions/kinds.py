"""What kind of thing an expression gives, found without running it, so that a mistake is named before anyone plays."""

import ast
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from ..language import tr, tr_n, translatable
from ..refusal import Refusal
from ..shape import Node
from ..spelling import spelling_in
from ..words import figure, listed, slug, suggestion
from .functions import FUNCTIONS
from .running import CONSTANTS
from .syntax import NO_DICE, loop_name, parse


class Kind(NamedTuple):
    name: str
    """`number` (which yes and no are too), `text`, `list`, `entry`, `lookup`, or `any` when it cannot be told."""
    member: "Kind | None" = None
    """Of a list or a lookup."""
    shapes: tuple[Node, ...] = ()
    """Of an entry."""
    fields: tuple[tuple[str, "Kind"], ...] = ()
    """An entry's further fields."""
    ids: tuple[str, ...] = ()
    """All that an entry or a text can be, where that is known."""


NUMBER, TEXT, ANY = Kind("number"), Kind("text"), Kind("any")
_IS = {
    "number": translatable("“{part}” is a number."),
    "text": translatable("“{part}” is text."),
    "list": translatable("“{part}” is a list."),
    "entry": translatable("“{part}” is an entry."),
    "lookup": translatable("“{part}” is a look-up table."),
}
_NEEDED = {
    "number": translatable("A number is needed there."),
    "text": translatable("Text is needed there."),
    "list": translatable("A list is needed there."),
    "entry": translatable("An entry is needed there."),
}
_COMPARED_WITH = {
    "number": translatable("It is compared with a number."),
    "text": translatable("It is compared with text."),
    "list": translatable("It is compared with a list."),
    "entry": translatable("It is compared with an entry."),
}
_TO_A_NUMBER = {
    # Translators: sum and count are the names of functions, and stay as they are.
    "list": translatable("Put it inside sum( ) or count( )."),
    "entry": translatable("Name one of its fields, after a dot."),
}


def list_of(member: Kind) -> Kind:
    return Kind("list", member)


class Names(Protocol):
    """What a game gives its expressions."""

    def kind_of(self, name: str, local: Mapping[str, Kind]) -> Kind | None: ...
    def known(self) -> Iterable[str]: ...
    def spelled_as(self, name: str, local: Mapping[str, Kind]) -> str: ...
    def of_field(self, shape: Node) -> Kind: ...
    def of_call(self, name: str, given: list[Kind], literal: str | None) -> Kind | None: ...


def kind_of(expression: str | float, names: Names, local: Mapping[str, Kind], wanted: str = "any") -> Kind:
    """Raises `Refusal` for an unknown name, or a thing of the wrong kind."""
    if not isinstance(expression, str):
        return NUMBER
    return _Checker(names, local).expect(parse(expression), wanted)


class _Checker:
    def __init__(self, names: Names, local: Mapping[str, Kind]) -> None:
        self.names = names
        self.local = local
        self._found: dict[ast.expr, Kind] = {}

    def kind(self, node: ast.expr) -> Kind:
        """A comparison asks about each side more than once, which would double the work at each level."""
        if node not in self._found:
            self._found[node] = _WAYS[type(node)](self, node)
        return self._found[node]

    def expect(self, node: ast.expr, wanted: str) -> Kind:
        kind = self.kind(node)
        if wanted == "numbers":
            self._require(node, kind.member or ANY if kind.name == "list" else kind, "number")
        else:
            self._require(node, kind, wanted)
        return kind

    def _require(self, node: ast.expr, kind: Kind, wanted: str) -> None:
        if wanted in _NEEDED and kind.name not in (wanted, "any"):
            sentences = [tr(_IS[kind.name], part=_written(node)), tr(_NEEDED[wanted])]
            if wanted == "number" and kind.name in _TO_A_NUMBER:
                sentences.append(tr(_TO_A_NUMBER[kind.name]))
            raise Refusal(" ".join(sentences))

    def constant(self, node: ast.Constant) -> Kind:
        return TEXT if isinstance(node.value, str) else NUMBER

    def name(self, node: ast.Name) -> Kind:
        if node.id in CONSTANTS:
            return NUMBER
        if found := self.local.get(node.id) or self.names.kind_of(node.id, self.local):
            return found
        advice = suggestion(node.id, [*self.local, *self.names.known()], 0.6)
        if meant := self.names.spelled_as(node.id, self.local):
            advice = " " + tr("Did you mean “{word}”?", word=meant)
        if node.id[:1] == "d" and node.id[1:].isdecimal():
            advice = " " + tr(NO_DICE)
        raise Refusal(tr("“{name}” is not a name that this game has.", name=node.id) + advice)

    def attribute(self, node: ast.Attribute) -> Kind:
        holder = self.kind(node.value)
        if holder.name != "list":
            return self._field(node, holder)
        field = self._field(node, holder.member or ANY)
        return field if field.name == "list" else list_of(field)

    def _field(self, node: ast.Attribute, holder: Kind) -> Kind:
        if holder.name in ("any", "lookup"):
            return holder.member or ANY
        self._require(node.value, holder, "entry")
        shapes = {name: child for shape in reversed(holder.shapes) for name, child in shape.fields.items()}
        further = {"id": TEXT, "name": TEXT, **dict(holder.fields)}
        # A group such as `values` has no shape, and the designer has named its fields.
        members = () if holder.shapes else dict(holder.fields)
        field = spelling_in([*shapes, *members], node.attr)
        if field in shapes and field not in ("id", "name"):
            return self.names.of_field(shapes[field])
        if field in further:
            return further[field]
        advice = suggestion(node.attr, [*shapes, *further], 0.6)
        raise Refusal(tr("“{part}” has no field “{field}”.", part=_written(node.value), field=node.attr) + advice)

    def subscript(self, node: ast.Subscript) -> Kind:
        holder = self.kind(node.value)
        self.kind(node.slice)
        if holder.name != "lookup":
            self._require(node.value, holder, "list")
        return holder.member or ANY

    def listing(self, node: ast.List) -> Kind:
        return list_of(_either([self.member(member) for member in node.elts]))

    def member(self, node: ast.expr) -> Kind:
        if (kind := self.kind(node)).name == "list":
            raise Refusal(
                tr("“{part}” is a list, and a list cannot hold another. Join two lists with +.", part=_written(node))
            )
        return kind

    def arithmetic(self, node: ast.BinOp) -> Kind:
        left = self.kind(node.left)
        if isinstance(node.op, ast.Add) and left.name in ("list", "text", "any"):
            right = self.expect(node.right, left.name)
            return list_of(_either([left.member or ANY, right.member or ANY])) if left.name == "list" else left
        self._require(node.left, left, "number")
        self.expect(node.right, "number")
        return NUMBER

    def unary(self, node: ast.UnaryOp) -> Kind:
        self.expect(node.operand, "any" if isinstance(node.op, ast.Not) else "number")
        return NUMBER

    def logic(self, node: ast.BoolOp) -> Kind:
        return _either([self.kind(part) for part in node.values])

    def comparison(self, node: ast.Compare) -> Kind:
        for left, sign, right in zip([node.left, *node.comparators], node.ops, node.comparators, strict=False):
            if isinstance(sign, ast.Eq | ast.NotEq):
                self._comparable(self.kind(left), right)
                self._comparable(self.kind(right), left)
            elif isinstance(sign, ast.In | ast.NotIn):
                self._comparable(self.expect(right, "list").member or ANY, left)
                for member in right.elts if isinstance(right, ast.List) else ():
                    self._comparable(self.kind(left), member)
            else:
                self.expect(left, "number")
                self.expect(right, "number")
        return NUMBER

    def _comparable(self, kind: Kind, other: ast.expr) -> None:
        """A comparison that can never hold is a slip."""
        theirs = self.kind(other)
        if "number" in (kind.name, theirs.name) and {kind.name, theirs.name} & {"text", "entry", "list"}:
            raise Refusal(tr(_IS[theirs.name], part=_written(other)) + " " + tr(_COMPARED_WITH[kind.name]))
        if isinstance(other, ast.Constant) and isinstance(other.value, str) and other.value and kind.ids:
            known_id(other.value, kind.ids)

    def condition(self, node: ast.IfExp) -> Kind:
        self.kind(node.test)
        return _either([self.kind(node.body), self.kind(node.orelse)])

    def loop(self, node: ast.GeneratorExp | ast.ListComp) -> Kind:
        loop = node.generators[0]
        inner = _Checker(self.names, {**self.local, loop_name(loop): self.expect(loop.iter, "list").member or ANY})
        for test in loop.ifs:
            inner.kind(test)
        return list_of(inner.member(node.elt))

    def call(self, node: ast.Call) -> Kind:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name not in FUNCTIONS:
            return self._other_call(name, node)
        takes = FUNCTIONS[name].takes
        least = max(sum([wanted[0] not in "?*" for wanted in takes]), 1)
        if len(node.args) < least or (len(node.args) > len(takes) and takes[-1][0] != "*"):
            raise Refusal(_miscounted(name, len(node.args), least))
        given = [self.expect(each, takes[min(at, len(takes) - 1)].lstrip("?*")) for at, each in enumerate(node.args)]
        return {"number": NUMBER, "text": TEXT, "same": given[0], "member": given[0].member or ANY}[
            FUNCTIONS[name].gives
        ]

    def _other_call(self, name: str, node: ast.Call) -> Kind:
        given = [self.kind(argument) for argument in node.args]
        first = node.args[0] if node.args else None
        literal = first.value if isinstance(first, ast.Constant) and isinstance(first.value, str) else None
        if name == "known":
            if len(given) != 1 or not isinstance(first, ast.Name | ast.Attribute):
                raise Refusal(tr("“known” takes one name or one field, as in known(weapon.damage)."))
            return NUMBER
        if found := self.names.of_call(name, given, literal):
            return found
        raise Refusal(tr("“{name}” is not a function.", name=name) + _function_meant(name))


def _function_meant(name: str) -> str:
    """Advice with a leading space, or nothing. Designers try the functions of a spreadsheet."""
    if name.lower() == "if":
        return " " + tr("Write a condition as `A if CONDITION else B`.")
    meant = {"roundup": "ceil", "rounddown": "floor", "int": "floor"}.get(name.lower().replace("_", ""), name)
    return suggestion(meant, [*FUNCTIONS, "has", "known"], 0.6)


def _miscounted(name: str, given: int, least: int) -> str:
    takes = FUNCTIONS[name].takes
    if takes[-1][0] == "*":
        # Translators: The name is that of a function, and the things are its arguments.
        return tr_n(
            "“{name}” is given {count} thing, where it takes {least} or more.",
            "“{name}” is given {count} things, where it takes {least} or more.",
            given,
            name=name,
            least=figure(least),
        )
    wanted = listed(map(figure, range(least, len(takes) + 1)), "or")
    # Translators: The name is that of a function, and the things are its arguments. It takes “1”, or “1 or 2”.
    return tr_n(
        "“{name}” is given {count} thing, where it takes {wanted}.",
        "“{name}” is given {count} things, where it takes {wanted}.",
        given,
        name=name,
        wanted=wanted,
    )


def known_id(typed: str, ids: Iterable[str]) -> None:
    if slug(typed) not in map(slug, ids):
        raise Refusal(tr("“{name}” is not one of the things that it can be.", name=typed) + suggestion(typed, ids, 0.6))


def _either(kinds: list[Kind]) -> Kind:
    """What one of several may be."""
    if len({kind.name for kind in kinds}) != 1:
        return ANY
    members = [kind.member for kind in kinds if kind.member]
    return Kind(
        kinds[0].name,
        _either(members) if members else None,
        tuple(shape for kind in kinds for shape in kind.shapes),
        tuple(field for kind in kinds for field in kind.fields),
        tuple(key for kind in kinds for key in kind.ids) if all(kind.ids for kind in kinds) else (),
    )


def _written(node: ast.expr) -> str:
    """A part of an expression, for a message to quote."""
    return (str(node.value) if isinstance(node, ast.Constant) else ast.unparse(node))[:60]


_WAYS: dict[type, Callable[[_Checker, Any], Kind]] = {
    ast.Constant: _Checker.constant,
    ast.Name: _Checker.name,
    ast.Attribute: _Checker.attribute,
    ast.Subscript: _Checker.subscript,
    ast.List: _Checker.listing,
    ast.BinOp: _Checker.arithmetic,
    ast.UnaryOp: _Checker.unary,
    ast.BoolOp: _Checker.logic,
    ast.Compare: _Checker.comparison,
    ast.IfExp: _Checker.condition,
    ast.GeneratorExp: _Checker.loop,
    ast.ListComp: _Checker.loop,
    ast.Call: _Checker.call,
}
