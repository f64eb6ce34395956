"""Text that was typed for a field, in a form or in a file, as the value that the field holds."""

import re

from ..language import tr
from ..numbers import read_number
from ..refusal import Refusal
from ..shape import Node
from ..spelling import plain_signs
from .syntax import parse, parse_template


def typed_value(shape: Node, text: str) -> str | float:
    """Raises `Refusal` if it is not the number, the expression or the template that the field takes."""
    field = shape.field
    if shape.kind in ("int", "float"):
        return _number(shape, text)
    if shape.kind == "formula" and not any(letter.isalpha() for letter in text):
        try:
            return read_number(text, field.low, field.high, whole=False)
        except Refusal:
            if not any(sign in plain_signs(text).strip()[1:] for sign in "+-*/(") and field.gives:
                raise
    if field.gives in ("text", "dice"):
        parse_template(text)
    elif field.gives and text.strip():
        parse(text)
    return text


def _number(shape: Node, text: str) -> float:
    field, whole = shape.field, shape.kind == "int"
    try:
        return read_number(text, field.low, field.high, whole)
    except Refusal:
        return read_number(_bare_number(shape, text), field.low, field.high, whole)


def _bare_number(shape: Node, text: str) -> str:
    """Without the words that the book prints around it, as in `5 gold` or `4d6`."""
    found = [text]
    for show in (shape.field.show, tr(shape.field.show)):
        before, _, after = re.sub(r"\{.*\}", "{}", show.casefold()).partition("{}")
        bare = text.casefold().removeprefix(before.strip()).removesuffix(after.strip())
        if bare and bare != text.casefold():
            found.append(bare)
    return min(found, key=len)
