"""Changing a character's level, in any game that has levels."""

from ..game import Game, Growth
from ..language import tr
from ..refusal import Refusal
from ..rules import Rules
from ..shape import Json
from ..sheet import Sheet
from ..words import figure


def level_of(game: Game, character: Json) -> int:
    return 1 + len(character.get(game.growth.key, ())) if game.growth else 1


def at_level(game: Game, character: Json, level: int, rules: Rules | None = None) -> Json:
    """The character at another level. Levels left behind are shelved, and return when it rises again."""
    growth = game.growth
    top = growth.top_under(rules or {}) if growth else 1
    if not 1 <= level <= top:
        word = growth.word if growth else tr("level")
        # Translators: {level} is the game’s word for a level, such as “level” or “dan”.
        raise Refusal(
            tr("A {game} character’s {level} goes from 1 to {top}.", game=game.name, level=word, top=figure(top))
        )
    if not growth:
        return character
    levels = [*character.get(growth.key, ()), *character.get("shelved", ())]
    levels += [{} for _ in range(level - 1 - len(levels))]
    return _with(growth, character, levels[: level - 1], levels[level - 1 :])


def as_it_stood(then: Sheet, now: Sheet) -> Sheet:
    """An earlier level's sheet. Gear and money are today's, so it lists only the problems that today's sheet has."""
    return then._replace(problems=tuple(problem for problem in now.problems if problem.at <= then.level))


def take_back(growth: Growth, character: Json, level: int) -> Json:
    """Empty one level, so that its points return and every other level stays."""
    levels: list[Json] = character.get(growth.key, [])
    levels = [{} if place == level else held for place, held in enumerate(levels, 2)]
    return _with(growth, character, levels, list(character.get("shelved", ())))


def _with(growth: Growth, character: Json, levels: list[Json], shelved: list[Json]) -> Json:
    while shelved and not shelved[-1]:
        shelved.pop()
    lists = {growth.key: levels, "shelved": shelved}
    return {key: held for key, held in {**character, **lists}.items() if held or key not in lists}
