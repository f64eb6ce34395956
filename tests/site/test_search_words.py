"""The search in other languages, run by Node on a few documents."""

import json
import subprocess

import pytest

from builder_py.core.paths import HOME

FINDER = HOME / "site_overrides/js/search/finder.js"
SCRIPT = """
const [finderAddress, docs, queries] = process.argv.slice(1);
const { finder } = await import(finderAddress);
const find = await finder({ games: {}, docs: JSON.parse(docs) });
const results = (query) => Object.fromEntries(find(query, "").map((each) => [each.title, each.excerpt()]));
console.log(JSON.stringify(Object.fromEntries(JSON.parse(queries).map((query) => [query, results(query)]))));
"""
TEXTS = {
    "戦闘": "敵を攻撃するときは、2d6のダイスを振る。",
    "ウィザード": "魔法を使う。侍は使えない。",
    "旅": "道は長い。" * 60 + "宿屋で休む。" + "道は長い。" * 60,
    "Łucznik": "Żołnierz strzela z łuku.",
    "Daño": "La acción causa una herida.",
}
FOUND = {
    "攻撃する": "戦闘",
    "ダイスを振る": "戦闘",
    "だいす": "戦闘",
    "ﾀﾞｲｽ": "戦闘",
    "２Ｄ６": "戦闘",
    "攻撃　ダイス": "戦闘",
    "ウイザード": "ウィザード",
    "ｳｨｻﾞｰﾄﾞ": "ウィザード",
    "侍": "ウィザード",
    "宿屋": "旅",
    "lucznik": "Łucznik",
    "zolnierz": "Łucznik",
    "luku": "Łucznik",
    "ŁUK": "Łucznik",
    "dano": "Daño",
    "accion": "Daño",
}
NOT_FOUND = ["撃攻", "タイス"]


@pytest.fixture(scope="module")
def results():
    """By query, the excerpt of each title that it finds."""
    docs = [{"title": title, "text": text, "game": "", "within": "", "rule": ""} for title, text in TEXTS.items()]
    arguments = [FINDER.as_uri(), json.dumps(docs), json.dumps([*FOUND, *NOT_FOUND])]
    command = ["node", "--input-type=module", "--eval", SCRIPT, *arguments]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


@pytest.mark.parametrize(("query", "title"), FOUND.items())
def test_words_are_found_however_they_are_typed(results, query, title):
    assert list(results[query]) == [title]


@pytest.mark.parametrize("query", NOT_FOUND)
def test_order_and_voicing_count(results, query):
    assert results[query] == {}


def test_only_the_words_asked_for_are_marked(results):
    assert results["攻撃する"]["戦闘"] == ["敵を", "攻撃する", "ときは、2d6のダイスを振る。"]
    assert results["ﾀﾞｲｽ"]["戦闘"][1::2] == ["ダイス"]
    assert results["侍"]["ウィザード"][1::2] == ["侍"]
    assert results["zolnierz"]["Łucznik"] == ["", "Żołnierz", " strzela z łuku."]


def test_an_excerpt_needs_no_space_to_be_cut_at(results):
    before, word, after = results["宿屋"]["旅"]
    assert (before, word) == ("…" + "道は長い。" * 8, "宿屋")
    assert after.endswith("…")
    assert len(before + word + after) == 172
