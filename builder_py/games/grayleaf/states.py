"""A character's State, which can change in play. The change comes before the points of its level."""

from collections.abc import Iterator

from ...core.expressions.scope import Item
from ...core.language import tr
from ...core.value import Term
from ...engine.stage import Stage

MORTAL = "mortal"
"""What a character counts as until a State is chosen."""


def settle(stage: Stage) -> None:
    """Notes the State of this level, and every change so far. Creation is judged before a change at level 1."""
    if stage.level == 1 and not stage.is_now:
        stage.notes = {"nature": stage.get("state") or stage.entry("states", MORTAL), "changes": []}
        return
    if stage.level == (1 if stage.is_now else 2):
        _change(stage, stage.character.get("became", ""), 1)
    if not stage.is_now:
        _change(stage, stage.chosen.get("state", ""), stage.level)


def _change(stage: Stage, key: str, level: int) -> None:
    old, new, granted = stage.notes["nature"], stage.entry("states", key), {}
    if not new or new == old:
        return
    for skill in stage.entries("skills") if new.stored("magic") and not old.stored("magic") else ():
        lowest, points = skill.stored("minimum", 0), stage.field(skill, "points")
        if skill.stored("magical") and lowest and points < lowest:
            # Translators: It follows an amount in a sum, and names the State that gave it: “+ 1 as Unbound”.
            term = Term(lowest - points, tr("as {state}", state=new.name), new.rule)
            stage.add_points("skills", skill.id, lowest - points, term)
            granted[skill.name] = lowest
    change = new.plus(level=level, had_magic=old.stored("magic", False), granted=granted)
    stage.notes = {"nature": new, "changes": [*stage.notes["changes"], change]}


def too_late(stage: Stage) -> list[Item]:
    """The State at each level that a character without magic cannot reach."""
    past = stage.history[stage.get("mortal_level_cap") :]
    return [each.notes["nature"].plus(level=each.level) for each in past if not each.notes["nature"].stored("magic")]


def shows_magic(stage: Stage) -> bool:
    """On the State step while the character has magic, and at the level that brings it."""
    if stage.is_now:
        return bool(stage.notes["nature"].stored("magic"))
    here = [change for change in stage.today.notes["changes"] if change.extra["level"] == stage.level]
    return any(change.stored("magic") and not change.extra["had_magic"] for change in here)


def timeline(stage: Stage) -> Iterator[str]:
    rules = [rule for bought in stage.bought.values() for rule, added in bought.items() if added]
    rules.sort(key=lambda rule: rule.partition("/")[2] if stage.before else rule)
    standing = {it.name: stage.field(it, "points") for it in [stage.entry_at(rule) for rule in rules]}
    if stage.level == 1:
        yield from (stage.notes["nature"].name, *[f"{name} {points}" for name, points in standing.items()])
        standing = {}
    for change in [each for each in stage.today.notes["changes"] if each.extra["level"] == stage.level]:
        yield change.stored("arrival") or tr("Became {state}", state=change.name)
        standing = change.extra["granted"] | standing
    yield from (f"{name} {points}" for name, points in standing.items())
