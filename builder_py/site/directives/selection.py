"""The catalogs, entries and fields that a directive's words name."""

from collections.abc import Sequence
from typing import Any

from builder_py.core.refusal import Refusal
from builder_py.core.rules import Rules, catalogs, find, id_meant
from builder_py.core.shape import Node, lookup, node
from builder_py.core.words import listed, slug, suggestion
from builder_py.site.book import Book


def entry_shape(book: Book, catalog: str) -> Node:
    shapes = dict(catalogs(node(book.game.data)))
    if catalog not in shapes:
        raise Refusal(f"{book.game.name} has no catalog “{catalog}”.{suggestion(catalog, shapes)}")
    return shapes[catalog].item


def id_in(book: Book, catalogs: str, typed: str) -> str:
    """The id that is meant, since a page may spell `carry-limit` as a formula does: `carry_limit` or `Carry_Limit`."""
    rule = find(book.rules, catalogs, typed) or id_meant(book.rules, catalogs, typed)
    return (rule or find(book.rules, catalogs, slug(typed))).partition("/")[2] or typed


def require_id(book: Book, catalog: str, typed: str) -> str:
    entry_shape(book, catalog)
    if not find(book.rules, catalog, key := id_in(book, catalog, typed)):
        raise Refusal(f"“{key}” is not among the {catalog}.{suggestion(key, book.rules.get(catalog, ()))}")
    return key


def require_entry(book: Book, typed: str) -> str:
    """The entry that is meant, as `catalog/id`."""
    catalog, slash, key = typed.partition("/")
    if not slash and (rule := find(book.rules, " ".join(dict(catalogs(node(book.game.data)))), slug(typed))):
        raise Refusal(f"Name its catalog too: {rule}")
    return f"{catalog}/{require_id(book, catalog, key)}"


def follow(shape: Node, dotted: str) -> tuple[Node, list[str | int]]:
    """The shape at `armor.heavy.defense`, and the path to its value. A list's rows count from 0."""
    path: list[str | int] = []
    for part in dotted.split("."):
        if shape.kind == "map" or (shape.kind == "list" and part.isdecimal()):
            path.append(int(part) if shape.kind == "list" else part)
        elif part in shape.fields:
            path.append(part)
        else:
            raise Refusal(f"There is no field “{part}” in {dotted}.{suggestion(part, shape.fields)}")
        shape = shape.at([part])
    return shape, path


def select(book: Book, rules: Rules, catalog: str, filters: Sequence[str]) -> list[str]:
    """The entries, as `catalog/id`, that pass every `field=value`."""
    shape = entry_shape(book, catalog)
    tests = [_test(shape, text) for text in filters]
    return [
        f"{catalog}/{key}"
        for key, entry in rules.get(catalog, {}).items()
        if not (catalog == "values" and entry.get("hidden"))
        if all(_matches(lookup(entry, path), wanted) for path, wanted in tests)
    ]


def _test(shape: Node, text: str) -> tuple[list[str | int], str]:
    name, equals, wanted = text.partition("=")
    if not equals:
        raise Refusal(f"“{text}” is not a filter. Write field=value.")
    field, path = follow(shape, name)
    allowed = ("true", "false") if field.kind == "bool" else field.choices
    if wanted and allowed and slug(wanted) not in map(slug, allowed):
        raise Refusal(f"{name} is {listed(allowed, 'or')}, never “{wanted}”.")
    return path, wanted


def _matches(held: Any, wanted: str) -> bool:
    if held is None or held is False:
        return wanted.lower() in ("", "false")
    if isinstance(held, list | dict):
        return any(_matches(item, wanted) for item in held) if held else not wanted
    return slug(held) == slug(wanted) if isinstance(held, str) else str(held).lower() == wanted.lower()
