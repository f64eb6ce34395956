"""From a file or a pasted table to rows of cells. It knows no catalog."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...language import tr, tr_n, translatable
from ...limits import SPREADSHEET_BYTES, SPREADSHEET_CELLS, SPREADSHEET_COLUMNS, SPREADSHEET_ROWS
from ...refusal import Refusal
from ...words import grouped, with_commas
from ..jsontext import within

Cell = str | float | Refusal
"""Text, a workbook's number, or why a workbook's cell cannot be used."""
Rows = Iterable[tuple[int, Sequence[Cell]]]

ENCODINGS = {
    "utf-8": translatable("Unicode (UTF-8)"),
    "utf-16": translatable("Unicode (UTF-16)"),
    "cp1252": translatable("Western European (Windows-1252)"),
    "cp1250": translatable("Central European (Windows-1250)"),
    "cp1251": translatable("Cyrillic (Windows-1251)"),
    "cp932": translatable("Japanese (Shift-JIS)"),
    "gb18030": translatable("Simplified Chinese (GBK)"),
    "cp950": translatable("Traditional Chinese (Big5)"),
    "cp949": translatable("Korean (Windows-949)"),
    "mac-roman": translatable("Western European (Macintosh)"),
}
# The others are so like these, in a short table, that guessing them would spoil more tables than it mends.
_GUESSED = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp932")
_DELIMITERS = "\t;,|"
_SAMPLED = 50
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[ \t|:-]+")


class Grid(NamedTuple):
    rows: dict[int, list[Cell]]
    """Those that hold something, by the number that a spreadsheet gives them."""
    encoding: str = ""
    """That of a text file, unless it is Unicode."""
    sheet: str = ""
    sheets: Sequence[str] = ()
    """Of a workbook: the sheet that is read, and all that hold something."""
    from_book: frozenset[str] = frozenset()
    """Of a workbook that we wrote: the `fingerprint` of each cell that only repeated the book's words."""


