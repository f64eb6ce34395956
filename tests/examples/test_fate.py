"""Fate Accelerated. Figures are from its reference document, or worked by hand."""

import json
import shutil
from pathlib import Path

import pytest

from builder_py.core.chance import Chance
from builder_py.core.editing.surprise import finished, surprise
from builder_py.core.editing.tracking import refilled
from builder_py.core.evaluation import evaluate
from builder_py.core.files.export import character_file
from builder_py.core.form import Choose, Show
from builder_py.core.refusal import Refusal
from builder_py.engine.library import Library
from builder_py.site.roll20 import files
from tests.roll20.tabletop import imported, rows

PROJECT = Path(__file__).resolve().parents[2] / "examples" / "fate-accelerated"
LIBRARY = Library(PROJECT)
GAME = LIBRARY.game("fate-accelerated")
RULES = LIBRARY.rules(GAME)
BRUTE = {
    "schema": "fate-accelerated-character-v1",
    "name": "Bram",
    "high_concept": "Retired Monster",
    "trouble": "Too Honest",
    "aspects": [{"name": "Raised Backstage"}],
    "approaches": {"forceful": 3, "careful": 2, "flashy": 2, "sneaky": 1, "quick": 1, "clever": 0},
}
MINOR = {"milestone": "minor"}
RAISE_FORCEFUL = {"milestone": "significant", "raised": "forceful"}
MAJOR = {"milestone": "major", "raised": "clever"}


def sheet_of(**fields):
    return evaluate(GAME, BRUTE | fields, RULES)


def stunts(count, name="Trick"):
    return [{"name": f"{name} {number}"} for number in range(count)]


def problems(sheet):
    return [(problem.level, problem.step, problem.at) for problem in sheet.problems]


def ratings(sheet):
    return {key: score.value for key, score in sheet.scores.items()}


def widgets(step, character):
    fields = next(each.fields for each in GAME.steps if each.id == step)
    return fields(character, RULES, evaluate(GAME, character, RULES))


def test_a_new_character_needs_three_aspects_and_its_approaches():
    sheet = evaluate(GAME, GAME.blank, RULES)
    assert {problem.code for problem in sheet.problems} == {"high_concept", "trouble", "aspects", "approaches"}
    assert {problem.level for problem in sheet.problems} == {"todo"}


def test_three_aspects_and_the_array_make_a_character_even_with_no_stunt():
    sheet = sheet_of()
    assert sheet.problems == ()
    assert [sheet.scores[key].text for key in ("forceful", "quick")] == ["+3", "+1"]


def test_five_aspects_are_the_most():
    assert problems(sheet_of(aspects=stunts(3))) == []
    assert problems(sheet_of(aspects=stunts(4))) == [("error", "aspects", 1)]


def test_a_rating_outside_the_array_is_an_error():
    assert problems(sheet_of(approaches=BRUTE["approaches"] | {"clever": 3})) == [("error", "approaches", 1)]


@pytest.mark.parametrize(("count", "refresh"), [(0, 3), (3, 3), (4, 2), (5, 1), (6, 0)])
def test_each_stunt_past_three_costs_refresh_which_stays_at_one_or_more(count, refresh):
    sheet = sheet_of(stunts=stunts(count))
    assert sheet.derived["refresh"].value == sheet.trackers[0].now == refresh
    assert problems(sheet) == ([] if refresh else [("error", "stunts", 1)])


def test_the_stunts_step_shows_the_refresh_that_they_leave():
    (shown,) = [widget for widget in widgets("stunts", BRUTE | {"stunts": stunts(4)}) if isinstance(widget, Show)]
    assert [(row.name, row.value.value) for row in shown.rows] == [("Refresh", 2)]


def test_a_swap_trades_ratings_as_they_stand_at_that_milestone():
    swap = MINOR | {"change": "swap", "swapped": ["forceful", "quick"]}
    sheet = sheet_of(levels=[RAISE_FORCEFUL, swap])
    assert ratings(sheet) == BRUTE["approaches"] | {"forceful": 1, "quick": 4}
    assert sheet.scores["quick"].working == "1 at creation + 3 swapped with Forceful at milestone 2"
    assert sheet.problems == ()


