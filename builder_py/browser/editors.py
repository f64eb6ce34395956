"""The kinds of document that the page edits, behind one set of methods."""

import json
import zlib
from collections.abc import Iterable
from typing import Any, Protocol

from ..core.editing import edits
from ..core.editing.own_entries import kept_in
from ..core.editing.rolls import line_id
from ..core.editing.session import EditSession
from ..core.evaluation import evaluate
from ..core.files.export import character_file, pack_file
from ..core.files.link import without_log_and_portrait
from ..core.files.versions import character_changes, field_changes
from ..core.game import Game
from ..core.ids import without_row_ids
from ..core.language import tr, tr_n
from ..core.limits import CHOICES_BYTES, PACK_BYTES
from ..core.packs.carrying import PacksById, pack_id, stacked
from ..core.records import PACK_SCHEMA
from ..core.refusal import Refusal
from ..core.rules import Rules, name_of, overlay
from ..core.shape import Json, node
from ..views.builder import builder_regions, listed_as
from ..views.markup import Regions, ViewState
from ..views.pack_editor import PackEditor, pack_faults, pack_listed_as
from .remarks import character_remark


def text_of(document: Json) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def fingerprint(document: Json) -> str:
    """Equal for documents that say the same, whatever their rows' ids, their order of fields and their log.

    A portrait has a second word to itself, since a link is the same version without it.
    """
    said = without_row_ids(without_log_and_portrait(document))
    parts = [json.dumps(_with_whole_numbers(said), sort_keys=True), document.get("portrait", "")]
    return " ".join(
        f"{len(data)}-{zlib.crc32(data):x}-{zlib.adler32(data):x}" for data in map(str.encode, parts) if data
    )


def _with_whole_numbers(value: Any) -> Any:
    """`400.0` as `400`, which is how JavaScript writes it."""
    if isinstance(value, dict):
        return {name: _with_whole_numbers(held) for name, held in value.items()}
    if isinstance(value, list):
        return [_with_whole_numbers(held) for held in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


class Editor(Protocol):
    game: Game
    declared: Any
    """The document's shape."""
    limit: int

    def blank(self, id: str) -> Json: ...
    def opened(self, document: Json) -> Json: ...
    def edited(self, document: Json, edit: Json) -> Json: ...
    def remark(self, before: Json, after: Json, edit: Json) -> Json:
        """What the page should say (`said`) and show (`look`) after an edit."""

    def summary(self, document: Json) -> Json: ...
    def regions(self, document: Json, state: ViewState) -> Regions: ...
    def changes(self, old: Json, new: Json) -> Iterable[str]: ...
    def file(self, document: Json, stamp: Json) -> str: ...


class Characters:
    limit = CHOICES_BYTES

    def __init__(self, session: EditSession) -> None:
        self.session = session
        self.game = session.game
        self.declared = session.game.character

    def blank(self, id: str) -> Json:
        return self.session.blank()

    def opened(self, document: Json) -> Json:
        return self.session.opened(document)

    def edited(self, document: Json, edit: Json) -> Json:
        return self.session.edited(document, edit)

    def remark(self, before: Json, after: Json, edit: Json) -> Json:
        if edit["op"] in ("roll", "dice"):
            return {"look": {"rolled": line_id(edit)}}
        said = character_remark(self.session, before, after, edit)
        return {"said": said} if said else {}

    def summary(self, document: Json) -> Json:
        return listed_as(self.game, self.session.sheet(document))

    def regions(self, document: Json, state: ViewState) -> Regions:
        return builder_regions(self.session, document, self.session.sheet(document), state)

    def changes(self, old: Json, new: Json) -> Iterable[str]:
        return character_changes(self.session, old, new)

    def file(self, document: Json, stamp: Json) -> str:
        """Its sheet says nothing of this device's packs, so that it is the same wherever it is exported."""
        return character_file(self.game, document | stamp, evaluate(self.game, document, self.session.base))


class Packs:
    limit = PACK_BYTES

    def __init__(self, game: Game, base: Rules, published: PacksById, at_hand: PacksById) -> None:
        """`published` are the site's packs. A pack may refer to the entries of any that is `at_hand`."""
        self.game = game
        self.base = base
        self.published = published
        self.at_hand = at_hand
        self.declared = game.data
        self.shape = node(game.data)
        self._last: tuple[Json, Rules] = {}, base

    def rules(self, document: Json) -> Rules:
        if self._last[0] is not document:
            self._last = document, overlay(self.base, document)
        return self._last[1]

    def beside(self, document: Json) -> Rules:
        """Every entry that the pack may refer to."""
        others = [pack for key, pack in self.at_hand.items() if key != pack_id(document)]
        return stacked([self.base, *others, document])

    def blank(self, id: str) -> Json:
        """The player's own book, which "Save to a pack" fills, has an id that starts with `book-`."""
        name = tr("From my {game} book", game=self.game.name) if id.startswith("book-") else tr("New pack")
        return {"schema": PACK_SCHEMA, "pack": name, "id": id, "game": self.game.id}

    def opened(self, document: Json) -> Json:
        return document

    def edited(self, document: Json, edit: Json) -> Json:
        if edit["op"] == "keep":
            return kept_in(document, self.shape, edit)
        if edit["op"] == "merge":  # A spreadsheet's rows or, in a journal of release 0.1.0, "Save to a pack".
            return overlay(document, edit["part"])
        if edit.get("path") == ["pack"]:
            # Characters know a pack without an id by its name, so the old name becomes its id.
            document = {"id": pack_id(document), **document}
        return edits.apply(document, edit, self.shape, self.rules(document))

    def remark(self, before: Json, after: Json, edit: Json) -> Json:
        if edit["op"] == "merge":
            count = sum(len(entries) for entries in edit["part"].values())
            said = tr_n(
                "The pack has taken {count} row. Undo takes that back.",
                "The pack has taken {count} rows. Undo takes that back.",
                count,
            )
            return {"said": said}
        if edit["op"] != "create":
            return {}
        rule, is_new = edits.entry_meant(edit, self.shape, self.rules(before))
        opening = {"look": {"entry": rule, "entries--search": ""}}
        if is_new:
            return opening
        name = name_of(self.rules(after), *rule.split("/", 1))
        return opening | {"said": tr("There is already an entry named {name}. It is open below.", name=name)}

    def summary(self, document: Json) -> Json:
        """`over` marks the version of the site's own pack that this one is meant to replace."""
        published = self.published.get(pack_id(document))
        return pack_listed_as(self.game, document) | ({"over": fingerprint(published)} if published else {})

    def regions(self, document: Json, state: ViewState) -> Regions:
        return PackEditor(
            self.game, self.base, self.rules(document), document, state, lambda: self.file(document, {})
        ).regions()

    def changes(self, old: Json, new: Json) -> Iterable[str]:
        before, after = overlay(self.base, old), overlay(self.base, new)
        return field_changes(self.shape, before, after, overlay(before, new))

    def file(self, document: Json, stamp: Json) -> str:
        if faults := pack_faults(self.game, document, self.base, self.beside(document)):
            raise Refusal("\n".join([tr("This pack is not exported, as nobody could import it."), *faults[:5]]))
        return pack_file(document)
