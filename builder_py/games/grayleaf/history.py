"""A character as it stood at creation and at each level since."""

from collections.abc import Mapping
from typing import NamedTuple

from ...core.rules import Rules
from ...core.value import Term
from .character import Character, LevelUp
from .ladders import Nature, nature_of


class Stage(NamedTuple):
    level: int
    nature: Nature
    levels: dict[str, int]
    """Every Trait and skill."""
    changed: bool
    """The State is new at this stage."""
    granted: dict[str, int]
    """Levels that came with the new State."""
    points: list[str]


History = list[Stage]
"""Creation comes first, so that level N is at index N."""


def history_of(character: Character, rules: Rules) -> History:
    nature = nature_of(character.get("state", ""), rules)
    chosen: Mapping[str, Mapping[str, int]] = {
        "traits": character.get("traits", {}),
        "skills": character.get("skills", {}),
    }
    levels = {key: chosen[ladder.field].get(key, ladder.start) for key, ladder in nature.ladders.items()}
    history = [Stage(1, nature, levels, False, {}, [])]
    first: LevelUp = {"state": character.get("became", "")}
    for level, level_up in enumerate([first, *character.get("level_ups", ())], 1):
        history.append(_next(history[-1], level, level_up, rules))
    return history


def _next(before: Stage, level: int, level_up: LevelUp, rules: Rules) -> Stage:
    """A change of State comes first, then the level's points."""
    nature, levels, granted = before.nature, dict(before.levels), {}
    state = level_up.get("state", "")
    if changed := state != nature.key and state in rules["states"]:
        nature = nature_of(state, rules)
        for key, ladder in nature.ladders.items():
            if ladder.low > before.nature.ladders[key].low and ladder.low > levels[key]:
                granted[key] = ladder.low - levels[key]
                levels[key] = ladder.low
    points = sorted([key for key in level_up.get("points", ()) if key in levels])
    for key in points:
        levels[key] += 1
    return Stage(level, nature, levels, changed, granted, points)


def step_of(level: int) -> str:
    """Where the choices of a level are made."""
    return "points" if level == 1 else "growth"


def level_reaching(history: History, key: str, wanted: int) -> int:
    """The character level at which a ladder got this high."""
    return next(stage.level for stage in history if stage.levels[key] >= wanted)


def trait_terms(history: History) -> dict[str, list[Term]]:
    """Where each Trait's levels came from."""
    creation, terms = history[0], {}
    for key, ladder in creation.nature.ladders.items():
        if ladder.is_trait:
            terms[key] = [Term(ladder.start, "to start", "rules/budget")]
            if bought := creation.levels[key] - ladder.start:
                terms[key].append(Term(bought, "at creation", "rules/budget"))
    for stage in history[2:]:
        for key in stage.points:
            if key in terms:
                terms[key].append(Term(1, f"at level {stage.level}", "rules/level-points"))
    return terms


def timeline(history: History) -> tuple[tuple[str, ...], ...]:
    """What each level added, in words."""
    creation = history[0]
    bought = [key for key, ladder in creation.nature.ladders.items() if creation.levels[key] != ladder.start]
    first = (creation.nature.name, *_standing(creation, bought), *_gains(history[1]))
    return (first, *[_gains(stage) for stage in history[2:]])


def _gains(stage: Stage) -> tuple[str, ...]:
    nature = stage.nature
    change = [nature.entry.get("arrival") or f"Became {nature.name}"] if stage.changed else []
    return (*change, *_standing(stage, list(dict.fromkeys([*stage.granted, *stage.points]))))


def _standing(stage: Stage, keys: list[str]) -> list[str]:
    return [f"{stage.nature.ladders[key].name} {stage.levels[key]}" for key in keys]
