"""Text that was typed for a field, in a form or in a file, as the value that the field holds."""

from ..numbers import read_number
from ..refusal import Refusal
from ..shape import Node
from ..spelling import plain_signs
from .syntax import parse, parse_template


def typed_value(shape: Node, text: str) -> str | float:
    """Raises `Refusal` if it is not the number, the expression or the template that the field takes."""
    field = shape.field
    if shape.kind in ("int", "float"):
        return read_number(text, field.low, field.high, whole=shape.kind == "int")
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
