"""From faces to a total, whether the faces come by chance or from real dice."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..chance import Chance
from ..language import tr, tr_n
from ..refusal import Refusal
from ..words import figure
from .group import Fall, Group
from .notation import PICKS, Notation, Pick


class Result(NamedTuple):
    faces: tuple[int, ...]
    """Every die as it fell. An exploded die's further faces follow it at once. A Fudge die is -1, 0 or 1."""
    kept: tuple[int, ...]
    """The faces that count: not those dropped, those that miss a success, or those that lose a `max` or a `min`."""
    total: int
    natural: int
    """The total without the roll's constant: the 7 of a `2d6+3` that gives 10."""


def throw(notation: Notation, chance: Chance) -> Result:
    return _thrown(notation, lambda group: group.faces[chance.die(len(group.faces)) - 1])


def replay(notation: Notation, faces: Sequence[int]) -> Result:
    """The result of faces that were stored or typed in. They are refused if this roll cannot give them."""
    unread = iter(faces)

    def next_face(group: Group) -> int:
        try:
            face = next(unread)
        except StopIteration:
            raise _wrong_number(notation, len(faces), too_few=True) from None
        if type(face) is not int or face not in group.faces:
            die = "d6" if group.fewest_faces > 1 else f"d{group.die}"
            low, high = figure(group.faces[0]), figure(group.faces[-1])
            raise Refusal(
                tr(
                    "A {die} shows a whole number from {low} to {high}, not {face}.",
                    die=die,
                    low=low,
                    high=high,
                    face=face,
                )
            )
        return face

    result = _thrown(notation, next_face)
    if len(result.faces) < len(faces):
        raise _wrong_number(notation, len(faces), too_few=False)
    return result


def _wrong_number(notation: Notation, given: int, too_few: bool) -> Refusal:
    count, values = notation.count, {"dice": notation.text, "given": figure(given)}
    if any(group.explodes for group in notation.groups):
        takes = tr_n(
            "{dice} takes {count} die, and one more straight after each that explodes.",
            "{dice} takes {count} dice, and one more straight after each that explodes.",
            count,
            **values,
        )
        # Translators: Someone typed in the faces of real dice, and this is how many.
        verdict = tr("So {given} is too few.", **values) if too_few else tr("So {given} is too many.", **values)
        return Refusal(f"{takes} {verdict}")
    if too_few:
        # Translators: Someone typed in the faces of real dice: “3d6 takes 3 dice, so 2 is too few.”
        return Refusal(
            tr_n(
                "{dice} takes {count} die, so {given} is too few.",
                "{dice} takes {count} dice, so {given} is too few.",
                count,
                **values,
            )
        )
    return Refusal(
        tr_n(
            "{dice} takes {count} die, so {given} is too many.",
            "{dice} takes {count} dice, so {given} is too many.",
            count,
            **values,
        )
    )


def _thrown(notation: Notation, next_face: Callable[[Group], int]) -> Result:
    def one_die(group: Group) -> Fall:
        fall: Fall = ()
        while group.goes_on(fall):
            fall += (next_face(group),)
        return fall

    return result_of(notation, [[one_die(group) for _ in range(group.size)] for group in notation.groups])


def result_of(notation: Notation, fallen: Sequence[Sequence[Fall]]) -> Result:
    """`fallen` has the dice of each of the notation's groups."""
    faces = [face for falls in fallen for fall in falls for face in fall]
    total, kept = _add_up(notation, iter(fallen))
    return Result(tuple(faces), tuple(kept), total, total - notation.constant)


def _add_up(roll: Notation | Pick | Group, fallen: Iterator[Sequence[Fall]]) -> tuple[int, list[int]]:
    """The total and the faces that count. Each group takes its dice from `fallen`, in turn."""
    if isinstance(roll, Group):
        falls = roll.kept(next(fallen))
        return sum(map(roll.worth, falls)), roll.counting([face for fall in falls for face in fall])
    if isinstance(roll, Pick):
        options = [_add_up(option, fallen) for option in roll.options]
        totals = [total for total, _ in options]
        return options[totals.index(PICKS[roll.name](totals))]
    total, kept = roll.constant, []
    for dice, factor in roll.addends:
        amount, faces = _add_up(dice, fallen)
        total += factor * amount
        kept += faces
    return total, kept
