"""Rows, bonuses, problems and entries are known by ids, and not by place or by name."""

import json

import pytest

import builder_py
from tests.editing import Editing, engine_with
from tests.samples import DANA, MASAMUNE, edited

PISTOLS = [{"name": "Pistol", "mag": 8}, {"name": "Pistol", "mag": 8}]


def test_two_guns_of_one_name_keep_their_own_rounds():
    player = Editing("grayleaf", edited(DANA, weapons=PISTOLS, play={"trackers": {"weapons:pistol:1": -8}}))
    assert (player.trackers["Pistol ammunition"], player.trackers["Pistol ammunition (2)"]) == (0, 8)
    first = player.row("weapons", 0)
    for _ in range(2):
        player.do("remove", path=first)
    assert (player.trackers["Pistol ammunition"], "play" in player.file) == (8, False)
    assert "no longer" in player.set(*first, "name", to="Late")["refusal"]
    assert player.file["weapons"][0]["name"] == "Pistol"


def test_a_shikigami_keeps_its_wounds():
    seika = edited(MASAMUNE, shikigami=[{"name": "Crow"}, {"name": "Fox"}], play={"trackers": {"shikigami-1": -1}})
    player = Editing("konsei", seika | {"class": "onmyoji"})
    whole = player.trackers["Fox: Wounds"]
    player.do("remove", path=player.row("shikigami", 0))
    assert player.trackers["Fox: Wounds"] == whole > 0


def test_a_repeated_removal_from_a_plain_list_takes_one_row():
    player = Editing("konsei", edited(MASAMUNE, custom={"classes": {"merchant": {"novice": ["deceit", "fortune"]}}}))
    for _ in range(2):
        player.do("remove", path=["custom", "classes", "merchant", "novice", "0/2"])
    assert player.file["custom"]["classes"]["merchant"]["novice"] == ["fortune"]


def test_commands_and_the_api_keep_ids_and_add_none():
    bare = edited(DANA, weapons=PISTOLS)
    known = bare | {"id": "character-a", "changed": "2027-01-01T00:00:00.000Z", "weapons": [{"id": "x", "mag": 2}]}
    for character in (bare, known):
        assert builder_py.loads(builder_py.export(character)) == character
        assert builder_py.from_link(builder_py.link(character, "https://example.org/")) == [character]
    assert "id" not in builder_py.random_character("konsei", 1)


def test_two_keystones_of_one_name_count_separately():
    stones = [{"name": "Candle", "dice": 1}, {"name": "Candle", "dice": 2}]
    player = Editing("grayleaf", edited(DANA, state="unbound", skills={"magic": 2}, keystones=stones))
    assert "+2 Candle (Keystone) (2)" in player.drawn(dialog="roll:skills/skills/magic")
    player.do("roll", check="skills/skills/magic", look={"bonus:skills/skills/magic:keystones:2": "true"})
    assert len(player.file["play"]["log"][0]["faces"]) == 2 + 2


def test_a_trait_taken_twice_offers_its_bonus_twice():
    trait = {"name": "Friend", "text": "A friend.", "bonuses": [{"checks": {"bribery": 1}, "when": "at court"}]}
    twice = {"general_trait": "friend", "advances": [{}, {"general_trait": "friend"}]}
    sheet = builder_py.evaluate(edited(MASAMUNE, custom={"traits": {"friend": trait}}, **twice))
    [bribery] = [row for row in sheet.section("skills").rows if row.name == "Bribery"]
    assert len({bonus.id for bonus in bribery.check.offered("presence")}) == 2


@pytest.mark.parametrize(
    ("game", "fields", "path", "less", "more"),
    [
        ("grayleaf", {"wallet": 100, "items": [{"price": 300}]}, ["wallet"], "250", "99"),
        ("grayleaf", {"weapons": [{"name": "Axe", "skill": "melee", "gate": 3}]}, ["weapons", "#1", "gate"], "2", "4"),
        (
            "grayleaf",
            {
                "custom": {"settings": {"exp_thresholds": [{"level": 2, "exp": 50}]}},
                "level_ups": [{}],
                "exp": [{"amount": 10}],
            },
            ["exp", "#1", "amount"],
            "40",
            "5",
        ),
        ("konsei", {"free_skills": {"archery": 2, "riding": 2}}, ["free_skills", "riding"], "1", "3"),
    ],
)
def test_a_waiver_holds_until_the_breach_grows(game, fields, path, less, more):
    player = Editing(game, edited(DANA if game == "grayleaf" else MASAMUNE, **fields))

    def waive():
        [code] = [found["code"] for found in player.file["sheet"]["problems"] if found["level"] == "error"]
        for _ in range(2):
            player.do("waive", problem=code)

    waive()
    player.set(*path, to=less)
    assert player.problems("error") == []
    player.set(*path, to=more)
    waive()
    assert (player.problems("error"), len(player.file["waivers"])) == ([], 1)


