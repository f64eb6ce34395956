"""Sums that come out as they do on paper, though the computer keeps fractions in binary."""

import math

from ..language import tr
from ..words import grouped
from .scope import Miscalculation
from .syntax import MAGNITUDE_LIMIT


def settled(number: float) -> float:
    """A result within the limit, and less the error of binary: 0.1 × 30 is a hair over 3, and would round up to 4.

    Only a hair is removed, so that a third keeps its digits, and three of them make 1.
    """
    if abs(number) > MAGNITUDE_LIMIT:
        raise Miscalculation(tr("It reaches a number past the limit of {limit}.", limit=grouped(MAGNITUDE_LIMIT)))
    if type(number) is float and abs((near := round(number, 6)) - number) < 1e-9:
        return near
    return number


def quotient(one: float, other: float) -> float:
    """Rounded down. Python's own `1 // 0.1` is 9."""
    return one // other if isinstance(one, int) and isinstance(other, int) else math.floor(settled(one / other))


def remainder(one: float, other: float) -> float:
    return one - other * quotient(one, other)
