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
        "1 added, 1 completed or changed, 1 house rule.",
    ]


def test_check_alone_reads_the_projects_packs(rulewright, tmp_path):
    assert "data/packs: There is no such file or folder" in rulewright("check").err
    packs = tmp_path / "data" / "packs"
    packs.mkdir(parents=True)
    assert "holds no pack" in rulewright("check").err
    shutil.copy(KONSEI_PACK, packs / "river.yaml")
    (packs / ".river.yaml").write_text("[")
    assert rulewright("check").status == 0

    (packs / "war.yml").write_text("game: konsei\nclasses:\n  ferryman:\n    trained: swordmanship\n")
    status, _, err = rulewright("check")
    assert status == 2
    assert err.startswith("data/packs/war.yml: line 4: classes.ferryman.trained: ")
    assert "Did you mean “swordsmanship”?" in err

    (packs / "war.yml").write_text("game: konsei\nsettings: {shield_defense: 3}\n")
    err = rulewright("check").err
    assert err.startswith("data/packs/river.yaml and data/packs/war.yml: ")
    assert "both set settings.shield_defense" in err
