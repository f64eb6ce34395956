"""What a pack can do with expressions, trackers, levels and rolls, in both of our games."""

import json
from textwrap import dedent

import pytest

import builder_py
from builder_py import Refusal
from tests.editing import Editing
from tests.samples import DANA, MASAMUNE, edited

HEROES = {"konsei": (MASAMUNE, "courage", 2), "grayleaf": (DANA, "constitution", 3)}
"""A character of each game, one of its scores, and that score's value."""


@pytest.fixture(params=HEROES)
def game(request):
    return request.param


@pytest.fixture
def packed(game, tmp_path):
    """The game's character with a pack, in whose text SCORE stands for its score."""

    def with_pack(text, **fields):
        file, score, _ = HEROES[game]
        path = tmp_path / "pack.yaml"
        path.write_text(f"game: {game}\n{dedent(text).replace('SCORE', score)}", encoding="utf-8")
        return builder_py.with_pack(edited(file, **fields), builder_py.load_packs([path])[0])

    return with_pack


def errors(sheet):
    return [problem.message for problem in sheet.problems if problem.level == "error"]


@pytest.mark.parametrize(
    ("parts", "by_score"),
    [
        ("{base: 4, per: {SCORE: 3}}", {2: 10, 3: 13}),
        ("{per: {SCORE: -1}, minimum: 1}", {2: 1, 3: 1}),
        ("{base: 1, rise: {of: SCORE, at: 3, add: 2}}", {2: 1, 3: 3}),
        ("{rise: {of: SCORE, at: -1, add: 5, every: 2}}", {2: 10, 3: 15}),
        ("{base: 5, grows: {of: SCORE, percent: 50}}", {2: 8, 3: 12}),
        ("{base: 5, per: {SCORE: 1}, grows: {of: SCORE, percent: 10}, minimum: 9}", {2: 9, 3: 10}),
        ("'1 + ceil(SCORE * 5 / 2) if SCORE > 0 else 0'", {2: 6, 3: 9}),
        ("{formula: 10 - 3 * SCORE, minimum: 2}", {2: 4, 3: 2}),
    ],
)
def test_formulas_in_parts_and_as_expressions(game, packed, parts, by_score):
    sheet = builder_py.evaluate(packed(f"values: {{nerve: {parts}}}"))
    assert (sheet.derived["nerve"].value, errors(sheet)) == (by_score[HEROES[game][2]], [])


def test_an_expression_replaces_the_parts_of_a_known_value(game, packed):
    key = {"konsei": "energy", "grayleaf": "stamina"}[game]
    sheet = builder_py.evaluate(packed(f"values: {{{key}: 20 + SCORE, reserve: 2 * {key}}}"))
    assert (sheet.derived[key].value, sheet.derived["reserve"].value) == {"konsei": (22, 44), "grayleaf": (23, 46)}[
        game
    ]


def test_a_plain_number_for_an_expression_may_be_large(packed):
    with pytest.raises(Refusal) as refused:
        packed("trackers: {luck: {max: 100, kind: countre}}")
    assert "countre" in str(refused.value)
    assert "max" not in str(refused.value)


def test_a_check(packed):
    sheet = builder_py.evaluate(packed("checks: {meek: {require: SCORE < 2, says: 'Meek, not {SCORE > 9}.'}}"))
    assert errors(sheet) == ["Meek, not no."]


@pytest.mark.parametrize(
    "text",
    [
        "values: {share: 6 / (SCORE - SCORE)}",
        "values: {share: {formula: 1, when: 6 // (SCORE - SCORE)}}",
        "trackers: {share: {max: 6 % (SCORE - SCORE)}}",
        "checks: {share: {require: 6 / (SCORE - SCORE) > 1, says: No.}}",
        "checks: {share: {require: 'false', says: '{6 / (SCORE - SCORE)}'}}",
        "rolls: {share: {dice: d6, rating: 6 / (SCORE - SCORE)}}",
    ],
)
def test_division_by_zero_is_a_problem_on_the_sheet(game, packed, text):
    player = Editing(game, packed(text))
    assert any("divides by zero" in message for message in player.problems("error"))
    assert "divides by zero" in player.drawn(step="gm")


