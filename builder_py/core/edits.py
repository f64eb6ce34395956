"""The edits that any form sends. The shape at an edit's path says what its value may be."""

import math
from typing import Any

from .changes import changed, put
from .refusal import Refusal
from .rules import Rules, find, resolve
from .shape import Json, Node, lookup
from .words import slug


def apply(document: Json, edit: Json, root: Node, rules: Rules) -> Json:
    if edit["op"] in ("put", "undo"):
        return changed(document, edit["changes"])
    path = edit["path"]
    shape, held, value = root.at(path), lookup(document, path), edit.get("value")
    match edit["op"]:
        case "set":
            new = _typed(shape, value, rules)
            # A row keeps its place while it is being retyped.
            if new is None and (isinstance(path[-1], int) or edit.get("keep")):
                new = 0 if shape.kind in ("int", "float") else ""
        case "step":
            default = edit.get("default", 0)
            now = default if held is None else held
            new = min(max(now + edit["by"], min(edit.get("low", 0), now)), shape.field.high)
            new = None if new == default else new
        case "tally":
            new = list(held or ())
            if edit.get("by", 0) > 0 or (value and edit["item"] not in new):
                new = _within(shape, sorted([*new, edit["item"]]))
            elif edit["item"] in new and not value:
                new.remove(edit["item"])
            new = new or None
        case "append":
            row = _typed(shape.item, value, rules) if value else edit.get("row", _empty(shape.item))
            new = _within(shape, [*(held or ()), row])
        case "remove":
            rest = put(document, path, None)
            return dict(put(rest, path[:-1], None) if lookup(rest, path[:-1]) == [] else rest)
        case "key":
            new = {**(held or {}), resolve(value, shape.key.field.ref, rules): 1} if value else held
        case "create":
            return _create(document, edit, rules)
        case _:
            raise Refusal("This page asked for a change that this release does not know.")
    return dict(put(document, path, new, shape.field.nullable))


def _create(document: Json, edit: Json, rules: Rules) -> Json:
    """A new entry by name in the catalog at `path`, chosen at `choose` if given. A known name means that entry."""
    name, catalog = edit["value"].strip(), edit["path"][-1]
    if not slug(name):
        raise Refusal("Type a name for it first.")
    key = resolve(name, catalog, rules)
    if not find(rules, catalog, key):
        document = put(document, (*edit["path"], key), {"name": name, **edit.get("preset", {})})
    return dict(put(document, edit["choose"], key)) if "choose" in edit else document


def _typed(shape: Node, value: Any, rules: Rules) -> Any:
    if value == "":
        return None
    if shape.kind == "bool":
        return value in (True, "true")
    if shape.kind in ("int", "float"):
        return number(value, shape.field.low, shape.field.high, whole=shape.kind == "int")
    if shape.field.ref:
        return resolve(value, shape.field.ref, rules)
    # Half of a surrogate pair cannot be saved as UTF-8.
    return str(value).encode(errors="replace").decode()


def number(typed: str, low: float, high: float, whole: bool = True) -> float:
    try:
        value = float(typed)
    except ValueError:
        value = math.nan
    if not low <= value <= high or (whole and value != int(value)):
        kind = "a whole number" if whole else "a number"
        raise Refusal(f"“{str(typed)[:20]}” was not entered: it must be {kind} from {low:,} to {high:,}.")
    return int(value) if value == int(value) else value


def _within(shape: Node, rows: list[Any]) -> list[Any]:
    if len(rows) > shape.field.rows:
        raise Refusal(f"This list is at its limit of {shape.field.rows} rows.")
    return rows


def _empty(shape: Node) -> Any:
    if shape.kind == "choice":
        return shape.choices[0]
    return {"record": {}, "map": {}, "list": [], "text": "", "bool": False}.get(shape.kind, max(shape.field.low, 0))
