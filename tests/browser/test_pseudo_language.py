"""Every screen, in made-up languages: no English is left, and text that is 40% longer fits, in both directions.

With `SCREENSHOTS=FOLDER` in the environment, each screen is also saved as a picture.
"""

import json
import shutil
from pathlib import Path

import pytest

from builder_py.core.paths import HOME
from builder_py.engine.library import Library
from builder_py.site.project import build
from tests.browser.driver import as_file, enter, give
from tests.browser.inspector import DESKTOP, PHONE, Inspector, words_in
from tests.browser.pseudo_language import translate_game, translate_interface

FOLDERS = {"uk": "", "he": "he/"}
EXAMPLES = {"cairn": "edda", "konsei": "seika", "grayleaf": "juno"}
HALF_MADE = {
    "cairn": {
        "schema": "cairn-character-v1",
        "abilities": {"strength": [2, 4, 6]},
        "inventory": [{"entry": "bow"}] * 6,
    },
    "konsei": {
        "schema": "hy-character-v1",
        "method": "point-buy",
        "attributes": {"courage": 3, "finesse": 3, "wisdom": 3},
        "class": "samurai",
        "free_skills": {"stratagem": 3, "perception": 3},
    },
    "grayleaf": {"schema": "grayleaf-character-v1", "traits": {"charisma": 9, "strength": 9}, "skills": {"magic": 9}},
}
"""Each has choices left to make, and breaks a rule."""
WALKS = [("cairn", "uk"), ("cairn", "he"), ("konsei", "he"), ("grayleaf", "uk")]
PAGES = {
    "cairn": ("", "gear/", "inventory/", "playing/", "walkthroughs/edda/", "reference/"),
    "konsei": ("checklist/", "checks/", "walkthroughs/seika/"),
    "grayleaf": ("gear/", "walkthroughs/juno/"),
}
"""Between them they have every directive of a book. The whole book has the text of the other pages."""
CONFIG = """
site_name: Ĵúéĝóš
theme: {{name: material, language: uk}}
plugins: [rulewright: {{games: [{games}], languages: [he]}}]
"""
OTHER_DIRECTIVES = """
::: entries cairn spellbooks

::: entry cairn items/bow

::: formulas cairn

::: math cairn edda

::: glossary cairn

::: rulings cairn

::: house-rules cairn
"""
SMALL_PHONE = {"width": 320, "height": 640}
PAPER = {"width": 720, "height": 1000}
STEP = ".rw-step:not([hidden])"


def built(project, games):
    (project / "mkdocs.yml").write_text(CONFIG.format(games=games), "utf-8")
    translate_interface(project, FOLDERS)
    build(project, project / "site", "https://example.org/table/")
    return project / "site"


@pytest.fixture(scope="module")
def cairn_site(tmp_path_factory):
    """The game is translated too, so any English is a miss."""
    project = shutil.copytree(HOME / "examples" / "cairn", tmp_path_factory.mktemp("pseudo") / "cairn")
    with (project / "docs" / "cairn" / "inventory.md").open("a", encoding="utf-8") as page:
        page.write(OTHER_DIRECTIVES)
    translate_game(project, "cairn", FOLDERS)
    return built(project, "cairn")


@pytest.fixture(scope="module")
def shipped_site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("pseudo"), "konsei, grayleaf")


def texts_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    return " ".join(map(texts_in, value)) if isinstance(value, list) else str(value)


def own_words(game):
    """What stays English: an example character's own texts, and the names and rule texts of the games that we ship."""
    if game == "cairn":
        return words_in("Edda Fallow, Eel catcher")
    library = Library()
    games = [library.game(name) for name in ("konsei", "grayleaf")]
    rules = [[each.name, each.credit, library.rules(each)] for each in games]
    rules.append(library.recipe(game)["design"]["names"])
    examples = [file.read_text("utf-8") for file in (HOME / "data" / game / "walkthroughs").glob("*.yaml")]
    return words_in(texts_in([rules, examples]))


@pytest.mark.parametrize(("game", "code"), WALKS)
def test_no_screen_has_english_or_clipped_text(game, code, page, server, request):
    site = request.getfixturevalue("cairn_site" if game == "cairn" else "shipped_site")
    walk = Inspector(page, server.mount(site, "/table/") + FOLDERS[code], own_words(game))
    walk_builder(walk, game)
    assert page.locator("html").get_attribute("dir") == ("rtl" if code == "he" else "ltr")
    walk_sheet_and_play(walk)
    walk_sharing(walk)
    character = exported(walk)
    walk_table(walk, game, character)
    walk_viewer(walk, character)
    walk_packs(walk)
    if game == "cairn":  # These are the same for every game.
        walk_roster(walk, character)
        walk_shared_pages(walk)
    walk_book(walk, game)
    assert not walk.faults(), "\n".join(walk.faults())


