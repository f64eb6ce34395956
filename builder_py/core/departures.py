"""Where a character's own entries and packs change the rules, for the GM to see."""

from collections.abc import Iterator
from itertools import combinations

from .packs import disagreements, rules_for
from .problem import Problem
from .rules import Rules
from .shape import Json, dotted, lookup
from .words import listed

NAMED = 6


def departures(character: Json, base: Rules) -> Iterator[Problem]:
    """Filling a gap is no departure. Overruling what the book or a pack says is."""
    packs = character.get("packs", {})
    for (_, one), (_, other) in combinations(sorted(packs.items()), 2):
        if path := min(disagreements(one, other), default=None):
            names = f"“{one.get('pack')}” and “{other.get('pack')}”"
            message = f"Its packs {names} conflict: both set {dotted(path)}. The second counts here."
            yield Problem("note", f"conflict:{dotted(path)}", message, "rules/packs", "gm")
    if custom := character.get("custom"):
        book = rules_for({"packs": packs}, base)
        changes = [
            dotted(path) + _move(lookup(book, path), lookup(custom, path))
            for path in sorted(disagreements(dict(book), custom))
            if len(path) < 3 or path[2] not in lookup(book, (*path[:2], "open"), ())
        ]
        if changes:
            more = [f"{len(changes) - NAMED} more"] * (len(changes) > NAMED)
            message = f"Its own entries overrule the rules: {listed([*changes[:NAMED], *more])}."
            yield Problem("note", "overruled", message, "rules/packs", "gm")


def _move(old: object, new: object) -> str:
    return f" ({old} → {new})" if isinstance(new, int | float) else ""
