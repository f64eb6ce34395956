"""What holds for any character that has the right shape, however odd."""

import json
from random import Random

import pytest

from builder_py.core.editing.surprise import finished, surprise
from builder_py.core.evaluation import evaluate
from builder_py.core.files.export import character_file
from builder_py.core.files.released import upgraded
from builder_py.core.form import Choose, Copy, Input, Points, Show, Timeline
from builder_py.core.packs.carrying import rules_for
from builder_py.core.reading.validation import validated
from builder_py.core.rules import entry_of
from builder_py.core.shape import node
from tests.arbitrary import awkward, keeps
from tests.shipped import GRAYLEAF as GAME

SHAPE = node(GAME.character)


def odd_character(rules, seed):
    character = awkward(SHAPE, rules, Random(seed), ("melee", "strength")) | GAME.blank
    if seed % 2:
        character = {key: held for key, held in character.items() if key not in ("custom", "packs")}
    return character


def widgets(character, rules, sheet):
    for step in GAME.steps:
        for widget in step.fields(character, rules, sheet):
            yield widget
            if isinstance(widget, Timeline):
                for level in range(1, sheet.level + 1):
                    yield from widget.fields(level)
            elif isinstance(widget, Points | Show):
                yield from widget.rows


def reordered(value, random, key=""):
    if isinstance(value, dict):
        # The order of a formula's terms, or of a pack's trackers, is its author's, and no edit changes it.
        authored = ("per", "packs", "trackers", "checks", "rolls", "outcomes", "levels")
        names = list(value) if key in authored else random.sample(list(value), len(value))
        return {name: reordered(value[name], random, name) for name in names}
    if isinstance(value, list):
        # An unknown id is reported by its place in the list, so it stays there.
        loose = key == "points" and "odd" not in value
        return random.sample(value, len(value)) if loose else [reordered(held, random) for held in value]
    return value


@pytest.mark.parametrize("batch", range(4))
def test_any_character_has_a_sheet_and_steps_that_cite_real_rules(rules, batch):
    steps = {step.id for step in GAME.steps} | {"gm"}
    for seed in range(batch * 60, batch * 60 + 60):
        character = odd_character(rules, seed)
        own, sheet = rules_for(character, rules), evaluate(GAME, character, rules)
        exported = json.loads(character_file(GAME, character, sheet))["sheet"]["derived"]
        assert {key: held["value"] for key, held in exported.items()} == {
            key: number.value for key, number in sheet.derived.items()
        }
        hash((sheet.sections, sheet.trackers, sheet.timeline))  # None may hold a list, which could change.
        assert len(sheet.timeline) == sheet.level
        assert all(problem.step in steps and problem.at >= 1 for problem in sheet.problems)
        assert GAME.numbers(upgraded(GAME, character, own), own) == sheet.derived

        rows = [row for section in sheet.sections for row in section.rows]
        values = [*sheet.scores.values(), *sheet.derived.values(), *(row.value for row in rows if row.value)]
        terms = [term for value in values for term in value.terms]
        terms += [term for row in rows if row.check for term in (*row.check.terms, *row.check.bonuses)]
        drawn = list(widgets(character, own, sheet))
        for part in (*sheet.problems, *sheet.budgets.values(), *rows, *values, *terms, *drawn):
            catalog, _, key = getattr(part, "rule", "").partition("/")
            assert catalog in ("", "settings") or key in own[catalog], (seed, part)
        assert all(SHAPE.at(widget.path) for widget in drawn if isinstance(widget, Input | Choose))


def test_any_character_can_be_finished_into_a_file_that_opens(rules):
    for seed in range(1, 120, 2):
        character = validated(GAME.character, odd_character(rules, seed), rules)
        done = finished(GAME, character, rules, seed)
        assert validated(GAME.character, done, rules) == done
    for seed in range(0, 120, 2):
        character = odd_character(rules, seed)
        done = finished(GAME, character, rules, seed)
        assert done["name"]
        assert keeps(done, character), seed


def test_the_order_of_edits_never_matters(rules):
    characters = [odd_character(rules, seed) for seed in range(80)]
    characters += [surprise(GAME, rules, level, level) for level in range(1, 31)]
    for seed, character in enumerate(characters):
        assert evaluate(GAME, reordered(character, Random(seed)), rules) == evaluate(GAME, character, rules), seed


def test_the_largest_character_opens_with_its_problems(sheet):
    made = sheet(
        traits={"strength": 99, "constitution": -99},
        level_ups=[{"points": ["strength"] * 20}] * 98,
        adjustments=[{"to": "constitution", "amount": 10**12}],
    )
    assert (made.level, made.ready, made.scores["strength"].value) == (99, False, 99 + 20 * 98)


def test_forms_ask_only_for_what_matters_and_stay_once_filled(rules, change):
    def forms(**fields):
        character = change(**fields)
        own, sheet = rules_for(character, rules), evaluate(GAME, character, rules)
        return {w.rule: w.fields for w in widgets(character, own, sheet) if isinstance(w, Copy)}

    typed = {"skills": {"stealth": {"trait": "dexterity"}}, "settings": {"exp_thresholds": [{"level": 2, "exp": 5}]}}
    assert forms() == forms(custom=typed) == {"skills/stealth": ("trait",), "settings": ("exp_thresholds",)}
    assert forms(packs={"ours": typed}) == {}
    assert forms(packs={"ours": typed}, skills={"driving": 4}, items=[{"entry": "trauma-kit"}]) == {
        "skills/driving": ("effortless",),
    }
    assert "price" not in entry_of(rules, "gear/trauma-kit")
