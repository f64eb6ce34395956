"""Plain values to a shape: tidy what people type by hand, then let pydantic judge."""

from typing import Any

from ..numbers import as_in_files
from ..rules import Rules
from ..shape import Json, Node, node
from .names import Index, Names, index_of
from .tidying import tidy

_TYPES = {"record": dict, "map": dict, "list": list, "text": str, "choice": str, "bool": bool, "int": int}


def validated(shape: Any, value: Any, rules: Rules, beside: Index | None = None) -> Json:
    """`value` in its clean form. A name stands for the id of an entry in `rules`, in `value` itself, or `beside` it."""
    names = Names(rules, index_of(node(shape), [value], rules), beside or {})
    with as_in_files():
        tidied: Json = tidy(node(shape), value, names)
    # Importing pydantic takes half of a command's time and, in a browser, a download larger than Python's own.
    if is_clean(node(shape), tidied):
        return tidied
    from .pydantic_errors import judged

    return judged(shape, tidied)


def is_clean(shape: Node, value: Any) -> bool:
    """Whether pydantic would have nothing to refuse or convert. In any doubt, the answer is no."""
    if shape.kind == "any" or (value is None and shape.field.nullable):
        return True
    if shape.kind == "formula":
        return type(value) is str or (type(value) in (int, float) and shape.field.low <= value <= shape.field.high)
    if type(value) not in ((int, float) if shape.kind == "float" else (_TYPES[shape.kind],)):
        return False
    match shape.kind:
        case "record":
            known = shape.required <= value.keys() <= shape.fields.keys()
            return known and all(is_clean(shape.fields[name], held) for name, held in value.items())
        case "map":
            return all(is_clean(shape.key, key) and is_clean(shape.item, held) for key, held in value.items())
        case "list":
            return len(value) <= shape.field.rows and all(is_clean(shape.item, held) for held in value)
        case "int" | "float":
            return bool(shape.field.low <= value <= shape.field.high)
    return shape.kind != "choice" or value in shape.choices
