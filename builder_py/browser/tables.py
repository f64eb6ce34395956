"""A GM's table, as a third kind of document. Only the pages that need one load this."""

import json
from collections.abc import Iterable

from ..core.editing.rolls import line_id
from ..core.files.export import document_file
from ..core.files.versions import field_changes
from ..core.language import tr
from ..core.limits import FILE_BYTES, PACK_BYTES
from ..core.refusal import Refusal
from ..core.shape import Json, node
from ..core.table.edits import edited
from ..core.table.joining import same_character
from ..core.table.seats import Seats
from ..core.table.sending import award_id, invitation
from ..core.table.shapes import TABLE_SCHEMA, table_shape
from ..views.markup import Regions, ViewState
from ..views.table.page import TablePage, table_listed_as


class Tables:
    limit = FILE_BYTES

    def __init__(self, seats: Seats) -> None:
        self.seats = seats
        self.game = seats.game
        self.declared = table_shape(seats.game)
        self._page = TablePage(seats)

    def blank(self, id: str) -> Json:
        return {"schema": TABLE_SCHEMA, "game": self.game.id, "id": id.removeprefix("table-")}

    def opened(self, document: Json) -> Json:
        return document

    def edited(self, document: Json, edit: Json) -> Json:
        if edit["op"] == "seat" and "text" in edit:
            stamp = {key: held for key, held in edit["stamp"].items() if held}
            edit = {key: held for key, held in edit.items() if key != "text"} | {
                "character": json.loads(edit["text"]) | stamp
            }
        return edited(self.seats, document, edit)

    def remark(self, before: Json, after: Json, edit: Json) -> Json:
        if edit["op"] in ("roll", "dice"):
            return {"look": {"rolled": line_id(edit)}}
        if edit["op"] == "give":
            return {"look": {"entry": award_id(edit)}}
        if edit["op"] == "seat" and "text" in edit and after is before:
            seat = same_character(self.seats, after, json.loads(edit["text"]) | edit["stamp"])
            if not seat:
                return {"said": tr("That character is already at the table, in this version.")}
            return {"said": tr("{name} is already at the table, in this version.", name=seat.name)}
        return {"said": ""} if edit["op"] == "seat" else {}

    def summary(self, document: Json) -> Json:
        return table_listed_as(self.seats, document)

    def regions(self, document: Json, state: ViewState) -> Regions:
        return self._page.regions(document, state)

    def changes(self, old: Json, new: Json) -> Iterable[str]:
        before, after = ({seat.key: seat for seat in self.seats.of(table)} for table in (old, new))
        for key, seat in (before | after).items():
            if key not in before:
                yield tr("{name} is added", name=seat.name)
            elif key not in after:
                yield tr("{name} is removed", name=seat.name)
            elif before[key].member != seat.member:
                yield tr("{name} differs", name=seat.name)
        yield from field_changes(node(self.declared), old | {"members": {}}, new | {"members": {}}, self.seats.rules)

    def file(self, document: Json, stamp: Json) -> str:
        return document_file("table", document, FILE_BYTES)

    def sent(self, document: Json, award: str) -> Json:
        """The name and the text of an award's file or, without one, of the invitation's."""
        if award and award not in document.get("awards", ()):
            raise Refusal(tr("That award is no longer in this table’s list."))
        kind, word = ("award", tr("Award")) if award else ("invitation", tr("Invitation"))
        content = document["awards"][award]["award"] if award else invitation(self.seats, document)
        return {"name": f"{word} {document.get('name', '')}", "text": document_file(kind, content, PACK_BYTES)}
