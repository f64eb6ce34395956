"""What holds for any character that has the right shape."""

import json
from copy import deepcopy
from random import Random

import pytest

from builder_py.core.changes import changed
from builder_py.core.editing.surprise import finished, surprise
from builder_py.core.evaluation import evaluate
from builder_py.core.files.export import character_file
from builder_py.core.files.released import upgraded
from builder_py.core.form import Action, Copy, Pick, Points, Show, Timeline
from builder_py.core.packs.carrying import rules_for
from builder_py.core.rules import entry_of
from builder_py.core.shape import node
from tests.arbitrary import awkward, keeps
from tests.shipped import KONSEI as GAME

SHAPE = node(GAME.character)


def odd_character(rules, seed):
    character = GAME.blank | awkward(SHAPE, rules, Random(seed))
    return {key: held for key, held in character.items() if seed % 2 or key not in ("custom", "packs")}


def widgets(character, rules, sheet):
    for step in GAME.steps:
        for widget in step.fields(character, rules, sheet):
            yield widget
            if isinstance(widget, Timeline):
                for dan in range(1, sheet.level + 1):
                    yield from widget.fields(dan)


def cited(parts):
    """Every `rule` in a nest of tuples."""
    for part in parts:
        if isinstance(part, tuple):
            yield getattr(part, "rule", "")
            yield from cited(part)


def reordered(value, random, key=""):
    if isinstance(value, dict):
        return {name: reordered(value[name], random, name) for name in random.sample(list(value), len(value))}
    if key == "background_skills":
        return random.sample(value, len(value))
    return [reordered(held, random) for held in value] if isinstance(value, list) else value


@pytest.mark.parametrize("batch", range(6))
def test_any_character_gets_a_sheet_and_steps_that_cite_real_rules(rules, batch):
    for seed in range(batch * 25, batch * 25 + 25):
        character = odd_character(rules, seed)
        own, sheet = rules_for(character, rules), evaluate(GAME, character, rules)
        assert sheet.level == len(sheet.timeline) == 1 + len(character.get("advances", ()))
        assert sheet.level <= 10 or not sheet.ready
        exported = json.loads(character_file(GAME, character, sheet))["sheet"]["derived"]
        assert {key: held["value"] for key, held in exported.items()} == {
            key: number.value for key, number in sheet.derived.items()
        }
        hash(
            (sheet.sections, sheet.problems, sheet.timeline, sheet.trackers)
        )  # None may hold a list, which could change.
        assert GAME.numbers(upgraded(GAME, character, own), own) == sheet.derived
        assert len({tracker.key for tracker in sheet.trackers}) == len(sheet.trackers)
        drawn = list(widgets(character, own, sheet))
        parts = (*sheet.sections, *sheet.problems, *sheet.scores.values(), *sheet.derived.values(), *drawn)
        for rule in set(cited(parts)) - {""}:
            catalog, _, key = rule.partition("/")
            assert key in own[catalog], (seed, rule)


@pytest.mark.parametrize("batch", range(3))
def test_any_character_has_the_books_numbers_before_its_traits_and_gear(rules, batch):
    """An even seed gives a character with no packs or entries of its own, which could change the formulas."""
    for seed in range(batch * 50, batch * 50 + 50, 2):
        sheet = evaluate(GAME, odd_character(rules, seed), rules)
        score = {key: number.value for key, number in sheet.scores.items()}
        by_hand = {
            "energy": 10 + score["finesse"],
            "wounds": 3 + score["physique"],
            "fate_intervention": max(1, score["fate"]),
            "command_energy": 1 if score["wisdom"] >= 2 else 2,
            "domination_aura": max(0, score["presence"]),
            "breath_limit": 5,
            "gold": 5,
        }
        for key, expected in by_hand.items():
            terms = [term for term in sheet.derived[key].terms if term.rule.startswith(("values/", "scores/"))]
            assert sum(term.amount for term in terms) == expected, (seed, key)


