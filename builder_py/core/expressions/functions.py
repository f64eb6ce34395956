"""The functions that expressions may call, and how a result reads as text."""

import math
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..language import plural_form, tr, translatable
from ..words import figure, grouped, listed, ordinal, titled
from .scope import Item, Lookup, Miscalculation

TEXT_LIMIT = 1_000_000


def check_length(length: int) -> None:
    if length > TEXT_LIMIT:
        raise Miscalculation(
            tr("It makes a text longer than the limit of {limit} characters.", limit=grouped(TEXT_LIMIT))
        )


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
        return tr("yes") if value else tr("no")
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


def _plural(number: float, noun: Any, *further: Any) -> str:
    """A lone form is taken for a regular English noun, unless its script shows that it is not one."""
    if further:
        return as_text(plural_form((noun, *further), number))
    text = as_text(noun)
    ends_in_latin = text[-1:].isalpha() and unicodedata.name(text[-1], "").startswith("LATIN")
    return f"{text}s" if ends_in_latin and number != 1 else text


class Function(NamedTuple):
    run: Callable[..., Any]
    takes: tuple[str, ...]
    """The kind of each argument. A `?` marks one that may be left out, and `*` any number of them."""
    gives: str
    says: str
    """How it reads in the book, with `{value}` for its arguments. Empty if it cannot."""
    help: str


FUNCTIONS = {
    "min": Function(
        lambda *a: min(_numbers(a), default=0),
        ("*numbers",),
        "number",
        # Translators: In a formula. The value is a list, such as “Might and Wits”.
        translatable("the lowest of {value}"),
        "The lowest of some numbers, or of a list",
    ),
    "max": Function(
        lambda *a: max(_numbers(a), default=0),
        ("*numbers",),
        "number",
        # Translators: In a formula. The value is a list, such as “Might and Wits”.
        translatable("the highest of {value}"),
        "The highest of some numbers, or of a list",
    ),
    "sum": Function(
        lambda *a: sum(_numbers(a)),
        ("*numbers",),
        "number",
        # Translators: In a formula. The value is a list of numbers.
        translatable("the total of {value}"),
        "The total of a list",
    ),
    "count": Function(
        _count,
        ("list", "?any"),
        "number",
        # Translators: In a formula. How many things a list holds, as in “the number of Skills”.
        translatable("the number of {value}"),
        "How many in a list are true or chosen. `count(dice, 6)` counts the sixes",
    ),
    "floor": Function(
        math.floor,
        ("number",),
        "number",
        # Translators: In a formula. The value is a sum, such as “Might ÷ 2”.
        translatable("{value}, rounded down"),
        "Rounded down",
    ),
    "ceil": Function(
        math.ceil,
        ("number",),
        "number",
        # Translators: In a formula. The value is a sum, such as “Might ÷ 2”.
        translatable("{value}, rounded up"),
        "Rounded up",
    ),
    "round": Function(
        lambda n: math.floor(n + 0.5),
        ("number",),
        "number",
        # Translators: In a formula. To the nearest whole number.
        translatable("{value}, rounded"),
        "To the nearest whole number, with a half going up",
    ),
    "abs": Function(
        abs,
        ("number",),
        "number",
        # Translators: In a formula. The absolute value of a number.
        translatable("the size of {value}"),
        "Without its sign",
    ),
    "any": Function(
        any,
        ("list",),
        "number",
        # Translators: In a formula. At least one in a list is true.
        translatable("any of {value}"),
        "Whether at least one in a list is true",
    ),
    "all": Function(
        all,
        ("list",),
        "number",
        # Translators: In a formula. Every one in a list is true.
        translatable("all of {value}"),
        "Whether every one in a list is true",
    ),
    "first": Function(
        lambda things: things[0] if things else Item(),
        ("list",),
        "member",
        # Translators: In a formula. The value is a list.
        translatable("the first of {value}"),
        "The first in a list",
    ),
    "last": Function(
        lambda things: things[-1] if things else Item(),
        ("list",),
        "member",
        # Translators: In a formula. The value is a list.
        translatable("the last of {value}"),
        "The last in a list",
    ),
    "unique": Function(
        lambda things: list(dict.fromkeys(things)),
        ("list",),
        "same",
        # Translators: In a formula. A list without its repeats, as in “the different Skills”.
        translatable("the different {value}"),
        "A list without its repeats",
    ),
    "sorted": Function(
        _sorted, ("list",), "same", "{value}", "A list in order: numbers from the lowest, and entries by id"
    ),
    "counted": Function(
        lambda number, *forms: f"{figure(number)} {_plural(number, *forms)}",
        ("number", "text", "*text"),
        "text",
        "",
        '`counted(2, "point")` is “2 points”, and `counted(2, "die", "dice")` is “2 dice”',
    ),
    "plural": Function(
        _plural, ("number", "text", "*text"), "text", "", 'The form alone: `plural(2, "is", "are")` is “are”'
    ),
    "ordinal": Function(lambda n: ordinal(int(n)), ("number",), "text", "", "`ordinal(3)` is “3rd”"),
    "title": Function(lambda text: titled(as_text(text)), ("any",), "text", "", "Text with a capital letter"),
    "trim": Function(
        lambda text: as_text(text).strip(), ("any",), "text", "{value}", "Text without the spaces around it"
    ),
    "join": Function(
        lambda joint, *things: _joined(as_text(joint), *things),
        ("text", "*any"),
        "text",
        "",
        '`join(", ", a, b)` joins those that are not empty',
    ),
}
