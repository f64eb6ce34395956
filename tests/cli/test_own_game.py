"""A designer's path, from `new --own-game`. Figures are worked by hand from the template's game."""

import json
import shutil
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import jsonschema
import pytest
import yaml
from playwright.sync_api import expect

import builder_py
from builder_py.core.paths import HOME
from tests.cli.test_serve_and_build import serving
from tests.site.built_pages import Html, book_pages

GAME = Path("data/road/game.yaml")
PATIENCE = 60_000
PACK = """\
pack: Hard Going
game: road
checks:
  frail: {name: No weaklings, require: might >= 1, says: "You have {might} Might."}
rolls:
  luck: {dice: d20, target: 12, outcomes: {Lucky: total >= target, Unlucky: {}}}
trackers:
  food: {name: "{calling} rations", kind: boxes, max: 2 + wits, refill: [Market]}
tables:
  weather: {rows: [Sun, Fog]}
values:
  health: 5 + 3 * might
"""
NESTED = """\
tables:
  stranger:
    dice: 2d6
    rows:
      - {roll: 2-6, text: A <friend>, then: [work]}
      - {roll: 7-12, text: Nobody}
  work:
    rows: [{gives: [scout]}]
"""


@pytest.fixture
def road(rulewright):
    """The command, in a new project whose game has the id `road`."""
    assert rulewright("new", ".", "--own-game", "Road").status == 0
    return rulewright


def change(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def write(file, text):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_text(text, encoding="utf-8")


def built(rulewright):
    """Each page of the book by its address, once every link in them is seen to lead somewhere."""
    status, _, err = rulewright("build")
    assert status == 0, err
    site = Path("site")
    pages = {url: Html.of(site, url) for url in book_pages(site)}
    for url, page in pages.items():
        for to in (urlsplit(urljoin(f"/{url}", address)) for address in page.addresses):
            path = unquote(to.path).removeprefix("/")
            assert to.scheme or (site / path).exists(), (url, path)
            assert to.scheme or not to.fragment or path not in pages or to.fragment in pages[path].ids, (url, to)
    return pages


def test_a_new_game_builds_a_site_of_its_own(road):
    pages = built(road)
    assert "Share 5 points" in pages["road/"].text
    assert "6 + 2 × Might" in pages["road/"].text
    # With no bonus, 6 of the 36 throws reach 10, 15 more reach 7, and 15 fail.
    assert "0 16.7% 41.7% 41.7%" in pages["road/"].text
    assert "A small game of travelers" in pages[""].text
    assert dict(pages[""].tags)["body"]["data-game"] == "road"
    assert "Say here who made this game" in pages["credits/"].text
    assert Path("site/roll20/road/road.html").is_file()
    for file in Path("site").rglob("index.html"):
        if "manual" not in file.parts:
            assert not {"konsei", "grayleaf"} & set(file.read_text(encoding="utf-8").lower().replace("/", " ").split())


def test_the_schema_that_the_game_names_accepts_it_and_is_published(road):
    named = GAME.read_text(encoding="utf-8").splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    schema, design = json.loads((GAME.parent / named).read_bytes()), yaml.safe_load(GAME.read_bytes())
    jsonschema.validate(design, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(design | {"look": {"ornament": "star"}}, schema)
    road("build")
    assert json.loads(Path("site/schemas/game.json").read_bytes()) == schema


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ('No: "Salt" & <Sail> {{ x }} #1', "no-salt-sail-x-1"),
        ("侍の道", "my-game"),
        ("Grayleaf", "my-grayleaf"),
        ("Packs", "my-packs"),
        ("Play", "play"),
        ("1984", "my-1984"),
        ("Null", "my-null"),
    ],
)
def test_any_name_works(rulewright, name, game):
    assert rulewright("new", ".", "--own-game", name).status == 0
    Path(f"docs/{game}/index.md").unlink()
    pages = built(rulewright)
    assert f"Home {name} Play Manual" in pages[""].text
    assert f"{name} A small game of travelers" in pages[f"{game}/"].text
    assert rulewright("random", game).status == 0


