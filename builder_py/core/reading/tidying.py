"""What people type by hand, as the builder would have written it."""

import re
from typing import Any

from ..expressions.typed import typed_value
from ..language import tr
from ..refusal import Refusal
from ..shape import FACE, Json, Node, Path
from ..words import slug
from .fault import Fault
from .names import Names, entry_ids, field_meant

_NOTHING = ("", "~", "null", "Null", "NULL")


def respelled(group: Json, *fields: str) -> Json:
    """For the fields that say which shape applies, and so are read before any: `Schema` is `schema`."""
    if missing := {field for field in fields if field not in group}:
        return {slug(typed) if slug(typed) in missing else typed: value for typed, value in group.items()}
    return group


def tidy(shape: Node, value: Any, names: Names, path: Path = ()) -> Any:
    """Text that is no number, where one belongs, gives way to its `Refusal`, so that all can be listed at once."""
    if shape.kind == "record":
        value = _as_record(shape, value)
        return _tidy_record(shape, value, names, path) if isinstance(value, dict) else value
    if isinstance(value, dict) and shape.kind == "map":
        return (_tidy_catalog if shape.key.field.defines else _tidy_map)(shape, value, names, path)
    if shape.kind == "list":
        value = _as_list(shape.item, value)
        if isinstance(value, list):
            return [tidy(shape.item, item, names, (*path, place)) for place, item in enumerate(value)]
    try:
        return _tidy_scalar(shape, value, names)
    except Refusal as refusal:
        return refusal


def _as_record(shape: Node, value: Any) -> Any:
    if value is None or value in _NOTHING:
        return {}
    return {shape.field.short: value} if shape.field.short and not isinstance(value, dict) else value


def _as_list(item: Node, value: Any) -> Any:
    """One thing may stand for a list of one, and ids or dice may be written in a row."""
    if isinstance(value, str) and item.field.ref:
        return value.split(",")
    if isinstance(value, str) and item.kind in ("text", "choice"):
        return [value]
    return str(value).split() if item.field.show == FACE and isinstance(value, str | int) else value


def _tidy_scalar(shape: Node, value: Any, names: Names) -> Any:
    kind = shape.kind
    if isinstance(value, bool):
        # pydantic would take true for 1.
        return str(value).lower() if kind in ("int", "float", "formula") or shape.field.gives else value
    if kind == "text" and isinstance(value, int):
        value = str(value)
    if not isinstance(value, str):
        return value
    if shape.field.ref:
        return names.id_of(value, shape.field.ref)
    if kind == "choice":
        return next((choice for choice in shape.choices if slug(choice) == slug(value)), value)
    return value.strip() if kind == "bool" else typed_value(shape, value)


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


def _tidy_record(shape: Node, group: Json, names: Names, path: Path) -> Json:
    tidied: Json = {}
    for typed, value in group.items():
        if key := field_meant(shape, typed, group):
            _add(tidied, key, shape.fields[key], value, names, (*path, typed))
        else:
            tidied[typed] = value
    return tidied


def _tidy_map(shape: Node, group: Json, names: Names, path: Path) -> Json:
    tidied: Json = {}
    for typed, value in group.items():
        key = names.id_of(typed, shape.key.field.ref) if shape.key.field.ref else typed
        _add(tidied, key, shape.item, value, names, (*path, typed))
    return tidied


def _tidy_catalog(shape: Node, group: Json, names: Names, path: Path) -> Json:
    tidied: Json = {}
    catalog = slug(str(path[-1])).replace("-", "_")
    for typed, key in entry_ids(catalog, group, names.rules).items():
        _refuse_repeat(tidied, key, (*path, typed))
        if _is_unclear(shape.item, typed, group[typed], names.rules.get(catalog, {}).get(key, {})):
            tidied[key] = group[typed]
            continue
        entry = tidied[key] = tidy(shape.item, group[typed], names, (*path, typed))
        if key != typed and isinstance(entry, dict) and key not in names.rules.get(catalog, ()):
            entry.setdefault("name", typed)
    return tidied


def _is_unclear(shape: Node, typed: str, value: Any, known: Json) -> bool:
    """Whether a lone value, which usually stands for an entry's main field, may mean something else here."""
    is_number = re.fullmatch(r"[+-]?\d+", str(value))
    if shape.field.short != "text":
        return bool(is_number) and "base" in known  # The whole formula, or only the number that it starts from.
    # A number is no description, and a field's name may be a field of the entry above that lacks its indent.
    return bool(is_number) or (isinstance(value, str) and bool(value) and typed in shape.fields)


def _add(tidied: Json, key: str, shape: Node, value: Any, names: Names, path: Path) -> None:
    _refuse_repeat(tidied, key, path)
    if not _is_nothing(shape, value, names):
        tidied[key] = tidy(shape, value, names, path)
    elif shape.field.nullable:
        tidied[key] = None


def _refuse_repeat(tidied: Json, key: str, path: Path) -> None:
    if key in tidied:
        raise Fault(path, tr("This is a duplicate of “{name}”.", name=key))


def _is_nothing(shape: Node, value: Any, names: Names) -> bool:
    """YAML's ways to say nothing count, except in free text and where an entry has such a name."""
    if value not in _NOTHING:
        return value is None
    catalogs = (shape.item if shape.kind == "list" else shape).field.ref
    if catalogs:
        return not (value and names.knows(value, catalogs))
    return shape.kind not in ("any", "text")