def test_a_lapsed_waiver_says_what_it_was_for():
    player = Editing("grayleaf", edited(DANA, wallet=10, items=[{"name": "Van", "price": 30}]))
    player.do("waive", problem="overspent:20")
    for wallet in ("30", "5"):  # It is mended, and then it is worse.
        player.set("wallet", to=wallet)
        assert "It was for: You have spent 20 more than your wallet and account hold." in player.drawn(step="gm")
    by_hand = Editing("konsei", edited(MASAMUNE, waivers=[{"problem": "point-buy:6"}]))
    assert "It was for: Point buy, 6" in by_hand.drawn(step="gm")


def test_a_waiver_follows_a_renamed_weapon_and_goes_with_it():
    axe = {"weapons": [{"name": "Axe", "skill": "melee", "gate": 3}], "waivers": [{"problem": "gate:weapons:axe:1:2"}]}
    player = Editing("grayleaf", edited(DANA, **axe))
    player.set(*player.row("weapons", 0), "name", to="Hatchet")
    assert player.problems("error") == []
    player.do("remove", path=player.row("weapons", 0))
    assert "waivers" not in player.file


def test_a_listed_name_means_that_entry_from_whichever_catalog():
    player = Editing("konsei", edited(MASAMUNE))
    outcome = player.do("create", path=["custom", "traits"], choose=["general_trait"], value="Iga-ryu")
    assert (player.file["general_trait"], "custom" in player.file) == ("iga-ryu", False)
    assert "already listed" in outcome["said"]
    assert "needs 2 points" in player.problems("error")[0]


def test_a_mistyped_own_entry_can_be_renamed_and_deleted():
    player = Editing("konsei", edited(MASAMUNE))
    player.do("create", path=["custom", "traits"], choose=["general_trait"], value="Iron Wal")
    player.set("custom", "traits", "iron-wal", "name", to="Iron Fence")
    assert player.file["sheet"]["sections"]["traits"][-1]["name"] == "Iron Fence"
    player.do("forget", rule="traits/iron-wal")
    assert player.file.keys().isdisjoint({"custom", "general_trait"})


def test_the_pack_editor_adds_a_name_or_opens_its_entry():
    pack = Editing("grayleaf", kind="pack")

    def add(catalog, name):
        return pack.do("create", path=[catalog], value=name)

    known = add("gear", "First Aid Kit")
    assert (known["look"]["entry"], "already an entry" in known["said"]) == ("gear/first-aid-kit", True)
    for name in ("Sword +1", "Sword -1", "Knife"):
        add("weapons", name)
    pack.set("weapons", "knife", "name", to="Dagger")
    assert add("weapons", "Knife")["look"]["entry"] == "weapons/knife-2"
    assert [entry["name"] for entry in pack.file["weapons"].values()] == ["Sword +1", "Sword -1", "Dagger", "Knife"]


def test_saving_to_a_pack_again_removes_what_was_removed():
    engine = engine_with()
    book = Editing("konsei", kind="pack", engine=engine)
    book.set("classes", "merchant", "core_zone", to="From another character")
    for trait in ({"name": "Purse", "effects": {"gold": 4, "wounds": 1}}, {"name": "Purse", "effects": {"gold": 4}}):
        text = json.dumps(edited(MASAMUNE, custom={"classes": {"merchant": {"trait": trait}}}))
        book.do(**engine.own_entry("konsei", text, "classes/merchant", ["trained", "trait"]))
        assert book.file["classes"]["merchant"] == {"core_zone": "From another character", "trait": trait}


def test_a_newer_file_of_a_sites_pack_can_be_taken_until_the_site_changes_it():
    def version(points):
        return {
            "schema": "rulewright-pack-v1",
            "pack": "Ours",
            "game": "konsei",
            "settings": {"free_skill_points": points},
        }

    engine = engine_with(version(3))
    player = Editing("konsei", engine=engine)
    player.set("name", to="Early")
    [found] = engine.read(pasted=json.dumps(version(5)))["found"]
    stored = [{"id": "pack-1", "game": "konsei", "text": found["text"], "over": found["summary"]["over"]}]
    engine.use_packs(stored)
    assert "Free skill points 3 → 5" in player.drawn(step="gm")
    player.do("pack", pack="ours")
    assert player.file["packs"]["ours"]["settings"] == {"free_skill_points": 5}

    player.engine = engine_with(version(6))
    player.engine.use_packs(stored)
    assert "Free skill points 5 → 6" in player.drawn(step="gm")


def test_a_pack_may_refer_to_another_on_the_device_but_may_not_contradict_itself():
    engine = engine_with()
    skills = {"pack": "Skills", "game": "grayleaf", "skills": {"sailing": {"name": "Sailing"}}}
    engine.use_packs([{"id": "pack-1", "game": "grayleaf", "text": json.dumps(skills)}])
    [found] = engine.read(pasted="pack: Boats\ngame: grayleaf\ngear:\n  Sextant: {skill: Sailing}\n")["found"]
    boats = Editing("grayleaf", json.loads(found["text"]), "pack", engine)
    assert boats.file["gear"]["sextant"]["skill"] == "sailing"
    boats.set("settings", "exp_thresholds", to="")
    for exp in (50, 20):
        boats.do("append", path=["settings", "exp_thresholds"], row={"level": 100 // exp, "exp": exp})
    assert "It must never fall" in boats.drawn(step="house")
    with pytest.raises(builder_py.Refusal, match="It must never fall"):
        _ = boats.file
