"""Traits and Core Skills as ladders: where each starts, and how far a State lets it go either way."""

from typing import NamedTuple

from ...core.rules import Rules, name_of
from ...core.words import titled
from .data import Settings, Skill, State, Trait

MORTAL = "mortal"
"""What a character counts as until a State is chosen."""


class Ladder(NamedTuple):
    name: str
    rule: str
    field: str
    """Where a character stores it: `traits` or `skills`."""
    start: int
    low: int
    cap: int | None
    usual: int
    """At creation, a higher level is for the GM's attention."""
    limit: str
    """The rule behind `cap`."""

    @property
    def is_trait(self) -> bool:
        return self.field == "traits"

    def allows(self, level: int) -> bool:
        return self.cap is None or level <= self.cap


class Nature(NamedTuple):
    """A State, and what it allows."""

    key: str
    name: str
    entry: State
    ladders: dict[str, Ladder]

    @property
    def magic(self) -> bool:
        return self.entry.get("magic", False)

    @property
    def rule(self) -> str:
        return f"states/{self.key}"

    def past_cap(self, key: str) -> str:
        """Why a ladder goes no higher."""
        ladder = self.ladders[key]
        if ladder.limit == "rules/skill-limits":
            return f"No skill goes above {ladder.cap}."
        if ladder.cap == 0:
            return f"A {self.name} has no {ladder.name}."
        return f"A {self.name}’s {ladder.name} stops at {ladder.cap}."


def nature_of(state: str, rules: Rules) -> Nature:
    key = state if state in rules["states"] else MORTAL
    entry: State = rules["states"][key]
    settings, magic = rules["settings"], entry.get("magic", False)
    ladders = {name: _trait(name, trait, magic, settings) for name, trait in sorted(rules["scores"].items())}
    for name, skill in sorted(rules["skills"].items()):
        ladders.setdefault(name, _skill(name, skill, magic, settings))
    # An empty id means "none chosen" wherever a file names a ladder.
    ladders.pop("", None)
    return Nature(key, name_of(rules, "states", key), entry, ladders)


def _trait(key: str, trait: Trait, magic: bool, settings: Settings) -> Ladder:
    mortal_cap, low = trait.get("mortal_cap", settings["mortal_trait_cap"]), trait.get("minimum", 0)
    cap, usual = (None, mortal_cap + settings["trait_margin"]) if magic else (mortal_cap, mortal_cap)
    name, start = trait.get("name") or titled(key), max(low, settings["starting_level"])
    return Ladder(name, f"scores/{key}", "traits", start, low, cap, usual, "rules/mortal-caps")


def _skill(key: str, skill: Skill, magic: bool, settings: Settings) -> Ladder:
    name, rule, low = skill.get("name") or titled(key), f"skills/{key}", skill.get("minimum", 0)
    if skill.get("magical") and not magic:
        return Ladder(name, rule, "skills", 0, 0, 0, 0, "rules/mortal-caps")
    start, cap = max(low, settings["starting_level"]), settings["skill_cap"]
    return Ladder(name, rule, "skills", start, low, cap, settings["usual_skill"], "rules/skill-limits")