def edit(op):
    return f"""[data-edit*='"op":"{op}"']"""


def walk_steps(walk, state, left_out=()):
    for tab in walk.page.locator("#steps [data-step]").evaluate_all("tabs => tabs.map(tab => tab.dataset.step)"):
        if tab not in left_out:
            walk.press(f"#tab-{tab}")
            walk.page.locator(f"{STEP} details").evaluate_all("all => all.forEach(each => each.open = true)")
            walk.look(f"{state} {tab}", f"#step-{tab}")


def walk_builder(walk, game):
    shared = ("gm", "play", "share")
    walk.visit(f"builder/{game}/", has_engine=True)
    walk_steps(walk, "blank")
    walk.press("[data-command=finish]")
    walk.look("finished for me", "#sheet .rw-standing.is-ready")
    give(walk.page, as_file({"name": "Ŵŕéñ", **HALF_MADE[game]}))
    walk.page.locator("#sheet .rw-standing.is-error").wait_for()
    walk_steps(walk, "half-made", shared)
    if walk.page.locator("#surprise-level").count():
        walk.page.select_option("#surprise-level", "4")
        walk.press("[data-command=surprise]")
        walk.press(f"#tab-{walk.page.locator('.rw-step:has(#level)').get_attribute('id').removeprefix('step-')}")
        walk.look("later level", "#level-4")
        walk.press("#level-2")
        walk.press("[data-look=view]")
        walk.look("earlier level", "#sheet .is-then")
    walk.visit(f"builder/{game}/#example={EXAMPLES[game]}", has_engine=True)
    walk.look("small phone", "#sheet", [SMALL_PHONE])
    walk_steps(walk, "finished")


def exported(walk):
    with walk.page.expect_download() as download:
        walk.press("#tools [data-command=export]")
    return json.loads(Path(download.value.path()).read_bytes())


def walk_sheet_and_play(walk):
    page = walk.page
    page.set_viewport_size(PHONE)
    walk.press("#pane")
    walk.press("#menu")
    walk.press("#sheet .rw-number > summary")
    walk.look("working", "#sheet .rw-working")
    page.set_viewport_size(PHONE)
    walk.press("#menu")
    walk.press("#pane")
    page.set_viewport_size(DESKTOP)
    walk.press("#sheet a[data-rule]")
    walk.look("rule", "#dialog-title")
    walk.close_dialog()
    walk.press("#sheet [data-look=dialog]")
    walk.press("#roll")
    walk.look("roll", "#roll-result > *")
    walk.close_dialog()
    walk.press("#tab-play")
    walk.press(f"{STEP} .rw-tracker button:enabled")
    walk.press(f"{STEP} .rw-act {edit('roll')}")
    walk.press_any(f"{STEP} {edit('event')}")
    page.fill("#any-dice", "3d6+2")
    walk.press(edit("dice"))
    walk.look("play", ".rw-outcome")
    page.fill("#any-dice", "3 +")
    walk.press(edit("dice"))
    walk.look("refused dice", "#notice-refusal")
    walk.press("#notice-refusal button")
    walk.press("#undo")
    walk.look("undone")


def walk_sharing(walk):
    walk.press("#tab-share")
    walk.press("[data-command=copy-link]")
    walk.look("copied link", "#notices .rw-notice")
    for command, shows in (("print", "#sheet"), ("print-working", "#sheet"), ("print-blank", "#blank .rw-sheet")):
        walk.press(f"[data-command={command}]")
        look_on_paper(walk, command, shows)


def look_on_paper(walk, screen, shows):
    walk.page.emulate_media(media="print")
    walk.look(screen, shows, [PAPER])
    walk.page.emulate_media(media="screen")


def walk_roster(walk, character):
    walk.visit("characters/")
    walk.press("#records li button:last-child")
    walk.press("#bin summary")
    walk.look("roster", "#bin li")
    walk.press("#bin li button:last-child")
    walk.look("question", "#question")
    walk.close_dialog()
    walk.press("#import")
    walk.look("importer", "#importer")
    walk.page.fill("#pasted", "{")
    walk.press("[data-command=import-pasted]")
    walk.look("refused import", ".rw-notice.is-error")
    walk.close_dialog()
    give(walk.page, as_file(character | {"name": "Ŵŕéñ"}))
    walk.look("two versions", "#question")


