"""A designer's mistake gets its file, its line and its cause. A loose way to write a sound thing is understood."""

import pytest

from builder_py.core.editing.surprise import surprise
from builder_py.core.evaluation import evaluate
from builder_py.core.refusal import Refusal
from builder_py.engine.trial import dead_ends
from tests.engine.projects import library_with

START = "name: Mine\nscores: [Might, Wits]\n"
KNACKS = "catalogs: [knacks]\nknacks: [Sly, Bold]\n"


def complaints(project, text):
    library = library_with(project, text)
    try:
        return dead_ends(library, library.game("mine"))
    except Refusal as refusal:
        return str(refusal).splitlines()


MISTAKES = [
    # Names and keys.
    ("values:\n  hp: 2 + migth", "Did you mean “might”?"),
    ("values:\n  Hit Points: 3\n  half: hit-points / 2", "so write hit_points"),
    ("valuse: {hp: 2}", "Did you mean “values”?"),
    ("knacks: [Sly]", "declare it under `catalogs`"),
    ("choices:\n  scores: {spnd: 2}", "Did you mean “spend”?"),
    ("choices:\n  scores:", "exactly one of pick"),
    ("choices:\n  scores: {spend: 2, on: skils}", "Did you mean “skills”?"),
    ("choices:\n  scores: {spend: 2, on: rules}", "not a catalog that a character can have"),
    ("choices:\n  scores: {spend: 2, look: cards}", "pips, scale or typed"),
    ("choices:\n  might: {roll: d6}", "also called “might”"),
    ("choices:\n  one: {spend: 1, field: both}\n  two: {roll: d6, field: both}", "another kind of thing"),
    ("choices:\n  scores: {spend: 1, step: start}\nsteps:\n  start: {show: [notes]}", "No step shows"),
    ("growth: {top: 3}\nchoices:\n  more: {spend: 2, at: 2-3}", "such as [2, 3]"),
    ("growth: {top: 3, name: '{might}'}", "only `level`"),
    ("values:\n  level: 3", "another id"),
    ("file: {marker: kind}", "not an `options` choice"),
    ("catalogs:\n  Magic Items: {}", "joined with _"),
    ("catalogs:\n  names: {}", "another part of a game"),
    ("catalogs:\n  knacks: {cost: number}", "you may write label, fields"),
    ("catalogs:\n  knacks: {fields: {cost: numbr}}", "Did you mean “number”?"),
    ("catalogs:\n  knacks: {fields: {effects: text}}", "already has the field “effects”"),
    ("catalogs: [knacks]\nknacks:\n  Sly: {weight: 3}", "Declare it under `catalogs.knacks.fields`"),
    ("catalogs: [knacks]\nknacks:\n  Sly: {effects: {mihgt: 1}}", "Did you mean “might”?"),
    ("checks:\n  - require: might >= 0\n    says: You have {migt}.", "Did you mean “might”?"),
    ("stats: [Luck]", "Did you mean “scores”? To make it a catalog"),
    ("choices:\n  talent: {pick: talents}", "must be declared under `catalogs`"),
    ("catalogs: [knacks]\nknacks:\n  Sly: {effects: {might +1}}", "“might +1” has no amount"),
    (KNACKS + "choices:\n  bag: {list: knacks, begins: class.gear}", "under its `grants`"),
    (KNACKS + "checks:\n  - require: Sly", 'Did you mean “has("sly")”?'),
    ("catalogs: {jobs: {fields: {pay: number}}}\nchoices: {job: {pick: jobs}}\nvalues:\n  hp: pay", "“job.pay”?"),
    # Formulas as a book or a spreadsheet writes them.
    ("values:\n  hp: 3 + Might x 2", "Write * to multiply."),
    ("values:\n  hp: 3 + 2 Might", "Write * to multiply."),
    ("values:\n  hp: =3 + might", "Leave out the ="),
    ("values:\n  hp: 3 + (might", "each ( has its )"),
    ("values:\n  hp: 3 + {might}", "has braces"),
    ("values:\n  hp: IF(might > 2, 5, 3)", "A if CONDITION else B"),
    ("values:\n  hp: ROUNDUP(might / 2)", "Did you mean “ceil”?"),
    ("values:\n  hp: class.hit points", "Join the words"),
    ("checks:\n  - require: Might 2", "such as >="),
    ("checks:\n  - require: class == Bog Witch", "in quotation marks"),
    ("values:\n  might: 3 + wits", "A score or a skill is also called “might”"),
    ("choices:\n  luck: {spend: 2, count: 1}", "has no `count`"),
    ("choices:\n  notes: {roll: d6}", "Every character already has a field “notes”"),
    ("choices:\n  more: {spend: 2, at: [2]}", "The game has no levels"),
    ("choices:\n  swap: {pick: scores, trade: true}", "It takes two to trade points"),
    ("checks:\n  - {says: No.}", "A check needs `require`"),
    ("checks:\n  - {require: might >= 0, says: No., level: eror}", "Did you mean “error”?"),
    ("checks:\n  - {require: might >= 0, says: No., of: [knack]}", "“knack” is not a choice"),
    ("rolls:\n  test: {name: Test}", "A roll needs `dice`"),
    ("rolls:\n  test: {dice: d6, for: scors}", "Did you mean “scores”?"),
    ("tables:\n  loot: {dice: d2, rows: [{roll: 1-2, text: A}, {roll: 2, text: B}]}", "More than one row covers 2"),
    ("tables:\n  loot: {dice: d2, rows: [{roll: 1-2, text: A}, {roll: 3, text: B}]}", "never reaches this row"),
    # Cycles, types and wording.
    ("values: {armor: speed, speed: armor}", "armor → speed → armor"),
    ("definitions:\n  best: best + 1", "a cycle"),
    (KNACKS + "choices: {knack: {pick: knacks}}\nvalues:\n  hp: 2 * knack", "an entry. A number is needed"),
    ("values:\n  hp: d6 + 1", "Dice cannot stand in a formula"),
    ("checks:\n  - require: might = 0", "Write =="),
    ("lookups: {bonus: {0+: 1}}\nvalues:\n  hp: bonus(might)", "bonus[...]"),
    ("values:\n  hp: count(ordinal(each.points) for each in scores)", "cannot put this formula into words"),
    # Tables.
    ("lookups:\n  bonus:\n    1-3: 0\n    5-6: 1", "no row covers 4"),
    ("lookups:\n  bonus: {rows: {7..9: 2}}", "not a number or a range"),
    ("tables:\n  loot: {dice: d6, rows: {1-3: Dust, 5-6: Gold}}", "no row covers 4 on d6"),
    ("tables:\n  loot: [{then: [loot]}]", "a cycle"),
    # Rolls.
    ("rolls:\n  test: 2d6 + rating", "The rating is added for you."),
    ("rolls:\n  test: {dice: '{score}d6', for: scores}", "Did you mean “rating”?"),
    ("rolls:\n  test: {dice: 3d6>=5, outcomes: {Hit: successes > 1}}", "Did you mean “total”?"),
    ("rolls:\n  test: 2d6 + might", "under `rating`"),
    ("rolls:\n  test: {dice: '{rating}w6', for: scores}", "cannot be rolled"),
    ("choices:\n  gold: {roll: '{might}d'}", "cannot be rolled"),
    ("rolls:\n  test: {dice: d6, outcomes: {Hit: 4+}}", "total >= 7"),
    ("rolls:\n  test: {dice: d6, outcomes: {Hit: 4-6}}", "total >= 7"),
    ("rolls:\n  test: {dice: d6, outcomes: {Miss: '', Hit: total > 3}}", "must be the last"),
    ("rolls:\n  test: {dice: d6, outcomes: {Hit: total > target}}", "its usual `target`"),
    # Choices that nobody can complete.
    ("choices:\n  scores: {spend: 9, max: 2}", "5 points left"),
    ("choices:\n  scores: {spend: 1, min: 1}", "Nobody can complete this"),
    ("choices:\n  scores: {assign: [3, 2, 1]}", "Nobody can complete this"),
    (KNACKS + "choices:\n  knack: {pick: knacks, count: 3}", "choose 1 more"),
    ("choices:\n  motto: {type: text, optional: false}", "Give it `samples`"),
    # Limits.
    ("rolls:\n  test: 600d6", "the limit is 500"),
    ("trackers:\n  stress: {kind: boxes, max: 40}", "the limit is 39"),
    ("trackers:\n  stress: {kind: boxes}", "need a `max`"),
    ("values:\n  hp: " + "might + " * 200 + "1", "1,000 characters"),
    # YAML's own traps.
    ("summary: {might} strong", "needs ' ' around"),
    ("summary: Note: strong", "holds a colon"),
    ("values:\n\thp: 1", "not tabs"),
    ("values:\n  hp: {formula: min(1, might)}", "a comma ends the value"),
    ("look:\n  accent: #123456", "starts a comment"),
]


