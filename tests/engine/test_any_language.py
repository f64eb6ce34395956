"""A character has the same numbers and ids whatever its game's words, and the interface's, are replaced with."""

import random
from collections.abc import Mapping
from pathlib import Path

import pytest

from builder_py.core.editing.surprise import surprise
from builder_py.core.evaluation import evaluate
from builder_py.core.language import ENGLISH, Language, use_language
from builder_py.core.shape import node
from builder_py.engine.compiling import compile_game
from builder_py.engine.library import Library
from builder_py.engine.originals import with_originals
from tests.arbitrary import mutated
from tests.engine.projects import library_with
from tests.shipped import LIBRARY

EXAMPLES = Path(__file__).parents[2] / "examples"
WORDS = {"name", "label", "title", "noun", "word", "says", "bars", "hint", "heading", "none", "term", "summary"}


class Scrambled(Mapping):
    """A catalog that has another text for every message."""

    def get(self, message, default=None):
        return default and f"Ж{default}ж"

    def __getitem__(self, message):
        return self.get(message, message)

    def __iter__(self):
        return iter(())

    def __len__(self):
        return 0


FOREIGN = Language("xx", Scrambled(), ordinals=["other"] * 200, point=",", thousands=".")


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language(ENGLISH)


def scrambled(data, key=""):
    if isinstance(data, dict):
        return {name: scrambled(held, name) for name, held in data.items()}
    if isinstance(data, list):
        return [scrambled(each) for each in data]
    return f"Ж{data}ж" if key in WORDS and isinstance(data, str) and data else data


def translated(library, name):
    """The game and its rules in the foreign language, which is then the active one."""
    original = {"design": library.recipe(name)["design"], "rules": library.rules(library.game(name))}
    foreign = scrambled(original)
    for entry in foreign["rules"].get("gear", {}).values():
        entry.setdefault("name", "Ж")
    use_language(FOREIGN)
    return compile_game(name, with_originals(original, foreign), library.python(name)), foreign["rules"]


def meaning(game, character, rules):
    sheet = evaluate(game, character, rules)
    rows = {key: row for section in sheet.sections for key, row in section.keyed().items()}
    return {
        "steps": [step.id for step in game.steps],
        "numbers": {key: [t.amount for t in value.terms] for key, value in (sheet.scores | sheet.derived).items()},
        "skills": sheet.skills,
        "budgets": {key: (budget.spent, budget.total) for key, budget in sheet.budgets.items()},
        "problems": [(each.level, each.code, each.rule, each.step, each.at) for each in sheet.problems],
        "trackers": [(each.key, each.start, each.high, each.events) for each in sheet.trackers],
        "rows": {key: (row.rule, row.value and row.value.value) for key, row in rows.items()},
        "bonuses": {key: [(b.id, b.amount) for b in row.check.bonuses] for key, row in rows.items() if row.check},
    }


@pytest.mark.parametrize("name", ["konsei", "grayleaf", "cairn", "fate-accelerated", "lantern"])
def test_a_character_means_the_same_in_any_language(name):
    library = LIBRARY if name in LIBRARY.names else Library(EXAMPLES / name)
    game, chance = library.game(name), random.Random(1)
    rules, top = library.rules(game), min(game.growth.top, 10) if game.growth else 1
    made = [surprise(game, rules, seed, level) for seed, level in enumerate((1, 1, min(3, top), top))]
    walked = [walkthrough["character"] for walkthrough in library.walkthroughs(game).values()]
    broken = [mutated(each, node(game.character), rules, chance) for each in made * 5]
    characters = [game.blank, *made, *walked, *broken]
    expected = [meaning(game, character, rules) for character in characters]
    assert any(each["problems"] for each in expected)

    game, rules = translated(library, name)
    assert all("Ж" in step.title for step in game.steps)
    for character, wanted in zip(characters, expected, strict=True):
        assert meaning(game, character, rules) == wanted, character


def test_ids_that_come_from_words_come_from_the_original_ones(tmp_path):
    library = library_with(
        tmp_path,
        """
name: Mine
catalogs:
  gear: {fields: {uses: count}}
gear:
  rope: {name: Long Rope, uses: 2}
  oil-lamp: {uses: 3}
growth: {top: 2, word: rank}
choices:
  motto: {label: Battle cry, type: text}
  kit: {list: gear, noun: tool}
checks:
  heavy: {each: gear, require: it.uses < 2, size: 1.5, says: Too heavy.}
summary: Worth {1 / (level - 3)}
trackers:
  uses: {each: kit, max: 2, refill: "Mend {it}"}
""",
    )
    character = {"kit": [{"entry": "rope"}, {"uses": 1}], "levels": [{}, {}]}
    game, rules = translated(library, "mine")
    found = meaning(game, character, rules)
    assert found["steps"] == ["battle-cry", "kit", "details", "growth"]
    assert {code for _, code, *_ in found["problems"]} == {
        "heavy:Long Rope:1.50",
        "heavy:Oil lamp:1.50",
        "rank:3",
        "formula:worth-1-level-3",
    }
    assert [(key, events) for key, _, _, events in found["trackers"]] == [
        ("uses:kit:long-rope:1", ("Mend Long Rope",)),
        ("uses:kit:unnamed-tool:1", ("Mend Unnamed tool",)),
    ]