def test_a_game_needs_a_name(rulewright, tmp_path):
    assert "Give your game a name" in rulewright("new", "mine", "--own-game", " ").err
    assert not (tmp_path / "mine").exists()


def test_a_game_of_ones_own_may_stand_beside_an_installed_one(rulewright):
    rulewright("new", ".", "--own-game", "Road", "--game", "grayleaf")
    assert "Home House rules Road Grayleaf Play Manual" in built(rulewright)[""].text


def test_a_game_with_no_pages_gets_them(road):
    shutil.rmtree("docs")
    change(GAME, "  defense: 7 + grace", "  defense: 7 + nimbleness\n  nimbleness: {formula: grace, hidden: true}")
    pages = built(road)
    reference = pages["road/reference/"]
    assert {"scores-might", "callings-guard", "values-health", "rolls-test", "tables-road"} <= set(reference.ids)
    assert ("7 + Nimbleness" in reference.text, reference.text.count("Nimbleness")) == (True, 1)
    assert "Roll 2d6 + your rating." in reference.text
    assert "It is rolled for anything under “Scores”." in reference.text
    assert "Success: if Total is 10 or more." in reference.text
    assert "Ash" in pages["road/walkthroughs/ash/"].text
    assert not Path("docs").exists()


def test_a_page_of_ones_own_takes_the_place_of_a_generated_one(road):
    write("docs/road/reference/index.md", "# All the rules\n\n::: entries road scores\n")
    write("docs/road/.nav.yml", "- Look it up: reference/index.md\n")
    pages = built(road)
    assert "Road builder Look it up Walkthroughs" in pages["road/"].text
    assert "All the rules" in pages["road/reference/"].text
    assert "callings-guard" in pages["road/reference/"].ids


def test_a_catalogs_page_must_exist(road):
    change(GAME, "{label: Callings}", "{label: Callings, page: jobs}")
    assert "Write docs/road/jobs.md" in road("build").err


def test_the_commands_and_the_api_know_the_projects_game(road):
    made = json.loads(road("random", "Road", "--seed", 3).out)
    assert builder_py.loads(json.dumps(made)) == builder_py.random_character("road", 3)
    ash = yaml.safe_load(Path("data/road/walkthroughs/ash.yaml").read_bytes())["character"]
    assert "12 = 6 base + 4 for Might 2 × 2 + 2 Guard" in road("sheet", ash).out
    assert builder_py.evaluate(ash).derived["health"].value == 12
    change(GAME, "6 + 2 * might", "16 + 2 * might")
    assert builder_py.evaluate(ash).derived["health"].value == 22


@pytest.mark.parametrize("path", ["mine", "mine/data/road", "mine/data/road/game.yaml"])
def test_check_takes_a_game_from_anywhere(rulewright, path):
    rulewright("new", "mine", "--own-game", "Road")
    status, out, _ = rulewright("check", path)
    assert status == 0
    assert out.startswith("mine/data/road/game.yaml: “Road” is a sound game: 1 walkthrough checked")


def test_check_alone_takes_the_games_and_the_packs(road):
    write("data/packs/hard.yaml", PACK)
    out = road("check").out
    assert ("is a sound game" in out, "“Hard Going” is a sound pack for Road" in out) == (True, True)


@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.parametrize(
    ("old", "new", "causes"),
    [
        ("7 + grace", "7 + grase", ["game.yaml: line ", "Did you mean “grace”?"]),
        ("7 + grace", "8 + grace", ["teaches that defense is 8, but the rules give 9", "ash.yaml, or delete it"]),
        ("max: 3}", "max: 1}", ["game.yaml: line ", "Nobody can complete this"]),
        ('"#1f6f8b"', "#1f6f8b", ["game.yaml: line 9: look.accent", "put the color in quotes"]),
    ],
)
def test_a_mistake_stops_both_check_and_build(road, command, old, new, causes):
    change(GAME, old, new)
    status, _, err = road(command)
    assert status == 2
    assert [cause for cause in causes if cause not in err] == []