@pytest.mark.parametrize(("text", "cause"), MISTAKES, ids=[text[-40:] for text, _ in MISTAKES])
def test_a_mistake_on_the_last_line_is_placed_and_named(tmp_path, text, cause):
    [complaint] = complaints(tmp_path, f"{START}{text}\n")
    assert complaint.startswith(f"{tmp_path / 'data/mine/game.yaml'}: line {len((START + text).splitlines())}: ")
    assert cause in complaint


def random_sheet(project, text):
    library = library_with(project, text)
    game = library.game("mine")
    return evaluate(game, surprise(game, library.rules(game), 1), library.rules(game))


@pytest.mark.parametrize(
    "text",
    [
        "settings: {gritty: no}\nvalues: {hp: 0 if gritty else 3}",
        "settings: {Starting Health: 3}\nvalues: {hp: starting_health}",
        "settings: {hp: 2}\nvalues: {hp: hp + 1}",
        "choices: {scores: {spend: 3, on: scores, optional: no}}\nvalues: {hp: might + wits}",
        "choices: {oath: {options: [yes, no], default: no}}\nvalues: {hp: 3 if oath == 'no' else 0}",
        "choices: {way: {options: {Old Way: Slow., New Way: Fast.}, default: Old Way}}\n"
        "values: {hp: 3 * (way == 'old-way')}",
        "catalogs:\n  gear:\ngear: [Old Rope]\nchoices: {bag: {list: gear, begins: Old Rope}}\n"
        "values: {hp: 3 * count(bag)}",
        "values: {Hit Points: 1, hp: hit_points}\neffects: [{to: hit_points, add: 2}]\nheadline: [Hit Points]",
        "tables: {Dark Past: [Exile]}\nchoices: {past: {table: Dark Past}}\nvalues: {hp: 2 + past.roll}",
        "catalogs: {gear: {fields: {needs: count}}}\ngear: {Axe: {needs: 1, effects: {hp: 3}}}\nvalues: {hp: 0}\n"
        "choices: {scores: {assign: [1, 1]}, bag: {list: gear, begins: Axe, counts: it.needs <= might}}",
    ],
)
def test_a_loose_form_is_understood(tmp_path, text):
    sheet = random_sheet(tmp_path, START + text)
    assert (sheet.problems, sheet.derived["hp"].value) == ((), 3)


def test_a_score_that_gets_no_points_is_held_to_the_minimum(tmp_path):
    library = library_with(tmp_path, "name: Mine\nscores: [A, B, C, D, E]\nchoices: {scores: {spend: 5, min: 1}}")
    game = library.game("mine")
    rules = library.rules(game)

    def errors(**scores):
        return [each.message for each in evaluate(game, {"scores": scores}, rules).problems if each.level == "error"]

    assert errors() == errors(a=1) == []
    assert errors(a=2, b=1, c=1, d=1) == ["E is 0, and cannot be below 1."]
    assert all(surprise(game, rules, seed)["scores"] == dict.fromkeys("abcde", 1) for seed in range(5))


def test_one_list_of_names_gives_one_name(tmp_path):
    assert random_sheet(tmp_path, START + "names: [Ann, Bob]").name in ("Ann", "Bob")


def test_a_file_from_windows_has_the_same_numbers_and_lines(tmp_path):
    def saved(text):
        return (START + text).replace("\n", "\r\n").encode("utf-8-sig")

    assert random_sheet(tmp_path, saved("values:\n  hp: 2 × 3\n")).derived["hp"].value == 6
    assert ": line 4: " in complaints(tmp_path, saved("values:\n  hp: migth\n"))[0]
