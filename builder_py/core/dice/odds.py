"""Exact odds, as whole-number weights: a result's chance is its weight over the sum of them all."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, prod
from operator import add, mul

from .. import limits
from ..language import tr
from ..refusal import Refusal
from ..words import grouped
from .group import Fall, Group
from .notation import PICKS, Notation, Pick
from .throwing import Result, result_of

Weights = dict[int, int]
_BITS_IN_A_STEP = 500
"""Longer weights are slower to multiply, so a step counts once more for each time that they are this long."""


def totals(notation: Notation) -> Weights:
    """The weight of each possible total, from the lowest: `2d2` gives `{2: 1, 3: 2, 4: 1}`."""
    return dict(_sorted_totals(notation))


@lru_cache(maxsize=256)
def _sorted_totals(notation: Notation) -> list[tuple[int, int]]:
    return sorted(_Calculation(notation).weights(notation).items())


class _Calculation:
    """It counts the steps of each piece of work before doing it, so that too large a roll is refused early."""

    def __init__(self, notation: Notation) -> None:
        self.text = notation.text
        bits = sum([group.size * group.most_faces * len(group.faces).bit_length() for group in notation.groups])
        self.steps_left = limits.ODDS_STEPS // (1 + bits // _BITS_IN_A_STEP)
        self.spend(sum(map(_steps, notation.groups)))

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise Refusal(
                tr(
                    "The exact odds of {dice} take more than {limit} steps to work out.",
                    dice=self.text,
                    limit=grouped(limits.ODDS_STEPS),
                )
            )

    def weights(self, roll: Notation | Pick | Group) -> Weights:
        if isinstance(roll, Group):
            return _all_dice(roll) if roll.keep == roll.size else _kept_dice(roll)
        if isinstance(roll, Pick):
            return self.joined([self.weights(option) for option in roll.options], PICKS[roll.name])
        addends = [_paired(self.weights(dice), {factor: 1}, mul) for dice, factor in roll.addends]
        return self.joined([{roll.constant: 1}, *addends], add)

    def joined(self, parts: list[Weights], join: Callable[[int, int], int]) -> Weights:
        weights, *others = parts
        for other in others:
            self.spend(len(weights) * len(other))
            weights = _paired(weights, other, join)
        return weights


def _paired(first: Weights, second: Weights, join: Callable[[int, int], int]) -> Weights:
    """The weights of two separate rolls that are joined into one, as by adding them."""
    weights: Weights = defaultdict(int)
    for one, one_weight in first.items():
        for other, other_weight in second.items():
            weights[join(one, other)] += one_weight * other_weight
    return weights


def _number_of_falls(group: Group) -> int:
    sides = len(group.faces)
    return (sides - 1) * group.most_faces + 1 if group.explodes else int(sides**group.fewest_faces)


def _steps(group: Group) -> int:
    """The most multiplications that `_all_dice` or `_kept_dice` makes."""
    least, most = group.worth_bounds
    falls = _number_of_falls(group)
    listing = falls * group.most_faces
    totals_so_far = [dice * (most - least) + 1 for dice in range(group.keep)]
    if group.keep == group.size:
        return listing + min(falls, most - least + 1) * sum(totals_so_far)
    return listing + falls * sum([(count + 2) * (group.keep - dice + 1) for dice, count in enumerate(totals_so_far)])


def _all_dice(group: Group) -> Weights:
    one_die: Weights = defaultdict(int)
    for fall, weight in group.falls().items():
        one_die[group.worth(fall)] += weight
    weights = {0: 1}
    for _ in range(group.size):
        weights = _paired(weights, one_die, add)
    return weights


def _kept_dice(group: Group) -> Weights:
    """Goes through the falls from the best to the worst, and tries each number of dice that could show each.

    `partial[n]` has the weights of the totals so far, where just n dice show a better fall than the present one. A
    total is finished once enough dice are kept, since the others only need to be no better.
    """
    falls = group.falls()
    worse = sum(falls.values())
    if not group.keep:
        return {0: worse**group.size}
    finished: Weights = defaultdict(int)
    partial: list[Weights] = [defaultdict(int) for _ in range(group.keep)]
    partial[0][0] = 1
    for fall in sorted(falls, reverse=not group.keeps_lowest):
        weight, worth = falls[fall], group.worth(fall)
        worse -= weight
        for better in reversed(range(group.keep)):
            left, wanted = group.size - better, group.keep - better
            ways = [comb(left, showing) * weight**showing for showing in range(wanted)]
            too_few = sum([way * worse ** (left - showing) for showing, way in enumerate(ways)])
            enough = (weight + worse) ** left - too_few
            for total, so_far in partial[better].items():
                finished[total + wanted * worth] += so_far * enough
                for showing in range(1, wanted):
                    partial[better + showing][total + showing * worth] += so_far * ways[showing]
    return finished


def results(notation: Notation) -> Iterable[tuple[Result, int]]:
    """Every different result with its weight. The dice of each group are sorted, so `2d6` has 21 results."""
    groups = notation.groups
    number = prod([comb(_number_of_falls(group) + group.size - 1, group.size) for group in groups])
    most = min(limits.ODDS_RESULTS, limits.ODDS_STEPS // max(notation.count, len(notation.text)))
    if number > most:
        raise Refusal(
            tr(
                "{dice} can fall in more than {limit} ways, which is too many to go through.",
                dice=notation.text,
                limit=grouped(most),
            )
        )
    return [
        (result_of(notation, [falls for falls, _ in hands]), prod([weight for _, weight in hands]))
        for hands in product(*map(_hands, groups))
    ]


def _hands(group: Group) -> list[tuple[tuple[Fall, ...], int]]:
    """Every way that the group's dice can fall, whatever their order, with its weight."""
    falls = group.falls() if group.size else {}
    hands = []
    for hand in combinations_with_replacement(falls, group.size):
        weight, left = 1, group.size
        for fall, showing in Counter(hand).items():
            weight *= comb(left, showing) * falls[fall] ** showing
            left -= showing
        hands.append((hand, weight))
    return hands
