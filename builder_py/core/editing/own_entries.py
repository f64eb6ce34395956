"""What a player has typed in from their book: deleting it, and saving it to a pack."""

from collections.abc import Sequence

from ..changes import put
from ..game import Game
from ..language import tr
from ..refusal import Refusal
from ..rules import Rules, entry_of, find, overlay
from ..shape import Json, Node, lookup, node, walk


def without_entry(game: Game, character: Json, book: Rules, rule: str) -> Json:
    """The character without what was typed for `catalog/id`.

    If nothing else defines that entry, it is no longer chosen anywhere.
    """
    catalog, _, key = rule.partition("/")
    character = dict(put(character, ("custom", catalog, key), None))
    if entry_of(book, rule):
        return character
    rules = overlay(book, character.get("custom", {}))
    chosen = {name: held for name, held in character.items() if name != "packs"}
    for path, shape, name in reversed(list(walk(node(game.character), chosen))):
        if name == key and catalog in shape.field.ref.split() and not find(rules, shape.field.ref, key):
            character = dict(put(character, path, None))
    return character


def saving_edit(character: Json, book_id: str, rule: str, fields: Sequence[str]) -> Json:
    """The edit that makes the player's own pack, whose id is `book_id`, say what one form of the character says."""
    path = rule.split("/", 1)
    if not (typed := lookup(character, ("custom", *path))):
        raise Refusal(tr("Type something from your book first."))
    carried = lookup(character, ("packs", book_id, *path), {})
    return {"op": "keep", "path": path, "fields": list(fields), "part": overlay(carried, typed)}


def kept_in(pack: Json, shape: Node, edit: Json) -> Json:
    """The pack with the form's fields as the form has them, so that what was removed there is removed here."""
    held = lookup(pack, edit["path"], {})
    return dict(put(pack, edit["path"], _replaced(shape.at(edit["path"]), held, edit["part"], edit["fields"]) or None))


def _replaced(shape: Node, held: Json, part: Json, fields: Sequence[str]) -> Json:
    """A whole part that the form left empty, such as a route's second trait, stays as the pack has it."""
    new = {name: value for name, value in held.items() if name not in fields or shape.fields[name].kind == "record"}
    for name, value in part.items():
        child = shape.fields.get(name)
        if child and child.kind == "record":
            new[name] = _replaced(child, held.get(name, {}), value, list(child.fields))
        else:
            new[name] = value
    return new
