"""Plain values to a shape: tidy what people type by hand, then let pydantic judge."""

from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from ..refusal import Refusal
from ..rules import Rules, resolve
from ..shape import Json, Node, Path, dotted, node
from ..words import listed, slug, suggestion

_NOTHING = ("", "~", "null", "Null", "NULL")
_EXPECTED = {
    "record": "a group of named fields",
    "map": "a group of named entries",
    "list": "a list",
    "text": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
}


class Fault(Refusal):
    """A refusal that knows its place in the document."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{dotted(path)}: {cause}" if path else cause)
        self.path = path


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(with_config(ConfigDict(extra="allow", allow_inf_nan=False))(shape))


def validated(shape: Any, value: Any, rules: Rules) -> Json:
    """`value` in its clean form. `rules` lets an entry's name stand for its id."""
    tidied = _tidy(node(shape), value, rules, ())
    try:
        clean: Json = adapter(shape).validate_python(tidied)
    except ValidationError as errors:
        error = errors.errors(include_url=False)[0]
        raise Fault(error["loc"], _cause(node(shape), error)) from None
    return clean


def respelled(group: Json, *fields: str) -> Json:
    """For the fields that say which shape applies, and so are read before any: `Schema` is `schema`."""
    if missing := {field for field in fields if field not in group}:
        return {slug(typed) if slug(typed) in missing else typed: value for typed, value in group.items()}
    return group


def _cause(root: Node, error: Any) -> str:
    if error["type"] == "missing":
        return "This field is missing."
    if error["type"] == "string_unicode":
        return "It holds half of a character, which is not valid text."
    shape, found = root.at(error["loc"]), str(error["input"])[:40]
    if error["type"] in ("greater_than_equal", "less_than_equal"):
        return f"{found} is past the limit. It must be from {shape.field.low:,} to {shape.field.high:,}."
    if error["type"] == "too_long":
        return f"It has more than the limit of {shape.field.rows} entries."
    if shape.kind == "choice":
        return f"It must be {listed(shape.choices, 'or')}, not “{found}”.{suggestion(found, shape.choices)}"
    return f"It must be {_EXPECTED[shape.kind]}, not “{found}”."


def _tidy(shape: Node, value: Any, rules: Rules, path: Path) -> Any:
    kind = shape.kind
    if isinstance(value, dict) and kind in ("record", "map"):
        return _tidy_group(shape, value, rules, path)
    if isinstance(value, list) and kind == "list":
        return [_tidy(shape.item, item, rules, (*path, place)) for place, item in enumerate(value)]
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
        return _tidy(shape, value.split(",") if shape.item.field.ref else [value], rules, path)
    if kind in ("int", "float", "bool"):
        return value.strip().replace("−", "-").replace("–", "-")
    return value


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
            continue
        tidied[key] = _tidy(child, value, rules, (*path, typed))
        if defined and key != typed and isinstance(tidied[key], dict) and key not in rules.get(str(path[-1]), ()):
            tidied[key].setdefault("name", typed)
    return tidied
