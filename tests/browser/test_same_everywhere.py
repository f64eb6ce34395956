"""CPython and the browser give the same sheets and the same random characters."""

import json
import random

import pytest

import builder_py
from builder_py.core.ids import without_row_ids
from builder_py.core.shape import node
from builder_py.engine.library import Library
from tests.arbitrary import mutated
from tests.browser.driver import Builder

# The page's own worker script, asked directly.
ASK = """async (requests) => {
  const worker = new Worker(document.querySelector("[data-worker]").dataset.worker, { type: "module", name: "fresh" });
  const replies = [];
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.message) reject(new Error(data.message));
      if (data.type === "reply" && replies.push(data.reply) === requests.length) resolve(replies);
    };
    for (const request of requests) worker.postMessage({ request });
  });
}"""
LEVELS = {"konsei": 10, "grayleaf": 30}


def ask(page, method, game, arguments):
    address = {"id": "character-1", "kind": "character", "game": game}
    requests = [json.dumps({"method": method, "args": address | each}) for each in arguments]
    return [json.loads(reply)["text"] for reply in page.evaluate(ASK, requests)]


@pytest.mark.parametrize("game", LEVELS)
def test_1000_characters_legal_and_not(game, page, site_url):
    library, chance = Library(), random.Random(7)
    known = library.game(game)
    made = [(seed, 1 + seed % LEVELS[game]) for seed in range(300)]
    legal = [builder_py.random_character(game, seed, level) for seed, level in made]
    others = [mutated(chance.choice(legal), node(known.character), library.rules(known), chance) for _ in range(700)]
    characters = [builder_py.loads(json.dumps(character)) for character in legal + others]
    Builder(page, site_url, game)

    surprises = [{"text": "", "edits": [{"op": "surprise", "seed": seed, "value": level}]} for seed, level in made]
    assert [without_row_ids(json.loads(text)) for text in ask(page, "edit", game, surprises)] == legal

    there = ask(page, "export", game, [{"text": json.dumps(character)} for character in characters])
    # The page has given each row an id, and the API keeps those.
    assert there == [builder_py.export(builder_py.loads(file)) for file in there]
    assert [builder_py.evaluate(builder_py.loads(file)).derived for file in there] == [
        builder_py.evaluate(character).derived for character in characters
    ]
    assert 300 < sum(not builder_py.evaluate(character).ready for character in characters) <= 700
