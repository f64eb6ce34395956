"""pydantic's verdict on a value, in our words."""

import json
import re
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from ..language import tr, translatable
from ..refusal import Refusal
from ..shape import Json, Node, Path, node
from ..words import grouped, listed, suggestion
from .fault import Misshapen, too_many

_WORDED = 200
_EXPECTED = {
    "record": (
        translatable("It must be a group of named fields."),
        translatable("It must be a group of named fields, not “{typed}”."),
    ),
    "map": (
        translatable("It must be a group of named entries."),
        translatable("It must be a group of named entries, not “{typed}”."),
    ),
    "list": (translatable("It must be a list."), translatable("It must be a list, not “{typed}”.")),
    "text": (translatable("It must be text."), translatable("It must be text, not “{typed}”.")),
    "int": (translatable("It must be a whole number."), translatable("It must be a whole number, not “{typed}”.")),
    "float": (translatable("It must be a number."), translatable("It must be a number, not “{typed}”.")),
    "formula": (
        translatable("It must be a number or an expression, within the limit of 1,000,000,000,000."),
        translatable("It must be a number or an expression, within the limit of 1,000,000,000,000, not “{typed}”."),
    ),
    # Translators: Keep the words true and false, which a file must have in English.
    "bool": (translatable("It must be true or false."), translatable("It must be true or false, not “{typed}”.")),
}
"""For each kind: where a list or a group is given, and where what is given can be quoted."""


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(with_config(ConfigDict(extra="allow", allow_inf_nan=False))(shape))


def judged(shape: Any, value: Any) -> Json:
    try:
        clean: Json = adapter(shape).validate_python(value)
    except ValidationError as errors:
        found = errors.errors(include_url=False)[:_WORDED]
        raise Misshapen([(error["loc"], _cause(node(shape), error)) for error in found], value) from None
    return clean


def _cause(root: Node, error: Any) -> str:
    if isinstance(error["input"], Refusal):
        return str(error["input"])
    if error["type"] == "missing":
        return tr("This field is missing.")
    if error["type"] == "string_unicode":
        return tr("It holds half of a character, which is not valid text.")
    shape, given = root.at(error["loc"]), error["input"]
    found = "" if isinstance(given, dict | list) else (given if isinstance(given, str) else json.dumps(given))[:40]
    if error["type"] in ("greater_than_equal", "less_than_equal"):
        low, high = grouped(shape.field.low), grouped(shape.field.high)
        return tr("{number} is past the limit. It must be from {low} to {high}.", number=found, low=low, high=high)
    if error["type"] == "too_long":
        return too_many(shape.field.rows)
    if shape.kind == "choice":
        bare, quoting = translatable("It must be {choices}."), translatable("It must be {choices}, not “{typed}”.")
    else:
        bare, quoting = _EXPECTED[shape.kind]
    choices = listed(shape.choices, "or")
    if isinstance(given, dict | list):
        actual = tr("Here it is a list.") if isinstance(given, list) else tr("Here it is a group of named fields.")
        cause = f"{tr(bare, choices=choices)} {actual}"
    else:
        cause = tr(quoting, choices=choices, typed=found) + suggestion(found, shape.choices)
    return f"{cause} {_remedy(shape, error['loc'], given)}".rstrip()


def _remedy(shape: Node, path: Path, given: Any) -> str:
    """For the slips that people make when they write a pack by hand."""
    if shape.kind == "map" and shape.key.field.defines and isinstance(given, list):
        name = given[0].get("name") if given and isinstance(given[0], dict) else None
        example = f"{name[:40]}:" if isinstance(name, str) else "…:"
        return tr(
            "Leave out the dashes. Start each entry with its name and a colon (`{example}`), and indent its fields.",
            example=example,
        )
    if isinstance(given, dict | list):
        is_text = shape.kind in ("text", "formula")
        return tr("Put quotation marks around text that starts with a bracket or holds a colon.") if is_text else ""
    text = str(given)
    if shape.kind in ("record", "map") and (tight := re.match(r"([\w -]{1,40}):(\S{1,40})", text)):
        return tr("Put a space after the colon: `{example}`.", example=": ".join(tight.groups()))
    if "base" in shape.fields and re.fullmatch(r"[+-]?\d{1,13}", text):
        example = f"{path[-1]}: {{base: {text}}}"
        return tr("To change the number that its formula starts from, write `{example}`.", example=example)
    if path and str(path[-1]).replace("-", "_") in shape.fields:
        return tr("If it is a field of the entry above, indent it further.")
    return ""
