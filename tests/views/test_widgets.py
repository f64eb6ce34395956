"""The controls of a small game, used as the page uses them."""

import json
import re

import pytest

from builder_py.cli.plaintext import sheet_lines
from builder_py.core.evaluation import evaluate
from builder_py.core.shape import Field, Node
from builder_py.views.inputs import Inputs
from tests.browser.test_engine_monkey import Page
from tests.editing import Editing
from tests.views import barrow


class Player(Editing):
    def __init__(self, name="GAME", rules=barrow.RULES, **choices):
        super().__init__("barrow", barrow.GAME.blank | choices, engine=barrow.engine(name, rules))

    def controls(self, **look):
        patch = self.engine.edit(**self.address, text=self.text, look=look)["patch"]
        page = Page(block for blocks in patch.values() for block in blocks)
        return {control["id"]: control for control in page.controls if "id" in control}

    def use(self, key, step="making", **sent):
        return self.do(**json.loads(self.controls(step=step)[key]["data-edit"]), **sent)

    def words(self, **look):
        return " ".join(re.sub("<[^>]*>", " ", self.drawn(**look)).split())


@pytest.fixture
def player():
    return Player()


def test_dice_are_rolled_singly_or_together_or_typed_and_then_swapped(player):
    player.use("making-rolled-scores-1-wits--roll")
    assert list(player.file["faces"]) == ["wits"]
    player.use("making-rolled-scores-1--all")
    assert set(player.file["faces"]) == {"might", "wits"}
    player.use("making-rolled-scores-1-might", value="6 5 4")
    assert "<i>6</i><i>5</i><i>4</i>" in player.drawn()
    field = player.controls()["making-rolled-scores-1-might"]
    assert (field["value"], "data-number" in field, "inputmode" in field) == ("6 5 4", True, False)
    player.use("making-swap-scores-1-wits", value="might")
    assert player.file["sheet"]["scores"]["wits"]["value"] == 15


def test_several_cards_are_ticked_and_say_what_they_add(player):
    assert "Guard 10 → 12" in player.words()
    assert "Only heirs." in player.words()
    player.use("making-knacks-wary", value=True)
    assert "Guard 11 → 13" in player.words()
    player.use("making-knacks-tough", value=True)
    player.do("create", path=["custom", "knacks"], choose=["knacks"], value="Keen nose")
    player.do("create", path=["custom", "knacks"], choose=["knacks"], value="Tough")
    assert player.file["knacks"] == ["keen-nose", "tough", "wary"]
    player.use("making-knacks-tough", value=False)
    assert player.file["knacks"] == ["keen-nose", "wary"]


def test_a_search_keeps_every_chosen_card_in_view():
    rules = barrow.RULES | {"knacks": {f"k{number}": {} for number in range(20)}}
    shown = Player(rules=rules, knacks=["k2", "k3"]).controls(**{"making-knacks--search": "k17"})
    assert [each["value"] for each in shown.values() if each.get("type") == "checkbox"] == ["k17", "k2", "k3"]


def test_a_search_reads_a_card_as_it_now_stands():
    knacks = {f"k{number}": {} for number in range(20)} | {"k7": {"name": "Ōni’s hide", "effects": {"guard": 2}}}

    def found(query, rules):
        shown = Player(rules=rules | {"knacks": knacks}).controls(**{"making-knacks--search": query})
        return [each["value"] for each in shown.values() if each.get("type") == "checkbox"]

    renamed = barrow.RULES | {"values": {"guard": {"name": "Parry"}}}
    assert found("ONIS guard", barrow.RULES) == found("parry", renamed) == ["k7"]
    assert found("guard", renamed) == []


def test_a_chosen_id_that_the_rules_lack_can_be_unticked():
    player = Player(knacks=["lost", "wary"])
    player.use("making-knacks-lost", value=False)
    assert player.file["knacks"] == ["wary"]


def test_points_are_typed_or_stepped_and_show_their_total(player):
    player.use("making-lore", value="45")
    player.use("making-luck--1")
    assert (player.file["lore"], player.file["luck"]) == (45, 1)
    assert "Lore 65 Luck 1" in player.words()


def test_boxes_and_conditions_are_ticked_shown_and_refilled(player):
    player.use("track-stress--1", "play", value=True)
    player.use("track-stress--2", "play", value=True)
    player.use("track-stress--0", "play", value=False)
    player.use("track-dazed", "play", value=True)
    player.use("track-mana--Lower", "play")
    assert "In play now Mana 2 of 3 Stress Bad, 3 ticked Dazed" in player.words()
    lines = sheet_lines(barrow.GAME, evaluate(barrow.GAME, json.loads(player.text), barrow.RULES), "a file")
    assert {"  Mana: 2 now, from 3", "  Stress: Bad, 3 ticked", "  Dazed: yes"} <= set(lines)
    trackers = player.file["sheet"]["trackers"]
    assert trackers["mana"] == {"name": "Mana", "start": 3, "high": 3, "now": 2}
    assert (trackers["stress"]["kind"], trackers["dazed"]["kind"]) == ("boxes", "condition")
    assert [box["ticked"] for box in trackers["stress"]["boxes"]] == [False, True, True]
    player.use("event-Rest", "play")
    assert player.file["play"]["trackers"] == {"dazed": 1}
    assert "no box 4" in player.do("track", key="stress", box=3, value=True)["refusal"]


