"""The words of a game from which ids are made, as they were before the game was translated.

A step may be known by its choice's label, and a row, a tracker or a problem by the name of an entry. Characters store
those ids, so they are made from the original words in every language.
"""

from collections.abc import Iterator
from typing import Any

from ..core.shape import Json, Path
from ..core.words import spelled_out

ELSEWHERE = ""
"""The place of templates, and of the names of things that are no entries. They are known by their text alone."""


def with_originals(untranslated: Json, translated: Json) -> Json:
    """The translated design, ready to compile. Each argument has a game's `design` and its `rules`."""
    originals: dict[str, dict[str, str]] = {}
    for path, before, after in _changes(untranslated, translated, ()):
        if (place := _place(path, before)) is not None:
            originals.setdefault(place, {})[after] = before
    design: Json = translated["design"]
    return design | {"originals": originals}


def original(design: Json, place: str, text: str) -> str:
    """Text that no translation gave, such as a pack's own name for an entry, is returned as it is."""
    return str(design["originals"].get(place, {}).get(text, text)) if "originals" in design else text


def _changes(before: Any, after: Any, path: Path) -> Iterator[tuple[Path, str, str]]:
    if isinstance(before, dict):
        if "name" in after and "name" not in before:  # A translation names an entry that went by its id.
            yield (*path, "name"), spelled_out(str(path[-1])), after["name"]
        for key in [key for key in before if key in after]:
            yield from _changes(before[key], after[key], (*path, key))
    elif isinstance(before, list):
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            yield from _changes(old, new, (*path, index))
    elif before != after:
        yield path, before, after


def _place(path: Path, text: str) -> str | None:
    """None for a text from which no id is made."""
    match path:
        case ("rules", catalog, key, "name"):
            return f"{catalog}/{key}"
        case ("design", "choices", key, "label" | "noun" | "step" as field):
            return f"choices.{key}.{field}"
        case ("design", "growth", "word"):
            return "growth.word"
    return ELSEWHERE if path[-1] == "name" or "{" in text else None
