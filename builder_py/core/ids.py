"""The ids of rows, by which edits, trackers and waivers name them.

A row without an `id`, as in a file written by hand, is known by its place. The builder writes that down before
anything can move the row.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from .language import tr
from .refusal import Refusal
from .shape import Json, Node, Path, lookup
from .words import unique

Row = TypeVar("Row", bound=Mapping[str, Any])


class RowGone(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That row is no longer where it was, so your change to it was not made."))


def has_ids(shape: Node) -> bool:
    """Whether this is a list whose rows have ids."""
    return shape.kind == "list" and "id" in shape.item.fields


def row_ids(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    """One for each row. An id that is written down wins over one that comes from a place."""
    if not rows:
        return []
    order = sorted(range(len(rows)), key=lambda place: not rows[place].get("id"))
    ids = dict(zip(order, unique([rows[place].get("id") or str(place + 1) for place in order]), strict=True))
    return [ids[place] for place in range(len(rows))]


def filled_rows(rows: Sequence[Row]) -> dict[str, Row]:
    """The rows that hold something, by id."""
    return {key: row for key, row in zip(row_ids(rows), rows, strict=True) if row.keys() - {"id"}}


def with_ids(rows: Sequence[Json]) -> list[Json]:
    return [row if row.get("id") == key else {**row, "id": key} for key, row in zip(row_ids(rows), rows, strict=True)]


def with_row_ids(shape: Node, character: Json) -> Json:
    """The character with the id of each of its rows written down."""
    lists = {name: rows for name, rows in character.items() if name in shape.fields and has_ids(shape.fields[name])}
    written = {name: with_ids(rows) for name, rows in lists.items()}
    return character if written == lists else character | written


def without_row_ids(value: Any, is_row: bool = False) -> Any:
    """What a value says, for comparing it with one that was typed separately."""
    if isinstance(value, list):
        return [without_row_ids(row, True) for row in value]
    if isinstance(value, dict):
        return {name: without_row_ids(held) for name, held in value.items() if not (is_row and name == "id")}
    return value


def new_row_id(rows: Sequence[Json], seed: int) -> str:
    """From the edit's seed, so that making the edit again gives the same id."""
    return unique([*row_ids(rows), f"r{seed % 16**5:05x}"])[-1]


def row_names(shape: Node, rows: Sequence[Any]) -> list[str]:
    """How an edit's path names each row: `#ID`, or `2/5` (the third of five) in a list of plain values."""
    if has_ids(shape):
        return [f"#{key}" for key in row_ids(rows)]
    return [f"{place}/{len(rows)}" for place in range(len(rows))]


def located(shape: Node, document: Json, path: Sequence[str | int]) -> Path:
    """The path with each row's name replaced by its present place."""
    found: Path = ()
    for part in path:
        if shape.kind == "list" and isinstance(part, str):
            names = row_names(shape, lookup(document, found, ()))
            if part not in names:
                raise RowGone
            found += (names.index(part),)
        else:
            found += (part,)
        shape = shape.at(found[-1:])
    return found


def dotted_by_id(shape: Node, document: Json, path: Path) -> str:
    """Like `dotted`, with each row's id in place of its number."""
    parts = []
    for depth, part in enumerate(path):
        if isinstance(part, str):
            parts.append(f".{part[:60]}")
        elif has_ids(shape.at(path[:depth])):
            parts.append(f"[{row_ids(lookup(document, path[:depth]))[part]}]")
        else:
            parts.append(f"[{part + 1}]")
    return "".join(parts).lstrip(".")
