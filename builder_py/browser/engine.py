"""The page's requests. The page owns every document and sends its text each time; the engine holds only caches.

A record is a stored document: its `kind`, `game` and `text`. A character's `stamp` is its `id` and when it `changed`.
The store keeps those beside the text, and they join it in a file or a link.
"""

import base64
import json
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from ..core.changes import changes_between
from ..core.editing.awards import award_text
from ..core.editing.own_entries import saving_edit
from ..core.editing.session import EditSession
from ..core.files.link import to_fragment
from ..core.game import Game
from ..core.language import tr, tr_in
from ..core.packs.carrying import pack_id, stacked
from ..core.problem import Problem
from ..core.reading.validation import validated
from ..core.refusal import Refusal
from ..core.shape import Json, node
from ..core.sheet import Sheet
from ..core.words import listed, slug
from ..views.blank import blank_html
from ..views.links import Links
from ..views.markup import ViewState
from ..views.site import Site
from ..views.trying import trial_html
from ..views.viewer import viewer_blocks
from .batch import Batch
from .device_packs import packs_at_hand
from .editors import Characters, Editor, Packs, fingerprint, text_of
from .importing import admit, is_spreadsheet, read
from .patching import Screen

if TYPE_CHECKING:
    from .tables import Tables

CHANGES_LISTED = 40
STAMP = ("id", "changed")


class _Editors(NamedTuple):
    """Those of one game."""

    characters: Characters
    packs: Packs
    book: str
    """The id of the player's own pack, if there is one."""


