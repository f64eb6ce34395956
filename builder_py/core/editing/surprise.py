"""Characters made by chance."""

from ..chance import Chance
from ..game import Game
from ..language import tr
from ..packs.carrying import rules_for
from ..refusal import Refusal
from ..rules import Rules
from ..shape import Json
from .growth import at_level


def finished(game: Game, character: Json, base: Rules, seed: int) -> Json:
    """The character with its open choices made, and those already made kept."""
    if not game.finish:
        raise Refusal(tr("{game} does not make characters by chance.", game=game.name))
    return game.finish(character, rules_for(character, base), Chance(seed))


def surprise(game: Game, base: Rules, seed: int, level: int = 1) -> Json:
    return finished(game, at_level(game, game.blank, level, base), base, seed)
