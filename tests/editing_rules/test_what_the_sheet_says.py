"""The sheet tells the player and the GM what has really happened."""

import json

import pytest

import builder_py
from builder_py.views.site import Site
from tests.editing import Editing, engine_with
from tests.samples import DANA, MASAMUNE, edited

LEVELS = [{"points": ["melee", "stealth"]}, {"points": ["melee", "crafting"]}]


def notes(file, **fields):
    return " ".join(p.message for p in builder_py.evaluate(edited(file, **fields)).problems if p.level == "note")


def test_an_effortless_action_is_counted_off():
    rungs = {"skills": {"firearms": {"effortless": [{"level": 3, "count": 1}]}}}
    player = Editing("grayleaf", edited(DANA, custom=rungs))
    player.do("roll", check="mastery/effortless:firearms")
    assert player.trackers["Effortless Firearms"] == 0
    assert "there is none left" in player.do("roll", check="mastery/effortless:firearms")["question"]


@pytest.mark.parametrize(("skill", "score", "bonus"), [("survival", "physique", True), ("hardiness", "wisdom", False)])
def test_a_bonus_to_an_attribute_follows_the_attribute(skill, score, bonus):
    player, key = Editing("konsei", edited(MASAMUNE, background="farmer")), f"skills/skills/{skill}"
    player.do("roll", check=key, look={f"score:{key}": score})
    assert ("+ 1 Child of the Earth" in player.file["play"]["log"][0]["working"]) == bonus


@pytest.mark.parametrize(("typed", "said"), [("", "against 11"), ("100", "against 100"), ("１３", "against 13")])
def test_the_target_number_that_is_shown_is_the_one_used(typed, said):
    player = Editing("konsei", edited(MASAMUNE))
    player.do("roll", check="scores/courage", look={"target": typed})
    assert player.file["play"]["log"][0]["result"].endswith(said)
    assert "12.5" in player.do("roll", check="scores/courage", look={"target": "12.5"})["refusal"]


def test_an_earlier_level_is_not_blamed_for_todays_gear():
    player = Editing("grayleaf", edited(DANA, level_ups=LEVELS, weapons=[{"name": "Axe", "skill": "melee", "gate": 3}]))
    assert "Axe needs" not in player.drawn(view="1")


def test_notes_for_the_gm():
    shop = {"pack": "Shop", "settings": {"wallet": 100}, "weapons": {"axe": {"name": "Axe", "price": 50, "gate": 3}}}
    said = notes(DANA, packs={"shop": shop}, wallet=900, weapons=[{"entry": "axe", "price": 5, "gate": 0}])
    assert "Skill gate 3 → 0 and Price 50 → 5" in said
    assert "The starting wallet is 900, where the table gives 100." in said
    assert "earns no EXP after reaching level 3" in notes(DANA, level_ups=LEVELS, exp=[{"amount": 40}])
    assert "this sheet has no Shikigami" in notes(MASAMUNE, adjustments=[{"to": "shikigami", "amount": 1}])
    assert "+2 names no number" in notes(MASAMUNE, adjustments=[{"amount": 2}])


def test_finishing_says_where_it_chose_and_notes_the_exp_that_it_assumed():
    thresholds = {"settings": {"exp_thresholds": [{"level": 2, "exp": 50}]}}
    player = Editing("grayleaf", edited(DANA, custom=thresholds, level_ups=LEVELS[:1]))
    assert player.do("finish")["said"] == "Chosen for you, under “Growth”."
    assert "added 50 EXP" in " ".join(player.problems("note"))


def test_a_background_is_the_reason_for_a_high_skill():
    assert "needs a reason" in notes(DANA, skills={"driving": 4})
    assert "needs a reason" not in notes(DANA, skills={"driving": 4}, background="A courier for ten years.")


def test_taking_back_a_level_names_its_change_of_state():
    player = Editing("grayleaf", edited(DANA, level_ups=[{"state": "unbound", "points": ["melee"]}]))
    arrival = builder_py.evaluate(player.file).timeline[1][0]
    assert player.do("take-back", level=2)["said"] == f"Taken back from Level 2: {arrival}, Magic 1 and Melee 2."


def test_growth_and_the_sheet_agree_on_a_raised_attribute():
    sheet = builder_py.evaluate(edited(MASAMUNE, advances=[{"attribute": "courage"}]) | {"class": "celestial"})
    assert (sheet.scores["courage"].text, sheet.timeline[1]) == ("+4", ("Courage to +4",))


def test_lists_show_a_wounded_characters_current_numbers():
    engine, wounded = engine_with(), edited(MASAMUNE, play={"trackers": {"wounds": -2}})
    [found] = engine.read(pasted=json.dumps(wounded))["found"]
    assert "Wounds 3/5" in found["summary"]["numbers"]
    assert "<td>3/5</td>" in engine.view([found, found])["html"]


def test_cards_and_menus_say_what_is_being_chosen():
    fifth = Editing("konsei", edited(MASAMUNE, advances=[{}] * 4))
    assert "First trait, Summon Retainers: Field a Veteran squad" in fifth.drawn(step="growth")
    kit = {"items": [{"entry": "first-aid-kit"}], "custom": {"weapons": {"axe": {"name": "Axe", "price": 50}}}}
    gear = Editing("grayleaf", edited(DANA, **kit)).drawn(step="gear")
    assert gear.count(">Price<") == 1
    assert ">Axe (50)<" in Editing("grayleaf", edited(DANA, weapons=[{}], **kit)).drawn(step="gear")


def test_a_pack_that_is_gone_is_noted():
    player = Editing("konsei", edited(MASAMUNE, packs={"ours": {"pack": "Ours"}}))
    assert "“Ours” is not on this device" in player.drawn(step="gm")
    assert not any("device" in note for note in player.problems("note"))  # A file is the same on every device.


def test_a_fault_in_the_rules_is_ours_and_the_character_can_be_exported(monkeypatch):
    original = Site.game
    monkeypatch.setattr(Site, "game", lambda *given: original(*given)._replace(evaluate=lambda *_: {}["oops"]))
    player = Editing("konsei", edited(MASAMUNE))
    assert player.engine.edit(**player.address, text=player.text) == {"fault": "KeyError('oops')"}
    assert player.file == edited(MASAMUNE)
    assert player.engine.edit(**player.address, text='{"schema": "hy-character-v1", "free_skills": 7}')["damaged"]


def test_an_export_grows_in_step_with_a_characters_own_scores_and_skills():
    def size(count):
        own = {kind: {f"{kind}-{n}": {"name": f"Own {n}"} for n in range(count)} for kind in ("scores", "skills")}
        return len(json.dumps(json.loads(builder_py.export(edited(DANA, custom=own)))["sheet"]))

    assert size(300) < 11 * size(30)
