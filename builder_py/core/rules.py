"""A game's data: catalogs of entries by id, and `settings`. Packs and a player's own entries lie over it."""

from collections.abc import Container, Iterator, Mapping
from typing import Any

from .language import CONTEXT, ORIGINAL, active
from .shape import Json, Node
from .spelling import is_plain, spelling_in
from .words import signed_slug, slug, titled

Rules = Mapping[str, Any]
NAMED_IN_EXPRESSIONS = "values scores skills trackers lookups"
"""The catalogs whose entries an expression reads by their ids alone."""


def overlay(under: Mapping[str, Any], over: Mapping[str, Any]) -> Json:
    """`under`, completed and overruled field by field. A list is replaced whole. Neither argument changes."""
    merged = dict(under)
    for key, value in over.items():
        held = merged.get(key)
        merged[key] = overlay(held, value) if isinstance(held, dict) and isinstance(value, dict) else value
    return merged


def find(rules: Rules, catalogs: str, key: str) -> str:
    """`catalog/key` for the first of the space-separated catalogs that has the key, or nothing."""
    for catalog in catalogs.split():
        if key in rules.get(catalog, ()):
            return f"{catalog}/{key}"
    return ""


def id_meant(rules: Rules, catalogs: str, name: str) -> str:
    """`catalog/id` for a name in an expression, where `hit_protection` stands for `hit-protection`.

    Capitals and accents count only if something has that very id: `Percepción` stands for `percepcion`.
    """
    if (rule := _exactly(rules, catalogs, name)) or is_plain(name) or name in rules:
        return rule
    if _exactly(rules, NAMED_IN_EXPRESSIONS, name):
        return ""
    alike = (find(rules, catalog, spelling_in(rules.get(catalog, ()), name)) for catalog in catalogs.split())
    return next(filter(None, alike), "")


def _exactly(rules: Rules, catalogs: str, name: str) -> str:
    return find(rules, catalogs, name) or find(rules, catalogs, name.replace("_", "-"))


def named(typed: str, catalogs: str, rules: Rules) -> str:
    """`catalog/id` of the entry that has this name, or nothing. Signs count: `Sword +1` is not `Sword -1`."""
    wanted = signed_slug(typed) or typed
    for catalog, key, name in _names_in(catalogs, rules):
        if (signed_slug(name) or name) == wanted:
            return f"{catalog}/{key}"
    return ""


def _names_in(catalogs: str, rules: Rules) -> Iterator[tuple[str, str, str]]:
    """Each entry's catalog, id and name. Original names come first, so that a file means the same in every language."""
    messages, translated = active().messages, []
    for catalog in catalogs.split():
        for key, entry in rules.get(catalog, {}).items():
            name = entry.get("name") or key
            if original := messages and messages.get(f"{ORIGINAL}{CONTEXT}{catalog}/{key}/{name}"):
                translated.append((catalog, key, name))
            yield catalog, key, original or name
    yield from translated


def free_id(name: str, taken: Container[str]) -> str:
    """An id for a new entry: `sword-1`, or `sword-1-2` if that is taken."""
    key = first = slug(name) or name
    number = 1
    while key in taken:
        number += 1
        key = f"{first}-{number}"
    return key


def resolve(typed: str, catalogs: str, rules: Rules) -> str:
    """The id of the entry with this id or name, else the id that the name would have."""
    if find(rules, catalogs, typed):
        return typed
    wanted = slug(typed) or typed
    alike = [(key, name) for _, key, name in _names_in(catalogs, rules) if wanted in (slug(key), slug(name) or name)]
    for key, name in alike:
        if signed_slug(name) == signed_slug(typed):
            return key
    # `Sword 1` may stand for `Sword +1`, but `Sword -1` may not.
    for key, name in alike:
        if not (_has_sign(typed) and _has_sign(name)):
            return key
    return signed_slug(typed) if alike else wanted


def _has_sign(name: str) -> bool:
    return signed_slug(name) != slug(name)


def entry_of(rules: Rules, rule: str) -> Json:
    """The entry that `catalog/key` names. An unknown one is empty."""
    catalog, _, key = rule.partition("/")
    entry: Json = rules.get(catalog, {}).get(key, {})
    return entry


def name_of(rules: Rules, catalogs: str, key: str) -> str:
    """A tracker with no name has that of its value, and one whose name has blanks to fill goes by its id."""
    for catalog in catalogs.split():
        if entry := rules.get(catalog, {}).get(key):
            if catalog == "trackers" and not entry.get("name"):
                return name_of(rules, "values scores", key)
            name = str(entry.get("name") or titled(key))
            return _titled_as_in(name, key) if catalog == "trackers" and "{" in name else name
    return titled(key)


def _titled_as_in(name: str, key: str) -> str:
    """The id `armor_hp` takes the capitals of the name `{it} HP`, and gives `Armor HP`."""
    capitals = {word.lower(): word for word in name.split() if word.isupper()}
    return " ".join(capitals.get(word.lower(), word) for word in titled(key).split(" "))


def catalogs(data: Node) -> Iterator[tuple[str, Node]]:
    """The name and shape of each catalog."""
    return ((name, shape) for name, shape in data.fields.items() if shape.kind == "map")


def gaps(shape: Node, entry: Mapping[str, Any], later: bool = True) -> list[str]:
    """The fields that our sources leave unknown, in whole or in part."""
    counted = ("now", "later") if later else ("now",)
    return [
        name
        for name, child in shape.fields.items()
        if child.field.wanted in counted
        and (name not in entry or (child.kind == "record" and gaps(child, entry[name], later)))
    ]