def test_a_game_in_the_wrong_place_is_told_where_to_go(road):
    write("loose/game.yaml", "name: Loose\n")
    assert "data/GAME/game.yaml" in road("check", "loose").err
    shutil.rmtree("docs")
    shutil.rmtree("data/road/walkthroughs")
    Path("data/road").rename("data/viewer")
    assert "Every site uses the address viewer/" in road("build").err
    Path("mkdocs.yml").unlink()
    assert "has a game, but no mkdocs.yml" in road("build").err


def test_house_rules_say_in_words_what_a_pack_adds(road):
    write("data/packs/hard.yaml", PACK)
    write("docs/house-rules.md", "# House rules\n\n::: house-rules\n\n::: odds road luck\n")
    text = built(road)["house-rules/"].text
    said = [
        "5 + 3 × Might 6 + 2 × Might",
        "No weaklings: It requires that Might is 1 or more. If not, the sheet says: “You have [Might] Might.”",
        "Luck: Roll d20. The usual target is 12. Lucky: if Total is Target or more. Unlucky: otherwise.",
        "Food: A row of boxes. Its number of boxes is 2 + Wits. It returns to its start on “Market”.",
        "Weather: Roll d2 on 2 rows.",
        "0 45% 55%",
    ]
    assert [words for words in said if words not in text] == []


def test_a_random_table_rolls_by_weight_and_follows_its_rows(road, server, page):
    write("data/road/strangers.yaml", NESTED)
    write("docs/road/strangers.md", "# Strangers\n\n::: random-table road stranger\n")
    assert "2d6 Result 2–6 A <friend> · Roll on Work 7–12 Nobody" in built(road)["road/strangers/"].text
    page.goto(server.mount(Path("site").resolve()) + "road/strangers/")
    # 2 to 6 is 15 of the 36 throws, or 0.4167.
    for luck, results in ((0.41, ["Stranger: A <friend>", "Work: Scout"]), (0.42, ["Stranger: Nobody"])):
        page.evaluate("(luck) => { Math.random = () => luck }", luck)
        page.get_by_role("button", name="Roll: Stranger").click()
        expect(page.locator(".rw-rolled p")).to_have_text(results)
    expect(page.locator("tr.is-rolled")).to_contain_text("Nobody")
    assert not [path for path, _, _ in server.sent if "pyodide" in path]


def test_a_font_and_a_cover_come_from_the_docs_folder(road, server, page):
    font = HOME / "node_modules/@fontsource/space-grotesk/files/space-grotesk-latin-400-normal.woff2"
    shutil.copy(font, "docs/road/our type (1).woff2")
    shutil.copy(HOME / "site_overrides/assets/icon-192.png", "docs/road/it's 100%.png")
    change(GAME, "heading_font: old-style", "heading_font: our type (1).woff2\n  cover: it's 100%.png")
    built(road)
    root = server.mount(Path("site").resolve(), "/games/")
    for address in ("", "road/"):
        page.goto(root + address, wait_until="networkidle")
        assert "loaded" in page.evaluate(
            "[...document.fonts].map((font) => font.family.includes('road') && font.status)"
        )
    assert page.locator(".rw-frontispiece").evaluate("(picture) => picture.naturalWidth") == 192
    assert [sent for sent in server.sent if sent[1] == 404] == []


def test_an_open_builder_follows_the_game_under_serve_on_the_same_runtime(road, page):
    with serving() as url:
        page.goto(f"{url}builder/road/#example=ash")
        defense = page.locator("#sheet [data-value=defense]")
        expect(defense).to_have_text("8", timeout=PATIENCE)
        page.wait_for_selector("html[data-offline=ready]", timeout=PATIENCE)
        worker = page.locator("[data-worker]").get_attribute("data-worker")
        change(GAME, "7 + grace", "20 + grace")
        expect(defense).to_have_text("21", timeout=PATIENCE)
        assert page.locator("[data-worker]").get_attribute("data-worker") == worker
        expect(page.locator("#rw-build-fault")).to_contain_text("teaches that defense is 8, but the rules give 21")
        page.close()