def test_half_a_swap_changes_nothing_and_is_still_to_do():
    sheet = sheet_of(levels=[MINOR | {"change": "swap", "swapped": ["forceful"]}])
    assert ratings(sheet) == BRUTE["approaches"]
    assert problems(sheet) == [("todo", "growth", 2)]


def test_a_player_who_has_swapped_may_choose_another_change():
    character = BRUTE | {"levels": [MINOR | {"change": "swap", "swapped": ["forceful", "quick"]}]}
    (timeline,) = widgets("growth", character)
    (change,) = [each for each in timeline.fields(2) if isinstance(each, Choose) and each.path[-1] == "change"]
    assert [option.barred for option in change.choices] == [""] * 4


def test_a_minor_milestone_raises_nothing():
    assert problems(sheet_of(levels=[RAISE_FORCEFUL | MINOR])) == [("error", "growth", 2)]


def test_no_approach_goes_above_five():
    assert problems(sheet_of(levels=[RAISE_FORCEFUL] * 2)) == []
    assert problems(sheet_of(levels=[RAISE_FORCEFUL] * 3)) == [("error", "growth", 4)]


@pytest.mark.parametrize(
    ("milestone", "added", "refresh", "found"),
    [
        (MINOR | {"change": "add"}, 0, 3, ["todo"]),
        (MINOR | {"change": "add"}, 1, 2, []),
        (MINOR | {"change": "add"}, 2, 1, ["error"]),
        (MINOR, 1, 2, ["error"]),
        (MAJOR, 0, 4, []),
        (MAJOR, 1, 3, []),
        (MAJOR, 2, 2, ["error"]),
        (MAJOR | {"change": "add"}, 2, 2, []),
    ],
)
def test_a_milestone_adds_only_the_stunts_that_it_allows(milestone, added, refresh, found):
    earlier = MINOR | {"change": "add", "new_stunts": stunts(1, "Earlier")}
    sheet = sheet_of(stunts=stunts(2), levels=[earlier, milestone | {"new_stunts": stunts(added, "Later")}])
    assert sheet.derived["refresh"].value == refresh
    assert problems(sheet) == [(level, "growth", 3) for level in found]


def test_a_later_point_of_refresh_does_not_pay_for_an_earlier_stunt():
    assert problems(sheet_of(stunts=stunts(6), levels=[MAJOR])) == [("error", "stunts", 1)]


@pytest.mark.parametrize(
    ("rating", "difficulty", "odds"),
    [
        # Four Fudge dice give −4 to +4 in 1, 4, 10, 16, 19, 16, 10, 4 and 1 of 81 ways.
        (2, 2, "Fail 38.3%, Tie 23.5%, Succeed 32.1%, Succeed with style 6.2%"),  # 31, 19, 26 and 5
        (3, 0, "Fail 1.2%, Tie 4.9%, Succeed 32.1%, Succeed with style 61.7%"),  # 1, 4, 26 and 50
        (0, 4, "Fail 98.8%, Tie 1.2%, Succeed 0%, Succeed with style 0%"),  # 80 and 1
    ],
)
def test_the_four_outcomes_have_exact_odds(rating, difficulty, odds):
    assert sheet_of().checks["careful"].dice.odds(rating, difficulty) == odds


def test_a_throw_names_its_outcome_and_its_rung_of_the_ladder():
    said = {
        -2: "Fail: Mediocre (+0) against +2, by 2 shifts",
        0: "Tie: Fair (+2) against +2, by 0 shifts",
        1: "Succeed: Good (+3) against +2, by 1 shift",
        2: "Succeed: Great (+4) against +2, by 2 shifts",
        3: "Succeed with style: Superb (+5) against +2, by 3 shifts",
    }
    throws = [sheet_of().checks["careful"].dice.throw(2, 2, Chance(seed)) for seed in range(100)]
    assert {len(faces) for faces, _ in throws} == {4}
    assert {(sum(faces), result) for faces, result in throws if sum(faces) in said} == set(said.items())


