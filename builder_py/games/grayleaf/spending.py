"""Spending a character's open points by chance, as a player with a few favourite skills would."""

from collections.abc import Sequence
from typing import Any

from ...core.chance import Chance
from ...core.rules import Rules
from ...core.shape import SCORE_LIMIT
from .gear import possessions
from .history import Stage, history_of
from .points import creation_budget, traits_raised

_FAVOURITES = (20, 14, 10)
"""How strongly each favourite skill, and the Trait of its pool, draws points. Other skills draw 1."""
_ANY_TRAIT = 3
_TRAIT_ODDS = 0.6


class Spender:
    """Edits `character`, and keeps `history` in step so that no point breaks a cap at a later level."""

    def __init__(self, character: Any, rules: Rules, chance: Chance, skills: Sequence[str], traits: Sequence[str]):
        self.character, self.settings, self.chance = character, rules["settings"], chance
        self.history = history_of(character, rules)
        self.settled = {*character.get("traits", ()), *character.get("skills", ())}
        self.draw = dict.fromkeys(rules["scores"], _ANY_TRAIT) | dict.fromkeys(traits, _FAVOURITES[-1])
        self.draw |= {key: _FAVOURITES[1] for key, skill in rules["skills"].items() if skill.get("magical")}
        for key, draw in zip(dict.fromkeys(skills), _FAVOURITES, strict=False):
            for drawn in (key, rules["skills"].get(key, {}).get("trait", "")):
                self.draw[drawn] = max(draw, self.draw.get(drawn, 0))
        self.gates: dict[str, int] = {}
        for thing in possessions(character, rules):
            skill = thing.stats.get("skill", "")
            self.gates[skill] = max(thing.stats.get("gate", 0), self.gates.get(skill, 0))

    def give_up_skills(self) -> None:
        """Drop a few skills that play no part in the idea, for their points."""
        ladders = self.history[0].nature.ladders
        spare = [key for key, ladder in ladders.items() if key not in self.draw and ladder.start > ladder.low]
        for key in self.chance.shuffled(key for key in spare if not self.gates.get(key))[: self.chance.die(3)]:
            self._change(0, key, -1)

    def spend(self) -> None:
        _, spent, total, _ = creation_budget(self.character, self.history[0], self.settings)
        for _ in range(total - spent):
            if not self._raise_one(0):
                break
        for stage in self.history[2:]:
            for _ in range(self.settings["level_points"] - len(stage.points)):
                self._raise_one(stage.level)

    def _raise_one(self, index: int) -> bool:
        stage = self.history[index]
        trait_next = index > 0 and (self.chance.fraction() < _TRAIT_ODDS or self._skills_are_scarce(stage))
        traits_open = index == 0 or traits_raised(stage) < self.settings["level_traits"]

        def appeal(key: str) -> tuple[bool, bool, bool, bool, float]:
            ladder, level = stage.nature.ladders[key], stage.levels[key]
            unremarked = key not in stage.nature.entry.get("steady", ()) and key not in stage.points
            return (
                index > 0 or key not in self.settled,
                self.history[-1].levels[key] < self.gates.get(key, 0),
                unremarked and (index > 0 or level < ladder.usual),
                index == 0 or ladder.is_trait == trait_next,
                self.draw.get(key, 1) * (1 + self.chance.fraction()) / max(1, level) ** 2,
            )

        ladders = stage.nature.ladders.items()
        options = [key for key, ladder in ladders if (traits_open or not ladder.is_trait) and self._fits(index, key)]
        if options:
            self._change(index, max(options, key=appeal), 1)
        return bool(options)

    def _fits(self, index: int, key: str) -> bool:
        if index == 0 and self.history[0].levels[key] >= SCORE_LIMIT:
            return False
        # Levels only rise, so a cap is tightest at the end of each State.
        ends = [at - 1 for at in range(index + 1, len(self.history)) if self.history[at].changed]
        stages = [self.history[at] for at in (*ends, -1)]
        return all(stage.nature.ladders[key].allows(stage.levels[key] + 1) for stage in stages)

    def _skills_are_scarce(self, stage: Stage) -> bool:
        """Skills have a cap and every level needs some, so a long career must raise Traits whenever it can."""
        last = self.history[-1]
        skills = [key for key, ladder in last.nature.ladders.items() if not ladder.is_trait]
        room = sum(self.settings["skill_cap"] - last.levels[key] for key in skills)
        return bool(room < (last.level - stage.level + 1) * self.settings["level_points"])

    def _change(self, index: int, key: str, amount: int) -> None:
        for later in self.history[index:]:
            later.levels[key] += amount
        stage = self.history[index]
        if index == 0:
            self.character.setdefault(stage.nature.ladders[key].field, {})[key] = stage.levels[key]
        else:
            stage.points.append(key)
            self.character["level_ups"][index - 2].setdefault("points", []).append(key)
