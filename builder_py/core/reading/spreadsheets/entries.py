"""The one reader of a table: what each of its rows would add to a catalog, or change in it, or why it is refused."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ...game import Game
from ...language import tr
from ...packs.consistency import contradictions
from ...refusal import Refusal
from ...rules import Rules, find, free_id, gaps, name_of, overlay
from ...shape import Json, Node, Path, lookup, node, walk
from ...words import listed, slug, spelled_out, suggestion, with_commas
from ..fault import about
from .cells import (
    cell_of,
    fingerprint,
    has_decimal_commas,
    is_nothing,
    text_of,
    value_of,
    with_decimal_comma,
    without_heading,
)
from .columns import ID, NAME, Column, columns_of
from .directory import Directory, spelling
from .grid import ENCODINGS, Cell, Grid
from .layout import Layout

MISSPELT = 0.85
"""How like a known name a new one must be to draw a warning."""
_SUMS = ("total", "totals", "subtotal", "grand-total", "sum")
_COMPARED = 20_000
"""How many pairs of names are compared for that."""


class Row(NamedTuple):
    number: int
    key: str
    name: str
    is_new: bool
    fields: Json
    """Those that differ from what is known."""


class Reading(NamedTuple):
    catalog: str
    layout: Layout
    rows: list[Row]
    """Those that are sound, whether or not they change anything."""
    refused: dict[int, list[str]]
    """For each other row's number, its faults. None of such a row is taken."""
    unread: list[str]
    """A sentence for each column, sheet or row of several cells that is left out."""
    notes: list[str]

    @property
    def added(self) -> list[Row]:
        return [row for row in self.rows if row.is_new]

    @property
    def changed(self) -> list[Row]:
        return [row for row in self.rows if row.fields and not row.is_new]

    @property
    def faults(self) -> list[str]:
        return [fault for number in sorted(self.refused) for fault in self.refused[number]]

    @property
    def part(self) -> Json:
        """What a pack must hold to make these changes."""
        entries = {row.key: row.fields for row in self.rows if row.fields or row.is_new}
        return {self.catalog: entries} if entries else {}

    def place(self, number: int, path: Path) -> str:
        """`Row 4, column B (Price)`, for a place in that row's entry."""
        steps = [str(step + 1 if isinstance(step, int) else step) for step in path]
        for length in range(len(steps), 0, -1):
            for at, field in enumerate(self.layout.fields):
                if field.split(".")[:length] == steps[:length]:
                    return self.layout.cell(number, at)
        return tr("Row {row}", row=number)


def read_entries(grid: Grid, layout: Layout, catalog: str, shape: Node, known: Rules, beside: Rules | None) -> Reading:
    """Rows complete the entries in `known`. A cell may name what is `beside` them or, without that, anything."""
    return _Reader(grid, layout, catalog, shape, known).read(beside)


def reviewed(reading: Reading, game: Game, beside: Rules) -> Reading:
    """Less the rows that a pack's own checks would refuse, and then the rows that name those."""
    while True:
        part, rows = reading.part, {row.key: row for row in reading.rows}
        rules, shape = overlay(beside, part), node(game.data)
        faults = [
            (path, tr("It names “{name}”, whose row is refused.", name=name))
            for path, held, name in walk(shape, part)
            if not find(rules, held.field.ref, name)
        ]
        faults += contradictions(shape, part, beside)
        if part and game.review and not faults:
            faults += game.review(part, rules)
        if not faults:
            return reading
        refused = dict(reading.refused)
        for path, cause in faults:
            if not (row := rows.get(str(path[1])) if path[0] == reading.catalog else None):
                raise Refusal(cause)
            refused[row.number] = [*refused.get(row.number, ()), about(reading.place(row.number, path[2:]), cause)]
        reading = reading._replace(rows=[row for row in reading.rows if row.number not in refused], refused=refused)


