"""The one search, in the book and in the app, and the search of a list of cards."""

import json
import shutil

from playwright.sync_api import expect

from builder_py.site.project import build
from tests.browser.driver import Builder, paste_in, press
from tests.browser.example_sites import EXAMPLES
from tests.browser.test_app_access import AXE, FAULTS

PHONE = {"width": 360, "height": 640}


def search(page, words):
    paste_in(page.get_by_role("searchbox", name="Search", exact=True), words)
    return page.locator("[data-search-results] a")


def leads(page, words, title, game):
    first = search(page, words).first
    expect(first.locator("b")).to_have_text(title)
    expect(first.locator("small")).to_contain_text(game)


def test_what_the_book_finds(page, site_url):
    page.goto(f"{site_url}konsei/")
    for words, title in {
        "onmyōji": "Onmyoji",
        "混世": "Credit and licence",
        "侍": "Samurai 侍",
        "COMMAND energy": "Command Energy",
        "samuari": "Samurai 侍",
        "merchants child": "Merchant’s Child",
        "armour": "Armor",
        "light armor": "Light armor",
        "霊妖": "Credit and licence",
    }.items():
        leads(page, words, title, "Konsei Reiyotan")
    expect(search(page, "妖霊混")).to_have_count(0)

    page.goto(f"{site_url}grayleaf/")
    leads(page, "armour", "Armor", "Grayleaf")
    results = search(page, "defense")
    expect(results).to_have_count(20)
    press(page, "More results")
    expect(results.nth(20)).to_be_focused()
    page.add_script_tag(path=AXE)
    assert page.evaluate(FAULTS) == []
    page.keyboard.press("Escape")
    expect(results.first).to_be_hidden()


def test_a_rule_opens_over_the_play_screen_of_a_phone(new_context, built_site, server):
    page = new_context(viewport=PHONE, color_scheme="dark", service_workers="block").new_page()
    Builder(page, server.mount(built_site), fragment="#example=masamune").step("Play").saved()
    assert not [path for path, _, _ in server.sent if "search" in path or "finder" in path]
    page.evaluate("document.documentElement.dataset.offline = 'ready'")  # Its tick takes room in the band.
    assert page.locator(".rw-top").bounding_box()["height"] < 40
    address = page.url

    press(page, "Search")
    leads(page, "command energy", "Command Energy", "Konsei Reiyotan")
    page.add_script_tag(path=AXE)
    assert page.evaluate(FAULTS) == []
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#dialog-title")).to_have_text("Command Energy")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Search")).to_be_focused()
    assert page.url == address

    page.keyboard.press("/")
    search(page, "firearms")
    page.keyboard.press("Enter")
    page.wait_for_url("**/grayleaf/**")


def test_a_list_is_searched_by_what_its_cards_show(konsei):
    names = konsei.panel.locator(".rw-card-name")
    konsei.step("Class").search("Class", "侍")
    expect(names).to_have_text(["Samurai侍"])
    konsei.step("Equipment").search("Weapon", "archery")
    expect(names.filter(has_text="Nanban gun")).to_be_visible()
    konsei.search("Weapon", "spear")
    expect(names.filter(has_text="Nanban gun")).to_be_hidden()
    expect(names.filter(has_text="Yari").first).to_be_visible()


def test_a_designers_game_and_its_packs_are_found_as_text(page, server, tmp_path):
    name = "<img src=x onerror=alert(1)> Moth & flame"
    project = shutil.copytree(EXAMPLES / "cairn", tmp_path / "cairn")
    pack = {"pack": "Ours", "game": "cairn", "items": {"moth": {"name": name, "text": "<b>Flutters</b>."}}}
    files = {
        "data/packs/ours.yaml": json.dumps(pack),
        "docs/inns.md": "# Inns\n\n| Name | Town |\n|---|---|\n| Quillon | Zennor |",
        "docs/secret.md": "---\nsearch: {exclude: true}\n---\n# Zennor",
    }
    for path, text in files.items():
        (project / path).parent.mkdir(exist_ok=True)
        (project / path).write_text(text, encoding="utf-8")
    settings = project / "mkdocs.yml"
    settings.write_text(settings.read_text().replace("plugins:\n", "plugins:\n  - search\n"))
    build(project, tmp_path / "site")

    page.goto(server.mount(tmp_path / "site"))
    expect(page.locator(".md-search")).to_have_count(0)
    leads(page, "basilisc", "Basilisk", "Cairn")
    expect(search(page, "zennor").locator("b")).to_have_text(["Inns"])
    leads(page, "flutters", name, "Cairn")
    expect(page.locator("[data-search-results] span")).to_contain_text("<b>Flutters</b>.")
    page.keyboard.press("Enter")
    expect(page.locator("#items-moth")).to_be_in_viewport()