def walk_viewer(walk, character):
    walk.visit("viewer/", has_engine=True)
    walk.look("empty viewer")
    give(walk.page, as_file(character), as_file(character | {"name": "Ŵŕéñ", "id": "another"}))
    walk.look("viewer", "#party .rw-sheet")


def walk_table(walk, game, character):
    page = walk.page
    walk.visit("table/", has_engine=True)
    walk.press_any(f"#game-{game}")
    walk.look("empty table", "#welcome")
    give(page, as_file(character))
    page.locator("[data-member]").wait_for()
    walk.press("#add-foes")
    page.fill("#foe-name", "Ŵóļƒ")
    for field in page.locator("[id^=foe-field-][data-number]").all():
        field.fill("3")
    walk.press(edit("foes"))
    walk.press(edit("random-foe"))
    walk.look("foes", "#foe-tally")
    walk.press("#fight-round")
    walk.press_any(f"[data-member] .rw-act {edit('roll')}")
    walk.press_any("[data-member] [aria-expanded=false]")
    walk.look("fight", "#fight.is-on")
    look_on_paper(walk, "party on paper", "#party-sheet")
    walk.press("#tab-invite")
    walk.press_any("#house-rules summary")
    walk.look("invitation", "#invitation")
    walk.press("#tab-awards")
    page.fill("#award-money", "5")
    walk.press(edit("give"))
    walk.look("award", "#award-link")
    walk.visit(page.input_value("#award-link").removeprefix(walk.url))
    walk.look("award received", "#question")


def walk_packs(walk):
    page = walk.page
    walk.visit("packs/", has_engine=True)
    walk_steps(walk, "packs")
    walk.press("#tab-entries")
    enter(page.locator("#new-entry"), "Ñéŵ")
    walk.press(edit("create"))
    walk.look("new entry", f"{STEP} .rw-copy")
    walk.press("#tab-unknown")
    walk.press("[data-command=bring-table]")
    walk.look("table source", "#table-source")
    walk.close_dialog()
    give(page, as_file("Ñáɱé,Öðð\nŔóƥé,1\nŔóƥé,2\n,3\n", "gear.csv"))
    walk.look("spreadsheet", "#preview-verdict")


def walk_book(walk, game):
    if game != "cairn":
        walk.allowed |= words_in(" ".join(file.read_text("utf-8") for file in (HOME / "docs" / game).rglob("*.md")))
    for path in PAGES[game]:
        walk.visit(f"{game}/{path}")
        walk.press_any(".rw-random button")
        walk.look(f"{game}/{path}", "h1")
    walk.visit(f"{game}/print/")
    walk.look("whole book", ".rw-chapter" if game == "cairn" else ".rw-chapter[lang=en][dir=ltr]")
    look_on_paper(walk, "whole book on paper", ".rw-chapter")


def walk_shared_pages(walk):
    page = walk.page
    for path in ("", "card/", "credits/", "404.html"):
        walk.visit(path)
        walk.look(path or "home", "h1")
    walk.press("#languages summary")
    walk.look("languages", "#languages a")
    walk.visit("characters/")
    walk.press("[data-command=search]")
    page.fill("#site-search-words", "ŵŵŵŵŵŵ")
    walk.look("nothing found", "#site-search-status:not(:empty)")
    page.fill("#site-search-words", "d20")
    walk.look("search", "#site-search-results li")


def test_the_walk_notices_english_and_text_that_does_not_fit(page, server, tmp_path):
    (tmp_path / "index.html").write_text(
        """<meta charset="utf-8"><title>Ţíţļé</title><button title="Missed">Ŕóļļ 2d6</button>
        <p style="width: 2em; overflow: hidden">Çļíƥƥéðééééé</p><h1 style="width: 1em">Šƥíļţééé</h1>""",
        "utf-8",
    )
    walk = Inspector(page, server.mount(tmp_path, "/page/"))
    walk.visit("")
    walk.look("page", sizes=[PHONE])
    assert walk.faults() == [
        "English in body > button: missed (page: Missed)",
        "At 360px, body > p is clipped by body > p (page: Çļíƥƥéðééééé)",
        "At 360px, body > h1 spills from body > h1 (page: Šƥíļţééé)",
    ]
