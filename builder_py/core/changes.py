"""Changing a character or a pack without touching the original."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any

from .ids import RowGone
from .shape import Json, lookup

Change = tuple[Sequence[str | int], Any, bool]
"""The arguments of `put`."""
_SHIFT = "shift"


def put(holder: Any, path: Sequence[str | int], value: Any, null: bool = False) -> Any:
    """A copy with `value` at `path`. None removes what is there, unless `null` asks for it to be stored.

    Groups left empty go, so equal choices make equal files; rows stay.
    """
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        rows = list(holder or ())
        if key >= len(rows):
            raise RowGone
        if rest:
            rows[key] = put(rows[key], rest, value, null)
        elif value is None:
            del rows[key]
        else:
            rows[key] = value
        return rows
    record = dict(holder or ())
    record[key] = put(record.get(key), rest, value, null) if rest else value
    emptied_group = rest and not record[key]
    removed = not rest and value is None and not null
    if emptied_group or removed:
        del record[key]
    return record


def changed(document: Json, changes: Iterable[Sequence[Any]]) -> Json:
    for path, value, *how in changes:
        if how == [_SHIFT]:
            start, stop, before, after = value
            document = put(document, path, [*before, *lookup(document, path, [])[start:stop], *after])
        else:
            document = put(document, path, value, *how)
    return document


def undoing(after: Json, before: Json) -> list[Sequence[Any]]:
    """The changes that lead back. Every edit of play adds a line to the log, so for that they hold only its ends."""
    return [
        _shift(lookup(after, path, []), value, path) if path[-2:] == ("play", "log") and value else (path, value, null)
        for path, value, null in changes_between(after, before)
    ]


def _shift(old: list[Any], new: list[Any], path: Sequence[str | int]) -> Sequence[Any]:
    for dropped, added in product((0, 1), (0, 1)):
        shared = min(len(old) - dropped, len(new) - added)
        if shared > 0 and old[dropped : dropped + shared] == new[added : added + shared]:
            return path, [dropped, dropped + shared, new[:added], new[added + shared :]], _SHIFT
    return path, new, True


def changes_between(old: Json, new: Json, path: tuple[str, ...] = ()) -> Iterator[Change]:
    """What turns `old` into `new`, field by field, so that an undo leaves other fields alone."""
    # Additions come first: a group emptied on the way would be removed.
    for key, value in new.items():
        held = old.get(key)
        if key not in old or (held is not value and held != value):
            if isinstance(held, dict) and isinstance(value, dict) and value:
                yield from changes_between(held, value, (*path, key))
            else:
                yield (*path, key), value, True
    yield from (((*path, key), None, False) for key in old if key not in new)
