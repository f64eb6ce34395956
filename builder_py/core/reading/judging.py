"""pydantic's verdict on a value, in our words."""

from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from ..shape import Json, Node, node
from ..words import listed, suggestion
from .fault import Fault

_EXPECTED = {
    "record": "a group of named fields",
    "map": "a group of named entries",
    "list": "a list",
    "text": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
}


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(with_config(ConfigDict(extra="allow", allow_inf_nan=False))(shape))


def judged(shape: Any, value: Any) -> Json:
    try:
        clean: Json = adapter(shape).validate_python(value)
    except ValidationError as errors:
        error = errors.errors(include_url=False)[0]
        raise Fault(error["loc"], _cause(node(shape), error)) from None
    return clean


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
