"""The book as a reader meets it."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from builder_py.core.paths import HOME
from tests.site.built_pages import book_pages

AXE = HOME / "node_modules/axe-core/axe.min.js"
SERIOUS_FAULTS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter((fault) => ["serious", "critical"].includes(fault.impact))
    .map((fault) => `${fault.id}: ${fault.nodes[0].html.slice(0, 160)}`)"""
FIRST_VIEW_BYTES = 250_000


@pytest.mark.parametrize("path", ["/", "/some/table/"])
def test_a_reader_goes_from_the_home_page_to_a_rule_by_search(built_site, server, page, path):
    root = server.mount(built_site, path)
    page.goto(root)
    page.locator('.rw-game[data-game="konsei"]').get_by_role("link", name="Read the rules").click()
    expect(page).to_have_url(f"{root}konsei/")
    page.get_by_role("searchbox", name="Search").press_sequentially("Fallen Noble")
    page.locator('[data-search-results] a[href$="#backgrounds-fallen-noble"]').click()
    expect(page.locator("#backgrounds-fallen-noble")).to_be_in_viewport()
    assert [sent for sent in server.sent if sent[1] == 404] == []


def test_a_walkthrough_reads_fully_without_javascript(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{site_url}konsei/walkthroughs/masamune/")
    taught = {"energy": "11", "wounds": "5", "defense": "14", "fate_intervention": "1", "cohesion": "4"}
    assert {key: page.locator(f'[data-value="{key}"]').inner_text() for key in taught} == taught
    page.locator('[data-value="wounds"]').click()
    expect(page.locator(".rw-number[open] .rw-working")).to_have_text("3 base + 1 Physique + 1 Tough = 5")


def test_the_choice_of_dark_colours_lasts(page, site_url):
    page.goto(site_url)
    page.get_by_title("Switch to dark colours").click()
    page.goto(f"{site_url}grayleaf/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_the_heaviest_pages_first_view_is_small_and_has_no_python_or_search(built_site, server, new_context):
    root = server.mount(built_site)
    by_size = sorted(book_pages(built_site), key=lambda url: (built_site / url / "index.html").stat().st_size)
    for url in ("", *by_size[-2:]):
        server.sent.clear()
        page = new_context().new_page()
        if not url:  # Otherwise the home page, once it has loaded, goes on to fetch Python.
            page.add_init_script("Object.defineProperty(navigator, 'connection', { value: { saveData: true } })")
        page.goto(root + url, wait_until="networkidle")
        assert sum(size for _, _, size in server.sent) <= FIRST_VIEW_BYTES, server.sent
        assert not [path for path, _, _ in server.sent if "pyodide" in path or "search" in path or "finder" in path]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_no_page_has_a_serious_fault_or_runs_off_the_screen(built_site, site_url, new_context, scheme, width):
    context = new_context(color_scheme=scheme, viewport={"width": width, "height": 800}, reduced_motion="reduce")
    context.add_init_script(path=AXE)
    page, faults = context.new_page(), []
    for url in book_pages(built_site):
        page.goto(site_url + url)
        faults += [f"{url} {fault}" for fault in page.evaluate(SERIOUS_FAULTS)]
        if page.evaluate("document.documentElement.scrollWidth") > width:
            faults.append(f"{url} is wider than the screen")
    assert not faults, "\n".join(faults)


def test_chromium_finds_the_manifest_sound(page, site_url):
    page.goto(f"{site_url}konsei/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["startUrl"], found["manifest"]["scope"]) == (site_url, site_url)


def test_the_card_prints_alone_on_one_page(page, site_url):
    page.goto(f"{site_url}card/")
    (printed,) = PdfReader(io.BytesIO(page.pdf())).pages
    assert "https://example.org/table/" in printed.extract_text()
    assert "Print this page" not in printed.extract_text()
