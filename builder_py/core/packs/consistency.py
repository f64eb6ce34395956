"""Numbers that are each allowed, but contradict one another. A shape declares them with `not_below` and `rising`."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from ..language import tr
from ..rules import Rules
from ..shape import Node, Path, lookup
from ..words import figure

Contradiction = tuple[Path, str]


def contradictions(shape: Node, pack: Mapping[str, Any], rules: Rules) -> list[Contradiction]:
    """Each place in `pack` that cannot hold once the pack lies over `rules`, with the cause. `shape` is a pack's."""
    return list(_within(shape, pack, rules, ()))


def _within(shape: Node, own: Any, under: Any, path: Path) -> Iterator[Contradiction]:
    if shape.kind == "list" and isinstance(own, list):
        if shape.field.rising:
            yield from _out_of_order(shape, own, path)
        for place, row in enumerate(own):
            yield from _within(shape.item, row, {}, (*path, place))
    elif shape.kind in ("record", "map") and isinstance(own, Mapping):
        yield from _reversed_ranges(shape, own, under, path)
        for key, held in own.items():
            child = shape.fields.get(key) if shape.kind == "record" else shape.item
            if child and isinstance(held, dict | list):
                yield from _within(child, held, lookup(under, [key], {}), (*path, key))


def _reversed_ranges(shape: Node, own: Mapping[str, Any], under: Any, path: Path) -> Iterator[Contradiction]:
    for upper, child in shape.fields.items():
        lower = child.field.not_below
        if lower and (upper in own or lower in own):
            high, low = (own.get(name, lookup(under, [name])) for name in (upper, lower))
            if _is_number(high) and _is_number(low) and high < low:
                cause = tr(
                    "“{upper}” is {high}, which is less than “{lower}”, which is {low}. Change one of them.",
                    upper=child.label(upper),
                    high=figure(high),
                    lower=shape.fields[lower].label(lower),
                    low=figure(low),
                )
                yield (*path, upper if upper in own else lower), cause


def _out_of_order(shape: Node, rows: list[Any], path: Path) -> Iterator[Contradiction]:
    """The rows may come in any order, and one that is not filled in yet contradicts nothing."""
    key, *others = shape.field.rising
    label = shape.item.fields[key].label(key)
    ranked = sorted((row[key], place) for place, row in enumerate(rows) if _is_number(lookup(row, [key])))
    names = {rank: f"{label} {figure(rank)}" for rank, _ in ranked}
    for (earlier, _), (rank, place) in pairwise(ranked):
        if rank == earlier:
            # Translators: {row} names a row of a table, such as “Level 3”.
            cause = tr("{row} is given twice (a duplicate). Keep one of its rows.", row=names[rank])
            yield (*path, place, key), cause
    for name in others:
        filled = [(rank, place, rows[place][name]) for rank, place in ranked if _is_number(rows[place].get(name))]
        for (earlier, _, before), (rank, place, now) in pairwise(filled):
            if rank > earlier and now < before:
                # Translators: {earlier_row} and {row} name rows of a table, such as “Level 3”.
                cause = tr(
                    "“{field}” falls from {before} at {earlier_row} to {after} at {row}. It must never fall.",
                    field=shape.item.fields[name].label(name),
                    before=figure(before),
                    earlier_row=names[earlier],
                    after=figure(now),
                    row=names[rank],
                )
                yield (*path, place, name), cause


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)
