"""The edits that any form sends. The shape at an edit's path says what its value may be."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..changes import changed, put
from ..expressions.typed import typed_value
from ..ids import RowGone, has_ids, located, new_row_id, with_ids
from ..language import tr, tr_n
from ..refusal import Refusal
from ..rules import Rules, free_id, named, resolve
from ..shape import Json, Node, Path, lookup
from ..words import grouped, slug


class Target(NamedTuple):
    """The place in a document that an edit names, and what is there."""

    document: Json
    root: Node
    rules: Rules
    path: Path

    @property
    def shape(self) -> Node:
        return self.root.at(self.path)

    @property
    def held(self) -> Any:
        return lookup(self.document, self.path)

    def holding(self, value: Any) -> Json:
        return dict(put(self.document, self.path, value, self.shape.field.nullable))


def apply(document: Json, edit: Json, root: Node, rules: Rules) -> Json:
    if edit["op"] in ("put", "undo"):
        return changed(document, edit["changes"])
    if edit["op"] not in _EDITS:
        raise Refusal(tr("This page asked for a change that this release does not know."))
    try:
        path = located(root, document, edit["path"])
    except RowGone:
        if edit["op"] == "remove":
            return document
        raise
    return _EDITS[edit["op"]](Target(document, root, rules, path), edit)


def _set(target: Target, edit: Json) -> Json:
    value = typed(target.shape, edit.get("value"), target.rules)
    # An emptied row keeps its place, since it has its own button for removing it.
    if value is None and (isinstance(target.path[-1], int) or edit.get("keep")):
        value = _empty(target.shape)
    return target.holding(value)


def _set_rows(target: Target, edit: Json) -> Json:
    """Copies the book's list into the document, so that its rows can be changed."""
    return target.holding(target.held or edit["rows"])


def _step(target: Target, edit: Json) -> Json:
    default = edit.get("default", 0)
    now = default if target.held is None else target.held
    new = min(max(now + edit["by"], min(edit.get("low", 0), now)), target.shape.field.high)
    return target.holding(None if new == default else new)


def _tally(target: Target, edit: Json) -> Json:
    """A list names an item once for each point (`by`), or once if it is ticked (`value`)."""
    items, item, ticked = list(target.held or ()), edit["item"], edit.get("value")
    if edit.get("by", 0) > 0 or (ticked and item not in items):
        items = within_limit(target.shape, sorted([*items, item]))
    elif item in items and not ticked:
        items.remove(item)
    return target.holding(items or None)


def _append(target: Target, edit: Json) -> Json:
    shape, rows = target.shape, target.held or []
    picked = edit.get("value")
    row = typed(shape.item, picked, target.rules) if picked else edit.get("row", _empty(shape.item))
    if has_ids(shape):
        row = {**row, "id": new_row_id(rows, edit.get("seed", 0))}
    return target.holding(within_limit(shape, [*rows, row]))


def _remove(target: Target, edit: Json) -> Json:
    place = target.path[-1]
    if isinstance(place, str):
        return dict(put(target.document, target.path, None))
    holder = target._replace(path=target.path[:-1])
    rows = holder.held or []
    if has_ids(holder.shape):
        rows = with_ids(rows)
    return holder.holding([*rows[:place], *rows[place + 1 :]] or None)


def _key(target: Target, edit: Json) -> Json:
    """Gives a map one more id, with the number 1. One that is there keeps its number."""
    if not edit.get("value"):
        return target.document
    pairs = dict(target.held or {})
    pairs.setdefault(resolve(edit["value"], target.shape.key.field.ref, target.rules), 1)
    return target.holding(pairs)


def catalogs_picked(shape: Node) -> str:
    """The catalogs that a field picks from, whether it holds one id or a list of them."""
    return shape.item.field.ref if shape.kind == "list" else shape.field.ref


def entry_meant(edit: Json, root: Node, rules: Rules) -> tuple[str, bool]:
    """The `catalog/id` that a `create` edit names, and whether that entry is new."""
    name, catalog = edit["value"].strip(), edit["path"][-1]
    if not slug(name):
        raise Refusal(tr("Type a name for it first."))
    catalogs = catalogs_picked(root.at(edit["choose"])) if "choose" in edit else catalog
    if known := named(name, catalogs, rules):
        return known, False
    return f"{catalog}/{free_id(name, {key for each in catalogs.split() for key in rules.get(each, ())})}", True


def _create(target: Target, edit: Json) -> Json:
    """Adds an entry to the catalog at `path`, unless one has that name already. With `choose`, it is picked there."""
    rule, is_new = entry_meant(edit, target.root, target.rules)
    document, key = target.document, rule.partition("/")[2]
    if is_new:
        document = put(
            document, (*target.path, key), {"name": plain_text(edit["value"]).strip(), **edit.get("preset", {})}
        )
    if "choose" not in edit:
        return document
    choice = target._replace(document=document, path=tuple(edit["choose"]))
    if choice.shape.kind == "list":
        return _tally(choice, {"item": key, "value": True})
    return choice.holding(key)


_EDITS: dict[str, Callable[[Target, Json], Json]] = {
    "set": _set,
    "set-rows": _set_rows,
    "step": _step,
    "tally": _tally,
    "append": _append,
    "remove": _remove,
    "key": _key,
    "create": _create,
}


def typed(shape: Node, value: Any, rules: Rules) -> Any:
    if value == "":
        return None
    if shape.kind == "bool":
        return value in (True, "true")
    if shape.kind in ("int", "float", "formula"):
        typed = plain_text(value).strip()
        return typed_value(shape, typed) if typed else None
    if shape.field.ref:
        return resolve(plain_text(value), shape.field.ref, rules)
    return typed_value(shape, plain_text(value))


def plain_text(value: Any) -> str:
    """Half of a surrogate pair cannot be saved as UTF-8."""
    return str(value).encode(errors="replace").decode()


def within_limit(shape: Node, rows: list[Any]) -> list[Any]:
    if len(rows) > shape.field.rows:
        most = shape.field.rows
        raise Refusal(
            tr_n(
                "This list is at its limit of {count} row.",
                "This list is at its limit of {count} rows.",
                most,
                count=grouped(most),
            )
        )
    return rows


def _empty(shape: Node) -> Any:
    if shape.kind == "choice":
        return shape.choices[0]
    return {"record": {}, "map": {}, "list": [], "text": "", "bool": False}.get(shape.kind, max(shape.field.low, 0))
