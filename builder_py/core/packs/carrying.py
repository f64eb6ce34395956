"""Packs on a character.

A character carries, under `packs`, the part of each pack that it uses. Its sheet follows that copy alone, so it
opens whole without the pack, and a changed pack changes nothing until the player says so.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..changes import changes_between
from ..game import Game
from ..ids import without_row_ids
from ..language import tr
from ..problem import Problem
from ..refusal import Refusal
from ..rules import Rules, catalogs, entry_of, find, name_of, overlay
from ..shape import Json, Node, Path, dotted, lookup, node, walk
from ..words import from_to, grouped, listed, slug, titled, with_commas

PacksById = Mapping[str, Json]
"""The packs at hand for one game, by id."""

_LABELS = ("schema", "pack", "id", "game")
_ALWAYS_USED = ("values", "scores")


def pack_id(pack: Mapping[str, Any]) -> str:
    return slug(pack.get("id") or pack.get("pack", "")) or "pack"


def has_content(pack: Mapping[str, Any]) -> bool:
    """A new site's pack has nothing but its labels until its examples are uncommented."""
    return any(isinstance(part, dict) and part for part in pack.values())


def rules_for(character: Mapping[str, Any], base: Rules) -> Rules:
    """The base rules, then what the character carries from packs, then what its player typed in."""
    layers = [pack for _, pack in sorted(character.get("packs", {}).items())]
    if "custom" in character:
        layers.append(character["custom"])
    return stacked([base, *layers]) if layers else base


def stacked(layers: Sequence[Mapping[str, Any]]) -> Json:
    """Each layer laid over those before it, as `overlay` does for two, without copying a catalog for each."""
    parts: dict[str, list[Any]] = {}
    for layer in layers[1:]:
        for key, value in layer.items():
            parts.setdefault(key, []).append(value)
    merged = dict(layers[0])
    for key, values in parts.items():
        if key in merged:
            values.insert(0, merged[key])
        are_groups = len(values) > 1 and all(isinstance(value, dict) for value in values)
        merged[key] = stacked(values) if are_groups else values[-1]
    return merged


def with_packs(base: Rules, packs: Sequence[Json]) -> Rules:
    """The base rules under whole packs. Packs that disagree are refused."""
    for place, pack in enumerate(packs):
        for other in packs[:place]:
            if path := next(disagreements(other, pack), None):
                raise Refusal(
                    tr(
                        "The packs “{first}” and “{second}” conflict: both set {field}, to different values. "
                        "Change one, or use one at a time.",
                        first=other.get("pack"),
                        second=pack.get("pack"),
                        field=dotted(path),
                    )
                )
        base = overlay(base, pack)
    return base


def disagreements(one: Json, other: Json, path: Path = ()) -> Iterator[Path]:
    for key, value in other.items():
        if key in one and (path or key not in _LABELS) and one[key] != value and key != "source":
            if isinstance(value, dict) and isinstance(one[key], dict):
                yield from disagreements(one[key], value, (*path, key))
            elif without_row_ids(one[key]) != without_row_ids(value):
                yield (*path, key)


def used(game: Game, character: Mapping[str, Any], rules: Rules) -> set[str]:
    """Every `catalog/id` that the character names, all that those name in turn, and what is attached to them."""
    data = node(game.data)
    chosen = {name: value for name, value in character.items() if name != "packs"}
    waiting = [(node(game.character), chosen)]
    found = {f"{name}/{key}" for name in (*_ALWAYS_USED, *game.always) for key in rules.get(name, ())}
    # What a table or a level gives is part of it.
    for name in ("tables", game.growth.table if game.growth else ""):
        waiting += [(data.fields[name].item, entry) for entry in rules.get(name, {}).values()]
    _follow(data, rules, waiting, found)
    for catalog, field in game.attached.items():
        owners = data.fields[catalog].item.fields[field].field.ref
        held = {rule.partition("/")[2] for rule in found if rule.startswith(f"{owners}/")}
        found |= {f"{catalog}/{key}" for key, entry in rules.get(catalog, {}).items() if entry.get(field) in held}
    return found


def _follow(data: Node, rules: Rules, waiting: list[tuple[Node, Any]], found: set[str]) -> None:
    """Adds to `found` the entries that the values in `waiting` name, and all that those name in turn."""
    while waiting:
        for _, shape, key in walk(*waiting.pop()):
            if shape.kind != "record" and (rule := find(rules, shape.field.ref, key)) and rule not in found:
                found.add(rule)
                waiting.append((data.fields[rule.partition("/")[0]].item, entry_of(rules, rule)))


def needed_for(game: Game, rule: str, rules: Rules, held: Rules) -> Json:
    """An entry and all that it names, less what is `held` already, in the shape of a pack."""
    data, found = node(game.data), {rule}
    _follow(data, rules, [(data.fields[rule.partition("/")[0]].item, entry_of(rules, rule))], found)
    return excerpt(dict(rules), {each for each in found if not entry_of(held, each)})


def without_foes(game: Game, pack: Json, rules: Rules) -> Json:
    """A pack as players get it. It keeps only those foes that other entries of `rules` name, as a summons may."""
    if "foes" not in pack:
        return pack
    named: set[str] = set()
    _follow(node(game.data), rules, [(node(game.data), {**rules, "foes": {}})], named)
    needed = excerpt(pack, {rule for rule in named if rule.startswith("foes/")})
    return {key: part for key, part in pack.items() if key != "foes"} | needed