@pytest.mark.parametrize("batch", range(6))
def test_any_character_is_offered_only_the_hearts_of_its_way_and_told_why_a_school_is_barred(rules, shown, batch):
    reasons = []
    for seed in range(batch * 25, batch * 25 + 25):
        character = odd_character(rules, seed)
        own = rules_for(character, rules)
        for pick in shown(character, Pick):
            catalogs = SHAPE.at(pick.path).field.ref.split()
            options = {f"{catalog}/{key}": entry for catalog in catalogs for key, entry in own[catalog].items()}
            offered = {rule for rule, entry in options.items() if not pick.offered or pick.offered(rule, entry)}
            barred = {rule: pick.barred(rule, entry) for rule, entry in options.items() if pick.barred}
            if seed % 2:
                continue  # Its own entries may stand in for the book's.
            if pick.path == ("heart",) and (way := character.get("way")) in own["ways"]:
                assert offered == {rule for rule, heart in options.items() if heart.get("way", way) == way}, seed
            if pick.path == ("general_trait",) and "ninjutsu" not in str(character) and "shinobi" not in str(character):
                reasons.append(barred["schools/iga-ryu"])
    assert reasons
    assert all("needs 2 points in Ninjutsu" in reason for reason in reasons)


@pytest.mark.parametrize("seed", range(20))
def test_finishing_any_character_keeps_its_choices_makes_open_ones_and_adds_no_error(rules, seed):
    character = odd_character(rules, seed)
    given = deepcopy(character)
    done = finished(GAME, character, rules, seed)
    assert character == given
    assert keeps(done, given)
    assert done["name"].strip()

    def problems(held, level):
        return {found.id for found in GAME.evaluate(held, rules_for(given, rules)).problems if found.level == level}

    assert problems(done, "error") <= problems(given, "error")
    assert len(problems(done, "todo")) < len(problems(given, "todo"))


def test_the_order_of_edits_never_matters(rules):
    characters = [odd_character(rules, seed) for seed in range(0, 120, 2)]
    for seed, character in enumerate([*characters, *[surprise(GAME, rules, dan, dan) for dan in range(1, 11)]]):
        one, other = (GAME.evaluate(held, rules) for held in (character, reordered(character, Random(seed))))
        assert one == other
        assert (list(one.skills), list(one.derived)) == (list(other.skills), list(other.derived))


@pytest.fixture
def shown(rules):
    def of(character, kind):
        drawn = widgets(character, rules_for(character, rules), evaluate(GAME, character, rules))
        return [widget for widget in drawn if isinstance(widget, kind)]

    return of


def test_one_tap_places_the_array_for_the_class(shown):
    start = GAME.blank | {"class": "samurai"}
    placed = changed(start, shown(start, Action)[0].sets)["attributes"]
    assert placed == {"courage": 2, "physique": 1, "finesse": 1, "wisdom": 0, "presence": 0, "fate": -1}


def test_what_is_ruled_out_says_why(rules, change, shown):
    character = change(free_skills={"swordsmanship": 1, "bearing": 1})
    reasons = {row.name: row.barred for group in shown(character, Points) for row in group.rows if row.barred}
    assert reasons.keys() == {"Swordsmanship", "Bearing"}
    assert "opens at 2nd dan" in reasons["Swordsmanship"]
    assert "only 1 skill may be Licensed" in reasons["Bearing"]
    picks = {pick.path: pick for pick in shown(character, Pick)}
    assert "needs 2 points in Ninjutsu" in picks["general_trait",].barred(
        "schools/iga-ryu", entry_of(rules, "schools/iga-ryu")
    )
    assert (picks["weapon",].advised, picks["way",].advised[0]) == (("uchigatana",), "rites")


def test_blanks_reached_by_growth_get_a_form(change, shown):
    advances = [{"skills": {"sorcery": 2}}, {}, {}, {"general_trait": "route-b"}, *[{}] * 4, {"renown": "class"}]
    assert set(shown(change(class_="onmyoji", advances=advances), Copy)) == {
        Copy("skills/sorcery", ("licensed", "master")),
        Copy("classes/onmyoji", ("master",)),
        Copy("backgrounds/fallen-noble", ("route_b",)),
        Copy("classes/onmyoji", ("renown",)),
    }


def test_the_traits_step_shows_how_many_shikigami_answer(walkthroughs, shown):
    rows = [row for show in shown(walkthroughs["seika"], Show) for row in show.rows]
    assert [row.value.value for row in rows if row.rule == "values/shikigami"] == [2]
