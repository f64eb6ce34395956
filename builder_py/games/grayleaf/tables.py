"""The book's table of ranges."""

from collections.abc import Sequence

from ...core.expressions.scope import Item
from ...core.expressions.syntax import MAGNITUDE_LIMIT
from ...core.game import Table
from ...core.language import tr
from ...core.words import with_commas
from ...engine.replay import replay
from ...engine.stage import Stage


def ranges(stage: Stage, lines: Sequence[str]) -> Table:
    """The levels that each State allows. Ordinary skills share one row."""
    born = [replay(stage.plan, {"state": key}, stage.rules, checked=False) for key in stage.rules["states"]]
    rows: dict[tuple[str, ...], list[str]] = {}
    for item in stage.get("scores") + stage.get("skills"):
        spans = [_span(each, item) for each in born]
        rows.setdefault((item.id if item.catalog == "scores" else "", *spans), []).append(item.name)
    named = sorted(rows.items(), key=lambda row: len(row[1]))
    body = [[tr("Other skills") if names is named[-1][1] else with_commas(names), *key[1:]] for key, names in named]
    return Table(["", *[each.get("nature").name for each in born]], body)


def _span(stage: Stage, item: Item) -> str:
    low, high = stage.value("[lowest, highest]", {"it": item})
    if high == MAGNITUDE_LIMIT:
        return tr("{number} or more", number=low)
    return str(low) if low == high else tr("{low} to {high}", low=low, high=high)