class _Reader:
    def __init__(self, grid: Grid, layout: Layout, catalog: str, shape: Node, known: Rules) -> None:
        self.grid = grid
        self.layout = layout
        self.catalog = catalog
        self.shape = shape.item
        self.known = Directory(known)
        self.entries: Mapping[str, Json] = known.get(catalog, {})
        by_key = columns_of(catalog, shape).by_key
        # A column for a whole group comes before the columns for its fields.
        self.columns = sorted(
            ((place, by_key[field]) for place, field in enumerate(layout.fields) if field),
            key=lambda used: len(used[1].path),
        )
        self.refused: dict[int, list[str]] = {}
        self.notes: list[str] = []
        self.body = dict(self._body())
        self.decimal_commas = {
            place
            for place, column in self.columns
            if column.shape.kind == "float" and has_decimal_commas(row[place] for row in self.body.values())
        }

    def _body(self) -> Iterator[tuple[int, list[Cell]]]:
        header = self.grid.rows[self.layout.header]
        for number, row in self.grid.rows.items():
            if number > self.layout.header and row == header:
                self.notes.append(tr("Row {row} repeats the header, and is left out.", row=number))
            elif number > self.layout.header:
                yield number, [*row, *[""] * (len(self.layout.fields) - len(row))]

    def read(self, beside: Rules | None) -> Reading:
        if not {NAME, ID} & {*self.layout.fields}:
            raise Refusal(
                tr("No column holds the names. Head one “Name” in row {row}, or choose one.", row=self.layout.header)
            )
        named = self._named()
        # A row may name another row, even a later one.
        new = {row.key: {"name": row.name} for row in named if row.is_new}
        directory = Directory(overlay(beside or self.known.rules, {self.catalog: new}), beside is not None)
        rows = [row._replace(fields=self._fields(row, directory)) for row in named]
        rows = [row for row in rows if row.number not in self.refused]
        unread = [*self._unread()]
        notes = [*self.notes, *self._doubts(), *self._doubtful_additions(rows)]
        return Reading(self.catalog, self.layout, rows, self.refused, unread, notes)

    def _refuse(self, number: int, place: int, cause: object) -> None:
        self.refused.setdefault(number, []).append(about(self.layout.cell(number, place), str(cause)))

    def _text(self, cells: list[Cell], field: str) -> str:
        cell = cells[self.layout.fields.index(field)] if field in self.layout.fields else ""
        return "" if isinstance(cell, Refusal) or is_nothing(node(str), cell) else text_of(cell)

    def _named(self) -> list[Row]:
        """Each row with the entry that it stands for."""
        rows: dict[str, Row] = {}
        taken, new_keys = {*self.entries}, dict[str, str]()
        for number, cells in self.body.items():
            typed, name = self._text(cells, ID), self._text(cells, NAME)
            # A number that is no entry's id only counts the rows.
            if name and typed.isdecimal() and typed not in self.entries:
                typed = ""
            place = self.layout.fields.index(NAME if NAME in self.layout.fields else ID)
            try:
                key = self._known_key(typed, name, cells[place])
            except Refusal as refusal:
                self._refuse(number, place, refusal)
                continue
            if not key:
                fresh = typed if typed.isidentifier() and typed.islower() and typed not in taken else ""
                key = new_keys.setdefault(spelling(typed or name), fresh or free_id(typed or name, taken))
                taken.add(key)
            if key in rows:
                cause = tr("“{name}” is a duplicate of row {row}.", name=(name or typed)[:60], row=rows[key].number)
                self._refuse(number, place, cause)
            else:
                is_new = key not in self.entries
                rows[key] = Row(number, key, name or typed if is_new else self._name(key), is_new, {})
        return list(rows.values())

    def _name(self, key: str) -> str:
        return name_of(self.known.rules, self.catalog, key)

    def _known_key(self, typed: str, name: str, cell: Cell) -> str:
        if not (typed or name):
            raise Refusal(str(cell) if isinstance(cell, Refusal) else tr("This row has no name."))
        return (typed and self.known.key(typed, self.catalog)) or (name and self.known.key(name, self.catalog))

    def _fields(self, row: Row, directory: Directory) -> Json:
        cells, known = self.body[row.number], self.entries.get(row.key, {})
        # A comma that should have been in quotation marks moves every cell after it.
        for place in self.layout.strays:
            if cells[place] != "":
                cause = tr(
                    "“{typed}” has no heading, so the row’s cells may be out of place.",
                    typed=text_of(cells[place])[:40],
                )
                self._refuse(row.number, place, cause)
        said: dict[Path, Any] = {}
        for place, column in self.columns:
            cell = with_decimal_comma(cells[place]) if place in self.decimal_commas else cells[place]
            if column.shape.kind in ("int", "float"):
                cell = without_heading(cell, self.layout.headings[place])
            if is_nothing(column.shape, cell) or self._says_nothing_new(row, column, cell, directory):
                continue
            try:
                value = value_of(column.shape, cell, directory)
            except Refusal as refusal:
                self._refuse(row.number, place, refusal)
            else:
                said[column.path] = said[column.path] + value if column.path in said else value
        entry = known
        for path, value in said.items():
            entry = _with(entry, path, value)
        if row.is_new and not self._text(cells, NAME) and row.name != row.key:
            entry = {"name": row.name, **entry}
        return self._whole(row, _differences(known, entry))

    def _says_nothing_new(self, row: Row, column: Column, cell: Cell, directory: Directory) -> bool:
        if column.key == ID and ID not in self.shape.fields:
            return True
        if row.is_new or self.layout.fields.count(column.key) > 1:
            return False
        if fingerprint(row.key, column.key, cell) in self.grid.from_book:
            return True
        if column.key == NAME and not self._text(self.body[row.number], ID):
            return True  # It found the entry, whose name keeps its own spelling.
        if (held := lookup(self.entries[row.key], column.path)) is None:
            return column.key == NAME and cell in (row.name, spelled_out(row.key))
        return text_of(cell) == text_of(cell_of(column.shape, held, directory))

    def _whole(self, row: Row, fields: Json) -> Json:
        """Refuses the row if a game in Python requires a field that it lacks."""
        if row.number not in self.refused and row.is_new and (lacking := self.shape.required - fields.keys()):
            labels = listed(self.shape.fields[name].label(name) for name in sorted(lacking))
            self.refused[row.number] = [about(tr("Row {row}", row=row.number), tr("It needs {fields}.", fields=labels))]
        return fields

    def _unread(self) -> Iterator[str]:
        grid, layout = self.grid, self.layout
        for place, field in enumerate(layout.fields):
            if not (field or place in layout.strays or place in layout.left_out):
                filled = sum(row[place] != "" for row in self.body.values())
                if filled or layout.headings[place]:
                    yield tr("No field matches column {column}, so it is left out.", column=layout.column(place))
        for number, row in grid.rows.items():
            if number < layout.header:
                cells = [text_of(cell) for cell in row if cell != ""]
                sentence = tr(
                    "Row {row} (“{cells}”) is above the header, and is left out.",
                    row=number,
                    cells=with_commas(cells)[:60],
                )
                if len(cells) > 1:
                    yield sentence
                else:
                    self.notes.append(sentence)
        if others := [tr("“{name}”", name=name) for name in grid.sheets if name != grid.sheet]:
            # Translators: A sheet is a tab of a spreadsheet here.
            yield tr("Only the sheet “{name}” is read, and not {others}.", name=grid.sheet, others=listed(others, "or"))

    def _doubts(self) -> Iterator[str]:
        if encoding := self.grid.encoding:
            yield tr(
                "It is read as {encoding}. If letters look wrong, choose another encoding.",
                encoding=tr(ENCODINGS.get(encoding, encoding)),
            )
        for place, column in self.columns:
            if column.key == NAME and self.layout.is_name_guessed:
                yield tr(
                    "Row {row} is taken for the headings, and column {column} for the names.",
                    row=self.layout.header,
                    column=self.layout.column(place),
                )
        if not self.body:
            yield tr("It has no rows under its headings, which are in row {row}.", row=self.layout.header)

    def _doubtful_additions(self, rows: list[Row]) -> Iterator[str]:
        added = [row for row in rows if row.is_new]
        for row in added:
            if row.key in _SUMS or row.key == slug(tr("Total")):
                yield (
                    tr("Row {row} adds “{name}” as a new entry.", row=row.number, name=row.name)
                    + " "
                    + tr("If it sums up the others, remove it.")
                )
        if any(len(row.fields) > 1 for row in added):
            for row in added:
                if row.fields.keys() == {NAME}:
                    yield tr(
                        "Row {row} has only a name, “{name}”. If it is a heading, remove it.",
                        row=row.number,
                        name=row.name[:60],
                    )
        # A misspelt name makes a new entry, where it was meant to complete a known one.
        present = {row.key for row in rows}
        partly = [key for key, entry in self.entries.items() if key not in present and gaps(self.shape, entry)]
        for row in added[: _COMPARED // len(partly)] if partly else ():
            if advice := suggestion(row.key, partly, MISSPELT):
                yield tr("Row {row} adds “{name}” as a new entry.", row=row.number, name=row.name[:60]) + advice


def _with(holder: Any, path: Path, value: Any) -> Any:
    """A copy with `value` laid over what is at `path`. A list grows to reach it."""
    if not path:
        if isinstance(holder, list) and isinstance(value, list):
            # A row that is only named again keeps its other fields.
            named = {row[NAME]: row for row in holder if isinstance(row, dict) and NAME in row}
            return [named.get(row.get(NAME), {}) | row if isinstance(row, dict) else row for row in value]
        return overlay(holder, value) if isinstance(holder, dict) and isinstance(value, dict) else value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        rows = [*(holder or ())]
        rows += [None] * (step + 1 - len(rows))
        rows[step] = _with(rows[step], rest, value)
        return rows
    return {**(holder or {}), step: _with((holder or {}).get(step), rest, value)}


def _differences(known: Json, entry: Json) -> Json:
    found = {}
    for name, value in entry.items():
        if isinstance(value, list):
            value = [row for row in value if row is not None]
        if name not in known or value != known[name]:
            both_groups = isinstance(value, dict) and isinstance(known.get(name), dict)
            found[name] = _differences(known[name], value) if both_groups else value
    return found
