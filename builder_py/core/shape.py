"""Shapes: TypedDicts whose fields say what they hold.

One declaration serves the validator, the JSON Schema, the forms, the cards and the book's reference.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from .language import tr
from .words import titled

if sys.version_info >= (3, 12):
    from typing import TypedDict as TypedDict
else:  # pydantic cannot read the standard one before 3.12.
    from typing_extensions import TypedDict as TypedDict

Json = dict[str, Any]
Path = tuple[str | int, ...]
Kind = Literal["record", "list", "map", "text", "int", "float", "bool", "choice", "formula", "any"]

SCORE_LIMIT = 99
ROW_LIMIT = 500
FACE = "{:d}"
"""The `show` of a die's face."""


class Field(NamedTuple):
    """What a field means. Put it in `Annotated`; of several, the later one wins where both speak."""

    label: str = ""
    hint: str = ""
    low: int = -SCORE_LIMIT
    high: int = SCORE_LIMIT
    rows: int = ROW_LIMIT
    ref: str = ""
    """The catalogs, separated by spaces, that this text is an id in."""
    defines: bool = False
    """A catalog's own key."""
    long: bool = False
    """Text of several lines."""
    wanted: Literal["", "now", "later"] = ""
    """An entry without it is partly known: for a new character (`now`), or for a grown one (`later`)."""
    card: bool = False
    """Shown on the entry's card in the builder; the reference shows every field."""
    show: str = ""
    """How the value reads in a sentence, such as `{} Energy`. `{:+}` gives a sign."""
    hidden: bool = False
    """Bookkeeping that no form or card shows."""
    gives: Literal["", "number", "truth", "list", "any", "text", "dice"] = ""
    """It holds an expression that gives this or, for `text` and `dice`, a template with expressions in braces."""
    short: str = ""
    """For a record: the field that a lone value stands for, so that `hp: 2 * grit` is `hp: {formula: 2 * grit}`."""
    in_menus: bool = False
    """Shown beside the entry's name where the entry is picked from a menu, as a price is."""
    not_below: str = ""
    """Another number of the same record, which this one may not be less than."""
    rising: tuple[str, ...] = ()
    """For a list of rows: no two rows share the first of these fields, and the others never fall as it rises."""
    nullable: bool = False
    """Set by `| None`: null is a choice of nothing, where a missing field is no choice yet."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        schema = handler(source)
        if schema["type"] == "union":
            # One error for the field, and not one for each kind of thing that it could have been.
            schema |= {"custom_error_type": "formula", "custom_error_message": "It must be a number or text."}
            for choice in schema["choices"][:2]:
                self._limit(choice)
        self._limit(schema)
        return schema

    def _limit(self, schema: Json) -> None:
        """A default does not replace the limit that an earlier `Field` has set."""
        limits = {"int": {"ge": "low", "le": "high"}, "list": {"max_length": "rows"}}
        for limit, name in limits.get(schema["type"].replace("float", "int"), {}).items():
            if limit not in schema or getattr(self, name) != self._field_defaults[name]:
                schema[limit] = getattr(self, name)


class Node:
    """A shape, read once into a tree that is quick to walk."""

    __slots__ = ("choices", "field", "fields", "item", "key", "kind", "required")
    item: "Node"
    key: "Node"

    def __init__(self, kind: Kind, field: Field) -> None:
        self.kind = kind
        self.field = field
        self.fields: dict[str, Node] = {}
        self.required: frozenset[str] = frozenset()
        self.choices: tuple[str, ...] = ()

    def at(self, path: Sequence[str | int]) -> "Node":
        node = self
        for part in path:
            node = node.fields[str(part)] if node.kind == "record" else node.item
        return node

    def label(self, key: str | int) -> str:
        return tr(self.field.label) or titled(str(key))


_PLAIN: dict[Any, Kind] = {str: "text", int: "int", float: "float", bool: "bool", Any: "any"}
_BARE = Field()


@cache
def node(shape: Any, field: Field = _BARE) -> Node:
    origin, args = get_origin(shape), get_args(shape)
    if origin is Annotated:
        for earlier in reversed(args[1:]):
            field = Field._make(a if a != bare else b for a, b, bare in zip(field, earlier, _BARE, strict=True))
        return node(args[0], field)
    if origin in (Union, UnionType):
        if NoneType not in args:
            return Node("formula", field)
        return node(next(arg for arg in args if arg is not NoneType), field._replace(nullable=True))
    if origin is Literal:
        made = Node("choice", field)
        made.choices = args
    elif origin is list:
        made = Node("list", field)
        made.item = node(args[0])
    elif origin is dict:
        made = Node("map", field)
        made.key, made.item = node(args[0]), node(args[1])
    elif shape in _PLAIN:
        made = Node(_PLAIN[shape], field)
    else:
        made = Node("record", field)
        made.required = shape.__required_keys__
        made.fields = {name: node(hint) for name, hint in get_type_hints(shape, include_extras=True).items()}
    return made


def walk(shape: Node, value: Any, path: Path = ()) -> Iterator[tuple[Path, Node, str]]:
    """Every id in `value`, with its node, and every unknown field, with the node of the record that holds it."""
    if shape.kind == "record":
        yield from _walk_fields(shape, value, path)
    elif shape.kind == "list":
        for index, held in enumerate(value):
            yield from walk(shape.item, held, (*path, index))
    elif shape.kind == "map":
        for name, held in value.items():
            if shape.key.field.ref:
                yield (*path, name), shape.key, name
            if shape.item.kind not in ("int", "formula"):
                yield from walk(shape.item, held, (*path, name))
    elif shape.field.ref and value:
        yield path, shape, value


def _walk_fields(shape: Node, value: Any, path: Path) -> Iterator[tuple[Path, Node, str]]:
    for name, held in value.items():
        child = shape.fields.get(name)
        if child is None:
            yield (*path, name), shape, name
        elif child.field.ref:
            if held:
                yield (*path, name), child, held
        elif child.kind in ("record", "list", "map"):
            yield from walk(child, held, (*path, name))


def lookup(value: Mapping[str, Any], path: Sequence[str | int], default: Any = None) -> Any:
    """What is at `path`, or `default` when any part of the way is missing."""
    held: Any = value
    try:
        for part in path:
            held = held[part]
    except (LookupError, TypeError):
        return default
    return default if held is None else held


def dotted(path: Sequence[str | int]) -> str:
    """A path as a message names it. Rows count from 1."""
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in path).lstrip(".")
