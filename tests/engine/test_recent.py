"""A sheet never depends on which characters were worked out before it."""

from random import Random

import pytest

from builder_py.core.editing.surprise import surprise
from builder_py.core.evaluation import evaluate
from builder_py.core.paths import HOME
from builder_py.core.shape import node
from builder_py.engine.library import Library
from tests.arbitrary import arbitrary


@pytest.mark.parametrize(("key", "level"), [("konsei", 6), ("grayleaf", 6), ("cairn", 1), ("fate-accelerated", 4)])
def test_a_run_of_edits_gives_the_sheets_of_a_fresh_start(key, level):
    library, chance = Library(HOME / "examples" / key), Random(3)
    game = library.game(key)
    rules, fields = library.rules(game), node(game.character).fields
    others = [surprise(game, rules, seed, level) for seed in range(4)]
    character = dict(others[0])
    for _ in range(120):
        name, other = chance.choice(sorted(fields.keys() - {"schema", "custom", "packs"})), chance.choice(others)
        if game.growth and chance.random() < 0.3:
            name, cut = game.growth.key, chance.randrange(level)
            character[name] = character[name][:cut] + other[name][cut : chance.randrange(level)]
        else:
            character[name] = other[name] if name in other else arbitrary(fields[name], rules, chance)
        remembered = evaluate(game, character, rules)
        # Other rules, though equal, share nothing with the last character.
        assert remembered == evaluate(game, character, dict(rules)), name
        evaluate(game, character, rules)


def test_a_character_may_be_changed_in_place():
    library = Library()
    game = library.game("konsei")
    character = game.blank | {"attributes": {"finesse": 1}}
    assert evaluate(game, character, library.rules(game)).derived["energy"].value == 11
    character["attributes"]["finesse"] = 2
    assert evaluate(game, character, library.rules(game)).derived["energy"].value == 12


SUMS = """\
name: Sums
scores: [Might, Wits]
catalogs: {knacks: {}}
knacks: {Burly: {effects: {might: 1}}, Wary: {effects: {guard: 1}}}
choices: {points: {spend: 4}, knack: {pick: knacks}}
values:
  guard: {base: 1, per: {wits: 2}}
  reach: max(3 * might - guard, 0)
  luck: 5 if has(knacks["wary"]) else 1
"""


def test_a_value_follows_each_number_behind_it(tmp_path):
    (tmp_path / "data/sums").mkdir(parents=True)
    (tmp_path / "data/sums/game.yaml").write_text(SUMS)
    library, chance = Library(tmp_path), Random(5)
    game = library.game("sums")
    rules = library.rules(game)
    for _ in range(60):
        might, wits, knack = chance.randrange(4), chance.randrange(2), chance.choice(["burly", "wary"])
        character = game.blank | {"points": {"might": might, "wits": wits}, "knack": knack}
        derived = evaluate(game, character, rules).derived
        guard = 1 + 2 * wits + (knack == "wary")
        reach = max(3 * (might + (knack == "burly")) - guard, 0)
        assert [value.value for value in derived.values()] == [guard, reach, 5 if knack == "wary" else 1]
        assert derived == evaluate(game, character, dict(rules)).derived
