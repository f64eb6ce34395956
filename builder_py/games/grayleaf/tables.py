"""The book's computed tables."""

from collections.abc import Sequence

from ...core.formula import Effects, derive
from ...core.game import Table
from ...core.rules import Rules, name_of
from .character import Character
from .evaluation import evaluate
from .history import history_of
from .ladders import Ladder, nature_of

_LEVELS_SHOWN = 7


def by_level(rules: Rules, _: Character | None, lines: Sequence[str]) -> Table:
    """The lines name a Trait, then the values that follow from it."""
    trait, *keys = " ".join(lines).split()
    levels = range(rules["scores"][trait].get("minimum", 0), _LEVELS_SHOWN + 1)
    head = [name_of(rules, "scores", trait), *[name_of(rules, "values", key) for key in keys]]
    return Table(head, [[str(n), *[derive(key, rules, {trait: n}, Effects({})).text for key in keys]] for n in levels])


def by_two_levels(rules: Rules, _: Character | None, lines: Sequence[str]) -> Table:
    """The lines name a value, the Trait down the side and the skill along the top."""
    key, trait, skill = " ".join(lines).split()
    across = range(rules["settings"]["skill_cap"] + 1)
    head = [name_of(rules, "scores", trait), *[f"{name_of(rules, 'skills', skill)} {level}" for level in across]]
    rows = [
        [str(down), *[derive(key, rules, {trait: down, skill: level}, Effects({})).text for level in across]]
        for down in range(rules["scores"][trait].get("minimum", 0), _LEVELS_SHOWN + 1)
    ]
    return Table(head, rows)


def ranges(rules: Rules, _: Character | None, lines: Sequence[str]) -> Table:
    """The levels that each State allows. Ordinary skills share one row."""
    natures = [nature_of(key, rules) for key in rules["states"]]
    rows: dict[tuple[str, ...], list[str]] = {}
    for key, ladder in natures[0].ladders.items():
        spans = [_span(nature.ladders[key]) for nature in natures]
        rows.setdefault((ladder.name if ladder.is_trait else "", *spans), []).append(ladder.name)
    named = sorted(rows.items(), key=lambda row: len(row[1]))
    commonest = named[-1][1]
    return Table(
        ["", *[nature.name for nature in natures]],
        [["Other skills" if names is commonest else ", ".join(names), *spans[1:]] for spans, names in named],
    )


def _span(ladder: Ladder) -> str:
    if ladder.cap is None:
        return f"{ladder.low} or more"
    return str(ladder.low) if ladder.low == ladder.cap else f"{ladder.low} to {ladder.cap}"


def spending(rules: Rules, character: Character | None, lines: Sequence[str]) -> Table:
    """Where a character's points went at creation, with a running total."""
    creation, spent, rows = history_of(character or {}, rules)[0], 0, []
    for key, ladder in creation.nature.ladders.items():
        if cost := creation.levels[key] - ladder.start:
            spent += cost
            rows.append([ladder.name, f"{ladder.start} → {creation.levels[key]}", f"{cost:+}", str(spent)])
    return Table(["Trait or skill", "Level", "Cost", "Spent so far"], rows)


def levels(rules: Rules, character: Character | None, lines: Sequence[str]) -> Table:
    """What each level after the first added."""
    gains = evaluate(character or {}, rules).timeline
    return Table(["Level", "Gains"], [[str(level), ", ".join(added)] for level, added in enumerate(gains[1:], 2)])


TABLES = {
    "by-level": by_level,
    "by-two-levels": by_two_levels,
    "ranges": ranges,
    "spending": spending,
    "levels": levels,
}
