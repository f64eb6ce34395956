"""Ids, numbers and lists as people read and type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from .language import CONTEXT, ID, active, tabled, tr, tr_in
from .language import figure as figure


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """`Merchant's Child` gives `merchants-child`. Latin accents go; other scripts stay."""
    bare = re.sub("['’`\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    kept = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in bare)
    return unicodedata.normalize("NFC", "-".join("".join(kept).split()))


@lru_cache(maxsize=4096)
def signed_slug(name: str) -> str:
    """Like `slug`, but it tells `Sword +1` from `Sword -1`, and `Rope` from `Rope+`."""
    plain = unicodedata.normalize("NFKC", name)
    return slug(re.sub(r"(?<!\w)[-−–](?=\d)", " minus ", plain).replace("+", " plus "))


def unique(names: Iterable[str], again: str = "{}-{}") -> list[str]:
    """The names, with a number added to each repeat: `pistol`, `pistol-2`."""
    taken: dict[str, int] = {}
    for name in names:
        free = name
        while free in taken:
            taken[name] += 1
            free = again.format(name, taken[name])
        taken[free] = 1
    return list(taken)


def titled(key: str) -> str:
    """What readers call something that has only an id. A translation may have its own words for it."""
    title = spelled_out(key)
    return str(active().messages.get(ID + CONTEXT + title, title))


def spelled_out(key: str) -> str:
    """`free_skills` gives `Free skills`, in every language."""
    return key.replace("_", " ").replace("-", " ").capitalize()


def grouped(number: float) -> str:
    """With its thousands marked: `1,500`."""
    return f"{number:,}".translate({ord(","): active().thousands, ord("."): active().point})


def ordinal(number: int) -> str:
    if kinds := active().ordinals:
        kind = kinds[tabled(number)]
    else:
        kind = "other" if 10 < number % 100 < 14 else {1: "one", 2: "two", 3: "few"}.get(number % 10, "other")
    if kind == "one":
        return tr_in("ordinal of the kind “one”", "{number}st", number=number)
    if kind == "two":
        return tr_in("ordinal of the kind “two”", "{number}nd", number=number)
    if kind == "few":
        return tr_in("ordinal of the kind “few”", "{number}rd", number=number)
    return tr_in("any other ordinal", "{number}th", number=number)


def counted(number: float, noun: str) -> str:
    """`1 point`, `2 points`, for text that is always English. A message uses `tr_n`."""
    return f"{figure(number)} {noun}{'' if number == 1 else 's'}"


def listed(names: Iterable[str], joint: str = "and") -> str:
    """`a, b and c`. The joint is `and` or `or`."""
    pair, _, end = active().lists[joint]
    *most, last = list(names) or [""]
    return (end if len(most) > 1 else pair).format(with_commas(most), last) if most else last


def with_commas(names: Iterable[str]) -> str:
    """`a, b, c`."""
    return active().lists["and"][1].format("", "").join(names)


def from_to(before: object, after: object) -> str:
    """`5 → 3`. Right-to-left text would swap the sides and not the arrow, so there the three are set apart."""
    if active().direction == "ltr":
        return f"{before} → {after}"
    sides = (f"\N{FIRST STRONG ISOLATE}{side}\N{POP DIRECTIONAL ISOLATE}" for side in (before, after))
    return f"\N{LEFT-TO-RIGHT ISOLATE}{' → '.join(sides)}\N{POP DIRECTIONAL ISOLATE}"


def suggestion(typed: str, known: Iterable[str], likeness: float = 0.7) -> str:
    """A sentence with a leading space that offers the nearest known word, or nothing."""
    from difflib import get_close_matches  # Only mistakes need it, so start-up does not.

    nearest = get_close_matches(typed[:60].lower(), list(known), 1, likeness)
    return "".join(" " + tr("Did you mean “{word}”?", word=near) for near in nearest)
