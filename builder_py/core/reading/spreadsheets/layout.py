"""Where a table's header is, and which field each of its columns fills."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ...language import tr
from ...refusal import Refusal
from ...words import suggestion
from .cells import text_of
from .columns import ID, NAME, Columns
from .grid import Cell, Grid, letters

HEADER_WITHIN = 20
"""How many filled rows are searched for the header."""


class Layout(NamedTuple):
    header: int
    """The number of its row."""
    headings: list[str]
    fields: list[str]
    """For each column, the key of a `Column`, or nothing if it is not used."""
    left_out: frozenset[int]
    """The columns that the user chose not to use."""
    strays: list[int]
    """The columns past the last heading, on which the user has not decided."""
    is_name_guessed: bool
    """No heading says where the names are, so the table may have no headings at all."""

    def column(self, place: int) -> str:
        """As a message names it: `B (Price)`."""
        heading = " ".join(self.headings[place].split())[:60]
        return tr("{name} ({detail})", name=letters(place), detail=heading) if heading else letters(place)

    def cell(self, number: int, place: int) -> str:
        # Translators: A place in a spreadsheet. {column} is a letter with its heading, such as "B (Price)".
        return tr("Row {row}, column {column}", row=number, column=self.column(place))


def header_of(grid: Grid, columns: Columns) -> tuple[int, int]:
    """The number of the row that names the most fields, and how many it names. A title is a row of one cell."""

    def fit(number: int) -> tuple[int, bool, int]:
        cells = [text_of(cell) for cell in grid.rows[number] if cell != ""]
        named = sum(map(bool, columns.matched(cells)))
        may_be_title = len(cells) == 1 and not columns.is_name(cells[0])
        return 0 if may_be_title else named, not may_be_title, named

    header = max(islice(grid.rows, HEADER_WITHIN), key=fit)
    return header, fit(header)[-1]


def lay_out(grid: Grid, columns: Columns, header: int = 0, chosen: Mapping[str, str] = {}) -> Layout:
    """`chosen` overrules the match: for a heading or a column's letter, a field, or nothing to leave it out."""
    header = header or header_of(grid, columns)[0]
    if header not in grid.rows:
        raise Refusal(tr("Row {row} is empty, so it cannot be the header.", row=header))
    width = max(len(row) for number, row in grid.rows.items() if number >= header)
    headings = [*map(text_of, grid.rows[header]), *[""] * (width - len(grid.rows[header]))]
    fields = columns.matched(headings)
    lacks_name = NAME not in fields
    if lacks_name:
        first = next(place for place, heading in enumerate(headings) if heading)
        # A table that names its entries by no known word has them in its first column.
        if not fields[first] and ID not in fields and any(map(_is_words, _below(grid, header, first))):
            fields[first] = NAME
    picked = {_place(headings, typed): _field(columns, field) for typed, field in chosen.items()}
    taken = [field for field in picked.values() if field and not columns.by_key[field].takes_many]
    if twice := next((field for field in taken if taken.count(field) > 1), ""):
        raise Refusal(
            tr("Two columns are chosen for “{field}”. Leave one of them out.", field=columns.by_key[twice].label)
        )
    fields = [picked.get(place, "" if field in taken else field) for place, field in enumerate(fields)]
    left_out = frozenset(place for place, field in picked.items() if not field)
    strays = [place for place in range(len(grid.rows[header]), width) if place not in picked]
    return Layout(header, headings, fields, left_out, strays, lacks_name and NAME not in picked.values())


def _below(grid: Grid, header: int, place: int) -> list[Cell]:
    return [row[place] for number, row in grid.rows.items() if number > header and place < len(row)]


def _is_words(cell: Cell) -> bool:
    return isinstance(cell, str) and any(map(str.isalpha, cell))


def _place(headings: Sequence[str], typed: str) -> int:
    for names in ([*map(letters, range(len(headings)))], headings):
        for place, name in enumerate(names):
            if name == typed or (names is headings and name.casefold() == typed.casefold()):
                return place
    raise Refusal(tr("It has no column “{name}”.", name=typed[:60]) + suggestion(typed, headings, 0.6))


def _field(columns: Columns, typed: str) -> str:
    field = typed if typed in columns.by_key else columns.meant(typed)
    if typed and not field:
        raise Refusal(
            tr("“{name}” is not a field of these entries.", name=typed[:60]) + suggestion(typed, columns.by_key, 0.6)
        )
    return field
