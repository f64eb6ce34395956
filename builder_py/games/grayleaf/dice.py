"""A pool of d6. The guide does not say what succeeds, so a throw is shown and not judged."""

from ...core.chance import Chance
from ...core.game import Dice
from ...core.shape import ROW_LIMIT


def _formula(pool: int) -> str:
    return f"{max(0, pool)}d6"


def _throw(pool: int, _target: int, chance: Chance) -> tuple[list[int], str]:
    if pool < 1:
        return [], "No dice to roll"
    if pool > ROW_LIMIT:
        return [], f"Too many dice: a roll holds {ROW_LIMIT} at most"
    faces = sorted((chance.die(6) for _ in range(pool)), reverse=True)
    return faces, f"Total {sum(faces)}"


DICE = Dice(_formula, _throw)