class Engine:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._screen = Screen()
        self._parsed: tuple[str, Json] = "", {}
        self._stored_packs: Sequence[Json] = ()
        self._editors: dict[str, _Editors] = {}
        self._tables: dict[str, Tables] = {}

    def rehearse(self) -> None:
        """Draws every step of each walkthrough, and so reads every expression that a builder is likely to need."""
        for key, game in self._site.games.items():
            for character in (game.blank, *self._site.examples(game).values()):
                text = text_of(self._of(key).characters.opened(character))
                for step in game.steps:
                    self.edit("", "character", key, text, look={"step": step.id})
        self._screen = Screen()

    def use_packs(self, packs: Sequence[Json]) -> Json:
        """Take the packs stored on this device, each as `{id, game, text, over}`."""
        self._stored_packs, self._editors, self._tables = packs, {}, {}
        return {}

    def _of(self, key: str) -> _Editors:
        if key not in self._editors:
            game = self._site.game(key)
            published, base = self._site.packs(game), self._site.rules(game)
            at_hand, book = packs_at_hand(published, [pack for pack in self._stored_packs if pack["game"] == key])
            session = EditSession(game, base, at_hand, tuple(filter(None, (*published, book))))
            self._editors[key] = _Editors(Characters(session), Packs(game, base, published, at_hand), book)
        return self._editors[key]

    def edit(
        self,
        id: str,
        kind: str,
        game: str,
        text: str,
        edits: Sequence[Json] = (),
        look: ViewState | None = None,
        drawn: int = 0,
        since: str = "",
        burst: Json | None = None,
    ) -> Json:
        """The document after `edits`, each one's outcome and, given the page's state as `look`, its patch.

        `id` is what a blank pack will be known by. `since` is the text that the page showed before another tab saved.
        `drawn` is the number of the last patch that it drew of this document.
        """
        editor = self._editor(kind, game)
        try:
            first = self._document(editor, text) if text else editor.blank(id)
            if not (edits and drawn):
                editor.summary(first)
        except Exception as error:
            return self._trouble(editor, text, error)
        batch = Batch(self._site, editor, first, text, burst)
        reply: Json = {"outcomes": [batch.make(edit) for edit in edits], "summary": editor.summary(batch.document)}
        if since and since != text:
            reply["elsewhere"] = _named(editor, editor.opened(json.loads(since)), first)
        if batch.document != first:
            self._parsed = batch.text, batch.document
            reply["text"] = batch.text
        if look is not None:
            state = dict(look)
            for outcome in reply["outcomes"]:
                state |= outcome.get("look", {})
            reply |= self._screen.patch(editor.regions(batch.document, state), drawn)
        return reply

    def _trouble(self, editor: Editor, text: str, error: Exception) -> Json:
        """A document that has its shape is not to blame for what the rules raise on it."""
        game = editor.game
        try:
            document = json.loads(text) if text else game.blank
            if document["schema"] and validated(editor.declared, document, self._site.rules(game)) == document:
                return {"fault": repr(error)}
        except (Refusal, ValueError, TypeError, KeyError):
            pass
        return {"damaged": True}

    def export(self, kind: str, game: str, text: str, stamp: Json | None = None, id: str = "") -> Json:
        editor, stamp = self._editor(kind, game), stamp or {}
        try:
            document = self._document(editor, text) if text else editor.blank(id)
            name, file = editor.summary(document)["name"], editor.file(document, stamp)
        except Refusal:
            raise
        except Exception:
            # The choices need no rules, so a fault in the rules never keeps a player from their file.
            document = json.loads(text)
            name, file = str(document.get("name", "")), text_of(document | stamp)
        return _file(name, kind, file)

    def send(self, game: str, text: str, id: str, award: str = "") -> Json:
        """The file of one of a table's awards or, without one, of its invitation."""
        editor = self._table_editor(game)
        sent = editor.sent(self._document(editor, text) if text else editor.blank(id), award)
        return _file(sent["name"], "table", sent["text"])

    def describe(self, records: Sequence[Json]) -> Json:
        """Each record's summary under this release's rules, and its fingerprint. None for an unreadable one."""
        return {"described": [self._described(record) for record in records]}

    def _described(self, record: Json) -> Json | None:
        try:
            editor = self._editor(record["kind"], record["game"])
            document = self._document(editor, record["text"])
            return {"summary": editor.summary(document), "fingerprint": fingerprint(document)}
        except Exception:
            return None  # Opening it says why.

    def compare(self, old: Json, new: Json) -> Json:
        """What differs between two records of one character or pack."""
        editor = self._editor(new["kind"], new["game"])
        changes = iter(editor.changes(self._document(editor, old["text"]), self._document(editor, new["text"])))
        return {"changes": list(islice(changes, CHANGES_LISTED)), "more": sum(1 for _ in changes)}

    def own_entry(self, game: str, text: str, rule: str, fields: Sequence[str]) -> Json:
        """The edit that saves one of a character's forms to the player's own pack."""
        return saving_edit(json.loads(text or "{}"), self._of(game).book, rule, fields)

    def blank_sheet(self, game: str) -> Json:
        session = self._of(game).characters.session
        return {"html": blank_html(session.game, session.base, session.sheet(session.blank()))}

    def try_formula(self, game: str, key: str, typed: Json, root: str, place: str) -> Json:
        """For a page of the book, which shows the rules under the site's packs."""
        played = self._site.game(game)
        rules = stacked([self._site.rules(played), *self._site.packs(played).values()])
        fields, result = trial_html(played, rules, key, typed, Links(played, root), place)
        return {"fields": fields, "result": result}

    def view(self, party: Sequence[Json]) -> Json:
        """Sheets for the viewer, and the fragment of a link to them all."""
        members = [(self._site.game(member["game"]), json.loads(member["text"]), member["stamp"]) for member in party]
        sheets = [(game, self._checked(game, character)) for game, character, _ in members]
        try:
            fragment = "&".join(to_fragment(character | stamp) for _, character, stamp in members)
        except Refusal:
            fragment = ""  # A character too large for a link is shown all the same.
        return {"html": "".join(viewer_blocks(sheets)), "fragment": fragment}

    def _checked(self, game: Game, character: Json) -> Sheet:
        """The sheet as a GM needs it: set against the packs of this site and this device."""
        sheet = self._of(game.id).characters.session.sheet(character)
        lacking = [
            Problem(
                "note",
                f"without:{key}",
                tr("It does not use this site’s pack “{pack}”.", pack=pack["pack"]),
                "rules/packs",
                "gm",
            )
            for key, pack in self._site.packs(game).items()
            if key not in character.get("packs", ())
        ]
        return sheet._replace(problems=(*sheet.problems, *lacking))

    def admit(self, name: str, size: int, head: str) -> Json:
        """Refuse a file that is too large before the page reads it."""
        admit(name, size, head)
        return {}

    def read(self, files: Sequence[Json] = (), pasted: str = "") -> Json:
        """Everything in some files (`{name, data}`, in base64) or in pasted text, ready to store."""
        packs_by_game = {game: self._of(game).packs.at_hand for game in self._site.names}
        found, left_out = read(self._site, files, pasted, packs_by_game)
        return {"found": [self._ready(item) for item in found], "left_out": left_out}

    def spot_spreadsheets(self, files: Sequence[Json]) -> Json:
        """For each file, whether it is one."""
        return {"spotted": [is_spreadsheet(self._site, file["name"], base64.b64decode(file["data"])) for file in files]}

    def preview(self, game: str, text: str, id: str, file: Json, choices: Json) -> Json:
        """What a spreadsheet would do to a pack: the `html` that shows it, and the `edit` that does it."""
        from .spreadsheets import preview  # A page starts without these.

        editor = self._of(game).packs
        pack = self._document(editor, text) if text else editor.blank(id)
        return preview(
            editor,
            pack,
            {key: each.name for key, each in self._site.games.items()},
            file["name"],
            base64.b64decode(file["data"]),
            choices,
        )

    def spreadsheet(self, game: str, text: str, id: str, catalog: str) -> Json:
        """A catalog as a workbook, in base64, with what the book and the pack know of it."""
        from ..core.reading.spreadsheets.writing import catalog_workbook

        editor = self._of(game).packs
        rules = editor.rules(self._document(editor, text) if text else editor.blank(id))
        data = catalog_workbook(editor.game, rules, catalog, editor.base)
        return {"name": f"{game}-{catalog}.xlsx", "data": base64.b64encode(data).decode()}

    def _ready(self, item: Json) -> Json:
        if item["kind"] == "award":
            session = self._of(item["game"]).characters.session
            return item | {"gives": award_text(session.game, item["content"], session.sheet(session.game.blank))}
        if item["kind"] == "invitation":
            return item | {"packs": [self._ready(self._with_own_foes(pack)) for pack in item["packs"]]}
        editor, document = self._editor(item["kind"], item["game"]), item.pop("content")
        stamp = {key: document.pop(key) for key in STAMP if key in document and item["kind"] == "character"}
        try:
            document = editor.opened(document)
            summary = editor.summary(document)
        except Exception:
            # It is sound, and the rules are at fault. It is stored all the same, and opening it says so.
            summary = {"name": document.get("name", ""), "line": editor.game.name, "numbers": ""}
        described = {"text": text_of(document), "summary": summary, "fingerprint": fingerprint(document)}
        return item | described | {"stamp": stamp}

    def _with_own_foes(self, item: Json) -> Json:
        """On the GM's device, an invitation's pack is the one there, and not another version that lacks its foes."""
        packs, sent = self._of(item["game"]).packs, item["content"]
        own = packs.at_hand.get(pack_id(sent), {})
        is_same = "foes" in own and fingerprint(own | {"foes": {}}) == fingerprint(sent | {"foes": {}})
        return item | {"content": dict(own)} if is_same else item

    def _editor(self, kind: str, game: str) -> Editor:
        if kind == "table":
            return self._table_editor(game)
        return self._of(game).characters if kind == "character" else self._of(game).packs

    def _table_editor(self, game: str) -> "Tables":
        from ..core.table.seats import Seats  # A builder starts without these.
        from .tables import Tables

        if game not in self._tables:
            packs = self._of(game).packs
            self._tables[game] = Tables(Seats(packs.game, packs.base, packs.published, packs.at_hand))
        return self._tables[game]

    def _document(self, editor: Editor, text: str) -> Json:
        if self._parsed[0] != text:
            document = json.loads(text)
            if not document["schema"]:
                raise ValueError("no schema")
            self._parsed = text, editor.opened(document)
        return self._parsed[1]


def _file(name: str, kind: str, text: str) -> Json:
    """A document without a name goes by its kind."""
    kinds = {"character": tr("Character"), "pack": tr_in("noun", "Pack"), "table": tr_in("a GM’s group", "Table")}
    return {"name": f"{slug(name)[:60].strip('-') or slug(kinds[kind])}.json", "text": text}


def _named(editor: Editor, old: Json, new: Json) -> str:
    shape = node(editor.declared)
    fields = [str(path[0]) for path, *_ in changes_between(old, new)]
    return listed(dict.fromkeys(shape.fields.get(name, shape).label(name) for name in fields))
