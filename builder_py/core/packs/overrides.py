"""Where a character's own entries and packs change the rules, for the GM to see."""

from collections.abc import Iterator
from itertools import islice

from ..language import tr, tr_n
from ..problem import Problem
from ..rules import Rules
from ..shape import Json, Path, dotted, lookup
from ..words import from_to, listed
from .carrying import disagreements, rules_for, shown

NAMED = 6


def overrides(character: Json, base: Rules) -> Iterator[Problem]:
    """Filling a gap is no departure. Overruling what the book or a pack says is."""
    packs = character.get("packs", {})
    if len(packs) > 1:
        yield from islice(_conflicts([pack for _, pack in sorted(packs.items())]), NAMED)
    if custom := character.get("custom"):
        book = rules_for({"packs": packs}, base)
        changes = [
            _with_move(dotted(path), lookup(book, path), lookup(custom, path))
            for path in sorted(disagreements(dict(book), custom))
            if len(path) < 3 or path[2] not in lookup(book, (*path[:2], "open"), ())
        ]
        if changes:
            if len(changes) > NAMED:
                # Translators: The last item of a list that is cut short: “a, b and 3 more”.
                changes[NAMED:] = [tr_n("{count} more", "{count} more", len(changes) - NAMED)]
            message = tr("Its own entries overrule the rules: {changes}.", changes=listed(changes))
            yield Problem("note", "overruled", message, "rules/packs", "gm")


def _conflicts(packs: list[Json]) -> Iterator[Problem]:
    """Each pack against the last one before it that sets the same field."""
    setters: dict[Path, Json] = {}
    for other in packs:
        paths = sorted(_fields(other))
        rivals = {id(setters[path]): setters[path] for path in paths if path in setters}
        for one in rivals.values():
            if path := min(disagreements(one, other), default=None):
                message = tr(
                    "Its packs “{first}” and “{second}” conflict: both set {field}. The second counts here.",
                    first=one.get("pack"),
                    second=other.get("pack"),
                    field=dotted(path),
                )
                yield Problem("note", f"conflict:{dotted(path)}", message, "rules/packs", "gm")
        setters |= dict.fromkeys(paths, other)


def _fields(group: Json, path: Path = ()) -> Iterator[Path]:
    for key, value in group.items():
        if isinstance(value, dict):
            yield from _fields(value, (*path, key))
        elif path:
            yield (*path, key)


def _with_move(field: str, old: object, new: object) -> str:
    if not isinstance(new, int | float):
        return field
    return tr("{name} ({detail})", name=field, detail=from_to(shown(old), shown(new)))
