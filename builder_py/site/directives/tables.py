"""The HTML of a generated table."""

import re
from collections.abc import Iterable, Sequence
from html import escape

PHONE_LINE = 48
"""About how many letters fit across a phone. A wider table of many columns shows each row as a short list there."""


def table_html(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The head is text, and the cells are HTML."""
    cells = list(rows)
    wide = len(head) > 3 and any(len(re.sub("<[^>]*>", "", "".join(row))) > PHONE_LINE for row in cells)
    opening = [f'<td data-label="{escape(title)}">' if wide else "<td>" for title in head]
    columns = "".join(f'<th scope="col">{escape(title)}</th>' if title else "<td></td>" for title in head)
    body = "\n".join("<tr>" + "".join(map("{}{}</td>".format, opening, row)) + "</tr>" for row in cells)
    return f"<table><thead><tr>{columns}</tr></thead><tbody>{body}</tbody></table>"
