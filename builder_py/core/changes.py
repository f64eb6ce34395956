"""Changing a character or a pack without touching the original."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from .refusal import Refusal
from .shape import Json

Change = tuple[Sequence[str | int], Any]
"""A path and its new value. None removes what is there."""


def put(holder: Any, path: Sequence[str | int], value: Any) -> Any:
    """A copy with `value` at `path`. Groups left empty go, so equal choices make equal files; rows stay."""
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        rows = list(holder or ())
        if key >= len(rows):
            raise Refusal("That row is no longer there, so your change to it was not made.")
        rows[key : key + 1] = [put(rows[key], rest, value)] if rest else [] if value is None else [value]
        return rows
    record = dict(holder or ())
    record[key] = put(record.get(key), rest, value) if rest else value
    if record[key] is None or (rest and not record[key]):
        del record[key]
    return record


def changed(document: Json, changes: Iterable[Change]) -> Json:
    for path, value in changes:
        document = put(document, path, value)
    return document


def changes_between(old: Json, new: Json, path: tuple[str, ...] = ()) -> Iterator[Change]:
    """What turns `old` into `new`, field by field, so that an undo leaves other fields alone."""
    # Additions come first: a group emptied on the way would be removed.
    for key, value in new.items():
        held = old.get(key)
        if held is not value and held != value:
            if isinstance(held, dict) and isinstance(value, dict) and value:
                yield from changes_between(held, value, (*path, key))
            else:
                yield (*path, key), value
    yield from (((*path, key), None) for key in old if key not in new)
