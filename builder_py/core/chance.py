"""Seeded chance that is the same on every Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Python promises a stable sequence for `random()` alone, so everything here is built on it."""

    def __init__(self, seed: int) -> None:
        self.fraction = Random(seed).random

    def die(self, sides: int) -> int:
        return 1 + int(self.fraction() * sides)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.die(len(options)) - 1]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())
