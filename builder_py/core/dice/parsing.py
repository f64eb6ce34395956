"""Reading dice notation.

A roll is a sum of products. Each part of a product is a whole number, a group of dice, a roll in brackets, or the `max`
or `min` of several rolls, with or without a sign.
"""

import re
from functools import lru_cache

from .. import limits
from ..language import tr, tr_n
from ..refusal import Refusal
from ..spelling import plain_signs
from ..words import grouped
from .group import FUDGE, TENS_AND_UNITS, Group
from .notation import Addend, Notation, Pick

_GROUP = (
    r"(?P<size>[0-9]*)d(?P<die>[0-9]+|%|f)(?P<explodes>!?)"
    r"(?:\s*(?P<selection>k[hl]?|d[hl])(?P<selected>[0-9]*))?"
    r"(?:\s*(?P<comparison>[<>]=?|=)\s*(?P<target>[0-9]+))?"
)
_NAMED_DICE = {"%": "100", "f": FUDGE}


@lru_cache(maxsize=1024)
def parse(text: str) -> Notation:
    if len(text) > limits.DICE_TEXT:
        raise Refusal(
            tr(
                "A roll may have {limit} characters, and this one has {length}.",
                limit=grouped(limits.DICE_TEXT),
                length=grouped(len(text)),
            )
        )
    if not text.strip():
        raise Refusal(tr("The roll is empty. Write it like 2d6+1."))
    try:
        notation = _Reader(text).whole_roll()
        _check_limits(notation)
    except Refusal as refusal:
        raise Refusal(tr("“{dice}” cannot be rolled.", dice=text.strip()) + f" {refusal}") from None
    return notation


def _check_limits(notation: Notation) -> None:
    if notation.count > limits.DICE:
        raise Refusal(
            tr_n(
                "It has {count} die, and the limit is {limit}.",
                "It has {count} dice, and the limit is {limit}.",
                notation.count,
                count=grouped(notation.count),
                limit=grouped(limits.DICE),
            )
        )
    if max(map(abs, notation.bounds)) > limits.DICE_TOTAL:
        raise Refusal(tr("Its total could be more than {limit} away from zero.", limit=grouped(limits.DICE_TOTAL)))
    if len(notation.text) > limits.DICE_TEXT:
        raise Refusal(tr("Written out in full, it has more than {limit} characters.", limit=grouped(limits.DICE_TEXT)))


class _Reader:
    """Each method reads one thing from the start of `rest`, and leaves what follows it there."""

    def __init__(self, text: str) -> None:
        self.rest = plain_signs(text).lower().strip()
        self.depth = 0

    def whole_roll(self) -> Notation:
        # A pool whose size has fallen below nothing, as `{pool}d6` may give, has no dice.
        self.rest = re.sub(r"^-\s*[0-9]*d", "0d", self.rest)
        notation = self.sum()
        if self.rest.startswith(("<", ">", "=")):
            raise Refusal(tr("A comparison counts successes, so it must come straight after its dice, as in 5d6>=5."))
        if self.rest:
            raise Refusal(tr("It has “{rest}” where it needs a +, a - or the end.", rest=self.rest))
        return notation

    def sum(self) -> Notation:
        notation = self.product()
        while self.rest.startswith(("+", "-")):
            notation = notation.plus(self.product())
        return notation

    def product(self) -> Notation:
        notation = self.signed()
        while self.take("[*x]"):
            other = self.signed()
            if notation.addends and other.addends:
                raise Refusal(tr("Dice can be multiplied only by a whole number."))
            notation = other.times(notation.constant) if other.addends else notation.times(other.constant)
        return notation

    def signed(self) -> Notation:
        sign = 1
        while found := self.take("[+-]"):
            sign *= -1 if found[0] == "-" else 1
        return self.part().times(sign)

    def part(self) -> Notation:
        if found := self.take(_GROUP):
            return Notation((Addend(_group(found)),))
        if found := self.take("[0-9]+"):
            return Notation(constant=int(found[0]))
        if found := self.take(r"(max|min)\s*\("):
            options = self.bracketed()
            if len(options) == 1:
                raise Refusal(tr("{function} needs two rolls or more, as in {function}(d8, d6).", function=found[1]))
            return Notation((Addend(Pick(found[1], options)),))
        if self.take(r"\("):
            options = self.bracketed()
            if len(options) > 1:
                raise Refusal(tr("A list of rolls needs max or min before it, as in max(d8, d6)."))
            return options[0]
        if self.rest:
            raise Refusal(tr("It has “{rest}” where it needs a whole number or dice such as 2d6.", rest=self.rest))
        raise Refusal(tr("It ends without a whole number or dice such as 2d6."))

    def bracketed(self) -> tuple[Notation, ...]:
        """The rolls after an opening bracket."""
        self.depth += 1
        if self.depth > limits.DEPTH:
            raise Refusal(tr("Its brackets are more than {limit} deep.", limit=grouped(limits.DEPTH)))
        options = [self.sum()]
        while self.take(","):
            options.append(self.sum())
        if not self.rest:
            raise Refusal(tr("It ends without a closing bracket."))
        if not self.take(r"\)"):
            raise Refusal(tr("It has “{rest}” where it needs a closing bracket.", rest=self.rest))
        self.depth -= 1
        return tuple(options)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self.rest):
            self.rest = self.rest[found.end() :].lstrip()
        return found


def _group(found: re.Match[str]) -> Group:
    size = int(found["size"] or 1)
    die = _NAMED_DICE.get(found["die"]) or str(int(found["die"]))
    keep, keeps_lowest = _kept(size, found["selection"], int(found["selected"] or 1))
    comparison, target = found["comparison"] or "", int(found["target"] or 0)
    group = Group(size, die, bool(found["explodes"]), keep, keeps_lowest, comparison, target)
    _check_group(group)
    return group


def _kept(size: int, selection: str | None, selected: int) -> tuple[int, bool]:
    """How many dice are kept, and whether they are the lowest. To drop the highest is to keep the lowest."""
    if not selection:
        return size, False
    keep = min(selected, size) if selection.startswith("k") else max(size - selected, 0)
    return keep, keep < size and selection in ("kl", "dh")


def _check_group(group: Group) -> None:
    if group.die != FUDGE and not 1 <= int(group.die) <= limits.DICE_SIDES:
        raise Refusal(
            tr(
                "A die has from 1 to {limit} sides, not {sides}.",
                limit=grouped(limits.DICE_SIDES),
                sides=grouped(int(group.die)),
            )
        )
    if group.explodes and group.die in ("1", FUDGE, TENS_AND_UNITS):
        raise Refusal(tr("A d{sides} cannot explode.", sides=group.die))
    if group.die == TENS_AND_UNITS and (group.comparison or group.keep < group.size):
        raise Refusal(tr("A d66 is read as tens and units, so it cannot be kept, dropped or counted as a success."))
    if group.explodes and group.comparison and group.keep < group.size:
        raise Refusal(tr("Exploding dice can be kept or counted as successes, but not both."))
