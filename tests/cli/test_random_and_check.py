import json
import shutil

import pytest

import builder_py
from tests.samples import GRAYLEAF_PACK, KONSEI_PACK


@pytest.mark.parametrize(("game", "level"), [("konsei", 1), ("konsei", 10), ("grayleaf", 1), ("grayleaf", 20)])
def test_a_random_character_is_legal_and_follows_its_seed(rulewright, game, level):
    made = rulewright("random", game, "--seed", 7, "--level", level)
    assert builder_py.loads(made.out) == builder_py.random_character(game, 7, level)
    assert made.out != rulewright("random", game, "--seed", 8, "--level", level).out
    read = rulewright("sheet", "--json", json.loads(made.out))
    assert (made.status, read.status, read.sheets[0]["level"]) == (0, 0, level)


def test_without_a_seed_characters_differ(rulewright):
    assert len({rulewright("random", "konsei").out for _ in range(4)}) > 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["konsie"], "Did you mean “konsei”?"),
        (["konsei", "--level", 11], "from 1 to 10"),
        (["grayleaf", "--level", 0], "from 1 to"),
        (["grayleaf", "--level", 10**12], "from 1 to"),
    ],
)
def test_random_refuses_what_no_game_has(rulewright, arguments, cause):
    status, out, err = rulewright("random", *arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_check_says_what_each_pack_holds(rulewright):
    status, out, _ = rulewright("check", KONSEI_PACK, GRAYLEAF_PACK, KONSEI_PACK)
    assert status == 0
    assert [line.rpartition(": ")[2] for line in out.splitlines()] == [
        "2 added, 0 completed or changed, 1 house rule.",
        "Ferryman",
        "Early Riser",
        "1 added, 1 completed or changed, 1 house rule.",
        "Running shoes",
    ]


def test_check_alone_reads_the_projects_packs(rulewright, tmp_path):
    assert "data/packs: There is no such file or folder" in rulewright("check").err
    packs = tmp_path / "data" / "packs"
    packs.mkdir(parents=True)
    assert "holds no pack" in rulewright("check").err
    shutil.copy(KONSEI_PACK, packs / "river.yaml")
    (packs / ".river.yaml").write_text("[")
    assert rulewright("check").status == 0
    (packs / ".river.yaml").unlink()

    (packs / "war.yml").write_text("game: konsei\nclasses:\n  ferryman:\n    trained: swordmanship\n")
    status, _, err = rulewright("check")
    assert status == 2
    assert err.startswith("data/packs/war.yml: line 4: classes.ferryman.trained: ")
    assert "Did you mean “swordsmanship”?" in err

    (packs / "war.yml").write_text("game: konsei\nsettings: {shield_defense: 3}\n")
    err = rulewright("check").err
    assert err.startswith("data/packs/river.yaml and data/packs/war.yml: ")
    assert "both set settings.shield_defense" in err


def test_check_counts_a_formula_as_a_house_rule_and_warns_of_a_near_name(rulewright):
    rules = {"settings": {"free_skill_points": 3}, "values": {"energy": {"base": 12}}}
    status, out, err = rulewright("check", {"game": "konsei", "classes": {"Ronnin": {}, "Ferryman": {}}, **rules})
    assert out.endswith("2 added, 0 completed or changed, 2 house rules.\n  Added to classes: Ronnin, Ferryman\n")
    assert (status, err) == (0, "1.json: Warning: “Ronnin” is added to classes as a new entry. Did you mean “ronin”?\n")


@pytest.mark.parametrize("command", ["check", "build"])
def test_every_unused_file_is_named_with_the_reason(rulewright, tmp_path, command):
    rulewright("new", ".", "--game", "konsei")
    packs = tmp_path / "data" / "packs"
    (packs / "old").mkdir()
    shutil.copy(GRAYLEAF_PACK, packs / "night.yaml")
    for name in ("extra.yaml.txt", ".draft.yaml", "notes.docx"):
        shutil.copy(KONSEI_PACK, packs / name)
    status, _, err = rulewright(command)
    said = dict(
        line.removeprefix("data/packs/").split(": Not used: ") for line in err.splitlines() if "Not used" in line
    )
    reasons = {
        "extra.yaml.txt": "Rename it to extra.yaml",
        "night.yaml": "it is for grayleaf, which this site does not have",
        ".draft.yaml": "hidden",
        "notes.docx": "ends in .yaml",
        "old": "a folder",
    }
    assert (status, said.keys()) == (0, reasons.keys())
    assert all(reason in said[name] for name, reason in reasons.items())
    assert ("has no QR code" in err) == (command == "build")
