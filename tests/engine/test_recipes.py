"""The manual's recipes, taken from its page and held to hand math."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from builder_py.core.editing.session import EditSession
from builder_py.core.editing.surprise import surprise
from builder_py.core.evaluation import evaluate
from builder_py.core.packs.carrying import switch_on
from builder_py.core.paths import HOME
from builder_py.core.reading.characters import accept_character
from builder_py.core.table.edits import edited
from builder_py.core.table.fight import in_turn_order
from builder_py.core.table.seats import Seats
from builder_py.engine.schema import game_schema
from tests.engine.projects import library_with

PAGE = (HOME / "docs/manual/recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r'```yaml title="(.+?)"\n(.*?)```', PAGE, re.DOTALL))
GAMES = [name for name in RECIPES if not name.endswith("-pack")]


class Recipe:
    def __init__(self, project, name):
        self.project = project
        self.library = library_with(project, RECIPES[name], name)
        self.game = self.library.game(name)
        self.rules = self.library.rules(self.game)

    def sheet(self, with_pack=False, **chosen):
        character = accept_character(self.game.blank | chosen, [self.game], lambda _: self.rules)[1]
        if with_pack:
            (file := self.project / "pack.yaml").write_text(RECIPES[f"{self.game.id}-pack"], encoding="utf-8")
            character = switch_on(self.game, character, self.rules, self.library.packs([file])[0], {})
        return evaluate(self.game, character, self.rules)


@pytest.fixture
def recipe(tmp_path):
    return lambda name: Recipe(tmp_path, name)


def numbers(sheet):
    return sheet.skills | {key: value.value for key, value in (sheet.scores | sheet.derived).items()}


def messages(sheet):
    return [problem.message for problem in sheet.problems]


def roll(sheet, name):
    """The dice and the odds of a score's roll, or of a row's."""
    rows = {row.name: row.check for section in sheet.sections for row in section.rows if row.check}
    check = sheet.checks.get(name) or rows[name]
    rating = int(check.total(sheet.scores, check.score))
    return check.dice.formula(rating), check.dice.odds(rating, check.dice.target or 0)


def trackers(sheet):
    return {tracker.name: (tracker.now, tracker.high) for tracker in sheet.trackers}


@pytest.mark.parametrize("name", GAMES)
def test_random_characters_are_legal_and_every_step_has_its_fields(recipe, name):
    made = recipe(name)
    game, rules = made.game, made.rules
    assert not [problem for problem in made.sheet().problems if problem.level == "error"]
    for seed in range(4):
        character = surprise(game, rules, seed, game.growth.top if game.growth else 1)
        sheet = evaluate(game, character, rules)
        assert messages(sheet) == []
        assert all(step.fields(character, rules, sheet) for step in game.steps)


def test_point_buy(recipe):
    made = recipe("point-buy")
    assert made.sheet(scores={"strength": 15, "agility": 13, "mind": 9}).ready  # 9 + 5 + 1
    assert made.sheet(scores={"strength": 15, "agility": 14}).budgets["scores"].spent == 9 + 7


def test_starting_gear(recipe):
    made = recipe("starting-gear")
    hunter = made.sheet(**{"class": "hunter"}, inventory=[{"entry": "rope"}])
    assert [row.name for row in hunter.section("gear").rows] == ["Spear", "Net"]
    assert (numbers(hunter), roll(hunter, "Spear")[0]) == ({"load": 2 + 1 + 2}, "d6")
    assert numbers(made.sheet(**{"class": "witch"})) == {"load": 1}
    bought = made.sheet(**{"class": "witch"}, inventory=[{"entry": "spear"}])
    assert roll(bought, "Spear")[0] == "d6"


def test_array(recipe):
    made = recipe("array")
    assert made.sheet(stats={"cool": 2, "hard": -1, "sharp": 1, "weird": 0}).ready
    assert "no room for your +2" in messages(made.sheet(stats={"cool": 2, "hard": 2}))[0]


def test_rolled_scores(recipe):
    dice = {"strength": [1, 4, 5, 6], "agility": [2, 2, 2, 2], "mind": [11]}
    sheet = recipe("rolled").sheet(scores=dice, scores_swapped={"mind": "agility", "agility": "mind"}, purse=[1, 2, 3])
    assert numbers(sheet) == {"strength": 15, "agility": 11, "mind": 6, "silver": 66}


def test_modifiers(recipe):
    sheet = recipe("modifiers").sheet(scores={"strength": [6, 6, 4], "agility": [2, 2, 4]})
    assert numbers(sheet) == {"strength": 16, "agility": 8, "melee": 2, "defense": 9}
    assert roll(sheet, "agility")[0] == "d20-1"


def test_playbooks(recipe):
    made, chosen = recipe("playbooks"), {"playbook": "brute", "stats": {"hard": 2, "sharp": 0}}
    sheet = made.sheet(**chosen, moves=["smash", "rampage"])
    assert sheet.ready
    assert numbers(sheet) == {"hard": 3, "sharp": 0, "health": 11, "armor": 1}
    assert messages(made.sheet(**chosen, moves=["omen", "rampage"])) == [
        "Omen is not on offer for moves.",
        "Rampage is open only if you have Smash.",
    ]


def test_a_further_choice(recipe):
    made, chosen = recipe("further-choice"), {"familiar": "cat", "spells": ["spark", "mist", "mend"]}
    witch = made.sheet(scores={"magic": 1}, gift="witch", **chosen)
    assert (messages(witch), numbers(witch), roll(witch, "Cast")[0]) == ([], {"body": -1, "magic": 3}, "2d6+3")
    giant = made.sheet(scores={"body": 1}, gift="giant", **chosen)
    assert (messages(giant), numbers(giant)) == ([], {"body": 2, "magic": 0})


def test_a_skill_starts_from_its_own_formula(recipe):
    assert recipe("percentile").sheet(scores={"dexterity": [4, 4, 5]}).skills == {
        "dodge": 32,
        "library": 20,
        "listen": 30,
    }


def test_class_skills(recipe):
    made, chosen = recipe("class-skills"), {"class": "sage", "scores": {"body": 1, "mind": 2}, "training": ["lore"]}
    assert roll(made.sheet(**chosen, hobbies={"lore": 1, "climb": 1}), "Lore")[0] == "d20+5"
    assert messages(made.sheet(**chosen, hobbies={"lore": 2})) == ["Lore is 4, and a skill stops at 3."]


FIGHTER = {
    "class": "fighter",
    "scores": {"might": 2, "wits": 1},
    "levels": [
        {"hit_dice": [7], "feat": "tough"},
        {"hit_dice": [3], "increase": {"might": 1}},
        {"hit_dice": [10], "feat": "veteran"},
        {"hit_dice": [1]},
    ],
}


def test_levels(recipe):
    sheet = recipe("levels").sheet(**FIGHTER)
    assert sheet.ready
    assert numbers(sheet) == {"might": 4, "wits": 1, "hit_points": 10 + 21 + 5 * 4 + 5, "attack": 3 + 4}


def test_experience(recipe):
    sheet = recipe("experience").sheet(skills={"fight": 2, "talk": 1}, earned=15, advances={"fight": 2})
    assert sheet.ready
    assert numbers(sheet) == {"fight": 4, "talk": 1, "sneak": 0, "experience_left": 15 - 6 - 8}


def test_words(recipe):
    sheet = recipe("words").sheet(concept="Spy", outlook="hopeful", bonds=[{"name": "Mother"}])
    assert (sheet.ready, sheet.summary, numbers(sheet)) == (True, "Spy", {"hope": 3})


@pytest.mark.parametrize(
    ("name", "chosen", "rolled", "dice", "odds"),
    [
        # 10, 16 and 10 ways in 36.
        ("two-dice", {"stats": {"cool": 1}}, "cool", "2d6+1", "Strong hit 27.8%, Weak hit 44.4%, Miss 27.8%"),
        ("d20", {"scores": {"might": 3}}, "might", "d20+3", "Critical 5%, Success 40%, Failure 55%"),
        # 39, 400 - 39 - 121 and 121 ways in 400.
        (
            "d20",
            {"scores": {"might": 3}},
            "Advantage: Might",
            "2d20kh1+3",
            "Critical 9.8%, Success 60%, Failure 30.2%",
        ),
        (
            "percentile",
            {"scores": {"dexterity": [4, 4, 4]}, "skills": {"dodge": 51}},
            "Dodge",
            "d100",
            "Hard success 25%, Success 26%, Failure 49%",
        ),
        # 1, 10, 16 and 9 ways in 36, and then 0, 1, 8 and 27.
        (
            "highest-die",
            {"actions": {"prowl": 2}},
            "Prowl",
            "2d6kh1",
            "Critical 2.8%, Success 27.8%, Partial 44.4%, Failure 25%",
        ),
        ("highest-die", {}, "Sway", "2d6kl1", "Critical 0%, Success 2.8%, Partial 22.2%, Failure 75%"),
        # No success is 8 ways in 27.
        (
            "successes",
            {"scores": {"body": 2}, "skills": {"brawl": 1}},
            "Brawl",
            "3d6>=5",
            "Success 70.4%, Failure 29.6%",
        ),
        # Under 4 is 3/8 × 1/2, and under 8 is 7/8 × 31/36.
        ("step-dice", {"dice": {"vigor": 8}}, "vigor", "max(d8!,d6!)", "Raise 24.7%, Success 56.6%, Failure 18.8%"),
        # 139, 262 and 199 ways in 600.
        ("opposed", {"stats": {"edge": 2}}, "edge", "d6+2", "Strong hit 23.2%, Weak hit 43.7%, Miss 33.2%"),
    ],
)
def test_rolls(recipe, name, chosen, rolled, dice, odds):
    assert roll(recipe(name).sheet(**chosen), rolled) == (dice, odds)


def test_action_dots(recipe):
    advances = [{"advance": "dot", "dot": {"wreck": 1}}, {"advance": "ability", "ability": "mule"}]
    harm = [{"name": "Burnt hand", "severity": 2}]
    sheet = recipe("action-dots").sheet(playbook="bruiser", actions={"prowl": 2}, levels=advances, harm=harm)
    assert messages(sheet) == []
    assert numbers(sheet) == {"hunt": 0, "study": 0, "prowl": 2, "wreck": 3, "insight": 0, "prowess": 2}
    assert sheet.derived["prowess"].working == "1 Prowl + 1 Wreck"
    # The higher of two dice adds up to 161 over the 36 ways.
    assert roll(sheet, "Resist with prowess") == ("2d6kh1", "From 1 to 6, and 4.5 on average")


def test_slots(recipe):
    rows = [{"entry": "sword"}, {"entry": "mail", "packed": True}, {"entry": "mail"}, {"entry": "rope", "quantity": 2}]
    sheet = recipe("slots").sheet(scores={"strength": 4}, inventory=rows)
    assert numbers(sheet) == {"strength": 4, "armor": 2, "slots_used": 7, "load": 25.5, "speed": 20}
    assert messages(sheet) == ["Your gear fills 7 slots, and you have 6."]
    assert roll(sheet, "Sword")[0] == "d8"


def test_shopping(recipe):
    made = recipe("shopping")
    sheet = made.sheet(savings=[1, 1, 2], inventory=[{"entry": "sword"}, {"entry": "torch", "quantity": 3}])
    assert trackers(sheet) == {"Gold": (28.5, None)}
    assert messages(made.sheet(savings=[40], inventory=[{"entry": "horse"}])) == [
        "You have spent 160 more than you had."
    ]


def test_trackers(recipe):
    play = {"trackers": {"health": -5, "shaken": 1, "stress": 0b101}}
    sheet = recipe("trackers").sheet(scores={"grit": 2}, projects=[{"name": "Raft"}], play=play)
    assert numbers(sheet)["speed"] == 3
    assert trackers(sheet) == {
        "Health": (3, 8),
        "Stress": (2, 3),
        "Harm": (0, 2),
        "Shaken": (1, 1),
        "Experience": (0, None),
        "Raft": (0, 6),
    }


def test_spells(recipe):
    made, chosen = recipe("spells"), {"scores": {"mind": 3}, "spell": "light"}
    sheet = made.sheet(**chosen, levels=[{"spell": "ward"}, {"spell": "fly"}])
    assert sheet.ready
    assert [tracker.high for tracker in sheet.trackers] == [4, 2]
    spends = {row.name: row.check.spends for section in sheet.sections for row in section.rows if row.check}
    assert spends == {"Light": "first_circle", "Ward": "first_circle", "Fly": "second_circle"}
    assert not made.sheet(**chosen, levels=[{"spell": "fly"}]).ready


def test_tables(recipe):
    made = recipe("tables")
    typed = {"choice": "kit", "level": 1, "act": "faces", "key": "kit", "value": "5 6", "seed": 1}
    sheet = made.sheet(**made.game.act(made.game.blank | {"past": {"past": [4]}}, made.rules, typed))
    assert (sheet.summary, numbers(sheet), messages(sheet)) == ("Noble", {"armor": 1}, ["Roll for Weapon."])


FIGHTER_AT_TABLE = {
    "name": "Bo",
    "scores": {"might": 2, "speed": 1},
    "inventory": [{"entry": "axe"}, {"entry": "mail"}],
}


def test_a_fight_on_the_play_screen(recipe):
    made = recipe("fight")
    session = EditSession(made.game, made.rules, {})
    character = session.opened(made.game.blank | FIGHTER_AT_TABLE)
    rows = {row.name: key for part in session.play_sheet(character).sections for key, row in part.keyed().items()}
    award = {"id": "a1", "exp": 20, "money": 5}
    for edit in (
        {"op": "harm", "value": "6", "soaks": True},
        {"op": "roll", "check": rows["Axe"]},
        {"op": "roll", "check": rows["Brace"]},
        {"op": "award", "award": award},
        {"op": "roll", "check": rows["Brace"]},
    ):
        character = session.edited(character, edit | {"seed": 1})
    sheet = session.sheet(character)
    # Of 6 damage, Armor takes 1, Guard 3 and Health 2.
    assert trackers(sheet) == {"Guard": (0, 3), "Health": (6, 8), "Vigor": (1, 5), "Silver": (15, None)}
    assert character["play"]["log"][0]["warning"] == "That makes 4 Vigor in one turn, and the Effort is 3."
    assert numbers(sheet)["earned"] == 20


def test_a_fight_at_the_table(recipe):
    made = recipe("fight")
    seats, table = Seats(made.game, made.rules, {}, {}), {"game": "fight"}
    for edit in ({"op": "seat", "character": made.game.blank | FIGHTER_AT_TABLE}, {"op": "foes", "entry": "foes/wolf"}):
        table = edited(seats, table, edit | {"seed": 1})
    wolf, bo = in_turn_order(made.game, seats.of(table))
    assert (wolf.name, bo.name) == ("Wolf", "Bo")
    assert trackers(wolf.sheet) == {"Guard": (2, 2), "Health": (4, 4)}
    assert roll(wolf.sheet, "Speed")[0] == "d20+2"


def test_renames(recipe):
    sheet = recipe("renames").sheet(scores={"strength": 2}, job="guard")
    assert (messages(sheet), numbers(sheet)) == ([], {"might": 2, "health": 9})


def test_a_pack_adds_a_level_and_a_tracker(recipe):
    made = recipe("levels")
    sixth = FIGHTER | {"levels": [*FIGHTER["levels"], {"hit_dice": [2], "increase": {"wits": 1}}]}
    sheet = made.sheet(with_pack=True, **sixth)
    assert sheet.ready
    assert (numbers(sheet)["attack"], trackers(sheet)) == (8, {"Luck": (8, 8)})
    assert not made.sheet(**sixth).ready


def test_a_pack_sets_a_target_and_adds_a_check(recipe):
    sheet = recipe("d20").sheet(with_pack=True, scores={"might": 3, "wits": 1})
    assert roll(sheet, "might")[1] == "Critical 5%, Success 55%, Failure 40%"
    assert "Everyone at this table needs 2 Wits." in messages(sheet)


@pytest.mark.parametrize("name", GAMES)
def test_an_editor_finds_nothing_wrong(name):
    # PyYAML reads a bare `on` as true, which editors and our reader do not.
    written = json.loads(json.dumps(yaml.safe_load(RECIPES[name].replace(" on:", ' "on":'))))
    assert [error.message for error in Draft7Validator(game_schema()).iter_errors(written)] == []
