"""Every view of the app: no serious fault by axe, and nothing wider than a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Builder, as_file, give, press, ready
from tests.samples import DANA, MASAMUNE, edited

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
BROKEN = {
    "konsei": edited(MASAMUNE, background="farmer", general_trait="swift", advances=[{}, {}], belongings=[{}], typo=1),
    "grayleaf": edited(DANA, state="demon", weapons=[{"price": 5}], armor=[{"hp": 3}], keystones=[{}], typo=1),
}


@pytest.fixture(params=[("light", 1280), ("dark", 360)], ids=["light desktop", "dark phone"])
def page(request, new_context):
    scheme, width = request.param
    context = new_context(color_scheme=scheme, viewport={"width": width, "height": 800}, service_workers="block")
    context.add_init_script(path=AXE)
    return context.new_page()


def check(page):
    assert page.evaluate(FAULTS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def check_steps(page):
    for tab in page.locator("#steps button").all():
        tab.click()
        expect(page.locator(".rw-step:not([hidden])")).not_to_have_attribute("aria-busy", "true")
        check(page)


@pytest.mark.parametrize("game", BROKEN)
def test_the_builder(game, page, site_url):
    builder = Builder(page, site_url, game)
    check(page)
    builder.load(BROKEN[game])
    check_steps(page)
    if page.locator("#pane").is_visible():
        page.locator("#pane").click()
        check(page)
    builder.sheet.locator(".rw-die").first.click()
    page.locator("#roll").click()
    expect(page.locator("#dialog .rw-outcome")).to_be_visible()
    check(page)


def test_the_other_pages(page, site_url):
    for path, shown in (("characters/", "#records li"), ("viewer/", ".rw-sheet")):
        page.goto(site_url + path)
        give(page, *map(as_file, BROKEN.values()))
        expect(page.locator(shown)).to_have_count(2)
        check(page)
    page.goto(f"{site_url}packs/")
    ready(page)
    page.get_by_role("button", name="Shugenja").click()
    expect(page.locator(".rw-copy")).to_be_visible()
    check_steps(page)
    press(page, "Import")
    check(page)
