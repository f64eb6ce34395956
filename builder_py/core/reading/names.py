"""The ids that names stand for, in a file that may define entries of its own and refer to them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..rules import Rules, find, free_id, named, resolve
from ..shape import Json, Node
from ..spelling import spelling_in
from ..words import signed_slug, slug

Index = dict[tuple[str, str], Json]
"""For a catalog and a slug, the entries whose id or name has that slug, by id. It keeps a large pack quick to read."""


class Names(NamedTuple):
    """Every entry that a file can refer to."""

    rules: Rules
    own: Index
    beside: Index
    """The entries of the other packs at hand."""

    def id_of(self, typed: str, catalogs: str) -> str:
        if find(self.rules, catalogs, typed):
            return typed
        return resolve(typed, catalogs, self._candidates(typed, catalogs))

    def knows(self, typed: str, catalogs: str) -> bool:
        return bool(find(self._candidates(typed, catalogs), catalogs, self.id_of(typed, catalogs)))

    def _candidates(self, typed: str, catalogs: str) -> Rules:
        found = {}
        for catalog in catalogs.split():
            place = catalog, slug(typed) or typed
            nearer = self.rules.get(catalog, {}) | self.own.get(place, {})
            found[catalog] = nearer | {
                key: held for key, held in self.beside.get(place, {}).items() if key not in nearer
            }
        return found


def index_of(shape: Node, documents: Iterable[Any], rules: Rules) -> Index:
    """The entries that these documents define, tidied or not."""
    index: Index = {}
    for document in documents:
        for catalog, group in _catalogs_in(shape, document):
            for typed, key in entry_ids(catalog, group, rules).items():
                name = _name_in(group[typed]) or rules.get(catalog, {}).get(key, {}).get("name") or typed
                for word in (key, name):
                    index.setdefault((catalog, slug(word) or word), {})[key] = {"name": name}
    return index


def entry_ids(catalog: str, group: Json, rules: Rules) -> dict[str, str]:
    """The id for each key of a catalog, as typed. Of `Sword +1` and `Sword -1`, the later one gets a numbered id."""
    ids = {typed: resolve(typed, catalog, rules) for typed in group}
    taken = {*ids.values(), *rules.get(catalog, ())}
    sharing: dict[str, list[str]] = {}
    for typed, key in ids.items():
        sharing.setdefault(key, []).append(typed)
    for key, alike in sharing.items():
        if len(alike) > 1 and _differ_in_signs_alone(alike):
            # A key that is an id, or a known entry's very name, keeps its meaning.
            keepers = [typed for typed in alike if typed == key or named(typed, catalog, rules)] or alike[:1]
            for typed in alike:
                if typed not in keepers:
                    ids[typed] = free_id(typed, taken)
                    taken.add(ids[typed])
    return ids


def field_meant(shape: Node, typed: str, group: Json) -> str:
    """`Background Skills` is the field `background_skills`. An unknown field gives nothing."""
    if typed in shape.fields:
        return typed
    meant = slug(typed).replace("-", "_")
    if meant not in shape.fields:
        meant = spelling_in(shape.fields, typed)
    return meant if meant in shape.fields and meant not in group else ""


def _differ_in_signs_alone(names: list[str]) -> bool:
    return len({*map(slug, names)}) == 1 and len({*map(signed_slug, names)}) == len(names)


def _catalogs_in(shape: Node, value: Any, name: str = "") -> Iterator[tuple[str, Json]]:
    if not isinstance(value, dict):
        return
    if shape.kind == "record":
        for typed, held in value.items():
            if isinstance(held, dict) and (field := field_meant(shape, typed, value)):
                yield from _catalogs_in(shape.fields[field], held, field)
    elif shape.kind == "map" and shape.key.field.defines:
        yield name, value
    elif shape.kind == "map" and shape.item.kind == "record":
        for held in value.values():
            yield from _catalogs_in(shape.item, held)


def _name_in(entry: Any) -> str:
    fields = entry.items() if isinstance(entry, dict) else ()
    return next((str(held) for field, held in fields if held and slug(field) == "name"), "")
