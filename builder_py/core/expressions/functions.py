"""The functions that expressions may call, and how a result reads as text."""

import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..words import counted, figure, listed, ordinal, titled
from .scope import Item, Lookup, Miscalculation

TEXT_LIMIT = 1_000_000


def check_length(length: int) -> None:
    if length > TEXT_LIMIT:
        raise Miscalculation(f"It makes a text longer than the limit of {TEXT_LIMIT:,} characters.")


def texts_within_limit(texts: Iterable[str], joint: str = "") -> list[str]:
    """Texts that are about to be joined. They are measured as they come, so that too long a one is never made."""
    found, length = [], 0
    for text in texts:
        check_length(length := length + len(text) + len(joint))
        found.append(text)
    return found


def as_text(value: Any, style: str = "") -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Item | Lookup):
        return value.name
    if isinstance(value, list):
        return listed(texts_within_limit(as_text(each, style) for each in value), "or" if style == "or" else "and")
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "+0" if style == "++" and not value else figure(value, style.startswith("+"))


def _numbers(arguments: tuple[Any, ...]) -> list[float]:
    """`max(1, 2)` and `max([1, 2])` are the same."""
    numbers = [each for argument in arguments for each in (argument if isinstance(argument, list) else [argument])]
    if not all(isinstance(each, int | float) for each in numbers):
        raise TypeError("not a number")
    return numbers


def _count(things: list[Any], *wanted: Any) -> int:
    return things.count(wanted[0]) if wanted else sum(map(bool, things))


def _sorted(things: list[Any]) -> list[Any]:
    return sorted(things, key=lambda each: each.id if isinstance(each, Item) else each)


def _joined(joint: str, *things: Any) -> str:
    flat = [each for thing in things for each in (thing if isinstance(thing, list) else [thing])]
    return joint.join(texts_within_limit(filter(None, map(as_text, flat)), joint))


class Function(NamedTuple):
    run: Callable[..., Any]
    takes: tuple[str, ...]
    """The kind of each argument. A `?` marks one that may be left out, and `*` any number of them."""
    gives: str
    says: str
    """How it reads in the book, with `{0}` for the first argument and `{all}` for all of them. Empty if it cannot."""
    help: str


FUNCTIONS = {
    "min": Function(
        lambda *a: min(_numbers(a), default=0),
        ("*numbers",),
        "number",
        "the lowest of {all}",
        "The lowest of some numbers, or of a list",
    ),
    "max": Function(
        lambda *a: max(_numbers(a), default=0),
        ("*numbers",),
        "number",
        "the highest of {all}",
        "The highest of some numbers, or of a list",
    ),
    "sum": Function(lambda *a: sum(_numbers(a)), ("*numbers",), "number", "the total of {all}", "The total of a list"),
    "count": Function(
        _count,
        ("list", "?any"),
        "number",
        "the number of {0}",
        "How many in a list are true or chosen. `count(dice, 6)` counts the sixes",
    ),
    "floor": Function(math.floor, ("number",), "number", "{0}, rounded down", "Rounded down"),
    "ceil": Function(math.ceil, ("number",), "number", "{0}, rounded up", "Rounded up"),
    "round": Function(
        lambda n: math.floor(n + 0.5),
        ("number",),
        "number",
        "{0}, rounded",
        "To the nearest whole number, with a half going up",
    ),
    "abs": Function(abs, ("number",), "number", "the size of {0}", "Without its sign"),
    "any": Function(any, ("list",), "number", "any of {0}", "Whether at least one in a list is true"),
    "all": Function(all, ("list",), "number", "all of {0}", "Whether every one in a list is true"),
    "first": Function(
        lambda things: things[0] if things else Item(), ("list",), "member", "the first of {0}", "The first in a list"
    ),
    "last": Function(
        lambda things: things[-1] if things else Item(), ("list",), "member", "the last of {0}", "The last in a list"
    ),
    "unique": Function(
        lambda things: list(dict.fromkeys(things)), ("list",), "same", "the different {0}", "A list without its repeats"
    ),
    "sorted": Function(
        _sorted, ("list",), "same", "{0}", "A list in order: numbers from the lowest, and entries by id"
    ),
    "counted": Function(
        lambda number, noun: counted(number, as_text(noun)),
        ("number", "text"),
        "text",
        "",
        '`counted(2, "point")` is “2 points”',
    ),
    "ordinal": Function(lambda n: ordinal(int(n)), ("number",), "text", "", "`ordinal(3)` is “3rd”"),
    "title": Function(lambda text: titled(as_text(text)), ("any",), "text", "", "Text with a capital letter"),
    "trim": Function(lambda text: as_text(text).strip(), ("any",), "text", "{0}", "Text without the spaces around it"),
    "join": Function(
        lambda joint, *things: _joined(as_text(joint), *things),
        ("text", "*any"),
        "text",
        "",
        '`join(", ", a, b)` joins those that are not empty',
    ),
}
