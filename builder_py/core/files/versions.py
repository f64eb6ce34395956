"""What differs between two versions of a character or a pack, in words."""

from collections.abc import Iterator
from typing import Any

from ..editing.session import EditSession
from ..facts import worded
from ..ids import has_ids, row_ids, without_row_ids
from ..language import tr, tr_in
from ..packs.carrying import rules_for, stacked
from ..rules import Rules, name_of
from ..shape import Json, Node, node
from ..sheet import Sheet
from ..tracking import state_of
from ..words import figure, from_to, with_commas

SHOWN = 60
"""The characters of a text that a line quotes."""


def character_changes(session: EditSession, old: Json, new: Json) -> Iterator[str]:
    yield from sheet_changes(session.sheet(old), session.sheet(new))
    rules = stacked([rules_for(old, session.base), rules_for(new, {})])
    yield from field_changes(node(session.game.character), old, new, rules)
    if new.get("portrait") and new["portrait"] != old.get("portrait"):
        yield tr("Portrait: a new picture")


def sheet_changes(old: Sheet, new: Sheet) -> Iterator[str]:
    if old.level != new.level:
        yield _move(tr_in("of a character", "Level"), figure(old.level), figure(new.level))
    before, after = _numbers(old), _numbers(new)
    for key, (name, text) in after.items():
        if key in before and before[key][1] != text:
            yield _move(name, before[key][1], text)


def _move(label: str, before: str, after: str) -> str:
    return tr("{label}: {text}", label=label, text=from_to(before, after))


def _numbers(sheet: Sheet) -> dict[str, tuple[str, str]]:
    trackers = {tracker.key: (tracker.name, state_of(tracker)) for tracker in sheet.trackers}
    return trackers | {key: (value.name, sheet.standing_at(key)) for key, value in sheet.derived.items()}


def field_changes(shape: Node, old: Any, new: Any, rules: Rules, label: str = "") -> Iterator[str]:
    """`Weapons: added Pistol`, or `Armor: Heavy armor → Light armor`."""
    if without_row_ids(old) == without_row_ids(new) or shape.field.hidden:
        return
    if shape.kind in ("record", "map"):
        old, new = old or {}, new or {}
        for key in old | new:
            child = shape.fields.get(key) if shape.kind == "record" else shape.item
            name = _field_name(shape, key, new.get(key) or old.get(key), rules)
            name = with_commas([label, name]) if label else name
            if child:
                yield from field_changes(child, old.get(key), new.get(key), rules, name)
            elif old.get(key) != new.get(key):
                yield tr("{name} differs", name=name)
    elif has_ids(shape):
        yield from _row_changes(shape.item, old or [], new or [], rules, label)
    elif shape.kind == "list" and shape.item.kind == "record":
        old, new = dict(enumerate(old or (), 1)), dict(enumerate(new or (), 1))
        for place in old | new:
            yield from field_changes(shape.item, old.get(place), new.get(place), rules, f"{label} {place}")
    else:
        before, after = _quoted(shape, old, rules), _quoted(shape, new, rules)
        yield (
            _move(label, before, after) if before != after else tr("{label}: the text differs further on", label=label)
        )


def _field_name(shape: Node, key: str, held: Any, rules: Rules) -> str:
    if shape.kind == "record":
        return shape.fields[key].label(key) if key in shape.fields else key
    if isinstance(held, dict) and (own := held.get("name") or held.get("pack")):
        return str(own)
    return name_of(rules, shape.key.field.ref, key)


def _row_changes(shape: Node, old: list[Json], new: list[Json], rules: Rules, label: str) -> Iterator[str]:
    before, after = dict(zip(row_ids(old), old, strict=True)), dict(zip(row_ids(new), new, strict=True))
    for key, row in (before | after).items():
        name = row.get("name") or _quoted(shape, row, rules)
        if key in before and key in after:
            yield from field_changes(shape, before[key], row, rules, with_commas([label, name]))
        elif key in after:
            yield tr("{label}: added {name}", label=label, name=name)
        else:
            yield tr("{label}: removed {name}", label=label, name=name)


def _quoted(shape: Node, value: Any, rules: Rules) -> str:
    text = " ".join(worded(shape, value, rules).split()) if value is not None else ""
    if len(text) > SHOWN:
        return f"{text[:SHOWN]}…"
    return text or tr("none")