def test_a_roll_offers_its_approachs_stunts_and_every_aspect():
    own = {"name": "Roar", "approach": "forceful"}
    check = sheet_of(stunts=[{"entry": "get-behind-me"}, {"entry": "first-in"}, own]).checks["forceful"]
    offered = check.offered("forceful")
    assert [bonus.label for bonus in offered] == [
        "Get Behind Me: Defend. When you stand between a friend and harm.",
        "Roar",
        "Invoke “Retired Monster”",
        "Invoke “Too Honest”",
        "Invoke “Raised Backstage”",
    ]
    assert {(bonus.amount, bonus.usual) for bonus in offered} == {(2, False)}
    assert len({bonus.id for bonus in offered}) == 5


@pytest.mark.parametrize(("left", "begins_with"), [(0, 3), (3, 3), (5, 5)])
def test_a_session_begins_with_the_refresh_or_with_more_that_was_left(left, begins_with):
    character = BRUTE | {"play": {"trackers": {"fate_points": left - 3}}}
    after = refilled(GAME, character, RULES, evaluate(GAME, character, RULES), {"event": "New session"})
    assert evaluate(GAME, after, RULES).trackers[0].now == begins_with


@pytest.mark.parametrize(("seed", "level"), [*((seed, 1 + seed % 9) for seed in range(18)), (0, 41), (1, 41)])
def test_a_random_character_is_legal_and_complete(seed, level):
    character = surprise(GAME, RULES, seed, level)
    sheet = evaluate(GAME, character, RULES)
    kinds = [milestone["milestone"] for milestone in character.get("levels", ())]
    taken = len(sheet.section("stunts").rows)
    assert (sheet.problems, sheet.level) == ((), level)
    assert sorted(character["approaches"].values()) == [0, 1, 1, 2, 2, 3]
    assert sum(ratings(sheet).values()) == min(9 + len(kinds) - kinds.count("minor"), 6 * 5)
    assert sheet.derived["refresh"].value == 3 - max(0, taken - 3) + kinds.count("major") >= 1
    assert taken >= 1
    assert len(sheet.section("aspects").rows) == 3


def test_finishing_keeps_what_the_player_chose():
    begun = GAME.blank | {"trouble": "Geese", "approaches": {"sneaky": 3}, "levels": [{"change": "add"}, MAJOR]}
    character = finished(GAME, begun, RULES, 1)
    assert evaluate(GAME, character, RULES).problems == ()
    assert (character["trouble"], character["approaches"]["sneaky"]) == ("Geese", 3)
    assert character["levels"][1].items() >= MAJOR.items()


def test_an_export_fills_the_roll20_sheet():
    character = BRUTE | {"stunts": stunts(4), "mild": "Sore Paw", "play": {"trackers": {"stress": 0b010}}}
    export = character_file(GAME, character, evaluate(GAME, character, RULES))
    (filled,) = imported(files(GAME, RULES)["fate-accelerated.html"], export)
    assert [filled[name] for name in ("forceful", "refresh", "now_fate_points")] == ["3", "2", "2"]
    assert filled["forceful_dice"] == "4dF+3"
    assert [row["name"] for row in rows(filled, "aspects")] == ["Retired Monster", "Too Honest", "Raised Backstage"]
    assert [row["name"] for row in rows(filled, "consequences")] == ["Sore Paw"]
    assert [box["ticked"] for box in json.loads(export)["sheet"]["trackers"]["stress"]["boxes"]] == [False, True, False]


def test_a_trade_between_three_is_refused_with_its_line(tmp_path):
    shutil.copytree(PROJECT, tmp_path, dirs_exist_ok=True)
    file = tmp_path / "data" / "fate-accelerated" / "game.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("count: 2", "count: 3"), encoding="utf-8")
    with pytest.raises(Refusal, match=r"line \d+: choices.swapped: It takes two to trade points"):
        Library(tmp_path).game("fate-accelerated")
