"""A character or a pack being edited through the requests that the page makes, without a browser."""

import json
from functools import cache

from builder_py.browser.engine import Engine
from builder_py.engine.library import Library
from builder_py.views.site import Site


@cache
def _games():
    library = Library()
    return {
        key: {**library.recipe(key), "rules": library.rules(library.game(key)), "packs": [], "examples": {}}
        for key in library.names
    }


def engine_with(*published):
    games = {key: held | {"packs": [p for p in published if p["game"] == key]} for key, held in _games().items()}
    return Engine(Site({"title": "Test", "games": games}))


class Editing:
    def __init__(self, game, document=None, kind="character", engine=None):
        self.engine = engine or engine_with()
        self.address = {"id": "test", "kind": kind, "game": game}
        self.text = json.dumps(document) if document else ""
        self.count = 0

    def do(self, op, **details):
        """The edit's outcome."""
        self.count += 1
        reply = self.engine.edit(**self.address, text=self.text, edits=[{**details, "op": op, "seed": self.count}])
        self.text = reply.get("text", self.text)
        return reply["outcomes"][0]

    def set(self, *path, to):
        return self.do("set", path=path, value=to)

    def row(self, field, place):
        """The path by which an edit names that row."""
        return [field, f"#{self.file[field][place]['id']}"]

    @property
    def file(self):
        return json.loads(self.engine.export(**self.address, text=self.text, stamp={})["text"])

    @property
    def trackers(self):
        return {tracker["name"]: tracker["now"] for tracker in self.file["sheet"]["trackers"].values()}

    def problems(self, *levels):
        return [found["message"] for found in self.file["sheet"]["problems"] if found["level"] in levels]

    def drawn(self, **look):
        patch = self.engine.edit(**self.address, text=self.text, look=look)["patch"]
        return "".join(block for blocks in patch.values() for block in blocks)
