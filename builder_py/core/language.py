"""The language that messages are in. `builder_py.translating` finds them in the source, and compiles their catalogs.

A message is a whole sentence, or a whole label, with named values: `tr("{name} is saved.", name=name)`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

CONTEXT = "\x04"
"""What gettext puts between a message's context and its text."""
ID = "id"
"""The context of a name that is made from an id, as `Free skills` is from `free_skills`."""
ORIGINAL = "original"
"""The context of an entry's name before translation, which is kept under `catalog/id/translated name`."""
NUMBERS_TABLED = 200
"""Plural and ordinal rules are tables this long. A larger number counts as one with the same last two digits."""


class Language(NamedTuple):
    """All that a page needs of a language, as plain data. The defaults are those of English."""

    code: str = "en"
    messages: Mapping[str, Any] = {}
    """By the English text: a translation, or a list of its plural forms."""
    plurals: str = "10" + "1" * (NUMBERS_TABLED - 2)
    """For each number, the digit of the plural form that it takes."""
    ordinals: Sequence[str] = ()
    """For each number, its kind of ordinal: `one`, `two`, `few` or `other`. Without any, those of English."""
    point: str = "."
    thousands: str = ","
    lists: Mapping[str, Sequence[str]] = {
        "and": ("{0} and {1}", "{0}, {1}", "{0} and {1}"),
        "or": ("{0} or {1}", "{0}, {1}", "{0} or {1}"),
    }
    """How to join a pair, how to join the start of a longer list, and how to join its last item."""
    direction: str = "ltr"


ENGLISH = Language()
_active = ENGLISH
_caches: list[Any] = []
_Function = TypeVar("_Function", bound=Callable[..., Any])


def active() -> Language:
    return _active


def use_language(language: Language) -> None:
    """A page has one language for its whole life. A build goes through each of a site's in turn."""
    global _active
    if language != _active:
        _active = language
        for cache in _caches:
            cache.cache_clear()


def remembered(size: int | None, typed: bool = False) -> Callable[[_Function], _Function]:
    """`lru_cache` for a function whose result may hold words: it forgets them when the language changes."""

    def decorate(function: _Function) -> _Function:
        _caches.append(cached := lru_cache(size, typed)(function))
        return cast(_Function, cached)

    return decorate


def tr(message: str, /, **values: object) -> str:
    """The message in the reader's language. Without values, its braces are left for `markup.filled`."""
    text: str = _active.messages.get(message, message)
    return text.format_map(values) if values else text


def tr_in(context: str, message: str, /, **values: object) -> str:
    """For a word with several senses: `tr_in("verb", "Roll")`."""
    text: str = _active.messages.get(context + CONTEXT + message, message)
    return text.format_map(values) if values else text


def tr_n(one: str, several: str, count: float, /, **values: object) -> str:
    """`tr_n("{count} point is left.", "{count} points are left.", left)`. `{count}` is filled unless it is given."""
    forms = _active.messages.get(one)
    text = plural_form(forms, count) if type(forms) is list else one if count == 1 else several
    return text.format_map({"count": figure(count), **values})


def translatable(message: str) -> str:
    """Marks a constant for the catalogs, and leaves it as it is. Pass it to `tr` where it is shown."""
    return message


def plural_form(forms: Sequence[str], count: float) -> str:
    """`forms` are in gettext's order. gettext knows no fractions, so they take the form of 2."""
    form = int(_active.plurals[tabled(int(count) if count == int(count) else 2)])
    return forms[min(form, len(forms) - 1)]


def tabled(number: int) -> int:
    """Its place in `plurals` and `ordinals`."""
    size = abs(number)
    return size if size < NUMBERS_TABLED else 100 + size % 100


def figure(number: float, signed: bool = False) -> str:
    """A whole number as it is, a fraction to two places, and a plus sign on request."""
    digits = str(int(number)) if number == int(number) else f"{number:.2f}".replace(".", _active.point)
    return f"+{digits}" if signed and number > 0 else digits
