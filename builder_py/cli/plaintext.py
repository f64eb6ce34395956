"""A sheet as lines of text."""

from collections.abc import Collection, Iterator

from ..core.game import Game
from ..core.sheet import Row, Sheet
from ..core.value import Value


def sheet_lines(game: Game, sheet: Sheet, origin: str) -> list[str]:
    lines = [f"{sheet.name or 'Unnamed'} ({origin})", f"{game.name}: {sheet.summary}"]
    lines += ["", game.score_title, *_numbers(sheet.scores.values())]
    lines += ["", "Derived values", *_numbers(sheet.derived.values())]
    for section in sheet.sections:
        if rows := [line for row in section.rows if not row.faint for line in _row(row)]:
            lines += ["", section.title, *rows]
    lines += ["", "Legal and complete" if sheet.ready else "Problems"]
    for problem in sheet.problems:
        when = f"{game.growth.name(problem.at)}: " if game.growth and problem.at > 1 else ""
        lines.append(f"  {problem.level}: {when}{problem.message}{f' [{problem.rule}]' if problem.rule else ''}")
    return [*lines, ""]


def _numbers(values: Collection[Value]) -> list[str]:
    width = max([len(value.name) for value in values], default=0)
    return [f"  {value.name:{width}}  {value.text:>3} = {value.working}" for value in values]


def _row(row: Row) -> Iterator[str]:
    head = f"  {row.name} {row.pips}" if row.pips else f"  {row.name}"
    head += f" ({row.tag})" if row.tag else ""
    yield f"{head}: {row.value.text} = {row.value.working}" if row.value else head
    for line in row.detail.splitlines():
        yield f"      {line}"
