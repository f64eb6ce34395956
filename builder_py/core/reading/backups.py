"""Reading a backup. Each item stands alone, so that one which cannot be read costs no other."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from ..files.backup import BACKUP_SCHEMA, Kept
from ..game import Game
from ..language import tr, translatable
from ..refusal import Refusal
from ..rules import Rules
from ..shape import Json, lookup
from . import sent
from .characters import accept_character
from .data import accept_pack
from .fault import Fault
from .jsontext import STRING, parse_json
from .validation import validated

_LISTS = {"characters": "character", "packs": "pack", "tables": "table"}
_NAME_FIELDS = {"character": "name", "pack": "pack", "table": "name"}
_LEFT_OUT = {
    "character": translatable("The character “{name}” is left out: {reason}"),
    "pack": translatable("The pack “{name}” is left out: {reason}"),
    "table": translatable("The table “{name}” is left out: {reason}"),
}
_NAMELESS_LEFT_OUT = {
    "character": translatable("Character {number}, which has no name, is left out: {reason}"),
    "pack": translatable("Pack {number}, which has no name, is left out: {reason}"),
    "table": translatable("Table {number}, which has no name, is left out: {reason}"),
}
_ITEM_LEVEL = 3
"""An item is inside a list, inside the backup."""


def parse_backup(text: str) -> Any:
    """Like `parse_json`, with room for the levels around an item. If that fails, the items stay text for now."""
    try:
        return parse_json(text, around=_ITEM_LEVEL)
    except Refusal as refusal:
        try:
            return parse_json("".join(_with_items_quoted(text)))
        except Refusal:
            raise refusal from None


def _with_items_quoted(text: str) -> Iterator[str]:
    level = done = 0
    for token in re.finditer(STRING + r"?|[\[\]{}]", text):
        if token[0] in "[{":
            level += 1
            if level == _ITEM_LEVEL:
                yield text[done : token.start()]
                done = token.start()
        elif token[0] in "]}":
            if level == _ITEM_LEVEL:
                yield json.dumps(text[done : token.end()], ensure_ascii=False)
                done = token.end()
            level -= 1
    yield text[done:]


def accept_backup(backup: Json, games: dict[str, Game], base: Callable[[Game], Rules]) -> tuple[list[Json], list[str]]:
    """The items that can be read, each with its `kind` and `game`, and a sentence about each of the others."""
    if backup["schema"] != BACKUP_SCHEMA:
        raise Fault(
            ("schema",),
            tr("“{schema}” is a newer version. Update Rulewright to open it.", schema=backup["schema"][:60]),
        )
    backup, found, left_out = {"tables": [], **backup}, [], []
    for field, kind in _LISTS.items():
        if not isinstance(backup.get(field), list):
            raise Fault((field,), tr("A backup must have this list, even if it is empty."))
        for place, item in enumerate(backup[field], 1):
            try:
                found.append(_accepted(kind, item, games, base))
            except Refusal as refusal:
                name = _name(item, _NAME_FIELDS[kind])
                sentence = (_LEFT_OUT if name else _NAMELESS_LEFT_OUT)[kind]
                left_out.append(tr(sentence, name=name[:60], number=place, reason=refusal))
    if not (found or left_out):
        raise Refusal(tr("This backup is empty: it holds no character, no pack and no table."))
    return found, left_out


def _accepted(kind: str, item: Any, games: dict[str, Game], base: Callable[[Game], Rules]) -> Json:
    if isinstance(item, str):
        item = parse_json(item, around=1)
    if not isinstance(lookup(item, ["content"]), dict):
        raise Refusal(tr("Its content is missing, or is of the wrong kind."))
    labels = validated(Kept, {key: item[key] for key in ("id", "binned", "updated", "remark") if key in item}, {})
    if kind == "character":
        game, content = accept_character(item["content"], games.values(), base)
    elif kind == "table":
        game, content = sent.accept(kind, item["content"], games, base)
    else:
        content = accept_pack(item["content"], games, base)
        game = games[content["game"]]
    return {**labels, "kind": kind, "game": game.id, "content": content}


def _name(item: Any, field: str) -> str:
    if isinstance(item, str):
        written = re.search(rf'"{field}"\s*:\s*({STRING})', item)
        return written[1][1:-1] if written else ""
    name = lookup(item, ["content", field])
    return name if isinstance(name, str) else ""
