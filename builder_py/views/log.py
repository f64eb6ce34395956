"""The log of rolls and changes."""

from collections.abc import Sequence

from ..core.editing.log import PATH
from ..core.language import tr, tr_in, tr_n
from ..core.records import Throw
from ..core.words import grouped
from .dice import line_html
from .markup import NOTHING, Blocks, ViewState, button, edit, heading, hint, html, look

LATEST = 8


def show_all(lines: int) -> str:
    return tr_n("Show {number} line", "Show all {number} lines", lines, number=grouped(lines))


def log_blocks(log: Sequence[Throw], state: ViewState) -> Blocks:
    """The first block is for screen readers, which hear each new line because it is there before it changes."""
    latest = [str(log[0].get(part, "")) for part in ("who", "name", "result", "spent", "warning")] if log else []
    shown = log if state.get("log") else log[:LATEST]
    more = button(show_all(len(log)), look("log", "all"), "is-small") if len(shown) < len(log) else NOTHING
    lines = html(
        '<ol class="rw-log">{}</ol><p class="rw-actions">{}{}</p>',
        [html("<li>{}</li>", line_html(line)) for line in shown],
        more,
        button(tr("Clear the log"), edit("remove", path=PATH), "is-small"),
    )
    return [
        html('<p class="rw-spoken" role="status" id="last-line">{}</p>', ". ".join(filter(None, latest))),
        heading(tr_in("noun", "Log")),
        html('<div id="roll-log">{}</div>', lines if log else hint(tr("Rolls and changes are listed here."))),
    ]
