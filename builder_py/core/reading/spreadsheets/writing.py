"""A catalog as a workbook: what is known is filled in, and the gaps are blank. Any language can read it."""

from collections.abc import Iterator, Mapping

from ...game import Game
from ...rules import Rules
from ...shape import Json, lookup, node
from ...words import spelled_out
from .cells import cell_of, fingerprint
from .columns import ID, NAME, ROWS_APART, Column, columns_of
from .directory import Directory
from .grid import Cell
from .workbooks import LONGEST_CELL, workbook

ROWS_OFFERED = 3
"""How many rows of a list get columns, where entries need that list."""


def catalog_workbook(game: Game, rules: Rules, catalog: str, book: Rules | None = None) -> bytes:
    """`book` is the rules without any pack. Its words may be a translation, so coming back they change nothing."""
    shape, entries, directory = node(game.data).fields[catalog], rules.get(catalog, {}), Directory(rules)
    columns = columns_of(catalog, shape)
    offered = [column for column in _offered(columns.by_key, entries) if column.key not in (NAME, ID)]
    # The gaps that matter come straight after the name. The parts of one field stay together.
    needed = {name for name, child in shape.item.fields.items() if child.field.wanted == "now"}
    offered.sort(key=lambda column: column.path[0] not in needed)

    def cell(column: Column, entry: Json) -> Cell:
        held = cell_of(column.shape, lookup(entry, column.path), directory)
        # A blank cell keeps what is known, where one that was cut short would replace it.
        return held if len(str(held)) <= LONGEST_CELL else ""

    def quoted(key: str, entry: Json) -> list[str]:
        """The cells that the packs leave as the book has them."""
        kept = [
            column
            for column in (columns.by_key[NAME], *offered)
            if lookup(entry, column.path) == lookup(entries, (key, *column.path))
        ]
        words = {column.key: cell(column, entry) for column in kept}
        return [fingerprint(key, name, held) for name, held in words.items() if held and isinstance(held, str)]

    rows = [
        [
            cell(columns.by_key[NAME], entry) or spelled_out(key),
            *(cell(column, entry) for column in offered),
            cell_of(node(str), key, directory),
        ]
        for key, entry in entries.items()
    ]
    numeric = [False, *(column.shape.kind in ("int", "float") for column in offered), False]
    headings = [*map(columns.heading_in_file, [columns.by_key[NAME], *offered]), "Id"]
    return workbook(
        catalog, headings, numeric, rows, [quoted(*known) for known in (book or {}).get(catalog, {}).items()]
    )


def _offered(columns: Mapping[str, Column], entries: Mapping[str, Json]) -> Iterator[Column]:
    """Every field of an entry, and of those inside it, the ones that are needed or that some entry has."""
    lengths = {
        column.path[0]: max(
            [ROWS_OFFERED * column.wanted, *(len(entry.get(column.key, ())) for entry in entries.values())]
        )
        for column in columns.values()
        if len(column.path) == 1 and column.shape.kind == "list" and column.shape.item.kind == "record"
    }
    apart = {name: length for name, length in lengths.items() if 0 < length <= ROWS_APART}
    for column in columns.values():
        field, *inner = column.path
        if column.hidden or column.shape.kind == "record":
            continue
        if inner and isinstance(inner[0], int):
            is_offered = inner[0] < apart.get(field, 0)
        elif inner:
            is_plain = len(inner) == 1 and column.shape.kind != "list" and columns[str(field)].wanted
            is_used = any(lookup(entry, column.path) is not None for entry in entries.values())
            is_offered = column.wanted or is_plain or is_used or inner in (["name"], ["text"])
        else:
            is_offered = field not in apart
        if is_offered:
            yield column