def test_dice_that_divide_by_zero_say_so(game, packed):
    player = Editing(game, packed("rolls: {share: {dice: '{6 // (SCORE - SCORE)}d6'}}"))
    assert "divides by zero" in player.file["sheet"]["sections"]["other-rolls"][0]["no_dice"]
    assert "divides by zero" in player.drawn(dialog="roll:other-rolls/share")
    assert "divides by zero" in player.do("roll", check="other-rolls/share")["refusal"]


def test_trackers(game, packed):
    text = """
        trackers:
          luck: {max: SCORE + 1, refill: New day}
          strain: {kind: boxes, max: 3}
          shaken: {kind: condition}
        values:
          poise: luck - 2 * shaken
    """
    player, luck = Editing(game, packed(text)), HEROES[game][2] + 1
    player.do("track", key="luck", by=-1)
    player.do("track", key="strain", box=2, value=True)
    player.do("track", key="shaken", value=True)
    sheet = player.file["sheet"]
    assert [box["ticked"] for box in sheet["trackers"]["strain"]["boxes"]] == [False, False, True]
    assert (player.trackers["Luck"], sheet["derived"]["poise"]["value"]) == (luck - 1, luck - 3)
    player.do("refill", event="New day")
    assert player.trackers["Luck"] == luck


def test_a_further_level(game, packed):
    top, text = {
        "konsei": (11, "dans: {11th: {name: 11th dan, skill_points: 2, licensed: 6}}"),
        "grayleaf": (31, "levels: {31: {name: Level 31}}"),
    }[game]
    player = Editing(game, packed(text, **builder_py.random_character(game, 1, top - 1)))
    player.do("level", by=1)
    player.do("finish")
    assert (player.file["sheet"]["level"], player.problems("error", "todo")) == (top, [])
    assert len(player.file[{"konsei": "advances", "grayleaf": "level_ups"}[game]][-1]) == 1  # Its points are spent.


def test_a_roll_with_its_own_target_number(game, packed):
    text = """
        rolls:
          dare: {dice: d10, rating: SCORE, target: 9, outcomes: {made: total >= target, missed: {}}}
    """
    sheet = builder_py.evaluate(packed(text))
    [check] = [row.check for section in sheet.sections for row in section.rows if row.name == "Dare"]
    odds = {"konsei": "Made 40%, Missed 60%", "grayleaf": "Made 50%, Missed 50%"}[game]
    assert (check.dice.target, check.dice.odds(HEROES[game][2], 9)) == (9, odds)


@pytest.mark.parametrize("game", ["konsei"])
def test_another_target_number_for_every_check(packed):
    sheet = builder_py.evaluate(packed("rolls: {check: {target: 13}}"))
    assert {check.dice.target for check in sheet.checks.values()} == {13}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("values: {a: SCOREs + 1}", "line 2: .*Did you mean"),
        ("values: {a: b + 1, b: a}", "a cycle"),
        ("values: {a: 9 ** 9 ** 9}", "has a power"),
        ("values: {a: SCORE.__class__}", "An entry is needed"),
        ("trackers: {a: {max: open('file')}}", "is not a function"),
    ],
)
def test_a_mistake_refuses_the_pack(packed, text, cause):
    with pytest.raises(Refusal, match=cause):
        packed(text)


@pytest.mark.parametrize(
    ("formula", "cause"), [("NEXT + 1", "too long a chain"), ("NEXT + NEXT", "too long a chain|past the limit")]
)
def test_a_long_chain_of_values_is_a_problem_and_no_crash(packed, formula, cause):
    values = {f"v{place}": formula.replace("NEXT", f"v{place + 1}") for place in range(400)} | {"v400": 1}
    sheet = builder_py.evaluate(packed(f"values: {json.dumps(values)}"))
    assert any(word in message for message in errors(sheet) for word in cause.split("|"))
    assert sheet.derived["v400"].value == 1
