"""Lantern's site in English, Japanese and Spanish."""

import re

import pytest
from playwright.sync_api import expect

from builder_py.site.project import build
from tests.browser.driver import Builder, ready, ready_offline, type_in
from tests.browser.example_sites import EXAMPLES


@pytest.fixture(scope="module")
def lantern(tmp_path_factory):
    build(EXAMPLES / "lantern", folder := tmp_path_factory.mktemp("languages") / "site")
    return folder


@pytest.fixture
def url(server, lantern):
    return server.mount(lantern, "/away/")


@pytest.fixture
def context(new_context):
    return new_context()


def switch(page, language):
    page.locator("#languages summary").click()
    page.get_by_role("link", name=language, exact=True).click()


def stored(page):
    """The addresses of all that the service worker holds, from the site's root."""
    addresses = page.evaluate("""async () => {
        const names = (await caches.keys()).filter((name) => name.includes(" release "));
        return (await (await caches.open(names[0])).keys()).map((request) => new URL(request.url).pathname);
    }""")
    return [address.removeprefix("/away/") for address in addresses]


def test_a_character_is_made_in_japanese_offline_and_its_link_opens_in_spanish(page, context, server, url):
    for folder in ("es/", "ja/"):
        ready_offline(Builder(page, url + folder, "lantern").page)
    server.stop()

    hotaru = Builder(page, f"{url}ja/", "lantern")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    type_in(page.locator("#identity input[type=text]"), "ホタル")
    for score in ("根性", "根性", "根性", "機転"):
        hotaru.panel.get_by_role("button", name=re.compile(score)).filter(has_text="+").click()
    hotaru.step("特技").pick("特技", "宵っ張り")
    hotaru.shows(oil=4 + 2 * 1, nerve=2 + 3 + 1)
    hotaru.saved()
    assert re.findall("[A-Za-z]{3,}", page.locator("main").inner_text().replace("Rulewright", "")) in ([], ["MIT"])
    page.locator("#tab-share").click()
    field = hotaru.panel.locator("input[readonly], textarea[readonly]").first
    expect(field).to_have_value(re.compile("/away/ja/viewer/#"))

    viewer = context.new_page()
    viewer.goto(field.input_value())
    ready(viewer)
    expect(viewer.locator("main")).to_contain_text("宵っ張り")
    switch(viewer, "Español")
    expect(viewer.locator("html")).to_have_attribute("lang", "es")
    ready(viewer)
    expect(viewer.locator(".rw-sheet-name").first).to_have_text("ホタル")
    for words in ("Farolero", "Ave nocturna", "Aguante", "Temple"):
        expect(viewer.locator("main")).to_contain_text(words)
    for key, figure in (("oil", "6"), ("nerve", "6")):
        expect(viewer.locator(f"[data-value={key}]").first).to_have_text(figure)


def test_a_reader_switches_where_they_stand_and_keeps_their_roster(page, url):
    moth = Builder(page, url, "lantern")
    moth.name("Moth")
    moth.step("Knack").pick("Knack", "Thrifty")
    switch(page, "Español")
    expect(page).to_have_url(re.compile("/away/es/builder/lantern/"))
    ready(page)
    expect(moth.panel.locator(".rw-card:has(input:checked)")).to_contain_text("Frugal")
    expect(moth.sheet.locator(".rw-sheet-name")).to_have_text("Moth")
    for folder, summary in (("ja/", "点灯夫"), ("", "Lamplighter"), ("es/", "Farolero")):
        page.goto(f"{url}{folder}characters/")
        expect(page.locator("main")).to_contain_text(re.compile(f"Moth.*{summary}", re.DOTALL))

    page.goto(f"{url}es/lantern/walkthroughs/wren/")
    switch(page, "日本語")
    expect(page).to_have_url(f"{url}ja/lantern/walkthroughs/wren/")
    expect(page.locator("article").first).to_contain_text("倹約家")


def test_a_visitor_downloads_one_language_and_each_that_they_open_then_works_offline(page, server, url):
    ready_offline(Builder(page, f"{url}ja/", "lantern").page)
    others = [path for path in stored(page) if not path.startswith("ja/")]
    assert others
    assert all(re.match("assets/rulewright/(pyodide|wasm|late)-", path) for path in others)

    page.goto(f"{url}es/lantern/")
    needed = len([path for path in stored(page) if path.startswith("ja/")])
    while len([path for path in stored(page) if path.startswith("es/")]) < needed:
        page.wait_for_timeout(200)
    server.stop()
    Builder(page, f"{url}es/", "lantern").shows(oil=4)

    # English was never opened, so its address leads to a language that was.
    page.goto(f"{url}builder/lantern/#example=wren")
    ready(page)
    expect(page).to_have_url(re.compile("/away/ja/builder/lantern/"))
    expect(page.locator("[data-value=oil]")).to_have_text(str(4 + 2 * 3 + 2))


@pytest.mark.parametrize(
    ("folder", "typed", "found"),
    [("ja/", "灯芯", "倹約家"), ("es/", "oscuridad", "Ave nocturna"), ("", "wick", "Thrifty")],
)
def test_search_works_in_each_language(page, url, folder, typed, found):
    page.goto(f"{url}{folder}lantern/")
    type_in(page.locator("header input[type=search]"), typed)
    page.locator("[data-search-results] a", has_text=found).first.click()
    expect(page).to_have_url(re.compile(f"/away/{folder}lantern/"))


def test_a_page_that_is_not_translated_says_what_language_it_is_in(lantern):
    assert re.search(r'<html lang="ja"(?s:.*)lang="en"', (lantern / "ja/manual/index.html").read_text(encoding="utf-8"))
    assert not list(lantern.rglob("*.ja"))
    assert not (lantern / "ja/sw.js").exists()
