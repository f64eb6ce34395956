"""The edits of one request, made in turn."""

import json

from ..core.changes import changed, undoing
from ..core.language import tr
from ..core.refusal import Question, Refusal
from ..core.shape import Json
from ..core.words import grouped
from ..views.site import Site
from .editors import Editor, text_of


class Batch:
    """Keystrokes that share a `burst` are one step to undo.

    A number's keystrokes also have `typing`, which is true until the player leaves the field. Each is made on the
    document as it was before the burst, so the 2 of a refused 20 leaves no trace, and only the last one is judged.
    A keystroke that would be refused, or would raise a question, changes nothing until then.
    """

    def __init__(self, site: Site, editor: Editor, document: Json, text: str, burst: Json | None) -> None:
        """`burst` is the one that the last request ended in: its `id`, and the changes that `undo` it."""
        self.site = site
        self.editor = editor
        self.document = document
        self.text = text
        self._burst = burst["id"] if burst else None
        self._start = changed(document, burst["undo"]) if burst else document

    def make(self, edit: Json) -> Json:
        """The changes that undo it, with any `refusal`, `question` or remark."""
        if "burst" not in edit or edit["burst"] != self._burst:
            self._burst, self._start = edit.get("burst"), self.document
        before = self._start if "typing" in edit else self.document
        try:
            after, text, outcome = self._made(before, edit)
        except Refusal as refusal:
            after, text, outcome = before, "", {} if edit.get("typing") else _objection(refusal)
        if after is not self.document:
            self.document, self.text = after, text or text_of(after)
        return outcome | {"undo": undoing(after, self._start)}

    def _made(self, before: Json, edit: Json) -> tuple[Json, str, Json]:
        try:
            after = self._edited(before, edit)
            remark = self.editor.remark(before, after, edit)
            self.editor.summary(after)
        except Refusal:
            raise
        except Exception as error:
            # Left in the journal, such an edit would keep the document from ever opening again.
            cause = tr(
                "That change could not be made, through a fault of ours ({error}). Nothing else is affected.",
                error=repr(error),
            )
            raise Refusal(cause) from error
        text = text_of(after)
        grown = len(text) > len(self.text) and edit["op"] not in ("replace", "undo")
        if grown and len(text.encode(errors="replace")) > self.editor.limit:
            size = grouped(self.editor.limit // 1000)
            raise Refusal(tr("That change was not made: it goes past the limit of {size} kB in all.", size=size))
        return after, text, remark

    def _edited(self, document: Json, edit: Json) -> Json:
        match edit["op"]:
            case "example":
                return self.editor.opened(self.site.example(self.editor.game, edit["name"]))
            case "site-pack":
                return self.site.packs(self.editor.game)[edit["pack"]]
            case "replace":
                return self.editor.opened(json.loads(edit["text"]))
        return self.editor.edited(document, edit)


def _objection(refusal: Refusal) -> Json:
    if isinstance(refusal, Question):
        return {"question": str(refusal), "answers": refusal.answers}
    return {"refusal": str(refusal)}
