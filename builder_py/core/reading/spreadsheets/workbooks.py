"""Reading and writing xlsx. All that touches openpyxl is here."""

import io
import warnings
import zipfile
from collections.abc import Sequence
from typing import Any

import openpyxl
from openpyxl.styles import Font

from ...language import tr, translatable
from ...limits import UNZIPPED_BYTES
from ...refusal import Refusal
from ...words import listed, slug
from .grid import Cell, Grid, Rows, filled, letters

LONGEST_CELL = 32_767
_WIDEST = 40
_FROM_BOOK = "rulewright-from-book"
"""A hidden sheet, which holds `Grid.from_book`."""
_TEXT = "@"
"""The number format that keeps what is typed in a cell as text."""
_UNSAVED = translatable(
    "It is a formula whose result was not saved. Save the workbook from a spreadsheet program, or type the value."
)
_FORMULA = Refusal()
"""Stands in a cell until its result is looked up."""


def read_workbook(data: bytes, sheet: str, likely: str) -> Grid:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > UNZIPPED_BYTES:
                raise Refusal(
                    tr("Once unzipped, it is larger than the limit of {size} MB.", size=UNZIPPED_BYTES // 1_000_000)
                )
        # It warns of styles and features that it leaves out, none of which holds a value.
        with warnings.catch_warnings(action="ignore"):
            return _grid(data, sheet, likely)
    except Refusal:
        raise
    except Exception:  # A damaged workbook raises errors of many kinds.
        raise Refusal(tr("It is damaged, or is not an xlsx workbook. Save it as xlsx or CSV.")) from None


def _grid(data: bytes, sheet: str, likely: str) -> Grid:
    tabs = _tabs(data, results=False)
    marks = filled(_rows(tabs.pop(_FROM_BOOK))) if _FROM_BOOK in tabs else {}
    from_book = frozenset(mark for row in marks.values() for mark in str(row[0]).split())
    names = [name for name, tab in tabs.items() if any(cell is not None for row in tab.values for cell in row)]
    if not names:
        return Grid({})
    chosen = next((name for name in names if name == sheet or slug(name) == slug(sheet or likely)), "")
    if sheet and not chosen:
        raise Refusal(
            tr(
                "It has no sheet “{name}” with anything in it. Choose {names}.",
                name=sheet[:60],
                names=listed(names, "or"),
            )
        )
    chosen = sheet if sheet in names else chosen or names[0]
    rows = filled(_rows(tabs[chosen]))
    if any(_FORMULA in row for row in rows.values()):
        for number, row in enumerate(_tabs(data, results=True)[chosen].rows, 1):
            for place, held in enumerate(rows.get(number, ())):
                if held is _FORMULA and (row[place].value is not None or row[place].data_type == "str"):
                    rows[number][place] = _cell(row[place])
                elif held is _FORMULA:
                    rows[number][place] = Refusal(tr(_UNSAVED))
        rows = filled(rows.items())
    return Grid(rows, sheet=chosen, sheets=names, from_book=from_book)


def _tabs(data: bytes, results: bool) -> dict[str, Any]:
    book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    for tab in book.worksheets:
        tab.reset_dimensions()  # Some programs state a size that is too small, and rows would be lost.
    return {tab.title: tab for tab in book.worksheets}


def _rows(tab: Any) -> Rows:
    return ((number, [*map(_cell, row)]) for number, row in enumerate(tab.rows, 1))


def _cell(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "f":
        return _FORMULA
    if cell.data_type == "e":
        return Refusal(tr("It holds the spreadsheet’s error {error}.", error=value))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        # A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
        return f"{value * 100:.15g}%" if cell.number_format.endswith("%") else float(f"{value:.15g}")
    if isinstance(value, str):
        return value
    return Refusal(
        tr(
            "The spreadsheet has made a date or a time of it ({date}). Format the column as text, and type it again.",
            date=value,
        )
    )


def workbook(
    title: str,
    headings: Sequence[str],
    numeric: Sequence[bool],
    rows: Sequence[Sequence[Cell]],
    from_book: Sequence[Sequence[str]],
) -> bytes:
    """One sheet, in which no text is a formula, now or when it is edited. `from_book` has each row's fingerprints."""
    book = openpyxl.Workbook()
    tab: Any = book.active
    tab.title, tab.freeze_panes = title[:31], "B2"
    for number, row in enumerate([headings, *rows], 1):
        for place, value in enumerate(row):
            if value != "":
                cell = tab.cell(number, place + 1, value)
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", _TEXT
    for place, heading in enumerate(headings):
        tab.cell(1, place + 1).font = Font(bold=True)
        column = tab.column_dimensions[letters(place)]
        column.width = 2 + max([len(heading), *(min(len(str(row[place])), _WIDEST) for row in rows)])
        if not numeric[place]:
            column.number_format = _TEXT
    if any(from_book):
        hidden: Any = book.create_sheet(_FROM_BOOK)
        hidden.sheet_state = "hidden"
        for marks in from_book:
            hidden.append([" ".join(marks)])
    book.save(file := io.BytesIO())
    return file.getvalue()
