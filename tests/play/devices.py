"""Players and a GM, each on a device of their own, making the requests that their pages make."""

import base64
import html
import json
import re
import sys
from functools import cache
from pathlib import Path
from unittest import mock

from builder_py.browser.engine import Engine
from builder_py.core.reading.data import read_rules
from builder_py.engine.library import Library
from builder_py.views.site import Site
from tests.editing import Editing
from tests.samples import DANA, FORMATS, MASAMUNE, edited

CHECKOUT = Path(__file__).resolve().parents[2]
TABLE, INVITATION, AWARD = (FORMATS / f"rulewright-{kind}-v1.json" for kind in ("table", "invitation", "award"))
IN_PYTHON = "lantern in Python"
GAMES = ["konsei", "grayleaf", "cairn", "fate-accelerated", "lantern", IN_PYTHON]


def held_by_site(library, name):
    return library.recipe(name) | {"rules": library.rules(library.game(name)), "packs": [], "examples": {}}


@cache
def _game(name):
    """What the site holds of it, and a finished character."""
    if name == IN_PYTHON:
        with mock.patch.object(sys, "path", [str(CHECKOUT / "tests" / "fixtures" / "lantern"), *sys.path]):
            from lantern import GAME
        rules = read_rules(GAME, GAME.home / "data" / "lantern")
        return {"entry": "lantern:GAME", "rules": rules, "packs": [], "examples": {}}, _game("lantern")[1]
    if name in ("konsei", "grayleaf"):
        return held_by_site(Library(), name), edited(MASAMUNE if name == "konsei" else DANA)
    library = Library(CHECKOUT / "examples" / name)
    (walkthrough,) = library.walkthroughs(library.game(name)).values()
    return held_by_site(library, name), walkthrough["character"]


class Device:
    """`held` stands in for a game of the checkout."""

    def __init__(self, name, held=None):
        self.name, self.game, self.packs = name, name.split()[0], []
        self.engine = Engine(Site({"title": "Test", "games": {self.game: held or _game(name)[0]}}))

    def read(self, text):
        """The one thing in a file."""
        (found,) = self.engine.read([{"name": "sent.json", "data": base64.b64encode(text.encode())}])["found"]
        return found

    def open(self, link):
        (found,) = self.engine.read(pasted=link)["found"]
        return found

    def store(self, pack):
        """A pack that has been read. Its key is returned."""
        self.packs.append({"id": f"pack-{len(self.packs)}", "game": self.game, "text": pack["text"]})
        self.engine.use_packs(self.packs)
        return pack["summary"]["key"]

    def import_pack(self, **pack):
        return self.store(self.read(json.dumps(pack | {"game": self.game})))

    def new(self):
        return Playing(self.game, engine=self.engine)

    def player(self, **fields):
        """The book's own character, with these fields set."""
        character = self.read(json.dumps(_game(self.name)[1] | fields))
        return Playing(self.game, json.loads(character["text"]), engine=self.engine)

    def join(self, invitation):
        player, packs = self.new(), [self.store(pack) for pack in invitation["packs"]]
        player.make("join", level=invitation["content"].get("level", 1), packs=packs)
        return player

    def table(self, document=None):
        return Table(self.game, document, "table", self.engine)


class Playing(Editing):
    def make(self, op, **details):
        """An edit that must be taken."""
        outcome = self.do(op, **details)
        assert not outcome.keys() & {"refusal", "question"}, outcome
        return outcome

    def refusal(self, op, **details):
        """Why an edit is refused. It must change nothing."""
        before, outcome = self.text, self.do(op, **details)
        assert json.loads(self.text or "{}") == json.loads(before or "{}")
        return outcome["refusal"]

    def undo(self, outcome):
        """The changes go through JSON, as the page keeps them."""
        return self.make("undo", changes=json.loads(json.dumps(outcome["undo"])))

    @property
    def stored(self):
        return json.loads(self.text)

    @property
    def log(self):
        return self.stored.get("play", {}).get("log", [])

    def words(self, **look):
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.drawn(**look))).split())

    def link(self, key, **look):
        return re.search(f'id="{key}" readonly[^>]* value="([^"]*)"', self.drawn(base="https://example.org/", **look))[
            1
        ]


class Table(Playing):
    def seat(self, player, id="one", changed="2027-01-01T18:00:00.000Z"):
        return self.do("seat", text=player.text, stamp={"id": id, "changed": changed})

    def add_foes(self, name="", count=1, entry="", **numbers):
        fields = {f"foe-{field}": str(number) for field, number in numbers.items()}
        return self.make("foes", name=name, count=str(count), entry=entry, **fields)

    @property
    def keys(self):
        """Each member's key, by its name."""
        members = self.stored.get("members", {})
        return {each.get("character", each.get("foe")).get("name", ""): key for key, each in members.items()}

    def member(self, name):
        return self.stored["members"][self.keys[name]]

    def play(self, name, op, **details):
        return self.make(op, member=self.keys[name], **details)

    def now(self, name, tracker):
        """What the member's opened card shows."""
        key = self.keys[name]
        field = re.search(f'<input[^>]* id="{key}-track-{tracker}"[^>]*>', self.drawn(member=key))
        return field and float(re.search(' value="([^"]*)"', field[0])[1])

    def order(self, **look):
        return [html.unescape(name) for name in re.findall('<h3 id="[^"]*--name">([^<]*)', self.drawn(**look))]

    @property
    def turn(self):
        """Such as `Round 1: Wolf acts`."""
        return ": ".join(re.search(r'<p role="status"><b>(Round \d+)</b> <[^>]*>([^<]*)', self.drawn()).groups())

    def sent(self, award=""):
        return self.engine.send(self.address["game"], self.text, "test", award)["text"]

    def award(self, **fields):
        """The link of a new award."""
        key = self.make("give", **fields)["look"]["entry"]
        return self.link("award-link", step="awards", entry=key)
