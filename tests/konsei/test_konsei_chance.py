"""Characters made, or finished, by chance."""

from copy import deepcopy
from random import Random

import pytest

from builder_py.core.editing.surprise import finished, surprise
from builder_py.core.evaluation import evaluate
from builder_py.core.reading.validation import validated
from tests.arbitrary import keeps
from tests.shipped import KONSEI as GAME

# The official classes whose starting skills are known, with the first core attribute of each.
BEST = {
    **dict.fromkeys(("samurai", "ronin", "gaijin", "hanyo"), "courage"),
    **dict.fromkeys(("onmyoji", "feng-shui-master", "scholar", "puppeteer"), "wisdom"),
    **dict.fromkeys(("artisan", "autonomous-automaton"), "physique"),
    "shinobi": "finesse",
    "entertainer": "presence",
}


@pytest.mark.parametrize("dan", range(1, 11))
def test_random_characters_are_legal_sensible_and_add_up(rules, dan):
    for seed in range(15):
        character = surprise(GAME, rules, seed, dan)
        sheet = evaluate(GAME, character, rules)
        assert (sheet.ready, sheet.level) == (True, dan), sheet.problems
        assert validated(GAME.character, character, rules) == character
        assert sum(sheet.skills.values()) == 9 + 2 * (dan // 2)
        assert sum(score.value for score in sheet.scores.values()) == 3 + dan // 2
        assert sheet.scores[BEST[character["class"]]].value == (2 if dan == 1 else 3)
        assert sheet.name
        assert "supplement" not in {problem.code for problem in sheet.problems}


def test_a_seed_fixes_the_character(rules):
    assert surprise(GAME, rules, 7, 10) == surprise(GAME, rules, 7, 10)


def test_chance_draws_on_every_class_and_background_with_known_skills(rules):
    made = [surprise(GAME, rules, seed) for seed in range(200)]
    assert {character["class"] for character in made} == BEST.keys()
    assert {character["background"] for character in made} == {"fallen-noble", "temple-raised", "wanderer"}

    def choices(calling, field):
        return {finished(GAME, GAME.blank | {"class": calling}, rules, seed).get(field) for seed in range(12)}

    assert choices("gaijin", "weapon") == {"teppo"}
    assert choices("ronin", "way") == {"no-heart", "mystery"}
    assert choices("autonomous-automaton", "way") == {"no-heart"}
    assert "heavy" not in choices("shinobi", "armor") | choices("scholar", "armor")


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({}, ("uchigatana", "ashigaru-spearmen")),
        ({"weapon": None, "squad": None}, (None, None)),
        ({"armor": "light", "general_trait": "tough"}, (None, None)),
    ],
)
def test_a_weapon_and_a_squad_are_added_only_to_an_untouched_step(rules, chosen, expected):
    done = finished(GAME, GAME.blank | {"class": "samurai"} | chosen, rules, 1)
    assert (done.get("weapon"), done.get("squad")) == expected


def test_a_finished_character_is_left_alone(rules, walkthroughs):
    for character in walkthroughs.values():
        assert finished(GAME, character, rules, 1) == character


@pytest.mark.parametrize("seed", range(40))
def test_finishing_keeps_every_choice_and_breaks_no_rule(rules, seed):
    random = Random(seed)
    whole = surprise(GAME, rules, seed, 1 + seed % 10)
    part = {key: held for key, held in whole.items() if random.random() < 0.6} | GAME.blank
    part["class"] = whole["class"]
    part["advances"] = [{k: v for k, v in dan.items() if random.random() < 0.6} for dan in whole.get("advances", ())]
    before = deepcopy(part)
    done = finished(GAME, part, rules, seed + 1)
    assert part == before
    assert keeps(done, part)
    errors = [{p.code for p in evaluate(GAME, held, rules).problems if p.level == "error"} for held in (done, part)]
    assert errors[0] <= errors[1]
    assert not [problem for problem in evaluate(GAME, done, rules).problems if problem.level == "todo"]


@pytest.mark.parametrize(
    "choices",
    [
        {"method": "point-buy"},
        {"method": "point-buy", "attributes": {"courage": -1, "fate": 3}},
        {"attributes": {"courage": -1}, "class": "samurai"},
        {"heart": "hegemony"},
        {"way": "no-heart"},
        {"background_skills": ["fortune"]},
        {"class": "tesshin"},
        {"class": "jikiniki"},
        {"class": "onmyoji", "general_trait": "katori-shinto-ryu"},
        {"class": "samurai", "advances": [{"attribute": "courage"}, {}, {"attribute": "courage"}]},
        {"class": "samurai", "advances": [*[{} for _ in range(8)], {"renown": "saint"}]},
        {"class": "samurai", "advances": [*[{} for _ in range(8)], {"renown": "background"}]},
    ],
)
def test_finishing_builds_around_a_choice(rules, choices):
    for seed in range(4):
        done = finished(GAME, GAME.blank | choices, rules, seed)
        assert keeps(done, choices)
        assert evaluate(GAME, done, rules).ready, evaluate(GAME, done, rules).problems


def test_unknown_starting_skills_are_all_that_stays_open(rules):
    done = finished(GAME, GAME.blank | {"class": "merchant", "advances": [{}, {}]}, rules, 1)
    assert [p.code for p in evaluate(GAME, done, rules).problems if p.level != "note"] == ["class-skills"]


def test_a_packs_class_traits_fill_class_slots(rules):
    pack = {"traits": {"ours": {"class": "samurai", "dan": 5, "text": "Ours."}}}
    start = GAME.blank | {"class": "samurai", "packs": {"p": pack}, "advances": [{} for _ in range(6)]}
    done = finished(GAME, start, rules, 1)
    assert [advance.get("class_trait") for advance in done["advances"]] == [None, None, None, "ours", None, None]
    assert evaluate(GAME, done, rules).ready