def read_grid(data: bytes, encoding: str = "", sheet: str = "", likely: str = "") -> Grid:
    """Without a `sheet`, a workbook gives the one that is named `likely`, or else its first."""
    within(len(data), SPREADSHEET_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal(tr("It is an old Excel workbook (xls), or it has a password. Save it as xlsx or CSV."))
    if data.startswith(b"PK\x03\x04"):
        from .workbooks import read_workbook

        grid = read_workbook(data, sheet, likely)
    else:
        text, encoding = _decoded(data, encoding)
        grid = Grid(filled(_rows(text)), "" if encoding.startswith(("utf", "ascii")) else encoding)
    if not grid.rows:
        raise Refusal(tr("It is empty."))
    return grid


def _decoded(data: bytes, encoding: str) -> tuple[str, str]:
    import chardet

    if not encoding:
        found = chardet.detect(data, include_encodings=_GUESSED, compat_names=False, max_bytes=len(data) + 1)
        encoding = found["encoding"] or ""
    if not encoding:
        raise Refusal(
            tr("It is not text, but a picture, a word processor’s document or the like. Save it as xlsx or CSV.")
        )
    try:
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except LookupError:
        cause = tr(
            "“{typed}” is not an encoding. Some are {encodings}.", typed=encoding[:60], encodings=with_commas(ENCODINGS)
        )
        raise Refusal(cause) from None
    except UnicodeError:
        raise Refusal(
            tr("It is not text in the encoding {encoding}. Choose another, or save it as UTF-8.", encoding=encoding)
        ) from None


def filled(rows: Rows) -> dict[int, list[Cell]]:
    """The rows that hold something, within the limits, without spaces around their text or empty cells at their end."""
    kept: dict[int, list[Cell]] = {}
    seen = 0
    for number, row in rows:
        seen += len(row) or 1
        if seen > SPREADSHEET_CELLS:
            raise Refusal(too_many_cells())
        cells = [plain(cell) if isinstance(cell, str) else cell for cell in row]
        while cells and cells[-1] == "":
            cells.pop()
        if len(cells) > SPREADSHEET_COLUMNS:
            raise Refusal(
                tr_n(
                    "Row {row} has more than the limit of {count} column.",
                    "Row {row} has more than the limit of {count} columns.",
                    SPREADSHEET_COLUMNS,
                    row=number,
                )
            )
        if cells:
            kept[number] = cells
        if len(kept) > SPREADSHEET_ROWS:
            raise Refusal(
                tr_n(
                    "It has more than the limit of {count} row. Split it.",
                    "It has more than the limit of {count} rows. Split it.",
                    SPREADSHEET_ROWS,
                    count=grouped(SPREADSHEET_ROWS),
                )
            )
    return kept


def too_many_cells() -> str:
    return tr_n(
        "It has more than the limit of {count} cell, counting the empty ones.",
        "It has more than the limit of {count} cells, counting the empty ones.",
        SPREADSHEET_CELLS,
        count=grouped(SPREADSHEET_CELLS),
    )


def plain(text: str) -> str:
    """As a cell holds it: with one kind of line break, no control characters, and no space around it."""
    if not text.isprintable():
        text = re.sub("\r\n?|\v", "\n", text)
        text = re.sub("[\x00-\x08\x0c\x0e-\x1f\u200b\ufeff\ufffe\uffff]", "", text)
    return text.replace("_x000D_", "").strip()  # That is how a workbook spells a carriage return.


def _rows(text: str) -> Rows:
    if re.match(r"\s*<", text) and re.search(r"<table\b", text, re.IGNORECASE):
        from .web_tables import web_rows

        return web_rows(text)
    lines = re.split("\r\n?|\n", text.rstrip("\r\n"))
    # Text copied from a chat comes with the fence that was around it.
    if lines[0].startswith("```") and lines[-1].strip() == "```":
        lines = ["", *lines[1:-1]]
    if any(map(_MARKDOWN_RULE.fullmatch, lines[:_SAMPLED])):
        return _markdown_rows(lines)
    # Excel takes this first line as the name of the delimiter, and does not show it.
    if named := re.fullmatch(r'"?sep=([^\w\s"]|\t)"?', lines[0], re.IGNORECASE):
        return _delimited_rows("\n".join(lines[1:]), named[1])
    text = "\n".join(lines)
    return _delimited_rows(text, max(_DELIMITERS, key=lambda delimiter: _fit(text, delimiter)))


def _fit(text: str, delimiter: str) -> int:
    """How many of the first rows it splits alike. `csv.Sniffer` is misled by a title, and by decimal commas."""
    start = text[: csv.field_size_limit()]  # So a quotation mark that is never closed cannot stop the count.
    widths = Counter(len(row) for row in islice(filter(None, _reader(start, delimiter, False)), _SAMPLED))
    split = [count for width, count in widths.items() if width > 1]
    # Rows that end early differ in width, and tabs and semicolons are seldom anything but delimiters.
    if delimiter != "," and 2 * sum(split) > widths.total():
        return sum(split)
    return max(split, default=0)


def _reader(text: str, delimiter: str, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _delimited_rows(text: str, delimiter: str) -> Rows:
    rows = []
    try:
        for row in _reader(text, delimiter, True):
            rows.append(row)
    except csv.Error as error:
        if delimiter != "\t":
            if "field limit" in str(error):
                advice = tr("A cell is far too long, or starts with a quotation mark that is never closed.")
            else:
                advice = tr(
                    "A cell that starts with a quotation mark must end with one, and any inside it must be doubled."
                )
            raise Refusal(tr("Row {row} cannot be read.", row=len(rows) + 1) + " " + advice) from None
        # Text that is copied from a web page has no quoted cells, so its quotation marks are its own.
        rows = [line.split("\t") for line in text.split("\n")]
    return enumerate(rows, 1)


def _markdown_rows(lines: Sequence[str]) -> Rows:
    """A row's number is that of its line."""
    for number, line in enumerate(lines, 1):
        if not _MARKDOWN_RULE.fullmatch(line):
            cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
            yield number, [_without_markdown(cell.strip()) for cell in cells]


def _without_markdown(cell: str) -> str:
    cell = re.sub(r"\[([^\[\]]+)\]\([^()\s]*\)", r"\1", cell)
    cell = re.sub(r"^(\*{1,3}|_{1,3}|`)([^*_`]+)\1$", r"\2", cell)
    return re.sub(r"\\([|*_])", r"\1", re.sub(r"<br ?/?>", "\n", cell))


def letters(place: int) -> str:
    """A column's name in a spreadsheet: 0 is A, and 26 is AA."""
    return (letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
