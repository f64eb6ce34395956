"""The two kinds of document that the page edits, behind one set of methods."""

import json
from typing import Protocol

from ..core import edits
from ..core.desk import Desk
from ..core.export import character_file
from ..core.game import Game
from ..core.limits import CHOICES_BYTES, FILE_BYTES
from ..core.packs import pack_id
from ..core.records import PACK_SCHEMA
from ..core.refusal import Refusal
from ..core.rules import Rules, overlay
from ..core.shape import Json, Node, node
from ..core.sheet import Sheet
from ..core.words import listed
from ..views.builder import builder_regions, listed_as
from ..views.markup import Look, Regions
from ..views.pack_editor import PackEditor, loose_ends, pack_listed_as


def text_of(document: Json) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


class Editor(Protocol):
    shape: Node
    limit: int

    def blank(self) -> Json: ...
    def edited(self, document: Json, edit: Json) -> Json: ...
    def summary(self, document: Json) -> Json: ...
    def regions(self, document: Json, look: Look) -> Regions: ...
    def file(self, document: Json) -> str: ...


class Characters:
    limit = CHOICES_BYTES

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.shape = node(desk.game.character)
        self._last: tuple[Json, Sheet] | None = None

    def sheet(self, document: Json) -> Sheet:
        if not self._last or self._last[0] is not document:
            self._last = document, self.desk.sheet(document)
        return self._last[1]

    def blank(self) -> Json:
        return self.desk.blank()

    def edited(self, document: Json, edit: Json) -> Json:
        return self.desk.edited(document, edit)

    def summary(self, document: Json) -> Json:
        return listed_as(self.desk.game, self.sheet(document))

    def regions(self, document: Json, look: Look) -> Regions:
        return builder_regions(self.desk, document, self.sheet(document), look)

    def file(self, document: Json) -> str:
        return character_file(self.desk.game, document, self.sheet(document))


def book_name(game: Game) -> str:
    """The pack that "Save to a pack" fills."""
    return f"From my {game.name} book"


class Packs:
    limit = FILE_BYTES

    def __init__(self, game: Game, base: Rules, key: str, name: str) -> None:
        """`key` and `name` are what a blank pack starts with."""
        self.game = game
        self.base = base
        self.key = key
        self.name = name
        self.shape = node(game.data)
        self._last: tuple[Json, Rules] = {}, base

    def rules(self, document: Json) -> Rules:
        if self._last[0] is not document:
            self._last = document, overlay(self.base, document)
        return self._last[1]

    def blank(self) -> Json:
        return {"schema": PACK_SCHEMA, "pack": self.name, "id": self.key, "game": self.game.id}

    def edited(self, document: Json, edit: Json) -> Json:
        if edit["op"] == "merge":
            return overlay(document, edit["part"])
        if edit.get("path") == ["pack"]:
            # Characters know a pack without an id by its name, so the old name becomes its id.
            document = {"id": pack_id(document), **document}
        return edits.apply(document, edit, self.shape, self.rules(document))

    def summary(self, document: Json) -> Json:
        return pack_listed_as(self.game, document)

    def regions(self, document: Json, look: Look) -> Regions:
        return PackEditor(self.game, self.base, self.rules(document), document, look).regions()

    def file(self, document: Json) -> str:
        if loose := loose_ends(self.game, document, self.rules(document)):
            raise Refusal(f"This pack names {listed(loose[:5])}, which it does not define. Mend that, then export it.")
        readable = json.dumps(document, ensure_ascii=False, indent=2) + "\n"
        return readable if len(readable.encode()) <= FILE_BYTES else text_of(document)
