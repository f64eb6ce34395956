"""What the designers' manual shows is what the engine does."""

import re

import pytest

from builder_py.core import dice
from builder_py.core.editing.surprise import surprise
from builder_py.core.evaluation import evaluate
from builder_py.core.expressions.running import fill
from builder_py.core.expressions.scope import Scope
from builder_py.core.expressions.wording import words
from builder_py.core.paths import HOME
from builder_py.core.play import PlayRules
from builder_py.core.shape import node
from builder_py.engine.compiling import compile_game
from builder_py.engine.design import PlayDesign
from builder_py.engine.extras import Extras
from builder_py.engine.reading import read_game
from tests.engine import reference_page
from tests.engine.projects import library_with


def page(name):
    return (HOME / "docs/manual" / f"{name}.md").read_text(encoding="utf-8")


def examples(heading):
    """The rows of the table under a heading, without the first cell's backticks."""
    section = page("expressions").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [(code, *rest.split(" | ")) for code, rest in re.findall(r"^\| `(.+?)` \| (.+?) \|(?: \|)?$", section, re.M)]


def blocks(name, language):
    return re.findall(rf"```{language}.*?\n(.*?)```", page(name), re.DOTALL)


def test_the_reference_is_current():
    assert page("reference") == reference_page.page(), "Run `python -m tests.engine.reference_page`."


@pytest.mark.parametrize("row", examples("Operators"))
def test_operators(row):
    assert fill(f"{{{row[0]}}}", Scope()) == row[1]


@pytest.mark.parametrize("row", examples("Templates"))
def test_templates(row):
    assert fill(row[0], Scope()) == row[1]


@pytest.mark.parametrize("row", examples("How formulas are worded"))
def test_wording(row):
    assert words(row[0], str.capitalize) == row[1]


@pytest.mark.parametrize("row", examples("Dice"))
def test_dice(row):
    assert dice.parse(row[0]).bounds == (int(row[1]), int(row[2]))


AROUND_THE_GUIDE = """
name: Guide
scores: [Might, Grace]
skills: [Fight]
growth: {top: 2}
catalogs: {classes: {}, spells: {fields: {circle: count}}}
classes: [Wizard]
spells: {Light: {circle: 1}, Wish: {circle: 9}}
choices:
  class: {pick: classes, step: who}
  scores: {assign: [2, 1], step: numbers}
  spells: {pick: spells, count: 1}
  inventory: {list: weapons}
values: {slots: count(inventory)}
money: {purses: {gold: 10}}
"""


def test_the_guides_pieces_make_a_game(tmp_path):
    library = library_with(tmp_path, AROUND_THE_GUIDE)
    for place, block in enumerate(blocks("game", "yaml")):
        (tmp_path / f"data/mine/{place}.yaml").write_text(block, encoding="utf-8")
    (tmp_path / "docs/mine").mkdir(parents=True)
    (tmp_path / "docs/mine/cover.jpg").touch()
    game = library.game("mine")
    character = surprise(game, library.rules(game), 1) | {"scores": {"might": 2, "grace": 1}}
    sheet = evaluate(game, character, library.rules(game))
    assert sheet.ready
    assert {value.name: value.value for value in sheet.derived.values()} == {
        "Health": 10,
        "AC": 11,
        "Mana": 3,
        "Armor": 0,
        "Slots": 0,
    }
    assert [(row.name, row.tag) for row in sheet.section("magic").rows] == [("Light", "Circle 1")]
    assert all(step.fields(character, library.rules(game), sheet) for step in game.steps)


NAMES = """
name: Names
scores: [Might, Wits]
skills: [Climb]
growth: {top: 3}
settings: {tiers: [2, 4]}
parts: {attack: {bonus: number}}
catalogs:
  classes: {fields: {key_score: scores, minimums: number by scores, attacks: list of attack}}
  feats: {fields: {repeatable: switch}}
  powers: {}
  gear: {fields: {weight: money}}
classes:
  Thief: {key_score: Wits, minimums: {Wits: 2}, attacks: [{bonus: 1}, {bonus: 4}], effects: {climb: level // 2}}
feats: {Tough: {repeatable: yes, effects: {might: 1}}}
powers: [Flight]
gear: {Rope: {weight: 1.5}}
lookups: {hit_die: {Thief: 6}}
definitions: {is_key: it == class.key_score}
choices:
  class: {pick: classes}
  scores: {assign: [3, 1], prefer: 2 * is_key + luck}
  gifts: {spend: 2, on: powers}
  inventory: {list: gear, begins: [Rope]}
  feat: {pick: feats, at: [2, 3]}
  oath: {type: text, default: '"Nobody"', step: play}
checks:
  - {of: scores, require: "it.points >= class.minimums[it]"}
trackers:
  damage: {each: scores, max: it.total}
"""


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("class.key_score.total", "3"),
        ("might", "3"),
        ("sum(class.attacks.bonus)", "5"),
        ("hit_die[class]", "6"),
        ("powers['flight'].points", "2"),
        ("skills['climb'].total", "1"),
        ("'Rope' in inventory.entry", "yes"),
        ("sum(inventory.weight)", "1.50"),
        ("count(feat)", "2"),
        ("chosen.feat", "Tough"),
        ("spent.gifts", "2"),
        ("tiers[2]", "4"),
        ("oath", "Nobody"),
        ("known(oath)", "no"),
        ("has('Flight')", "yes"),
        ("trackers.wits", "2"),
        ("class.key_score.now", "2"),
    ],
)
def test_names(tmp_path, expression, result):
    library = library_with(tmp_path, f'{NAMES}summary: "{{{expression}}}"')
    game = library.game("mine")
    character = surprise(game, library.rules(game), 1, 3) | {"play": {"trackers": {"wits": -1}}}
    sheet = evaluate(game, character, library.rules(game))
    assert (sheet.problems, sheet.summary) == ((), result)


def test_a_game_with_a_little_python(tmp_path):
    library_with(tmp_path, blocks("python-games", "yaml")[0], "tower")
    module = {"__file__": str(tmp_path / "__init__.py")}
    exec(blocks("python-games", "python")[0], module)
    read = read_game("tower", tmp_path / "data/tower", module["EXTRAS"])
    game = compile_game("tower", read["design"], module["EXTRAS"])
    assert evaluate(game, {"scores": {"will": 1, "lore": 3}}, read["rules"]).derived["mana"].value == 9


def test_every_extra_is_described():
    assert [name for name in Extras._fields if f"`{name}`" not in page("python-games")] == []


def test_every_key_of_play_is_described():
    assert [name for name in PlayRules._fields if f"`{name}`" not in page("python-games")] == []
    assert [name for name in node(PlayDesign).fields if not re.search(rf"`(play\.)?{name}`", page("game"))] == []
