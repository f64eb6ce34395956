"""Seeded runs of whatever the views offer, in CPython, through the requests that the page makes."""

import base64
import json
import random
from html.parser import HTMLParser

import pytest

from builder_py.browser.engine import Engine
from builder_py.core.shape import node
from builder_py.engine.library import Library
from builder_py.views.site import Site
from tests.arbitrary import mutated

HOSTILE = "<evil onload=x> \"evil='1' 神楽"
VOID = {"input", "img"}


class Page(HTMLParser):
    """The controls in some blocks, each of which must be one element that no user's text has broken out of."""

    def __init__(self, blocks):
        super().__init__()
        self.controls, self.ids = [], []
        for block in blocks:
            self.depth = self.roots = 0
            self.feed(block)
            assert (self.roots, self.depth) == (1, 0), block
        assert len(self.ids) == len(set(self.ids)), [key for key in self.ids if self.ids.count(key) > 1]

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        assert not any("evil" in name for name in (tag, *attributes))
        self.roots += not self.depth
        self.depth += tag not in VOID
        self.ids += [attributes["id"]] if "id" in attributes else []
        if attributes.keys() & {"data-edit", "data-look", "data-step", "data-rule"}:
            self.controls.append(attributes | {"tag": tag, "options": []})
        if tag == "option" and self.controls and self.controls[-1]["tag"] == "select":
            self.controls[-1]["options"].append(attributes["value"])

    def handle_endtag(self, tag):
        self.depth -= 1


def value_of(control, chance):
    if control["options"]:
        return chance.choice(control["options"])
    if control.get("type") == "checkbox":
        return "checked" not in control
    if "data-number" in control or "transact" in control.get("data-edit", ""):  # The page sends its form's amount.
        return chance.choice(["", "0", "2", "-1", "2.5", "1,5", "8+1", "99", "100000"])
    if control["tag"] == "textarea" or control.get("type") in ("text", "search", None):
        return chance.choice(["", "a", HOSTILE])
    return control.get("value")


@pytest.fixture(scope="module")
def library():
    return Library()


@pytest.fixture
def engine(library):
    games = {
        key: {**library.recipe(key), "rules": library.rules(library.game(key)), "packs": [], "examples": {}}
        for key in library.names
    }
    return Engine(Site({"title": "Test", "games": games}))


def drawn(reply):
    return Page(block for blocks in reply["patch"].values() for block in blocks)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["character", "pack"])
@pytest.mark.parametrize("game", ["konsei", "grayleaf"])
def test_whatever_is_clicked_can_be_undone_exported_and_read_back(game, kind, seed, engine):
    chance, look, text = random.Random(seed), {"base": "https://example.org/"}, ""
    address = {"id": f"{kind}-1", "kind": kind, "game": game}
    pack = {"pack": HOSTILE, "game": game, "armor": {"odd": {"name": HOSTILE, "text": HOSTILE, "source": HOSTILE}}}
    engine.use_packs([{"id": "pack-2", "game": game, "text": json.dumps(pack)}])
    edits = [{"op": "surprise", "value": 3 * seed, "seed": seed}] if kind == "character" and seed else []
    for turn in range(150):
        reply = engine.edit(**address, text=text, edits=edits, look=look)
        assert "could not be made" not in str(reply["outcomes"]), edits
        if text and "text" in reply:
            undo = {"op": "undo", "changes": reply["outcomes"][0]["undo"]}
            assert json.loads(engine.edit(**address, text=reply["text"], edits=[undo])["text"]) == json.loads(text)
        text = reply.get("text", text)
        wanted = chance.choices(["data-edit", "data-look", "data-step", "data-rule"], [12, 4, 3, 1])[0]
        controls = drawn(reply).controls
        control = chance.choice([control for control in controls if wanted in control] or controls)
        edits = []
        if "answers" in (outcome := [{}, *reply["outcomes"]][-1]):
            edits = [chance.choice(list(outcome["answers"].values()))]
        elif "data-edit" in control:
            value = value_of(control, chance)
            edits = [json.loads(control["data-edit"]) | {"seed": turn} | ({} if value is None else {"value": value})]
        elif "data-look" in control:
            look[control["data-look"]] = str(value_of(control, chance) or "")
        else:
            look |= (
                {"step": control["data-step"]} if "data-step" in control else {"dialog": f"rule:{control['data-rule']}"}
            )

    if kind == "pack":
        [kept] = engine.read(pasted=backup_of(text))["found"]
    else:
        file = engine.export(**address, text=text, stamp={})["text"]
        [kept] = engine.read([{"name": "file.json", "data": base64.b64encode(file.encode())}])["found"]
    assert json.loads(kept["text"]) == json.loads(text)


def backup_of(pack):
    return json.dumps({"schema": "rulewright-backup-v1", "characters": [], "packs": [{"content": json.loads(pack)}]})


@pytest.mark.parametrize("game", ["konsei", "grayleaf"])
def test_every_step_draws_any_character(game, engine, library):
    chance, known = random.Random(5), library.game(game)
    address = {"id": "character-1", "kind": "character", "game": game}
    for _ in range(40):
        character = mutated(known.blank, node(known.character), library.rules(known), chance)
        [kept] = engine.read(pasted=json.dumps(character))["found"]
        for step in (*(step.id for step in known.steps), "gm", "play", "share"):
            reply = engine.edit(**address, text=kept["text"], look={"step": step})
            assert f"tab-{step}" in drawn(reply).ids
