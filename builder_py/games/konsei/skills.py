"""Skill tiers, and the points that a class gives."""

from ...core.expressions.scope import Item
from ...core.language import tr
from ...core.value import Term
from ...engine.stage import Stage


def tiers(stage: Stage) -> list[Item]:
    """From the fewest points to the most."""
    return stage.per_rules(tiers, lambda: sorted(stage.entries("tiers"), key=lambda tier: tier.stored("points", 0)))


def tier(stage: Stage, points: int) -> Item:
    def reached() -> Item:
        lowest, *higher = tiers(stage)
        return [lowest, *[each for each in higher if each.stored("points", 0) <= points]][-1]

    return stage.per_rules(("tier", points), reached)


def guarded(stage: Stage) -> int:
    def lowest() -> int:
        limited = [each for each in tiers(stage) if {"dan", "limited", "eligible", "renown"} & each.data.keys()]
        return int([*limited, tiers(stage)[-1]][0].stored("points", 0))

    return stage.per_rules(guarded, lowest)


def licensed(stage: Stage) -> list[Item]:
    """The skills at or past the lowest tier that each dan limits."""
    floors = [each.stored("points", 0) for each in tiers(stage) if each.stored("limited")]
    return [stage.entry("skills", key) for key, held in _held(stage) if held >= floors[0]] if floors else []


def saints(stage: Stage) -> list[Item]:
    return [stage.entry("skills", key) for key, held in _held(stage) if tier(stage, held).stored("renown")]


def _held(stage: Stage) -> list[tuple[str, int]]:
    return sorted([(key, held) for key, held in stage.points["skills"].items() if held > 0])


def class_points(stage: Stage) -> dict[str, int]:
    calling, known = stage.get("class"), stage.rules["tiers"]
    points = dict.fromkeys(calling.stored("novice", ()), known["novice"]["points"])
    points[calling.stored("trained", "")] = known["trained"]["points"]
    return {skill: held for skill, held in points.items() if skill in stage.rules["skills"]}


def give_class_points(stage: Stage) -> None:
    if stage.level == 1 and not stage.is_now:
        for skill, points in class_points(stage).items():
            stage.add_points("skills", skill, points, Term(points, tr("from your class"), "rules/class"))