def test_a_counter_without_a_maximum_is_whole_unless_it_starts_with_a_fraction(player):
    assert "has a fraction" in player.use("track-fame", "play", value="2.5")["refusal"]
    player.use("track-water", "play", value="0.25")
    assert (player.trackers["Fame"], player.trackers["Water"]) == (0, 0.25)
    assert "is-money" not in player.drawn(step="play")


def test_the_blank_sheet_has_boxes_and_no_hidden_value(player):
    blank = player.engine.blank_sheet("barrow")["html"]
    assert (blank.count("<i></i>"), "Mild" in blank, "Guard" in blank, "Secret" in blank) == (4, True, True, False)


def test_a_games_play_step_is_part_of_play(player):
    shown = player.controls(step="play")
    assert [key for key in shown if key.startswith("tab-")] == ["tab-making", "tab-gm", "tab-play", "tab-share"]
    assert list(shown).index("play-scar") > list(shown).index("track-dazed")
    assert 'data-rule="rules/mana"' in player.drawn(step="play")


def test_only_checks_with_dice_are_rolled(player):
    assert set(re.findall(r'"roll:([\w/]+)"', player.drawn())) == {
        "scores/might",
        "moves/hex",
        "moves/push",
        "moves/swarm",
    }
    assert "not rolled" in player.do("roll", check="moves/ponder")["refusal"]
    hex_, push, _, ponder = player.file["sheet"]["sections"]["moves"]
    assert (hex_["dice"], list(push["dice_with"]), "dice" in ponder) == ("4dF+2", ["Might", "Wits"], False)


def test_a_fixed_roll_takes_no_score_and_spends_its_cost():
    player = Player(faces={"might": [6]})
    assert "Roll with" in player.words(dialog="roll:moves/push")
    assert "oll with" not in player.words(dialog="roll:moves/hex")
    player.do("roll", check="moves/hex", look={"score:moves/hex": "might"})
    assert (player.file["play"]["log"][0]["result"], player.trackers["Mana"]) == ("3 against 2", 1)
    assert "<i>−</i><i>0</i><i>+</i><i>+</i>" in player.drawn(step="play")
    assert "costs 2 Mana, and there is only 1 left" in player.do("roll", check="moves/hex")["question"]


def test_a_roll_spends_boxes_by_ticking_the_first_empty_one():
    player = Player(play={"trackers": {"stress": 0b101}})
    player.do("roll", check="moves/push")
    assert player.trackers["Stress"] == 3
    assert "there is none left" in player.do("roll", check="moves/push")["question"]


def test_a_target_number_stays_with_its_kind_of_roll(player):
    look = {player.controls(dialog="roll:moves/hex")["roll-target"]["data-look"]: "4"}
    player.do("roll", check="moves/push", look=look)
    player.do("roll", check="scores/might", look=look)
    assert [line["result"] for line in player.file["play"]["log"]] == ["7 against 15", "1 against 4"]


def test_dice_that_refuse_say_why():
    player = Player(lore=9)
    assert "9 dice are too many." in player.words(dialog="roll:moves/swarm")
    assert player.do("roll", check="moves/swarm")["refusal"] == "9 dice are too many."
    assert player.file["sheet"]["sections"]["moves"][2]["no_dice"] == "9 dice are too many."
    assert "too long to work out. Roll 1d20" in player.words(dialog="roll:scores/might")


def test_a_longer_table_offers_more_levels(player):
    assert player.controls()["level"]["options"] == ["1", "2", "3"]
    player.use("level-up")
    player.use("level-up")
    assert player.file["sheet"]["level"] == 3


def test_a_formula_is_worded_by_its_game(player):
    assert "Formula ten and its knacks" in player.words(dialog="rule:values/guard")


@pytest.mark.parametrize(("held", "shown"), [(-2, "-2"), ("1 if might < 3 else 2", "1 if might < 3 else 2")])
def test_a_formula_field_holds_a_number_or_an_expression(held, shown):
    shape = Node("record", Field())
    shape.fields = {"bonus": Node("formula", Field())}
    [field] = Page([Inputs({"bonus": held}, shape, shape, {}, "step").field(("bonus",), under="level")]).controls
    assert (field["value"], field["placeholder"]) == (shown, "level")
    assert ("data-number" in field, "inputmode" in field) == (True, False)


def test_a_game_without_numbers_draws_no_empty_boxes():
    player = Player("BARE", {})
    drawn = player.drawn(step="play") + player.engine.blank_sheet("barrow")["html"]
    assert not re.search("rw-tiles|rw-trackers|rw-boxes|Roll log", drawn)
    assert sheet_lines(barrow.BARE, barrow.EMPTY, "a file")[2:] == ["", "Legal and complete", ""]
