"""The book's computed tables."""

from collections.abc import Sequence

from ...core.game import Table
from ...core.language import tr, tr_in, tr_n
from ...core.refusal import Refusal
from ...core.words import figure, ordinal, suggestion
from ...engine.stage import Stage
from .skills import class_points, tier


def _breath(stage: Stage, lines: Sequence[str]) -> Table:
    """What a run of actions costs. Each line names a trait, a technique, a maneuver or a common action."""
    actions = [*stage.entries("moves"), *stage.numbers.held, *stage.members("class.maneuvers + weapon.techniques")]
    costs = {each.data["name"]: each.data["energy"] for each in actions if {"name", "energy"} <= each.data.keys()}
    rows, spent = [], 0
    for name in map(str.strip, lines):
        if name not in costs:
            raise Refusal(f"This character has no action “{name}” with an Energy cost.{suggestion(name, costs)}")
        spent += costs[name]
        rows.append((name, str(costs[name]), str(spent)))
    limit = stage.get("breath_limit")
    if spent <= limit:
        verdict = tr("In all: within the breath limit of {limit}", limit=limit)
    else:
        verdict = tr("In all: {excess} over the breath limit of {limit}", excess=figure(spent - limit), limit=limit)
    total = (verdict, "", tr("{spent} of {total}", spent=spent, total=stage.get("energy")))
    return Table((tr("Action"), tr("Energy"), tr("Spent so far")), (*rows, total))


def _sources(stage: Stage, lines: Sequence[str]) -> Table:
    """Where each of a new character's skill points comes from."""
    given, chosen, free = class_points(stage), stage.get("background_skills"), stage.character.get("free_skills", {})
    sources = {key: (given.get(key, 0), chosen.count(key), free.get(key, 0)) for key in stage.points["skills"]}
    rows = [
        (stage.entry("skills", key).name, *["●" * count for count in parts], tier(stage, sum(parts)).name)
        for key, parts in sorted(sources.items(), key=lambda item: item[1], reverse=True)
    ]
    sums = [sum(column) for column in zip(*sources.values(), strict=True)]
    total = (tr("In all"), *map(str, sums), tr_n("{count} point", "{count} points", sum(sums)))
    return Table(
        (tr("Skill"), tr("Class"), tr("Background"), tr_in("points to place anywhere", "Free"), tr("Tier")),
        (*rows, total),
    )


def _budget(stage: Stage, lines: Sequence[str]) -> Table:
    names = (
        tr("Your class’s Trained skill"),
        tr("Your class’s Novice skills"),
        tr("Your background"),
        tr_in("points to place anywhere", "Free"),
        tr("In all"),
    )
    points = stage.value("starting_points + [sum(starting_points)]")
    return Table(
        (tr_in("where points come from", "Source"), tr("Points")), list(zip(names, map(str, points), strict=True))
    )


def _totals(stage: Stage, lines: Sequence[str]) -> Table:
    """The skill points held at each dan that adds some."""
    held, totals = sum(stage.get("starting_points")), {}
    for dan in range(1, len(stage.rules["dans"]) + 1):
        if (added := stage.row_at(dan).stored("skill_points", 0)) or dan == 1:
            totals[ordinal(dan)] = held = held + added
    return Table((tr("Dan"), *totals), ((tr("Skill points in all"), *map(str, totals.values())),))


TABLES = {"breath": _breath, "skill-sources": _sources, "skill-budget": _budget, "skill-totals": _totals}
