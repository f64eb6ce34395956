"""A sheet as lines of text."""

from collections.abc import Collection, Iterator

from ..core.game import Game
from ..core.sheet import Row, Sheet, Tracker
from ..core.tracking import has_moved, state_of
from ..core.value import Value
from ..core.words import counted, figure, listed


def sheet_lines(game: Game, sheet: Sheet, origin: str) -> list[str]:
    lines = [f"{sheet.name or 'Unnamed'} ({origin})", f"{game.name}: {sheet.summary}"]
    if sheet.packs:
        lines.append(f"Packs: {', '.join(sheet.packs)}")
    parts = [(game.score_title, _numbers(sheet.scores.values())), ("Derived values", _numbers(sheet.derived.values()))]
    for section in sheet.sections:
        parts.append((section.title, [line for row in section.rows if not row.faint for line in _row(row)]))
    parts.append(("GM adjustments", _adjustments(sheet)))
    moved = [_moved(tracker) for tracker in sheet.trackers if has_moved(tracker)]
    parts.append(("In play", [*moved, *[f"  {name}" for name in sheet.conditions]]))
    for title, rows in parts:
        if rows:
            lines += ["", title, *rows]
    lines += ["", verdict(sheet)]
    for problem in sheet.problems:
        when = f"{game.growth.name(problem.at)}: " if game.growth and problem.at > 1 else ""
        rule = f" [{problem.rule}]" if problem.rule else ""
        lines.append(f"  {problem.level}: {when}{problem.message}{rule}")
    return [*lines, ""]


def verdict(sheet: Sheet) -> str:
    levels = ["waiver" if problem.waived else problem.level for problem in sheet.problems]

    def counts(*kinds: str) -> str:
        return listed(counted(levels.count(kind), kind) for kind in kinds if kind in levels)

    faults, asides = counts("error", "todo"), counts("waiver", "note")
    standing = f"Problems: {faults}" if faults else "Legal and complete"
    return f"{standing}, with {asides}" if asides else standing


def _adjustments(sheet: Sheet) -> list[str]:
    return [f"  {row.name} ({row.tag})" for row in sheet.adjustments.rows]


def _moved(tracker: Tracker) -> str:
    start = f" now, from {figure(tracker.start)}" if tracker.kind == "counter" else ""
    return f"  {tracker.name}: {state_of(tracker)}{start}"


def _numbers(values: Collection[Value]) -> list[str]:
    width = max([len(value.name) for value in values], default=0)
    return [f"  {value.name:{width}}  {value.text:>3} = {value.working}" for value in values]


def _row(row: Row) -> Iterator[str]:
    head = f"  {row.name} {row.pips}" if row.pips else f"  {row.name}"
    head += f" ({row.tag})" if row.tag else ""
    yield f"{head}: {row.value.text} = {row.value.working}" if row.value else head
    for line in row.detail.splitlines():
        yield f"      {line}"
