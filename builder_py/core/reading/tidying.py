"""What people type by hand, as the builder would have written it."""

from typing import Any

from ..rules import Rules, resolve
from ..shape import Json, Node, Path
from ..words import slug
from .fault import Fault

_NOTHING = ("", "~", "null", "Null", "NULL")


def respelled(group: Json, *fields: str) -> Json:
    """For the fields that say which shape applies, and so are read before any: `Schema` is `schema`."""
    if missing := {field for field in fields if field not in group}:
        return {slug(typed) if slug(typed) in missing else typed: value for typed, value in group.items()}
    return group


def tidy(shape: Node, value: Any, rules: Rules, path: Path = ()) -> Any:
    kind = shape.kind
    if isinstance(value, dict) and kind in ("record", "map"):
        return _tidy_group(shape, value, rules, path)
    if isinstance(value, list) and kind == "list":
        return [tidy(shape.item, item, rules, (*path, place)) for place, item in enumerate(value)]
    if isinstance(value, bool):
        # pydantic would take true for 1.
        return str(value).lower() if kind in ("int", "float") else value
    if kind == "text" and isinstance(value, int):
        value = str(value)
    if kind == "record" and (value is None or value in _NOTHING):
        return {}
    if not isinstance(value, str):
        return value
    if shape.field.ref:
        return resolve(value, shape.field.ref, rules)
    if kind == "choice":
        return next((choice for choice in shape.choices if slug(choice) == slug(value)), value)
    if kind == "list" and shape.item.kind in ("text", "choice"):
        return tidy(shape, value.split(",") if shape.item.field.ref else [value], rules, path)
    if kind in ("int", "float", "bool"):
        return value.strip().replace("−", "-").replace("–", "-")
    return value


def walkable(shape: Node, value: Any) -> Any:
    """`value` with each misshapen group, list or id emptied, so that the rest can still be checked."""
    if shape.kind == "list":
        return [walkable(shape.item, item) for item in value] if isinstance(value, list) else []
    if shape.kind not in ("record", "map"):
        return "" if shape.field.ref and not isinstance(value, str) else value
    kept: Json = {}
    for key, held in value.items() if isinstance(value, dict) else ():
        child = shape.fields.get(key) if shape.kind == "record" else shape.item
        kept[key] = walkable(child, held) if child else held
    return kept


def _tidy_group(shape: Node, group: Json, rules: Rules, path: Path) -> Json:
    tidied: Json = {}
    for typed, value in group.items():
        key, child = typed, shape.fields.get(typed) if shape.kind == "record" else shape.item
        if child is None:
            # `Background Skills` is the field `background_skills`.
            if (meant := slug(typed).replace("-", "_")) not in shape.fields or meant in group:
                tidied[typed] = value
                continue
            key, child = meant, shape.fields[meant]
        defined = shape.kind == "map" and shape.key.field.defines
        if defined or (shape.kind == "map" and shape.key.field.ref):
            key = resolve(typed, shape.key.field.ref or str(path[-1]), rules)
        if key in tidied:
            raise Fault((*path, typed), f"This is a duplicate of “{key}”.")
        free_text = child.kind == "any" or (child.kind == "text" and not child.field.ref)
        if not defined and (value is None or (not free_text and value in _NOTHING)):
            tidied |= {key: None} if child.field.nullable else {}
            continue
        tidied[key] = tidy(child, value, rules, (*path, typed))
        if defined and key != typed and isinstance(tidied[key], dict) and key not in rules.get(str(path[-1]), ()):
            tidied[key].setdefault("name", typed)
    return tidied
