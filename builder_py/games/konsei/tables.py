"""The book's computed tables."""

from collections.abc import Sequence

from ...core.game import Table
from ...core.refusal import Refusal
from ...core.rules import Rules
from ...core.words import figure, ordinal, suggestion
from .choices import Character
from .derived import numbers
from .dice import STANDARD_TARGET, chances
from .hero import Hero


def breath(rules: Rules, character: Character | None, lines: Sequence[str]) -> Table:
    """What a run of actions costs. Each line names a trait, a technique, a maneuver or a common action."""
    hero = _hero(rules, character)
    actions = [
        *rules["moves"].values(),
        *[held.feature for held in hero.features()],
        *hero.calling.get("maneuvers", ()),
        *hero.weapon.get("techniques", ()),
    ]
    costs = {action["name"]: action["energy"] for action in actions if "name" in action and "energy" in action}
    rows, spent = [], 0
    for name in map(str.strip, lines):
        if name not in costs:
            raise Refusal(f"This character has no action “{name}” with an Energy cost.{suggestion(name, costs)}")
        spent += costs[name]
        rows.append((name, str(costs[name]), str(spent)))
    derived = numbers(hero.character, rules)
    limit, energy = derived["breath_limit"].value, derived["energy"].value
    verdict = "within" if spent <= limit else f"{figure(spent - limit)} over"
    total = (f"In all: {verdict} the breath limit of {limit}", "", f"{spent} of {energy}")
    return Table(("Action", "Energy", "Spent so far"), (*rows, total))


def skill_sources(rules: Rules, character: Character | None, lines: Sequence[str]) -> Table:
    """Where each of a new character's skill points comes from."""
    hero = _hero(rules, character)
    chosen, free = hero.character.get("background_skills", []), hero.character.get("free_skills", {})
    sources = {key: (hero.class_points.get(key, 0), chosen.count(key), free.get(key, 0)) for key in hero.points}
    rows = [
        (hero.name("skills", key), *["●" * count for count in parts], hero.name("tiers", hero.tier(sum(parts))[0]))
        for key, parts in sorted(sources.items(), key=lambda item: item[1], reverse=True)
    ]
    sums = [sum(column) for column in zip(*sources.values(), strict=True)]
    return Table(
        ("Skill", "Class", "Background", "Free", "Tier"), (*rows, ("In all", *map(str, sums), f"{sum(sums)} points"))
    )


def skill_budget(rules: Rules, character: Character | None, lines: Sequence[str]) -> Table:
    """The skill points of a new character, by source."""
    sources = _starting_points(rules)
    rows = [(source, str(points)) for source, points in sources.items()]
    return Table(("Source", "Points"), (*rows, ("In all", str(sum(sources.values())))))


def skill_totals(rules: Rules, character: Character | None, lines: Sequence[str]) -> Table:
    """The skill points held at each dan that adds some."""
    held, totals = sum(_starting_points(rules).values()), {}
    for dan in range(1, len(rules["dans"]) + 1):
        added = rules["dans"].get(ordinal(dan), {}).get("skill_points", 0)
        if added or dan == 1:
            totals[ordinal(dan)] = held = held + added
    return Table(("Dan", *totals), (("Skill points in all", *map(str, totals.values())),))


def odds(rules: Rules, character: Character | None, lines: Sequence[str]) -> Table:
    """The chance of success, by modifier and Target Number."""
    targets = range(STANDARD_TARGET - 2, STANDARD_TARGET + 7, 2)
    rows = [(f"{added:+}", *[f"{chances(added, target)[0]}%" for target in targets]) for added in range(-3, 7)]
    return Table(("Modifier", *[f"Target {target}" for target in targets]), rows)


def _starting_points(rules: Rules) -> dict[str, int]:
    settings, tiers = rules["settings"], rules["tiers"]
    return {
        "Your class’s Trained skill": tiers["trained"]["points"],
        "Your class’s Novice skills": settings["novice_skills"] * tiers["novice"]["points"],
        "Your background": settings["background_skill_points"],
        "Free": settings["free_skill_points"],
    }


def _hero(rules: Rules, character: Character | None) -> Hero:
    if character is None:
        raise Refusal("This table is about one character. Name a walkthrough after it.")
    return Hero.at(character, rules)


TABLES = {
    "breath": breath,
    "skill-sources": skill_sources,
    "skill-budget": skill_budget,
    "skill-totals": skill_totals,
    "odds": odds,
}
