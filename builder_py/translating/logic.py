"""The fields, settings, look-up tables and definitions whose words a game's logic reads. They are never translated."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..core.expressions.syntax import Blank, loop_name, parse, parse_template
from ..core.shape import Json, Node, Path
from .templates import results

STORED = ("code", "key")
"""The templates that give what a character's file knows something by."""
UNSEEN = (*STORED, "rule", "step", "level", "refill")
"""Those, and the others whose result logic reads."""


class Leaf(NamedTuple):
    """A text of a design or of its rules."""

    path: Path
    field: str
    """The name of the nearest field that holds it."""
    shape: Node
    text: str


def words_read(leaves: Iterable[Leaf], design: Json) -> set[str]:
    """A field is known by its name alone, so `it.tag == "kata"` keeps the `tag` of every catalog as it is."""
    picks = {key for key, spec in design.get("choices", {}).items() if spec.keys() & {"pick", "options"}}
    read: set[str] = set()
    listed: set[str] = set()
    for path, field, shape, text in leaves:
        gives, gives_keys = shape.field.gives, field == "each" and path[1] in ("checks", "trackers")
        for tree in _trees(gives, text):
            read.update(_compared(tree))
            if gives == "dice" or field in UNSEEN or gives_keys:
                read.update(_sources(tree))
            elif gives in ("list", "any") and field != "definitions":
                listed.update(_sources(tree))
            listed.update(_sorted_out(tree))
            # An entry in a template reads as its name. The engine gives the original one only for `it`.
            if field in STORED and any(isinstance(node, ast.Name) and node.id in picks for node in results(tree)):
                read.add("name")
    # A list of names is one to show, where a list of other words may hold ids.
    return _through_definitions(read, design) | (_through_definitions(listed, design) - {"name"})


def _through_definitions(names: set[str], design: Json) -> set[str]:
    found, waiting = set(names), {key: text for key, text in design.get("definitions", {}).items() if text}
    while reached := found & waiting.keys():
        found.update(name for key in reached for name in _sources(parse(waiting.pop(key))))
    return found


def _sorted_out(tree: ast.expr) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id="unique" | "sorted"), args=[things]):
                yield from _sources(things)


def _trees(gives: str, text: str) -> list[ast.expr]:
    if gives in ("text", "dice"):
        return [parse(part.expression) for part in parse_template(text) if isinstance(part, Blank)]
    return [parse(text)] if gives and text.strip() else []


def _compared(tree: ast.expr) -> set[str]:
    found: set[str] = set()
    for node in ast.walk(tree):
        parts: list[ast.expr] = []
        match node:
            case ast.Compare(comparators=[ast.Constant(value="")]):
                pass  # A translation is never empty.
            case ast.Compare(left=left, comparators=others):
                parts = [left, *others]
            case ast.Subscript(slice=key):
                parts = [key]
            case ast.Call(func=ast.Name(id="count"), args=[things, wanted]):
                parts = [things, wanted]
        found.update(name for part in parts for name in _sources(part))
    for node in ast.walk(tree):
        if isinstance(node, ast.comprehension) and loop_name(node) in found:
            found.update(_sources(node.iter))
    return found


def _sources(tree: ast.expr) -> Iterator[str]:
    """The names and fields whose text can be its result."""
    for node in results(tree):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name):
                yield name
            case ast.Subscript(value=holder):
                yield from _sources(holder)
            case ast.GeneratorExp(elt=ast.Name(), generators=[loop]) | ast.ListComp(elt=ast.Name(), generators=[loop]):
                yield from _sources(loop.iter)
            case ast.Call(func=ast.Name(id=name), args=arguments) if name not in ("known", "count", "any", "all"):
                yield name
                yield from (each for argument in arguments for each in _sources(argument))
