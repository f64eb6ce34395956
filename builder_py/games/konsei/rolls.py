"""What a hero adds to a check: an attribute, a skill's tier, and the bonuses that may apply."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...core.sheet import Check
from ...core.value import Term, Value
from .hero import Held, Hero


def usual_attributes(hero: Hero, skill: Mapping[str, Any]) -> Sequence[str]:
    """The skill's own, or else its group's."""
    if "attribute" in skill:
        return (skill["attribute"],)
    attributes: Sequence[str] = hero.rules["groups"].get(skill.get("group"), {}).get("attributes", ())
    return attributes


class Rolls:
    def __init__(self, hero: Hero, scores: Mapping[str, Value], features: Sequence[Held]) -> None:
        self.hero = hero
        self.scores = scores
        self._on: dict[str, tuple[Term, ...]] = {}
        self._always: dict[str, tuple[Term, ...]] = {}
        """The bonuses without a condition. Those on an attribute reach its skills too."""
        self._attacks: tuple[Term, ...] = ()
        self._conditional: set[str] = set()
        self._levels = {key: score.value for key, score in scores.items()}
        for held in features:
            for bonus in held.feature.get("bonuses", ()):
                self._offer(held, bonus)

    def _offer(self, held: Held, bonus: Mapping[str, Any]) -> None:
        label = f"{held.name} ({bonus['when']})" if "when" in bonus else held.name
        if "when" in bonus:
            self._conditional.add(label)
        for key, amount in bonus.get("checks", {}).items():
            term = Term(amount, label, held.rule)
            self._on[key] = (*self._on.get(key, ()), term)
            if "when" not in bonus:
                self._always[key] = (*self._always.get(key, ()), term)
        if "attacks" in bonus:
            self._attacks += (Term(bonus["attacks"], label, held.rule),)

    def of_score(self, key: str) -> Check:
        bonuses = self._on.get(key, ())
        return Check(key, (), bonuses, usual=self.usual(bonuses))

    def usual(self, bonuses: tuple[Term, ...]) -> tuple[Term, ...]:
        return bonuses and tuple(bonus for bonus in bonuses if bonus.label not in self._conditional)

    def usual_attribute(self, skill: Mapping[str, Any]) -> str:
        """Of several, the hero's best. Empty when the player picks it."""
        best = ""
        for key in usual_attributes(self.hero, skill):
            if key in self._levels and (not best or self._levels[key] > self._levels[best]):
                best = key
        return best

    def bonuses(self, attribute: str, skill: str, attack: bool = False) -> tuple[Term, ...]:
        return self._on.get(skill, ()) + self._always.get(attribute, ()) + (self._attacks if attack else ())

    def of_technique(self, technique: Mapping[str, Any], skill: str) -> Check:
        attribute = technique.get("attribute", "")
        attribute = attribute if attribute in self.scores else ""
        bonuses = self.bonuses(attribute, skill, technique.get("slot", "attack") == "attack")
        if skill not in self.hero.rules["skills"]:
            note = "This weapon’s skill is not known, so its tier is left out."
            return Check(attribute, (), bonuses, note, usual=self.usual(bonuses))
        key, tier = self.hero.tier(self.hero.points.get(skill, 0))
        label = f"{self.hero.name('skills', skill)} ({self.hero.name('tiers', key)})"
        check = tier_check(attribute, label, key, tier.get("check", 0), tier.get("automatic", False), bonuses)
        return check._replace(usual=self.usual(check.bonuses))


def tier_check(attribute: str, label: str, tier: str, amount: int, automatic: bool, bonuses: tuple[Term, ...]) -> Check:
    if automatic:
        return Check(attribute, note=f"{label} needs no roll.", automatic=True)
    return Check(attribute, (Term(amount, label, f"tiers/{tier}"),), bonuses)
