"""The check: 2d10 plus a modifier against a Target Number. Doubles make it a Critical Hit or a Fumble."""

from collections import Counter
from itertools import product

from ...core.chance import Chance
from ...core.game import Dice

SIDES = 10
STANDARD_TARGET = 11


def outcome(first: int, second: int, modifier: int, target: int) -> str:
    if first + second + modifier >= target:
        return "Critical Hit" if first == second else "Success"
    return "Fumble" if first == second else "Failure"


def chances(modifier: int, target: int) -> tuple[int, int, int]:
    """Of any success, of a Critical Hit and of a Fumble. Two d10 fall in 100 ways, so each count is a percentage."""
    ways = Counter(outcome(first, second, modifier, target) for first, second in product(range(1, SIDES + 1), repeat=2))
    return ways["Success"] + ways["Critical Hit"], ways["Critical Hit"], ways["Fumble"]


def formula(modifier: int) -> str:
    return f"2d{SIDES}{modifier:+}" if modifier else f"2d{SIDES}"


def throw(modifier: int, target: int, chance: Chance) -> tuple[list[int], str]:
    first, second = chance.die(SIDES), chance.die(SIDES)
    return [first, second], f"{outcome(first, second, modifier, target)}: {first + second + modifier} against {target}"


def odds(modifier: int, target: int) -> str:
    success, critical, fumble = chances(modifier, target)
    return f"{success}% to succeed, {critical}% Critical Hit, {fumble}% Fumble"


DICE = Dice(formula, throw, STANDARD_TARGET, odds)