def _copy(pack: Json, wanted: set[str]) -> Json:
    """A pack's name, its house rules, and those of its entries that are wanted."""
    return {key: pack[key] for key in ("pack", "settings") if key in pack} | excerpt(pack, wanted)


def excerpt(pack: Json, wanted: set[str]) -> Json:
    part: Json = {}
    for rule in sorted(wanted):
        catalog, _, key = rule.partition("/")
        if key in pack.get(catalog, ()):
            part.setdefault(catalog, {})[key] = pack[catalog][key]
    return part


def switch_on(game: Game, character: Json, base: Rules, pack: Json, at_hand: PacksById) -> Json:
    """The character with this version of the pack, in place of any that it carried."""
    key, carried = pack_id(pack), character.get("packs", {})
    for other in sorted(carried.keys() - {key}):
        # Both what counts now and what is on offer.
        for version in (carried[other], at_hand.get(other, {})):
            with_packs({}, [version, pack])
    rules = overlay(rules_for(character, base), pack)
    wanted = used(game, character, rules)
    # An entry that the pack has dropped stays with a character who uses it, as the character's own.
    dropped = {rule for rule in wanted if not entry_of(pack, rule) and not entry_of(base, rule)}
    own = overlay(excerpt(carried.get(key, {}), dropped), character.get("custom", {}))
    return {**character, "packs": {**carried, key: _copy(pack, wanted)}, **({"custom": own} if own else {})}


def carry(game: Game, before: Json, after: Json, offered: Rules, at_hand: PacksById) -> Json:
    """After an edit: take in the entries newly chosen, and let go of unused ones that the pack still has."""
    if not at_hand.keys() & after.get("packs", {}).keys():
        return after
    wanted = used(game, after, offered)
    new = wanted - used(game, before, offered)
    packs = dict(after["packs"])
    for key in at_hand.keys() & packs.keys():
        held = {f"{name}/{entry}" for name, _ in catalogs(node(game.data)) for entry in packs[key].get(name, ())}
        spare = {rule for rule in held - wanted if entry_of(at_hand[key], rule) == entry_of(packs[key], rule)}
        packs[key] = overlay(_copy(packs[key], held - spare), excerpt(at_hand[key], new - held))
    return after if packs == after["packs"] else {**after, "packs": packs}


def differences(game: Game, character: Json, base: Rules, rules: Rules, at_hand: PacksById) -> list[Problem]:
    """A note for each pack at hand that no longer says what the character carries."""
    notes = []
    shared = sorted(at_hand.keys() & character.get("packs", {}).keys())
    wanted = used(game, character, rules) if shared else set()
    for key in shared:
        if names := _changes(character["packs"][key], at_hand[key], base, rules, wanted):
            message = tr(
                "The pack “{pack}” now differs in {parts}. "
                "This character keeps its own copy until you take the new version.",
                pack=at_hand[key].get("pack", key),
                parts=listed(names),
            )
            notes.append(Problem("note", f"pack:{key}", message, "rules/packs", "gm"))
    return notes


def absences(character: Json, at_hand: PacksById) -> Iterator[Problem]:
    """A note for each of the character's packs that is not at hand."""
    for key, pack in sorted(character.get("packs", {}).items()):
        if key not in at_hand:
            name = pack.get("pack", key)
            message = tr(
                "The pack “{pack}” is not on this device. The character keeps the parts of it that it uses.", pack=name
            )
            yield Problem("note", f"away:{key}", message, "rules/packs", "gm")


def _changes(carried: Json, pack: Json, base: Rules, rules: Rules, wanted: set[str]) -> list[str]:
    names = [
        _with_moves(
            name_of(rules, *rule.split("/", 1)), entry_of(base, rule), entry_of(carried, rule), entry_of(pack, rule)
        )
        for rule in sorted(wanted)
        if entry_of(pack, rule) != entry_of(carried, rule)
    ]
    if (old := carried.get("settings", {})) != (new := pack.get("settings", {})):
        # Translators: One of the {parts} in “The pack “{pack}” now differs in {parts}.”
        names.append(_with_moves(tr("its house rules"), base.get("settings", {}), old, new))
    return names


def _with_moves(name: str, book: Json, old: Json, new: Json) -> str:
    """`Energy (Base 12 → 14)`, or the field's name alone where its value is long. Both lie over the book's."""
    old, new = overlay(book, old), overlay(book, new)
    if not new:
        # Translators: {name} is an entry that a pack no longer has.
        return tr("{name} (no longer in it)", name=name)
    moves = []
    for path, value, _ in changes_between(old, new):
        sides = [shown(side) for side in (lookup(old, path), value)]
        short = not isinstance(value, dict | list) and max(map(len, sides)) <= 20
        moves.append(titled(str(path[-1])) + (f" {from_to(*sides)}" if short else ""))
    return tr("{name} ({detail})", name=name, detail=with_commas(moves[:4])) if moves else name


def shown(value: object) -> str:
    """A field's value, in a note on what has changed."""
    if value is None:
        return tr("not set")
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    return grouped(value) if isinstance(value, int | float) else str(value)
