"""An entry in words, from its shape. Cards, rule pop-ups, sheets and the book's reference all read this."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from .expressions.wording import words
from .formula import label_of
from .language import remembered, tr
from .refusal import Refusal
from .rules import Rules, name_of
from .shape import Node
from .words import figure, spelled_out, titled, with_commas


class Fact(NamedTuple):
    key: str
    label: str
    text: str
    """What follows the label, which it does not repeat."""


def facts(shape: Node, entry: Mapping[str, Any], rules: Rules, card: bool = False) -> list[Fact]:
    """What is known of an entry, its name aside. With `card`, only what a card shows."""
    return [
        Fact(key, child.label(key), text)
        for key, child in shape.fields.items()
        if key in entry and key != "name" and not child.field.hidden and (child.field.card or not card)
        if (text := worded(child, entry[key], rules, after=child.label(key)))
    ]


def phrase(shape: Node, fact: Fact) -> str:
    """A fact as it stands in a line with others: `Damage d8`, or `Bulky`. A plain switch that is off says nothing."""
    field = shape.fields[fact.key]
    if field.kind == "bool" and not field.field.show:
        return fact.label if fact.text == _switch("", True) else ""
    return fact.text if fact.key in ("text", "effects") else f"{fact.label} {fact.text}"


def worded(shape: Node, value: Any, rules: Rules, after: str = "") -> str:
    """One field's value. `after` is a label that stands before it: `2 Energy` reads `2` after `Energy`."""
    show = _pattern(shape, after) if shape.field.show else ""
    if shape.kind == "record":
        return _record(shape, value, rules)
    if shape.kind == "list":
        items = [worded(shape.item, item, rules) for item in value]
        return "\n".join(items) if shape.item.kind == "record" else with_commas(items)
    if shape.kind == "map":
        return with_commas(
            f"{worded(shape.key, key, rules)} {_amount(shape, show, held, rules)}" for key, held in value.items()
        )
    if shape.kind == "bool":
        return _switch(show, value)
    if shape.field.gives in ("number", "truth", "list", "any") and isinstance(value, str):
        return in_words(value, rules)
    if shape.field.ref:
        value = name_of(rules, shape.field.ref, value)
    elif shape.kind == "choice":
        value = titled(value)
    elif shape.kind == "float":
        value = figure(value)
    return show.format(value) if show else str(value)


@remembered(256)
def _pattern(shape: Node, label: str) -> str:
    """The field's `show` in the reader's language, less the label where it would repeat it."""
    show = shape.field.show
    if not (label and (slot := re.search(r"\{.*\}", show))):
        return tr(show)
    # A translation may inflect the label or move it, so the texts are compared as they were declared.
    rest = show.replace(slot[0], "").strip()
    if rest == (shape.field.label or spelled_out(rest)) and label == shape.label(rest):
        return slot[0]
    return tr(show).removeprefix(f"{label} ").removesuffix(f" {label}")


def _switch(show: str, is_on: bool) -> str:
    """A switch that has words of its own says nothing while it is off."""
    if show:
        return show if is_on else ""
    return tr("Yes") if is_on else tr("No")


def _amount(shape: Node, show: str, held: Any, rules: Rules) -> str:
    if show and isinstance(held, int | float):
        return show.format(held)
    text = worded(shape.item, held, rules)
    return f"+ ({text})" if "+" in shape.field.show else text


def in_words(expression: str, rules: Rules) -> str:
    try:
        return words(expression, lambda name: label_of(name, rules)[0])
    except Refusal:
        return expression


def _record(shape: Node, value: Mapping[str, Any], rules: Rules) -> str:
    """`Thrust (Finesse, 2 Energy): its description`."""
    details = []
    for key, label, text in facts(shape, value, rules):
        child = shape.fields[key]
        if key not in ("text", "source"):
            needs_no_label = child.field.show or child.field.ref or child.kind == "choice"
            detail = (
                worded(child, value[key], rules) if needs_no_label else tr("{label}: {text}", label=label, text=text)
            )
            details.append(detail.removesuffix(".").removesuffix("。"))
    # Parts that have descriptions of their own are full of commas already.
    has_commas = any("text" in shape.fields[key].fields for key in value if key in shape.fields)
    inner, name = (
        ("; ".join(details) if has_commas else with_commas(details)).replace("\n", "; "),
        value.get("name", ""),
    )
    head = tr("{name} ({detail})", name=name, detail=inner) if name and inner else name or inner
    text = value.get("text", "")
    return tr("{label}: {text}", label=head, text=text) if head and text else head or text
