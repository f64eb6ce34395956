"""Random tables, by ranges of totals or by weights."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core import dice
from ..core.expressions.syntax import span
from ..core.language import tr, tr_n
from ..core.refusal import Refusal
from ..core.rules import Rules, find, name_of
from ..core.shape import Json, Path
from ..core.words import listed

NESTING_LIMIT = 6


def _spans(table: Json) -> list[tuple[float, float]]:
    """The totals of each row. A row without any follows the one before it, for as long as its weight."""
    spans: list[tuple[float, float]] = []
    for row in table.get("rows", ()):
        first = spans[-1][1] + 1 if spans else _lowest(table)
        spans.append(span(row.get("roll", "")) or (first, first + row.get("weight", 1) - 1))
    return spans


def _lowest(table: Json) -> int:
    try:
        return dice.parse(table["dice"]).low if "dice" in table else 1
    except Refusal:
        return 1


def dice_of(table: Json) -> str:
    return str(table.get("dice") or f"d{int(max([high for _, high in _spans(table)], default=1))}")


def row_at(table: Json, total: int) -> Json:
    rows = zip(table.get("rows", ()), _spans(table), strict=True)
    return next((row for row, (low, high) in rows if low <= total <= high), {})


def options_of(row: Json) -> list[str]:
    """The entries and the tables that the player takes one of."""
    return [*row.get("gives", ()), *row.get("then", ())] if row.get("choose") else []


def as_taken(row: Json, taken: str) -> Json:
    """A row with options, less those that the player did not take."""
    if not row.get("choose"):
        return row
    return row | {field: [taken] if taken in row.get(field, ()) else [] for field in ("gives", "then")}


def row_text(row: Json, rules: Rules, catalogs: Sequence[str]) -> str:
    gives = [name_of(rules, " ".join(catalogs), key) for key in row.get("gives", ())]
    tables = [name_of(rules, "tables", key) for key in row.get("then", ())]
    joint = "or" if row.get("choose") else "and"
    # Translators: The last in a list of what a random table gives: “Rope and a roll on Trinkets”.
    further = [tr("a roll on {tables}", tables=listed(tables, joint))] if tables else []
    if gives or not tables:
        return str(row.get("text") or listed([*gives, *further], joint) or tr("Nothing"))
    return str(row.get("text") or tr("Roll on {tables}", tables=listed(tables, joint)))


def table_faults(key: str, rules: Rules) -> Iterator[tuple[Path, str]]:
    """Totals that no row covers, or that two do, and tables that lead back to themselves."""
    table = rules["tables"][key]
    for place, row in enumerate(table.get("rows", ())):
        if "roll" in row and not span(row["roll"]):
            yield (
                ("rows", place, "roll"),
                tr("“{text}” is not a total or a range, such as 7, 4-14 or 18+.", text=row["roll"]),
            )
        if row.get("choose") and len(options_of(row)) < 2:
            yield (
                ("rows", place, "choose"),
                tr("There is nothing to choose between. List more under `gives` or `then`."),
            )
    try:
        totals, spans = sorted(dice.totals(dice.parse(dice_of(table)))), _spans(table)
    except Refusal as refusal:
        yield ("dice",), str(refusal)
        return
    covering = {total: sum([low <= total <= high for low, high in spans]) for total in totals}
    if gap := [total for total, rows in covering.items() if not rows]:
        yield (
            ("rows",),
            tr("The table has a gap: no row covers {totals} on {dice}.", totals=_some(gap), dice=dice_of(table)),
        )
    if twice := [total for total, rows in covering.items() if rows > 1]:
        yield ("rows",), tr("More than one row covers {totals}.", totals=_some(twice))
    for place, (low, high) in enumerate(spans):
        if not any(low <= total <= high for total in totals):
            yield ("rows", place), tr("{dice} never reaches this row.", dice=dice_of(table))
    if _depth(key, rules, {}) > NESTING_LIMIT:
        yield (
            ("rows",),
            tr("It leads back to itself (a cycle), or through more than {limit} tables.", limit=NESTING_LIMIT),
        )


def _some(totals: list[int]) -> str:
    # Translators: It ends a list that is cut short: “1, 2, 3 and 4 more”.
    rest = [tr_n("{count} more", "{count} more", len(totals) - 6)] if len(totals) > 6 else []
    return listed([*map(str, totals[:6]), *rest])


def _depth(key: str, rules: Rules, known: dict[str, int], above: int = 0) -> int:
    if key not in known:
        known[key] = NESTING_LIMIT + 1
        rows = rules["tables"].get(key, {}).get("rows", ()) if above <= NESTING_LIMIT else ()
        known[key] = 1 + max(
            [_depth(then, rules, known, above + 1) for row in rows for then in row.get("then", ())], default=0
        )
    return known[key]


class PrintedRow(NamedTuple):
    roll: str
    weight: int
    text: str
    gives: list[str]
    then: list[str]
    choose: bool
    has_words: bool
    """Whether `text` is the row's own, and not made of the names of what it gives."""


def printed(rules: Rules, key: str) -> tuple[str, str, list[PrintedRow]]:
    """A table for the book: its name, its dice and its rows."""
    table = rules["tables"][key]
    catalogs = [name for name, held in rules.items() if isinstance(held, dict) and name not in _NOT_GIVEN]
    totals, rows = dice.totals(dice.parse(dice_of(table))), []
    for row, (low, high) in zip(table.get("rows", ()), _spans(table), strict=True):
        covered = [total for total in sorted(totals) if low <= total <= high]
        roll = "–".join(dict.fromkeys(map(str, covered[:1] + covered[-1:])))
        gives = [find(rules, " ".join(catalogs), entry) for entry in row.get("gives", ())]
        weight = sum([totals[total] for total in covered])
        text, then = row_text(row, rules, catalogs), list(row.get("then", ()))
        rows.append(PrintedRow(roll, weight, text, gives, then, row.get("choose", False), "text" in row))
    return name_of(rules, "tables", key), dice_of(table), rows


_NOT_GIVEN = ("settings", "rules", "values", "checks", "rolls", "trackers", "lookups", "tables")
