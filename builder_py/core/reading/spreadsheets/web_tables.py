"""The rows of a table that was copied from a web page."""

import re
from html.parser import HTMLParser

from ...limits import SPREADSHEET_CELLS, SPREADSHEET_COLUMNS, SPREADSHEET_ROWS
from ...refusal import Refusal
from .grid import Rows, too_many_cells


def web_rows(html: str) -> Rows:
    parser = _Tables()
    parser.feed(html)
    parser.close()
    for number in range(1, parser.row + 1):
        row = parser.rows.get(number, {})
        yield number, [_text(row.get(place, [])) for place in range(max(row, default=-1) + 1)]


def _text(parts: list[str]) -> str:
    return re.sub(r" *\n[ \n]*", "\n", re.sub(" +", " ", "".join(parts)))


class _Tables(HTMLParser):
    """A cell that spans rows counts in each of them. One that spans columns counts in the first."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[int, dict[int, list[str]]] = {}
        self.row = self.place = self.cells = 0
        self.parts: list[str] = []
        self.is_hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.row, self.place = self.row + 1, 0
        elif tag in ("td", "th"):
            self._start_cell(dict(attrs))
        elif tag in ("br", "p", "li", "div"):
            self.parts.append("\n")
        self.is_hidden = tag in ("style", "script")

    def _start_cell(self, attrs: dict[str, str | None]) -> None:
        self.parts, self.row = [], self.row or 1
        while self.place in self.rows.get(self.row, ()):
            self.place += 1
        down, across = _span(attrs.get("rowspan"), SPREADSHEET_ROWS), _span(attrs.get("colspan"), SPREADSHEET_COLUMNS)
        self.cells += down * across
        if self.cells > SPREADSHEET_CELLS:
            raise Refusal(too_many_cells())
        for number in range(self.row, self.row + down):
            row = self.rows.setdefault(number, {})
            row |= {self.place + more: [] if more else self.parts for more in range(across)}

    def handle_endtag(self, tag: str) -> None:
        self.is_hidden = False
        if tag in ("td", "th", "tr", "table"):
            self.parts = []

    def handle_data(self, data: str) -> None:
        if not self.is_hidden:
            self.parts.append(re.sub(r"[ \t\r\n]+", " ", data))


def _span(typed: str | None, limit: int) -> int:
    return min(int(typed), limit) if typed and re.fullmatch("[1-9][0-9]{0,5}", typed) else 1
